//! The digits that each cell has in some solution, without listing the solutions.
//!
//! Each search asks for a solution with a digit that one cell has not shown yet. A solution vouches
//! for a digit in every cell at once, and a search that fails settles its cell and narrows the rest.

use pencilmark_core::{Cell, DigitSet, Position, Puzzle, Solution, Symbols};

use super::solutions;
use crate::{Engine, Error};

/// So few solutions are listed faster than each cell can be asked about.
const FEW: usize = 200;

/// The digits that each cell of a puzzle has in at least one solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TrueCandidates {
    puzzle: Puzzle,
    /// By the cell's index.
    digits: Vec<DigitSet>,
}

impl Engine {
    /// The digits that each cell has in some solution. It works however many solutions there are.
    ///
    /// # Errors
    /// If there is none, or the budget stops the search.
    pub fn true_candidates(&self, puzzle: &Puzzle) -> Result<TrueCandidates, Error> {
        let mut seen = TrueCandidates {
            puzzle: puzzle.clone(),
            digits: vec![DigitSet::EMPTY; puzzle.size().slots()],
        };
        let first = self.solutions(puzzle, FEW)?;
        first.iter().for_each(|solution| seen.add(solution));
        if first.len() < FEW {
            return Ok(seen);
        }
        let (mut possible, budget) = (Position::from(puzzle.clone()), self.fresh_budget());
        for cell in puzzle.size().cells() {
            while !possible.candidates(cell).is_subset(seen.of(cell)) {
                let mut wanted = possible.clone();
                wanted.restrict(cell, possible.candidates(cell) - seen.of(cell));
                match solutions(&wanted, 1, &budget)?.first() {
                    Some(solution) => seen.add(solution),
                    None => possible.restrict(cell, seen.of(cell)),
                }
            }
        }
        Ok(seen)
    }
}

impl TrueCandidates {
    fn add(&mut self, solution: &Solution) {
        for cell in solution.size().cells() {
            self.digits[cell.index()].insert(solution.digit(cell));
        }
    }

    /// The digits of `cell`. A given has its own.
    ///
    /// # Panics
    /// May panic if the cell is off the grid.
    pub fn of(&self, cell: Cell) -> DigitSet {
        self.digits[cell.index()]
    }

    /// Whether the puzzle has just one solution.
    pub fn is_unique(&self) -> bool {
        let mut cells = self.puzzle.size().cells();
        cells.all(|cell| self.of(cell).len() == 1)
    }

    /// The puzzle with these for its candidates, and a digit placed wherever all solutions agree.
    pub fn position(&self) -> Position {
        let mut position = Position::from(self.puzzle.clone());
        for cell in self.puzzle.size().cells() {
            match self.of(cell).single() {
                Some(digit) => position.place(cell, digit),
                None => position.restrict(cell, self.of(cell)),
            }
        }
        position
    }

    /// For each cell in reading order, its symbols as one text.
    pub fn spell(&self, symbols: &Symbols) -> Vec<String> {
        let spell = |cell| {
            self.of(cell)
                .iter()
                .map(|digit| symbols.symbol(digit))
                .collect()
        };
        self.puzzle.size().cells().map(spell).collect()
    }
}
