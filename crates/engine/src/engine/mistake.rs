//! Where a player's position departs from the solution.

use pencilmark_core::{
    Budget, Candidate, Cell, Halt, Position, Puzzle, Sentence, Solution, sentence,
};

use super::{Error, unique_solution};

/// A wrong move in a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(tag = "mistake", rename_all = "kebab-case")]
pub enum Mistake {
    /// This digit was placed, but the cell holds another.
    WrongDigit(Candidate),
    /// This candidate was erased, but it is the cell's digit.
    ErasedCandidate(Candidate),
}

impl Mistake {
    /// The wrong digits, then the erased candidates that no wrong digit accounts for.
    pub(super) fn all(position: &Position, solution: &Solution) -> Vec<Self> {
        let (mut wrong, mut erased) = (Vec::new(), Vec::new());
        for cell in position.size().all_cells() {
            let right = solution.digit(cell);
            match position.digit(cell) {
                _ if position.possible(cell).contains(right) => {}
                Some(digit) => wrong.push(Candidate::new(cell, digit)),
                None => erased.push(Candidate::new(cell, right)),
            }
        }
        erased.retain(|lost| {
            !wrong.iter().any(|placed| {
                placed.digit == lost.digit && position.rules().are_peers(placed.cell, lost.cell)
            })
        });
        let wrong = wrong.into_iter().map(Self::WrongDigit);
        wrong
            .chain(erased.into_iter().map(Self::ErasedCandidate))
            .collect()
    }

    /// The mistakes in a position whose puzzle has no solution, if one explanation is the simplest.
    ///
    /// A pasted grid doesn't say which of its digits and marks are the player's. So this
    /// doubts the marks, and then each digit in turn, until one solution remains.
    pub(super) fn infer(position: &Position, budget: &Budget) -> Result<Option<Vec<Self>>, Halt> {
        let explain = |puzzle: &Puzzle| match unique_solution(puzzle, budget) {
            Ok(solution) => Ok(Some(Self::all(position, &solution))),
            Err(Error::Halted(halt)) => Err(halt),
            Err(_) => Ok(None),
        };
        let digits = position.puzzle().without_marks();
        if let Some(mistakes) = explain(&digits)? {
            return Ok(Some(mistakes));
        }
        let mut explanations = Vec::new();
        for suspect in digits.givens() {
            let mut without = digits.clone();
            without.set_given(suspect.cell, None);
            explanations.extend(explain(&without)?);
        }
        explanations.sort_by_key(Vec::len);
        Ok(match explanations.as_slice() {
            [best, next, ..] if best.len() == next.len() => None,
            _ => explanations.into_iter().next(),
        })
    }

    /// Where it is.
    pub fn cell(self) -> Cell {
        match self {
            Self::WrongDigit(candidate) | Self::ErasedCandidate(candidate) => candidate.cell,
        }
    }

    /// What went wrong: "the 5 in r1c2 is wrong".
    pub fn sentence(self) -> Sentence {
        match self {
            Self::WrongDigit(Candidate { cell, digit }) => {
                sentence!("the {digit} in {cell} is wrong", digit, cell)
            }
            Self::ErasedCandidate(Candidate { cell, digit }) => {
                sentence!(
                    "{digit} should not have been erased from {cell}",
                    digit,
                    cell
                )
            }
        }
    }
}
