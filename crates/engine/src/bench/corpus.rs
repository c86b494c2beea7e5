use pencilmark_core::{Budget, Position, Solution};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use crate::Error;
use crate::engine::solution_ahead_of;

/// Puzzles to measure on. Each is solved once on the way in, so that no timing includes that.
#[derive(Clone, Debug, Default)]
pub struct Corpus {
    pub(super) cases: Vec<Case>,
}

#[derive(Clone, Debug)]
pub(super) struct Case {
    /// Its place among the puzzles as they were added, from 1.
    pub(super) number: usize,
    pub(super) start: Position,
    pub(super) solution: Solution,
    /// The work after which an order is stopped on this puzzle.
    pub(super) work_limit: u64,
}

impl Corpus {
    /// A corpus with no puzzles.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a puzzle.
    ///
    /// # Errors
    /// If it does not have exactly one solution, or `budget` runs out before that is known.
    pub fn add(&mut self, start: Position, budget: &Budget) -> Result<(), Error> {
        self.cases.push(Case {
            number: self.cases.len() + 1,
            solution: solution_ahead_of(&start, budget)?,
            start,
            work_limit: u64::MAX,
        });
        Ok(())
    }

    /// At most `count` of the puzzles, drawn at random.
    #[must_use]
    pub fn sample(mut self, count: usize, seed: u64) -> Self {
        self.cases.shuffle(&mut ChaCha8Rng::seed_from_u64(seed));
        self.cases.truncate(count);
        self
    }

    /// The number of puzzles.
    pub fn len(&self) -> usize {
        self.cases.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.cases.is_empty()
    }
}
