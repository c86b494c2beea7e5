//! All that `check` says of a puzzle.

use pencilmark_core::{Budget, Candidate, Halt, Position, Puzzle, Solution};

use super::{Conflict, Piece, backdoors, solutions, suggestions};
use crate::{Engine, Error, Repair, Symmetry, equivalence};

/// Each finding takes a search for each piece, which on a large grid could go on for hours.
const WORK_FOR_A_FINDING: u64 = 500_000_000;

/// What [`Engine::review`] found. A finding is `None` where it doesn't apply, or takes more than a few seconds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Review {
    /// Why the puzzle is not known to have exactly one solution.
    pub flaw: Option<Error>,
    /// The symmetries that its givens, regions and clues share.
    pub symmetries: Vec<Symmetry>,
    /// Every change to one cell that gives a broken puzzle exactly one solution.
    pub repairs: Option<Vec<Repair>>,
    /// In a valid puzzle, each given and each clue that can go alone. A minimal puzzle has none.
    pub redundant: Option<Vec<Piece>>,
    /// In a valid puzzle, the digits after any one of which singles finish it.
    pub backdoors: Option<Vec<Candidate>>,
    /// How many rearrangements of a valid puzzle leave it as it is.
    /// Doing nothing is one of them, so most puzzles have 1.
    pub automorphisms: Option<usize>,
    /// In a puzzle with no solution, a few pieces that contradict each other.
    pub conflict: Option<Conflict>,
    /// In a puzzle with several solutions, givens that together make it unique.
    pub suggestions: Option<Vec<Candidate>>,
}

impl Engine {
    /// Whether `puzzle` is sound, and what a setter can do about it.
    pub fn review(&self, puzzle: &Puzzle) -> Review {
        let budget = || self.budget().portion(WORK_FOR_A_FINDING);
        let holds = |symmetry: &Symmetry| symmetry.holds_for_layout(puzzle);
        let mut review = Review {
            symmetries: Symmetry::proper().filter(holds).collect(),
            ..Review::default()
        };
        let solved = self.solve(puzzle);
        match &solved {
            Ok(solution) => {
                review.repairs = Some(Vec::new());
                review.redundant = redundant(puzzle, solution, &budget()).ok();
                review.backdoors = backdoors::all(puzzle, solution, &budget()).ok();
                review.automorphisms = equivalence::automorphisms(puzzle);
            }
            Err(Error::MultipleSolutions([target, _])) => {
                review.repairs = Repair::all(puzzle, &budget()).ok();
                let one_more = review.repairs.iter().flatten().find_map(addition);
                let several = || suggestions::leading_to(target, puzzle, &budget()).ok();
                review.suggestions = one_more.map(|given| vec![given]).or_else(several);
            }
            Err(Error::Invalid(_) | Error::NoSolution(_)) => {
                review.repairs = Repair::all(puzzle, &budget()).ok();
                review.conflict = Conflict::of(puzzle, self.chain(), &budget()).ok().flatten();
            }
            Err(_) => {}
        }
        review.flaw = solved.err();
        review
    }
}

fn addition(repair: &Repair) -> Option<Candidate> {
    let digit = repair.to.filter(|_| repair.from.is_none())?;
    Some(Candidate::new(repair.cell, digit))
}

fn redundant(puzzle: &Puzzle, solution: &Solution, budget: &Budget) -> Result<Vec<Piece>, Halt> {
    let mut spare = Vec::new();
    for piece in Piece::all(puzzle) {
        let Some(mut rest) = piece.removed_from(puzzle).map(Position::from) else {
            continue;
        };
        let can_go = match piece {
            // No solution may have another digit in its cell.
            Piece::Given(given) => {
                rest.eliminate(given.cell, given.digit);
                pencilmark_search::count(&rest, 1, budget)? == 0
            }
            // Under a negative rule, a mark that goes can take the solution with it.
            Piece::Clue(_) => solutions(&rest, 2, budget)? == [solution.clone()],
        };
        spare.extend(can_go.then_some(piece));
    }
    Ok(spare)
}
