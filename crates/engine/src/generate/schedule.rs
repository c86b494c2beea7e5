//! Decides how many attempts to run at once. That never affects what they find.

use std::ops::Range;

/// Hands out the numbers of the attempts, in rounds.
#[derive(Debug, Default)]
pub(super) struct Schedule {
    next: u64,
    /// A round has at least this many attempts for each thread, as a power of two.
    #[cfg(feature = "parallel")]
    doublings: u32,
}

impl Schedule {
    /// The results of the next attempts, in order. `attempt` gets them in batches of at most `largest`.
    pub(super) fn next_round<T: Send>(
        &mut self,
        largest: u64,
        attempt: impl Fn(Range<u64>) -> Vec<T> + Sync,
    ) -> Vec<T> {
        // Batches start small, for someone who wants just one puzzle.
        let batch = self.next.clamp(1, largest);
        #[cfg(feature = "parallel")]
        if rayon::current_num_threads() > 1 {
            return self.parallel_round(batch, attempt);
        }
        self.next += batch;
        attempt(self.next - batch..self.next)
    }

    /// Rounds grow while they are quick: small ones waste threads, and long ones delay the first puzzle.
    #[cfg(feature = "parallel")]
    fn parallel_round<T: Send>(
        &mut self,
        batch: u64,
        attempt: impl Fn(Range<u64>) -> Vec<T> + Sync,
    ) -> Vec<T> {
        use rayon::prelude::*;
        use std::time::{Duration, Instant};

        const QUICK: Duration = Duration::from_millis(50);
        const MOST_DOUBLINGS: u32 = 10;

        let each = (1_u64 << self.doublings).div_ceil(batch);
        let batches = rayon::current_num_threads() as u64 * each;
        let (first, started) = (self.next, Instant::now());
        self.next += batches * batch;
        let starts = (0..batches).into_par_iter().map(|at| first + at * batch);
        let results = starts.flat_map_iter(|start| attempt(start..start + batch));
        let results = results.collect();
        if started.elapsed() < QUICK {
            self.doublings = MOST_DOUBLINGS.min(self.doublings + 1);
        }
        results
    }
}
