//! Minimal classic puzzles with no other target, many at a time, so that their searches fill the solver's lanes.
//!
//! Each is the puzzle that its attempt would make alone.

use std::array::from_fn;

use pencilmark_core::{Digit, Puzzle, Rules, Size, Solution};
use pencilmark_search::classic::{Cells, Solver};
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::{Generated, grid};

/// The work that a puzzle counts as.
pub(super) const WORK: u64 = 3000;

/// Enough to keep the lanes full, and few enough to stay in the cache.
pub(super) const BATCH: u64 = 512;

/// A puzzle for each of `streams`.
pub(super) fn puzzles(
    rules: &Rules,
    streams: impl Iterator<Item = ChaCha8Rng>,
) -> impl Iterator<Item = Generated> {
    let jobs = Vec::from_iter(streams.map(|mut rng| {
        let full = grid::classic(&mut rng);
        let mut order: [u8; 81] = from_fn(|cell| cell as u8);
        order.shuffle(&mut rng);
        (full, order)
    }));
    let thinned = Solver::new().minimize_each(&jobs);
    let digits = |cells: Cells| cells.map(Digit::new);
    let pairs = thinned.into_iter().zip(jobs);
    pairs.filter_map(move |(givens, (full, _))| {
        Some(Generated {
            puzzle: Puzzle::new(rules.clone(), digits(givens)),
            solution: Solution::new(Size::CLASSIC, digits(full).into_iter().flatten())?,
        })
    })
}
