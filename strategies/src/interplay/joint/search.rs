//! Fills the cells of a few clues together.

use pencilmark_core::{Candidate, CellSet, Digit, Grid};

use crate::clues::Few;
use crate::interplay::inference::{DeadEnd, Reasoner};

/// As many as a person would try for one candidate.
const MOST_DEAD_ENDS: u32 = 8;

/// A digit for each cell that was empty.
pub(super) type Filling = Few<Candidate>;

pub(super) enum Answer {
    Yes(Filling),
    No,
    /// It takes too many cases to tell.
    May,
}

/// Whether the cells of `reasoner` can be filled, once `start` has become `grid`.
/// The candidates that `is_wanted` accepts are tried first.
pub(super) fn fill<S: CellSet>(
    reasoner: &Reasoner<'_, S>,
    start: &Grid<'_, S>,
    grid: Grid<'_, S>,
    is_wanted: &dyn Fn(Candidate) -> bool,
) -> Answer {
    Search {
        reasoner,
        is_wanted,
        dead_ends: 0,
    }
    .extend(start, grid)
}

struct Search<'a, S> {
    reasoner: &'a Reasoner<'a, S>,
    is_wanted: &'a dyn Fn(Candidate) -> bool,
    dead_ends: u32,
}

impl<S: CellSet> Search<'_, S> {
    fn extend(&mut self, before: &Grid<'_, S>, mut grid: Grid<'_, S>) -> Answer {
        let cells = self.reasoner.cells;
        if self.settle(before, &mut grid).is_err() {
            self.dead_ends += 1;
            return if self.dead_ends > MOST_DEAD_ENDS {
                Answer::May
            } else {
                Answer::No
            };
        }
        let open = (cells & grid.open()).iter();
        let Some(cell) = open.min_by_key(|&cell| grid.candidates(cell).len()) else {
            let placed = |cell| Some(Candidate::new(cell, grid.digit(cell)?));
            return Answer::Yes(cells.iter().filter_map(placed).collect());
        };
        let mut digits: Few<Digit> = grid.candidates(cell).iter().collect();
        digits.sort_by_key(|&digit| !(self.is_wanted)(Candidate::new(cell, digit)));
        for digit in digits {
            let mut case = grid.clone();
            case.place(cell, digit);
            match self.extend(&grid, case) {
                Answer::No => {}
                answer => return answer,
            }
        }
        Answer::No
    }

    fn settle(&self, before: &Grid<'_, S>, grid: &mut Grid<'_, S>) -> Result<(), DeadEnd> {
        let mut prompted = self.reasoner.prompted(before, grid);
        while !prompted.is_empty() {
            let before = grid.clone();
            prompted
                .into_iter()
                .try_for_each(|next| self.reasoner.follow(next, grid))?;
            prompted = self.reasoner.prompted(&before, grid);
            self.reasoner.sheets.count(25);
        }
        Ok(())
    }
}
