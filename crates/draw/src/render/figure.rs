//! A step on the grid: shading that goes under the digits, and marks that go over them.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{self, Write};

use pencilmark_core::{
    Candidate, Cell, DigitSet, Effects, Fact, Pattern, Position, Role, Rules, Step,
};

use super::canvas::Canvas;
use super::frame::area;
use super::links::{self, Ink};
use super::marker::Marker;
use super::scene::Point;

/// A pattern, and what follows from it.
#[derive(Clone, Debug, Default)]
pub(super) struct Figure<'a> {
    pattern: Cow<'a, Pattern>,
    effects: Cow<'a, Effects>,
}

impl<'a> Figure<'a> {
    pub(super) fn of_step(step: &'a Step, rules: &Rules) -> Self {
        let pattern = if step.pattern().is_empty() {
            let facts = step.proof().facts().iter();
            Cow::Owned(facts.fold(Pattern::new(), |so_far, fact| show(so_far, fact, rules)))
        } else {
            Cow::Borrowed(step.pattern())
        };
        Self {
            pattern,
            effects: Cow::Borrowed(step.effects()),
        }
    }

    pub(super) fn of_pattern(pattern: Pattern) -> Self {
        Self {
            pattern: Cow::Owned(pattern),
            ..Self::default()
        }
    }

    pub(super) fn shading(&self, out: &mut impl Write, canvas: &Canvas<'_>) -> fmt::Result {
        for &(house, role) in self.pattern.houses() {
            // Covers lie a little further in, so that both outlines show where they meet.
            let (kind, inset) = match role {
                Role::Cover => ("house cover", 4.0),
                _ => ("house", 2.0),
            };
            let class = format!("{kind} {}", Marker::of(role).class);
            let cells = canvas.rules.house(house).unwrap_or_default();
            area(out, &class, cells, inset)?;
        }

        let mut tints = BTreeMap::<&str, Vec<Cell>>::new();
        for &(cell, role) in self.pattern.cells() {
            tints.entry(Marker::of(role).class).or_default().push(cell);
        }
        for (colour, cells) in tints {
            area(out, &format!("tint {colour}"), &cells, 2.0)?;
        }

        // A struck candidate alone is easy to miss among the marks of a long chain.
        let losing: Vec<Cell> = self
            .effects
            .eliminations()
            .iter()
            .map(|it| it.cell)
            .collect();
        if !losing.is_empty() {
            area(out, "target red", &losing, 0.0)?;
        }
        Ok(())
    }

    pub(super) fn marks(
        &self,
        out: &mut impl Write,
        canvas: &Canvas<'_>,
        position: &Position,
    ) -> fmt::Result {
        let mut markers = self.markers();
        // A filled cell shows no candidates. The digit itself plays the part.
        markers.retain(|marked, _| {
            position.size().contains(marked.cell) && position.digit(marked.cell).is_none()
        });

        for &placed in self.effects.placements() {
            if self.is_busy(placed) {
                area(out, "answer open", &[placed.cell], 2.0)?;
                markers.insert(placed, Marker::PLACED);
            } else {
                area(out, "answer", &[placed.cell], 2.0)?;
                out.write_str(&canvas.digit(placed, r#" class="digit green""#))?;
                markers.remove(&placed);
            }
        }

        if !self.pattern.links().is_empty() {
            let ink = Ink::new(canvas, position, markers.keys().copied());
            links::draw(out, canvas, self.pattern.links(), ink)?;
        }

        out.write_str(&canvas.open_markers())?;
        for (candidate, marker) in markers {
            let shape = marker.draw(canvas.spot(candidate), canvas.radius());
            let digit = canvas.candidate(candidate, "");
            write!(out, r#"<g class="{}">{shape}{digit}</g>"#, marker.class)?;
        }
        write!(out, "</g>")?;

        for &gone in self.effects.eliminations() {
            let half = Point::new(0.9, 0.9) * canvas.radius();
            let (from, to) = (canvas.spot(gone) - half, canvas.spot(gone) + half);
            write!(out, r#"<path class="strike red" d="M{from} {to}"/>"#)?;
        }
        Ok(())
    }

    /// One marker for each candidate that plays a part. Where it plays several, the last wins.
    fn markers(&self) -> BTreeMap<Candidate, Marker> {
        let linked = self.linked().map(|end| (end, Marker::of(Role::Base)));
        let coloured = self.pattern.candidates().iter();
        let coloured = coloured.map(|&(candidate, role)| (candidate, Marker::of(role)));
        let eliminated = self.effects.eliminations().iter();
        let eliminated = eliminated.map(|&gone| (gone, Marker::ELIMINATED));

        let mut markers = BTreeMap::new();
        markers.extend(linked.chain(coloured).chain(eliminated));
        markers
    }

    fn linked(&self) -> impl Iterator<Item = Candidate> {
        let links = self.pattern.links().iter();
        links.flat_map(|link| [link.from(), link.to()].concat())
    }

    /// Whether writing `placed` large would hide a part of the argument.
    fn is_busy(&self, placed: Candidate) -> bool {
        let coloured = self.pattern.candidates().iter().map(|&(marked, _)| marked);
        let others = coloured.chain(self.effects.eliminations().iter().copied());
        let others = others.filter(|&other| other != placed);
        let busy: BTreeSet<Cell> = others.chain(self.linked()).map(|it| it.cell).collect();
        busy.contains(&placed.cell)
    }
}

pub(super) fn candidates(cell: Cell, digits: DigitSet) -> impl Iterator<Item = Candidate> {
    digits.iter().map(move |digit| Candidate::new(cell, digit))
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
        Fact::Cage { cell } => {
            let cages = rules.cages().iter().map(|cage| cage.cells());
            let around = cages.filter(|cells| cells.contains(cell));
            pattern.tint(Role::Cover, around.flatten().copied())
        }
        &Fact::Clue { index } => {
            let cells = rules.clues().get(index).map(|clue| clue.cells());
            pattern.tint(Role::Cover, cells.unwrap_or_default().iter().copied())
        }
        &Fact::Constraint { index } => {
            let cells = rules.constraints().get(index).map(|it| it.cells());
            pattern.tint(Role::Cover, cells.unwrap_or_default().iter().copied())
        }
        _ => pattern,
    }
}
