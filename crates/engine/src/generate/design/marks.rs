//! Clues that the solution settles outright: marks between cells, and numbers outside the grid.

use pencilmark_core::{Cell, Clue};
use rand::Rng;
use rand::seq::{IteratorRandom, SliceRandom};

use super::lines::is_joined;
use super::{Designer, clue};
use crate::generate::Genre;

/// The percentage of a Futoshiki's edges that have a sign, at most.
const SIGNED: usize = 35;

impl Designer<'_> {
    /// A mark on an edge of `focus` that no clue in `drawn` has or passes through.
    pub(super) fn mark(
        &self,
        genre: Genre,
        drawn: &[Clue],
        focus: Cell,
        rng: &mut impl Rng,
    ) -> Option<Clue> {
        let free = self.size().adjacent(focus);
        let free = free.filter(|&next| !is_joined(drawn, focus, next));
        free.filter_map(|next| self.mark_between(genre, focus, next))
            .choose(rng)
    }

    /// Every X and V, and the rule that there are no more.
    pub(super) fn all_numerals(&self) -> Vec<Clue> {
        let edges = self.edges();
        let marks = edges.filter_map(|(a, b)| self.mark_between(Genre::Xv, a, b));
        marks.chain([clue("negative-xv", &[], None)]).collect()
    }

    /// A Futoshiki's signs, on random edges.
    pub(super) fn signs(&self, rng: &mut impl Rng) -> Vec<Clue> {
        let sign = |(a, b)| {
            let is_falling = self.value(a) > self.value(b);
            let cells = if is_falling { [a, b] } else { [b, a] };
            clue("greater-than", &cells, None)
        };
        let (mut others, mut signs) = (Vec::from_iter(self.edges().map(sign)), Vec::new());
        let wanted = others.len() * SIGNED / 100;
        others.shuffle(rng);
        while signs.len() < wanted
            && let Some(first) = others.first().cloned()
        {
            signs.extend(others.extract_if(.., |other| self.are_twins(&first, other)));
        }
        signs
    }

    /// What each row and column of Skyscrapers shows, from both ends.
    pub(super) fn views(&self) -> Vec<Clue> {
        let view = |cells: Vec<Cell>| {
            let heights = self.values(&cells);
            let is_seen = |&at: &usize| heights[..at].iter().all(|&own| own < heights[at]);
            let seen = (0..heights.len()).filter(is_seen).count();
            clue("skyscraper", &cells, Some(seen as u32))
        };
        let both_ways = |line: &[Cell]| [line.to_vec(), line.iter().rev().copied().collect()];
        self.lines().flat_map(both_ways).map(view).collect()
    }

    /// Whether the symmetry takes the place of `one` to that of `other`. A sign may face either way.
    pub(in crate::generate) fn are_twins(&self, one: &Clue, other: &Clue) -> bool {
        let is_reversed = |cells: &[Cell]| matches!(*cells, [a, b] if other.cells() == [b, a]);
        let copies = self.symmetry.copies(self.size(), one.cells());
        copies
            .iter()
            .any(|it| it == other.cells() || is_reversed(it))
    }

    fn edges(&self) -> impl Iterator<Item = (Cell, Cell)> {
        self.size().cells().flat_map(|cell| {
            let later = self.size().adjacent(cell).filter(move |&next| next > cell);
            later.map(move |next| (cell, next))
        })
    }

    fn lines(&self) -> impl Iterator<Item = &[Cell]> {
        let lines = self.rules.houses().filter(|own| own.0.kind().is_line());
        lines.map(|(_, cells)| cells)
    }

    fn mark_between(&self, genre: Genre, a: Cell, b: Cell) -> Option<Clue> {
        let (one, other) = (self.value(a), self.value(b));
        let kind = match (genre, one.min(other), one.max(other)) {
            (Genre::Xv, low, high) if low + high == 10 => "x",
            (Genre::Xv, low, high) if low + high == 5 => "v",
            (Genre::Kropki, low, high) if high == 2 * low => "black-dot",
            (Genre::Kropki, low, high) if high == low + 1 => "white-dot",
            _ => return None,
        };
        Some(clue(kind, &[a.min(b), a.max(b)], None))
    }

    /// The clue of each row and each column.
    pub(super) fn sandwiches(&self) -> impl Iterator<Item = Clue> {
        let top = self.size().side() as u32;
        self.lines().map(move |cells| {
            let is_filling = |value: &u32| ![1, top].contains(value);
            let values = cells.iter().map(|&cell| self.value(cell));
            let filling = values.skip_while(is_filling).skip(1).take_while(is_filling);
            clue("sandwich", cells, Some(filling.sum()))
        })
    }
}
