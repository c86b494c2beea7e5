//! Whether a puzzle is sound, and what kind of puzzle it is.

use pencilmark_core::{Budget, Cell, Halt, Position, Puzzle, Solution};

use super::{Engine, Error, Repair, unique_solution};
use crate::Symmetry;

/// Minimality and repairs take a search for each clue, which on a large grid could go on for hours.
const WORK_FOR_DETAILS: u64 = 500_000_000;

/// What [`Engine::check`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Checkup {
    solution: Result<Solution, Error>,
    symmetries: Vec<Symmetry>,
    redundant_clues: Option<Vec<Cell>>,
    repairs: Option<Vec<Repair>>,
}

impl Engine {
    /// Tests `puzzle`: a valid one for clues that it doesn't need, and a broken one for one-cell repairs.
    ///
    /// ```
    /// let checkup = pencilmark::Engine::new().check(&"....33....32....".parse()?);
    /// assert!(checkup.solution().is_err());
    /// assert!(checkup.repairs().unwrap().iter().any(|fix| fix.to_string() == "change r2c2 from 3 to 4"));
    /// # Ok::<(), pencilmark::ParseError>(())
    /// ```
    pub fn check(&self, puzzle: &Puzzle) -> Checkup {
        let budget = self.fresh_budget();
        let solution = unique_solution(puzzle, &budget);
        let budget = budget.portion(WORK_FOR_DETAILS);
        let (redundant_clues, repairs) = match solution {
            Ok(_) => (redundant_clues(puzzle, &budget).ok(), Some(Vec::new())),
            Err(Error::Halted(_)) => (None, None),
            Err(_) => (None, Repair::all(puzzle, &budget).ok()),
        };
        let holds =
            |symmetry: &Symmetry| *symmetry != Symmetry::None && symmetry.holds_for_layout(puzzle);
        Checkup {
            solution,
            symmetries: Symmetry::ALL.iter().copied().filter(holds).collect(),
            redundant_clues,
            repairs,
        }
    }
}

/// A clue is redundant if no solution has another digit in its cell.
fn redundant_clues(puzzle: &Puzzle, budget: &Budget) -> Result<Vec<Cell>, Halt> {
    let mut redundant = Vec::new();
    for clue in puzzle.givens() {
        let mut without = puzzle.clone();
        without.set_given(clue.cell, None);
        let mut position = Position::from(without);
        position.eliminate(clue.cell, clue.digit);
        if pencilmark_search::count(&position, 1, budget)? == 0 {
            redundant.push(clue.cell);
        }
    }
    Ok(redundant)
}

impl Checkup {
    /// The one solution.
    ///
    /// # Errors
    /// Why the puzzle is not valid.
    pub fn solution(&self) -> Result<&Solution, &Error> {
        self.solution.as_ref()
    }

    /// The symmetries that its givens, regions and clues share.
    pub fn symmetries(&self) -> &[Symmetry] {
        &self.symmetries
    }

    /// The givens of which any one can go and leave the solution unique.
    /// A [review](Engine::review) also tests the cages and other constraints.
    ///
    /// `None` if the puzzle is not valid, or too large to test in a few seconds.
    pub fn redundant_clues(&self) -> Option<&[Cell]> {
        self.redundant_clues.as_deref()
    }

    /// Every change to one cell that gives a broken puzzle exactly one solution.
    ///
    /// `None` if it is too large to search in a few seconds.
    pub fn repairs(&self) -> Option<&[Repair]> {
        self.repairs.as_deref()
    }
}
