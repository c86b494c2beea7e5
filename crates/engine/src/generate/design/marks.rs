//! Clues that the solution settles outright: marks between cells, and sums outside the grid.

use pencilmark_core::{Cell, Clue};
use rand::Rng;
use rand::seq::IteratorRandom;

use super::lines::is_joined;
use super::{Designer, clue};
use crate::generate::Genre;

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
        let edges = self.size().cells().flat_map(|cell| {
            let later = self.size().adjacent(cell).filter(move |&next| next > cell);
            later.map(move |next| (cell, next))
        });
        let marks = edges.filter_map(|(a, b)| self.mark_between(Genre::Xv, a, b));
        marks.chain([clue("negative-xv", &[], None)]).collect()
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
        let lines = self
            .rules
            .houses()
            .filter(|(house, _)| house.kind().is_line());
        lines.map(move |(_, cells)| {
            let is_filling = |value: &u32| ![1, top].contains(value);
            let values = cells.iter().map(|&cell| self.value(cell));
            let filling = values.skip_while(is_filling).skip(1).take_while(is_filling);
            clue("sandwich", cells, Some(filling.sum()))
        })
    }
}
