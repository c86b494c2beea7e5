//! The digits that each cell has in some solution, without listing the solutions.
//!
//! Each search asks for a solution with a digit that one cell has not shown yet. A solution vouches
//! for a digit in every cell at once, and a search that fails settles its cell and narrows the rest.

use pencilmark_core::{DigitSet, Position, Puzzle, Solution};

use super::solutions;
use crate::{Engine, Error};

/// So few solutions are listed faster than each cell can be asked about.
const FEW: usize = 200;

impl Engine {
    /// The puzzle with only the candidates that some solution has, and a digit placed wherever all
    /// solutions agree. It works however many solutions there are.
    ///
    /// ```
    /// use pencilmark::{Cell, Engine};
    ///
    /// let found = Engine::new().true_candidates(&"12343412.1.3.3.1".parse()?)?;
    /// assert_eq!(found.candidates(Cell::new(2, 0)).len(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there is none, or the budget stops the search.
    pub fn true_candidates(&self, puzzle: &Puzzle) -> Result<Position, Error> {
        let (mut possible, budget) = (Position::from(puzzle.clone()), self.fresh_budget());
        let mut seen = vec![DigitSet::EMPTY; puzzle.size().slots()];
        let first = self.solutions(puzzle, FEW)?;
        first.iter().for_each(|solution| note(solution, &mut seen));
        for cell in puzzle.size().all_cells() {
            while first.len() == FEW && !possible.candidates(cell).is_subset(seen[cell.index()]) {
                let mut wanted = possible.clone();
                wanted.restrict(cell, possible.candidates(cell) - seen[cell.index()]);
                match solutions(&wanted, 1, &budget)?.first() {
                    Some(solution) => note(solution, &mut seen),
                    None => break,
                }
            }
            match seen[cell.index()].single() {
                Some(digit) => possible.place(cell, digit),
                None => possible.restrict(cell, seen[cell.index()]),
            }
        }
        Ok(possible)
    }
}

/// `seen` is by the cell's index.
fn note(solution: &Solution, seen: &mut [DigitSet]) {
    for cell in solution.size().all_cells() {
        seen[cell.index()].insert(solution.digit(cell));
    }
}
