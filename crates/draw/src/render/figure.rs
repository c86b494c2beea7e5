//! A step on the grid: shading that goes under the digits, and marks that go over them.

use std::collections::BTreeMap;

use pencilmark_core::{
    Candidate, Cell, DigitSet, Effects, Fact, Link, Pattern, Position, Role, Rules, Step,
};

use super::grid::{Grid, Medium, candidates, outline};
use super::marker::{self, Marker};
use super::scene::{Hue, Scene};
use super::{frame, links};

/// A pattern, and what follows from it.
#[derive(Clone, Debug, Default)]
pub(super) struct Figure {
    pub(super) pattern: Pattern,
    pub(super) effects: Effects,
}

impl Figure {
    pub(super) fn new(step: &Step, rules: &Rules) -> Self {
        let (pattern, effects) = (pattern_of(step, rules), step.effects().clone());
        Self { pattern, effects }
    }

    pub(super) fn shading(&self, rules: &Rules) -> Scene {
        let on_grid = |cell| shown_at(cell, rules);
        let mut scene = Scene::default();
        for &(house, role) in self.pattern.houses() {
            // Covers lie a little further in, so that both outlines show where they meet.
            let inset = if role == Role::Cover { 4.0 } else { 2.0 };
            let cells = rules
                .named_groups()
                .filter(|own| own.0 == house)
                .flat_map(|own| own.1);
            let cells = cells.filter_map(|&cell| on_grid(cell));
            scene.add(marker::house(outline(cells, inset), role));
        }
        let mut tints = BTreeMap::<Hue, Vec<Cell>>::new();
        for &(cell, role) in self.pattern.cells() {
            tints
                .entry(Marker::of(role).0)
                .or_default()
                .extend(on_grid(cell));
        }
        for (hue, cells) in tints {
            scene.add(marker::tint(outline(cells, 2.0), hue));
        }
        // A struck candidate alone is easy to miss among the marks of a long chain.
        if let gone @ [_, ..] = self.effects.eliminations() {
            let losing = outline(gone.iter().filter_map(|it| on_grid(it.cell)), 0.0);
            scene.fill(losing, marker::LOSING);
        }
        scene
    }

    pub(super) fn marks(&self, grid: &Grid<'_>, position: &Position) -> Scene {
        let (mut scene, markers) = (Scene::default(), self.markers(position));
        let (on_grid, unknown): (Vec<Candidate>, _) =
            (self.effects.placements().iter()).partition(|own| position.size().contains(own.cell));
        scene.add(self.new_unknowns(&unknown, grid, position));
        for placed in on_grid {
            let is_small = markers.contains_key(&placed);
            scene.add(marker::answer(outline([placed.cell], 2.0), is_small));
            if !is_small {
                scene.add(grid.digit(placed, frame::digit(Hue::JADE).bold().named("placed")));
            }
        }
        if let links @ [_, ..] = self.drawn_links(position) {
            let marked = Vec::from_iter(markers.keys().copied());
            scene.add(links::draw(grid, position, links, &marked));
        }
        let mut alike = BTreeMap::<Marker, Vec<_>>::new();
        for (marked, marker) in markers {
            let symbol = grid.symbols.symbol(marked.digit).to_string();
            let spots = alike.entry(marker).or_default();
            spots.push((grid.keypad.spot(marked), symbol));
        }
        for (marker, spots) in alike {
            scene.add(marker.draw(&spots, grid.keypad.radius()));
        }
        scene
    }

    /// The further unknowns that the step settles.
    fn new_unknowns(&self, placed: &[Candidate], grid: &Grid<'_>, position: &Position) -> Scene {
        let value_of = |cell: Cell| {
            let lost = self
                .effects
                .eliminations()
                .iter()
                .filter(|own| own.cell == cell);
            let lost: DigitSet = lost.map(|own| own.digit).collect();
            let left = (position.candidates(cell) - lost)
                .single()
                .filter(|_| !lost.is_empty());
            placed
                .iter()
                .find(|own| own.cell == cell)
                .map(|own| own.digit)
                .or(left)
        };
        let cells = placed
            .iter()
            .filter_map(|own| shown_at(own.cell, grid.rules));
        let frames = cells.map(|cell| marker::answer(outline([cell], 2.0), true));
        frames
            .chain([grid.unknowns(value_of, Medium::SCREEN)])
            .collect()
    }

