//! Brute force for classic 9×9 Sudoku, on plain arrays.
//!
//! Deduction needs no branch, table or shuffle: it is naked singles, locked candidates and hidden
//! singles, as arithmetic on each digit's set of cells. So a vector can be filled in two ways. A *sweep*
//! has a board in each of sixteen lanes, and serves batches and long searches. A *dive* has a digit of
//! one board in each lane, and starts any single search. Nothing assumes that the solution is unique.
//!
//! Both are written once and compiled for each [`Path`]. All paths meet solutions in the same order,
//! so a seed gives the same puzzles on every machine.
//!
//! Bit sets by digit come from JCZSolve, and reasoning on triads in both directions from tdoku.
//!
//! ```
//! use pencilmark_search::classic::{Cells, Solver};
//!
//! let line = b"4...3.......6..8..........1....5..9..8....6...7.2........1.27..5.3....4.9........";
//! let puzzle: Cells = line.map(|symbol| symbol.saturating_sub(b'0'));
//!
//! let tally = Solver::new().count(&puzzle, 2);
//! assert_eq!(tally.count(), 1);
//! assert_eq!(tally.solution().unwrap()[..3], [4, 6, 8]);
//! ```

mod board;
mod glance;
mod guess;
mod jobs;
mod kernel;
mod lanes;
mod minimize;
mod path;
mod puzzle;
#[cfg(test)]
mod reference;
mod search;
mod stacks;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow;
use std::slice;

use kernel::Kernel;

pub use path::Path;
pub use puzzle::{Candidates, Cells, Puzzle};

/// How many solutions a search found, and one of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    count: u64,
    solution: Cells,
}

impl Tally {
    const EMPTY: Self = Self {
        count: 0,
        solution: [0; 81],
    };

    /// The number of solutions, up to the limit of the search.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// The first solution that was found.
    pub fn solution(&self) -> Option<&Cells> {
        (self.count > 0).then_some(&self.solution)
    }
}

/// The solver: a choice of [`Path`], free to create and to copy.
///
/// A call on one puzzle meets solutions in the same order on every path.
#[derive(Clone, Copy, Debug)]
pub struct Solver {
    kernel: Kernel,
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl Solver {
    /// A solver on [`Path::current`].
    pub fn new() -> Self {
        Self {
            kernel: Kernel::on(Path::current()).unwrap_or(Kernel::PORTABLE),
        }
    }

    /// A solver on `path`, if this processor can run it.
    pub fn on(path: Path) -> Option<Self> {
        Kernel::on(path).map(|kernel| Self { kernel })
    }

    /// The path in use.
    pub fn path(self) -> Path {
        self.kernel.path()
    }

    /// Counts solutions up to `limit`. Clashing givens have none.
    pub fn count(self, puzzle: &impl Puzzle, limit: u64) -> Tally {
        self.count_until(puzzle, limit, || false).0
    }

    /// Like [`count`](Self::count), but gives up when `interrupted` returns true.
    /// The flag tells whether the count was completed.
    pub fn count_until<P: Puzzle>(
        self,
        puzzle: &P,
        limit: u64,
        mut interrupted: impl FnMut() -> bool,
    ) -> (Tally, bool) {
        let puzzle = P::batch(slice::from_ref(puzzle));
        jobs::count(self.kernel, puzzle, limit, &mut interrupted)
    }

    /// Shows every solution to `visit`, until it breaks.
    ///
    /// `interrupted` is asked after every thousand or so guesses. Returns false if that ended the search.
    pub fn for_each_solution<P: Puzzle>(
        self,
        puzzle: &P,
        mut visit: impl FnMut(&Cells) -> ControlFlow<()>,
        mut interrupted: impl FnMut() -> bool,
    ) -> bool {
        let puzzle = P::batch(slice::from_ref(puzzle));
        jobs::list(self.kernel, puzzle, &mut visit, &mut interrupted)
    }

    /// Counts the solutions of many puzzles, each up to `limit`: several times
    /// as fast as one at a time, given a few hundred.
    ///
    /// Where a puzzle has several solutions, the one kept need not be the one that [`count`](Self::count) keeps.
    pub fn count_each<P: Puzzle>(self, puzzles: &[P], limit: u64) -> Vec<Tally> {
        jobs::count_each(self.kernel, P::batch(puzzles), limit)
    }

    /// The counts of [`count_each`](Self::count_each) alone, which saves writing out a solution for each.
    pub fn counts<P: Puzzle>(self, puzzles: &[P], limit: u64) -> Vec<u64> {
        jobs::counts(self.kernel, P::batch(puzzles), limit)
    }

    /// Blanks the cells of `order` in turn, keeping each clue without which there would be a second solution.
    ///
    /// `puzzle` must have exactly one solution; a full grid will do. If `order` names
    /// every clue, the result is minimal. It is the same on every path.
    ///
    /// # Panics
    /// If `order` holds an index above 80.
    pub fn minimize(self, puzzle: &Cells, order: &[u8]) -> Cells {
        minimize::minimize(self.kernel, puzzle, order)
    }

    /// What [`minimize`](Self::minimize) gives for each puzzle and its order: over twice as fast, given a few hundred.
    ///
    /// # Panics
    /// If an order holds an index above 80.
    pub fn minimize_each(self, jobs: &[(Cells, impl AsRef<[u8]>)]) -> Vec<Cells> {
        let mut jobs = jobs.iter().map(|(puzzle, order)| (puzzle, order.as_ref()));
        minimize::minimize_each(self.kernel, &mut jobs)
    }
}
