//! A position as its player sees it, through any fog.
//!
//! A [`Position`] always has the whole puzzle, so that searches and the checker need not know of fog.
//! Whatever speaks to a player, from the driver to the pictures, asks it what is uncovered.

use std::borrow::Cow;

use super::{Fog, Position, Puzzle};
use crate::{Cell, CellSet, Digit, DigitSet, Large, Step};

/// What was done to a position in fog. Its own tables also have what the hidden givens and clues did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Moves {
    /// By cell. There may be one over a hidden given.
    pub(super) entries: Vec<Option<Digit>>,
    /// By cell: the digits that have not been ruled out.
    pub(super) kept: Vec<DigitSet>,
}

impl Moves {
    pub(super) fn none_yet(puzzle: &Puzzle) -> Box<Self> {
        let size = puzzle.size();
        Box::new(Self {
            entries: vec![None; size.slots()],
            kept: vec![size.digits(); size.slots()],
        })
    }
}

impl Puzzle {
    /// What hides its clues at the start, if anything does.
    #[inline]
    pub fn fog(&self) -> Option<&Fog> {
        self.source()?.fog.as_ref()
    }

    /// The same puzzle with every clue in sight.
    #[must_use]
    pub fn without_fog(&self) -> Self {
        let mut source = self.source().cloned().unwrap_or_default();
        source.fog = None;
        self.clone().with_source(source)
    }

    /// The givens and rules that show, and for each clue the place of the one that it follows from.
    fn uncovered(&self, covered: Large) -> (Self, Vec<usize>) {
        let (rules, origins) = self.rules().uncovered(covered);
        let mut seen = Self::empty(rules);
        for cell in self.size().cells().filter(|&cell| !covered.contains(cell)) {
            seen.set_given(cell, self.given(cell));
            if self.has_marks() {
                seen.restrict(cell, self.allowed(cell));
            }
        }
        (seen, origins)
    }
}

impl Position {
    /// The digit that was placed in `cell`. In fog, that may be over a hidden given.
    pub fn entry(&self, cell: Cell) -> Option<Digit> {
        match self.moves() {
            Some(moves) => moves.entries[cell.index()],
            None => self
                .digit(cell)
                .filter(|_| self.puzzle().given(cell).is_none()),
        }
    }

    /// The cells that are under fog.
    pub fn covered(&self) -> Large {
        match (self.moves(), self.puzzle().fog()) {
            (Some(moves), Some(fog)) => {
                fog.covered(self.puzzle(), |cell| moves.entries[cell.index()])
            }
            _ => Large::EMPTY,
        }
    }

    /// Whether fog covers any cell.
    #[inline]
    pub fn is_in_fog(&self) -> bool {
        self.moves().is_some() && !self.covered().is_empty()
    }

    /// What a player sees: the position of a puzzle with only the givens and clues that show, which
    /// may have many solutions. With no fog left it is this one.
    ///
    /// It is for looking at, and can't be stored: a part-hidden clue has no spelling.
    pub fn uncovered(&self) -> Cow<'_, Self> {
        let seen = self.through_fog();
        seen.map_or(Cow::Borrowed(self), |(seen, _)| Cow::Owned(seen))
    }

    /// A step that was found on what is [uncovered](Self::uncovered), as a step of this position.
    #[must_use]
    pub fn adopt(&self, mut step: Step) -> Step {
        if let Some((_, origins)) = self.through_fog() {
            step.renumber_clues(|clue| origins[clue]);
        }
        step
    }

    /// What is uncovered, and for each of its clues the place of the one that it follows from.
    pub(crate) fn through_fog(&self) -> Option<(Self, Vec<usize>)> {
        let moves = self.moves().filter(|_| self.is_in_fog())?;
        let (puzzle, origins) = self.puzzle().uncovered(self.covered());
        let mut seen = Self::from(puzzle);
        for cell in self.size().all_cells() {
            seen.restrict(cell, moves.kept[cell.index()]);
            if let Some(digit) = moves.entries[cell.index()] {
                seen.place(cell, digit);
            }
        }
        Some((seen, origins))
    }

    /// Does here what led from `before` to `after`, two positions that a player saw.
    pub(crate) fn follow(&mut self, before: &Self, after: &Self) {
        let is_open = |&cell: &Cell| before.digit(cell).is_none();
        for cell in before.size().all_cells().filter(is_open) {
            match after.digit(cell) {
                Some(digit) => self.place(cell, digit),
                None => self.restrict(cell, after.candidates(cell)),
            }
        }
    }
}
