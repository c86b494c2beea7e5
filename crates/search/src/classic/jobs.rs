//! Counting and listing solutions, as jobs for the search.

use std::ops::ControlFlow;

use super::board::Bitboard;
use super::kernel::Kernel;
use super::puzzle::sealed::Batch;
use super::search;
use super::{Cells, Tally};

/// Counts the solutions of the first puzzle, up to `limit`. The flag is false if it was interrupted.
pub(super) fn count(
    kernel: Kernel,
    puzzle: Batch<'_>,
    limit: u64,
    interrupted: &mut dyn FnMut() -> bool,
) -> (Tally, bool) {
    let mut tally = Tally::EMPTY;
    let mut visit = |solution: &Bitboard| tally.record(solution, limit, kernel);
    let board = puzzle.board(0, kernel);
    let completed = limit == 0 || search::one(kernel, &board, &mut visit, interrupted);
    (tally, completed)
}

/// Shows `visit` the solutions of the first puzzle until it breaks. Returns false if interrupted.
pub(super) fn list(
    kernel: Kernel,
    puzzle: Batch<'_>,
    visit: &mut dyn FnMut(&Cells) -> ControlFlow<()>,
    interrupted: &mut dyn FnMut() -> bool,
) -> bool {
    let mut visit = |solution: &Bitboard| visit(&solution.to_cells(kernel));
    search::one(kernel, &puzzle.board(0, kernel), &mut visit, interrupted)
}

pub(super) fn count_each(kernel: Kernel, puzzles: Batch<'_>, limit: u64) -> Vec<Tally> {
    let mut tallies = vec![Tally::EMPTY; puzzles.len()];
    if limit > 0 {
        search::each(kernel, puzzles.boards(kernel), |index, solution| {
            tallies[index].record(solution, limit, kernel)
        });
    }
    tallies
}

pub(super) fn counts(kernel: Kernel, puzzles: Batch<'_>, limit: u64) -> Vec<u64> {
    let mut counts = vec![0; puzzles.len()];
    if limit > 0 {
        search::each(kernel, puzzles.boards(kernel), |index, _| {
            add_one(&mut counts[index], limit)
        });
    }
    counts
}

/// Breaks at `limit`.
fn add_one(count: &mut u64, limit: u64) -> ControlFlow<()> {
    *count += 1;
    if *count < limit {
        ControlFlow::Continue(())
    } else {
        ControlFlow::Break(())
    }
}

impl Tally {
    /// Adds a solution, and breaks at `limit`.
    #[inline(always)]
    fn record(&mut self, solution: &Bitboard, limit: u64, kernel: Kernel) -> ControlFlow<()> {
        if self.count == 0 {
            self.solution = solution.to_cells(kernel);
        }
        add_one(&mut self.count, limit)
    }
}

impl Batch<'_> {
    fn len(self) -> usize {
        match self {
            Self::Cells(puzzles) => puzzles.len(),
            Self::Candidates(puzzles) => puzzles.len(),
        }
    }

    fn boards(self, kernel: Kernel) -> impl Iterator<Item = Bitboard> {
        (0..self.len()).map(move |index| self.board(index, kernel))
    }

    #[inline(always)]
    fn board(self, index: usize, kernel: Kernel) -> Bitboard {
        match self {
            Self::Cells(puzzles) => Bitboard::from_cells(&puzzles[index], kernel),
            Self::Candidates(puzzles) => Bitboard::from_candidates(&puzzles[index], kernel),
        }
    }
}
