//! What a game judges digits by.

use pencilmark_core::{Budget, Cell, Digit, Halt, Puzzle, Solution, Source};

use crate::Error;
use crate::engine::unique_solution;

/// A puzzle with an unread rule can be played without a search, so it waits only a second or two for one.
const WORK_IF_UNREAD: u64 = 150_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Answer {
    /// The puzzle's only solution.
    Found(Solution),
    /// A rule is unread, so there is only the setter's word: a digit for each cell, some or none.
    Setters(Option<Solution>),
    /// The puzzle has no solution, or several.
    None,
}

impl Answer {
    pub(super) fn of(puzzle: &Puzzle, budget: &Budget) -> Result<Self, Halt> {
        let has_unread = puzzle.source().is_some_and(Source::has_unread);
        let budget = budget.portion(if has_unread { WORK_IF_UNREAD } else { u64::MAX });
        let setters = || Self::Setters(puzzle.setters_solution());
        match unique_solution(puzzle, &budget) {
            Ok(solution) => Ok(Self::Found(solution)),
            Err(Error::Unread(_)) => Ok(setters()),
            Err(Error::Halted(Halt::OutOfWork)) if has_unread => Ok(setters()),
            Err(Error::Halted(halt)) => Err(halt),
            Err(_) => Ok(Self::None),
        }
    }

    /// A digit for every cell, to reveal.
    pub(super) fn whole(&self) -> Option<&Solution> {
        match self {
            Self::Found(solution) | Self::Setters(Some(solution)) => Some(solution),
            Self::Setters(None) | Self::None => None,
        }
    }

    pub(super) fn digit(&self, puzzle: &Puzzle, cell: Cell) -> Option<Digit> {
        match self {
            Self::Setters(None) => puzzle.setters_digit(cell),
            _ => Some(self.whole()?.digit(cell)),
        }
    }
}
