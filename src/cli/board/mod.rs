//! Draws a position in at most 80 columns.
//!
//! Whatever has a colour also has a sign, so nothing is lost when the output strips the colours.
//!
//! ```text
//!     1      2    3
//!   ┌────────────────┬─       7    a given            18*   part of the step's reason
//! 1 │ 7      18*  4' │        4'   an entry           29-8  8 is eliminated
//! 2 │ 29-8   (5)  3< │        (5)  a lone candidate   3<    3 is placed
//! ```

mod content;
mod frame;
mod highlight;
mod rules;
mod walls;

use std::borrow::Cow;
use std::fmt;

use pencilmark_core::{Cell, CellSet, Clash, DigitSet, Position, Step, Symbols};

use content::Content;
use highlight::{Highlights, Sign};
use walls::Walls;

/// A drawing of a position. It displays with colour codes, and without a final line ending.
#[must_use]
pub(crate) struct TextGrid<'a> {
    /// What any fog leaves of the position.
    position: Cow<'a, Position>,
    /// The setter's drawings that no clue stands for.
    drawings: Vec<String>,
    symbols: &'a Symbols,
    walls: Walls,
    /// What each empty cell lists, by index.
    notes: Vec<DigitSet>,
    corner_marks: Vec<DigitSet>,
    highlights: Highlights,
}

impl<'a> TextGrid<'a> {
    /// The digits alone, with any conflicts flagged.
    pub(crate) fn new(position: &'a Position, symbols: &'a Symbols) -> Self {
        let mut highlights = Highlights::default();
        highlights.flag(Sign::Fog, position.covered().iter());
        let seen = position.uncovered();
        let clashes = Vec::from_iter(seen.clashes());
        let grid = Self {
            drawings: rules::unread_drawings(position),
            symbols,
            walls: Walls::of(seen.rules()),
            notes: vec![DigitSet::EMPTY; seen.size().slots()],
            corner_marks: vec![DigitSet::EMPTY; seen.size().slots()],
            highlights,
            position: seen,
        };
        grid.conflicts(&clashes)
    }

    /// Flags these conflicts, and no others.
    pub(crate) fn conflicts(mut self, clashes: &[Clash]) -> Self {
        self.highlights
            .signs
            .retain(|_, sign| *sign != Sign::Conflict);
        let cells = clashes.iter().flat_map(Clash::cells);
        self.highlights.flag(Sign::Conflict, cells.copied());
        self
    }

    /// Lists every candidate.
    pub(crate) fn marks(self) -> Self {
        let position = self.position.clone();
        let bare = self.corner_marks(|_| DigitSet::EMPTY);
        bare.notes(|cell| position.candidates(cell))
    }

    /// Lists these digits in each empty cell.
    pub(crate) fn notes(mut self, notes_of: impl Fn(Cell) -> DigitSet) -> Self {
        for cell in self.position.size().cells() {
            self.notes[cell.index()] = notes_of(cell);
        }
        self
    }

    /// Lists these digits after the notes of each empty cell.
    pub(crate) fn corner_marks(mut self, marks_of: impl Fn(Cell) -> DigitSet) -> Self {
        for cell in self.position.size().cells() {
            self.corner_marks[cell.index()] = marks_of(cell);
        }
        self
    }

    /// Shows a step that is about to be taken, with every candidate unless it is a single.
    pub(crate) fn step(mut self, step: &Step) -> Self {
        self.highlights.add_step(step, self.position.rules());
        let is_single = step.eliminations().is_empty() && step.proof().facts().len() <= 1;
        if is_single { self } else { self.marks() }
    }

    /// Flags cells as wrong.
    pub(crate) fn wrong(mut self, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.highlights.flag(Sign::Wrong, cells);
        self
    }

    /// Makes cells stand out, such as the one just played.
    pub(crate) fn focus(mut self, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.highlights.focus.extend(cells);
        self
    }

    /// The drawing, for an output that does not strip colours itself.
    pub(crate) fn render(&self, has_colour: bool) -> String {
        let drawing = self.to_string();
        if has_colour {
            drawing
        } else {
            anstream::adapter::strip_str(&drawing).to_string()
        }
    }
}

impl fmt::Display for TextGrid<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.position.size();
        let places = (0..size.rows())
            .flat_map(|row| (0..size.columns()).map(move |column| Cell::new(row, column)));
        let contents: Vec<Content> = places.map(|cell| self.content(cell)).collect();
        let mut lines = frame::draw(&contents, &self.walls);
        lines.extend(self.legend(&contents));
        f.write_str(&lines.join("\n"))
    }
}

#[cfg(test)]
mod tests;