    /// One marker for each candidate that plays a part. Where it plays several, the last wins.
    pub(super) fn markers(&self, position: &Position) -> BTreeMap<Candidate, Marker> {
        let linked = self.linked().map(|end| (end, Marker::of(Role::Base)));
        let coloured = self.pattern.candidates().iter();
        let coloured = coloured.map(|&(candidate, role)| (candidate, Marker::of(role)));
        let eliminated = self.effects.eliminations().iter();
        let eliminated = eliminated.map(|&gone| (gone, Marker::ELIMINATED));

        // Collecting does not promise that.
        let mut markers = BTreeMap::new();
        markers.extend(linked.chain(coloured).chain(eliminated));
        // A filled cell shows no candidates. The digit itself plays the part.
        let is_open = |cell| position.size().contains(cell) && position.digit(cell).is_none();
        markers.retain(|marked, _| is_open(marked.cell));
        for &placed in self
            .effects
            .placements()
            .iter()
            .filter(|it| is_open(it.cell))
        {
            // Written large, the digit would hide a part of the argument.
            let is_beside = |other: &Candidate| other.cell == placed.cell && *other != placed;
            match markers.keys().any(is_beside) || self.linked().any(|end| end == placed) {
                true => markers.insert(placed, Marker::PLACED),
                false => markers.remove(&placed),
            };
        }
        markers
    }

    /// A chain through a further unknown has no arrows.
    pub(super) fn drawn_links(&self, position: &Position) -> &[Link] {
        match self.linked().all(|end| position.size().contains(end.cell)) {
            true => self.pattern.links(),
            false => &[],
        }
    }

    pub(super) fn linked(&self) -> impl Iterator<Item = Candidate> {
        let links = self.pattern.links().iter();
        links.flat_map(|link| [link.from(), link.to()].concat())
    }
}

/// A further unknown shows on the cell that it belongs to, if there is one.
pub(super) fn shown_at(cell: Cell, rules: &Rules) -> Option<Cell> {
    rules
        .board()
        .subject(cell)
        .or(rules.size().contains(cell).then_some(cell))
}

/// What a picture of `step` shows: its own pattern, or else the facts of its proof.
pub fn pattern_of(step: &Step, rules: &Rules) -> Pattern {
    if !step.pattern().is_empty() {
        return step.pattern().clone();
    }
    let facts = step.proof().facts().iter();
    facts.fold(Pattern::new(), |so_far, fact| show(so_far, fact, rules))
}

/// Adds one fact of a proof, for a step that has no pattern of its own.
fn show(pattern: Pattern, fact: &Fact, rules: &Rules) -> Pattern {
    let holding = |pattern: Pattern, role, cell, digits| {
        let tinted = pattern.tint(role, [cell]);
        tinted.mark_each(role, candidates(cell, digits))
    };
    match fact {
        &Fact::Cell { cell, digits } => holding(pattern, Role::Base, cell, digits),
        Fact::House {
            house,
            digit,
            cells,
        } => pattern
            .shade(Role::Base, [*house])
            .mark(Role::Base, *digit, cells.iter().copied()),
        Fact::Deadly { cells } => cells.iter().fold(pattern, |pattern, &(cell, digits)| {
            holding(pattern, Role::Fin, cell, digits)
        }),
        &Fact::Clue { index } => {
            let cells = rules.clues().get(index).map(|clue| clue.cells());
            pattern.tint(Role::Cover, cells.unwrap_or_default().iter().copied())
        }
        Fact::Totals { .. } => pattern,
    }
}
