//! Pencilmark's brute-force Sudoku solvers.
//!
//! The functions here take a [`Position`] of any size under any rules. Classic 9×9 goes to
//! the bit-parallel kernels of [`classic`], variants up to 9×9 to a search with cheap nodes,
//! and the rest to one that learns from its dead ends. Those two know primitives, and no kind of clue.
//!
//! ```
//! use pencilmark_core::{Budget, Position, Puzzle, Rules, Size};
//!
//! let empty = Position::from(Puzzle::empty(Rules::plain(Size::new(4)?)));
//! assert_eq!(pencilmark_search::count(&empty, 1000, &Budget::unlimited()), Ok(288));
//! # Ok::<(), pencilmark_core::SizeError>(())
//! ```

pub mod classic;
pub mod conditions;
mod count;
mod general;
mod race;
mod small;
mod spread;

use pencilmark_core::{Budget, Cell, Digit, Flow, Halt, Position, Puzzle, Size, Solution};

pub use count::count_by_learning;
pub use general::Backtracker;

/// The work of about a tenth of a second, for a question that can go unanswered.
pub const QUICK_LOOK: u64 = 10_000_000;

/// The work of the thousand or so guesses that a classic kernel makes between two polls.
const WORK_PER_POLL: u64 = 1 << 14;

/// Counts the solutions that agree with `position`, up to `limit`. Clashing digits leave none.
///
/// # Errors
/// If the budget stops the search.
pub fn count(position: &Position, limit: u64, budget: &Budget) -> Result<u64, Halt> {
    if !position.rules().is_classic() {
        return count::count(position, limit, budget);
    }
    count_classic(&candidates(position), limit, budget)
}

/// Like [`count`], from the start of `puzzle`. A classic puzzle is spared the cost of a position.
///
/// # Errors
/// If the budget stops the search.
pub fn count_puzzle(puzzle: &Puzzle, limit: u64, budget: &Budget) -> Result<u64, Halt> {
    match classic_cells(puzzle) {
        Some(cells) => count_classic(&cells, limit, budget),
        None => count(&puzzle.clone().into(), limit, budget),
    }
}

/// Shows `visit` each solution that agrees with `position`, until it breaks.
///
/// # Errors
/// If the budget stops the search.
pub fn for_each_solution(
    position: &Position,
    budget: &Budget,
    mut visit: impl FnMut(Solution) -> Flow,
) -> Result<(), Halt> {
    if !position.rules().is_classic() {
        if count::is_hopeless(position, budget)? {
            return Ok(());
        }
        return race::run(position, budget, &mut |solution| {
            solution().map_or(Flow::Continue(()), &mut visit)
        });
    }
    for_each_classic_solution(&candidates(position), budget, visit)
}

/// The first `limit` solutions that agree with `position`, or as many as there are. A limit of 0 counts as 1.
///
/// # Errors
/// If the budget stops the search.
pub fn solutions(
    position: &Position,
    limit: usize,
    budget: &Budget,
) -> Result<Vec<Solution>, Halt> {
    let mut solutions = Vec::new();
    for_each_solution(position, budget, keep(&mut solutions, limit))?;
    Ok(solutions)
}

/// Like [`solutions`], from the start of `puzzle`.
///
/// # Errors
/// If the budget stops the search.
pub fn puzzle_solutions(
    puzzle: &Puzzle,
    limit: usize,
    budget: &Budget,
) -> Result<Vec<Solution>, Halt> {
    let mut solutions = Vec::new();
    for_each_puzzle_solution(puzzle, budget, keep(&mut solutions, limit))?;
    Ok(solutions)
}

/// Like [`for_each_solution`], from the start of `puzzle`. A classic puzzle is spared the cost of a position.
///
/// # Errors
/// If the budget stops the search.
pub fn for_each_puzzle_solution(
    puzzle: &Puzzle,
    budget: &Budget,
    visit: impl FnMut(Solution) -> Flow,
) -> Result<(), Halt> {
    match classic_cells(puzzle) {
        Some(cells) => for_each_classic_solution(&cells, budget, visit),
        None => for_each_solution(&puzzle.clone().into(), budget, visit),
    }
}

/// A solution that `seed` picks, the same on every machine. Solutions are not all equally likely.
///
/// # Errors
/// If the budget stops the search.
pub fn random_solution(
    position: &Position,
    seed: u64,
    budget: &Budget,
) -> Result<Option<Solution>, Halt> {
    general::random_solution(position, seed, budget)
}

fn keep(solutions: &mut Vec<Solution>, limit: usize) -> impl FnMut(Solution) -> Flow {
    move |solution| {
        solutions.push(solution);
        if solutions.len() < limit {
            Flow::Continue(())
        } else {
            Flow::Break(())
        }
    }
}

fn count_classic(puzzle: &impl classic::Puzzle, limit: u64, budget: &Budget) -> Result<u64, Halt> {
    let (tally, completed) = classic::Solver::new().count_until(puzzle, limit, poll(budget));
    unless_halted(completed, budget).map(|()| tally.count())
}

fn for_each_classic_solution(
    puzzle: &impl classic::Puzzle,
    budget: &Budget,
    mut visit: impl FnMut(Solution) -> Flow,
) -> Result<(), Halt> {
    let visit = |cells: &classic::Cells| {
        let digits = cells.iter().filter_map(|&value| Digit::new(value));
        Solution::new(Size::CLASSIC, digits).map_or(Flow::Continue(()), &mut visit)
    };
    let solver = classic::Solver::new();
    let completed = solver.for_each_solution(puzzle, visit, poll(budget));
    unless_halted(completed, budget)
}

/// The givens, if they are all there is to the puzzle.
fn classic_cells(puzzle: &Puzzle) -> Option<classic::Cells> {
    let given = |index| {
        puzzle
            .given(Cell::from_index(index))
            .map_or(0, Digit::value)
    };
    (puzzle.rules().is_classic() && !puzzle.has_marks()).then(|| std::array::from_fn(given))
}

fn candidates(position: &Position) -> classic::Candidates {
    std::array::from_fn(|index| position.possible(Cell::from_index(index)).bits() as u16)
}

fn poll(budget: &Budget) -> impl FnMut() -> bool {
    || budget.spend(WORK_PER_POLL).is_err()
}

fn unless_halted(completed: bool, budget: &Budget) -> Result<(), Halt> {
    budget.halt().filter(|_| !completed).map_or(Ok(()), Err)
}
