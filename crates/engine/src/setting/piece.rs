//! The parts of a puzzle that a setter can take away one at a time.

use pencilmark_core::{Candidate, Clue, Puzzle, Symbols};

/// A given, or a clue such as a cage or a thermo.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Piece {
    /// A digit in its cell.
    Given(Candidate),
    /// A constraint.
    Clue(Clue),
}

impl Piece {
    /// The givens of `puzzle` in reading order, and then its clues.
    pub fn all(puzzle: &Puzzle) -> Vec<Self> {
        let clues = puzzle.rules().clues().iter().cloned().map(Self::Clue);
        puzzle.givens().map(Self::Given).chain(clues).collect()
    }

    /// `r1c1=5`, or the clue as `--constraint` takes it.
    pub fn spell(&self, symbols: &Symbols) -> String {
        match self {
            Self::Given(given) => format!("{}={}", given.cell, symbols.symbol(given.digit)),
            Self::Clue(clue) => clue.to_string(),
        }
    }

    /// `puzzle` without this piece, if the other rules can stand without it.
    pub(super) fn removed_from(&self, puzzle: &Puzzle) -> Option<Puzzle> {
        let mut rest = puzzle.clone();
        match self {
            Self::Given(given) => {
                rest.set_given(given.cell, None);
                Some(rest)
            }
            Self::Clue(clue) => {
                let rules = puzzle.rules();
                let place = rules.clues().iter().position(|own| own == clue)?;
                let others = rules.to_builder().retain_clues(|at, _| at != place);
                rest.with_rules(others.build().ok()?)
            }
        }
    }
}
