//! All that `check` says of a puzzle.

use pencilmark_core::{Budget, Candidate, Halt, Puzzle, Solution};

use super::{Conflict, Piece, backdoors, solutions, suggestions};
use crate::{Checkup, Engine, Error, Repair, equivalence};

/// Each finding takes a search for each piece, which on a large grid could go on for hours.
const WORK_FOR_A_FINDING: u64 = 500_000_000;

/// What [`Engine::review`] found. A finding is `None` where it doesn't apply, or takes more than a few seconds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    checkup: Checkup,
    redundant: Option<Vec<Piece>>,
    backdoors: Option<Vec<Candidate>>,
    automorphisms: Option<usize>,
    conflict: Option<Conflict>,
    suggestions: Option<Vec<Candidate>>,
}

impl Engine {
    /// [Checks](Self::check) `puzzle`, and goes on to what a setter can do about it.
    pub fn review(&self, puzzle: &Puzzle) -> Review {
        let budget = || self.budget().portion(WORK_FOR_A_FINDING);
        let checkup = self.check(puzzle);
        let mut review = Review {
            checkup: checkup.clone(),
            redundant: None,
            backdoors: None,
            automorphisms: None,
            conflict: None,
            suggestions: None,
        };
        match checkup.solution() {
            Ok(solution) => {
                review.redundant = redundant(puzzle, solution, &checkup, &budget());
                review.backdoors = backdoors::all(puzzle, solution, &budget()).ok();
                review.automorphisms = equivalence::automorphisms(puzzle);
            }
            Err(Error::MultipleSolutions(ambiguity)) => {
                let repairs = checkup.repairs().unwrap_or_default();
                let one_more = repairs.iter().find_map(|repair| addition(repair, puzzle));
                let several =
                    || suggestions::leading_to(&ambiguity.solutions()[0], puzzle, &budget());
                review.suggestions = one_more.map(|given| vec![given]).or_else(|| several().ok());
            }
            Err(Error::Invalid(_) | Error::NoSolution(_)) => {
                review.conflict = Conflict::of(puzzle, self.chain(), &budget()).ok().flatten();
            }
            Err(_) => {}
        }
        review
    }
}

fn addition(repair: &Repair, puzzle: &Puzzle) -> Option<Candidate> {
    let digit = repair
        .given()
        .filter(|_| puzzle.given(repair.cell()).is_none())?;
    Some(Candidate::new(repair.cell(), digit))
}

fn redundant(
    puzzle: &Puzzle,
    solution: &Solution,
    checkup: &Checkup,
    budget: &Budget,
) -> Option<Vec<Piece>> {
    let spare_givens = checkup.redundant_clues()?;
    let can_go = |piece: &Piece| -> Result<bool, Halt> {
        Ok(match (piece, piece.removed_from(puzzle)) {
            (Piece::Given(given), _) => spare_givens.contains(&given.cell),
            // Under a negative rule, a mark that goes can take the solution with it.
            (_, Some(rest)) => {
                matches!(&solutions(&rest.into(), 2, budget)?[..], [only] if only == solution)
            }
            (_, None) => false,
        })
    };
    let mut spare = Vec::new();
    for piece in Piece::all(puzzle) {
        if can_go(&piece).ok()? {
            spare.push(piece);
        }
    }
    Some(spare)
}

impl Review {
    /// Whether the puzzle is valid, its symmetries and its one-cell repairs.
    pub fn checkup(&self) -> &Checkup {
        &self.checkup
    }

    /// In a valid puzzle, each given and each clue that can go alone. A minimal puzzle has none.
    pub fn redundant(&self) -> Option<&[Piece]> {
        self.redundant.as_deref()
    }

    /// In a valid puzzle, the digits after any one of which singles finish it.
    pub fn backdoors(&self) -> Option<&[Candidate]> {
        self.backdoors.as_deref()
    }

    /// How many of the [rearrangements](crate::equivalence) of a valid puzzle leave it as it is.
    /// Doing nothing is one of them, so most puzzles have 1.
    pub fn automorphisms(&self) -> Option<usize> {
        self.automorphisms
    }

    /// In a puzzle with no solution, a few pieces that contradict each other.
    pub fn conflict(&self) -> Option<&Conflict> {
        self.conflict.as_ref()
    }

    /// In a puzzle with several solutions, givens that together make it unique.
    pub fn suggestions(&self) -> Option<&[Candidate]> {
        self.suggestions.as_deref()
    }
}
