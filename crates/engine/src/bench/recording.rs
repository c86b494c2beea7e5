//! Measures several orders side by side.
//!
//! A first pass counts everything and warms the caches. Timed rounds follow, with no
//! instrumentation. In each, the orders take turns on one block of puzzles at a time, in a random
//! sequence, so that whatever slows the machine for a while slows them all.

use std::ops::Range;
use std::time::{Duration, Instant};

use pencilmark_core::Chain;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::corpus::Case;
use super::record::{Measurement, blocks};
use super::{Bench, BenchError};

/// Unless told how many, rounds go on for about this long, within the bounds below.
const TIME_FOR_ROUNDS: Duration = Duration::from_secs(5);
const FEWEST_ROUNDS: usize = 2;
const MOST_ROUNDS: usize = 20;

/// However long they take, this many puzzles are measured: a ratio needs two.
const FEWEST_PUZZLES: usize = 2;

/// How much of the progress bar the counting pass fills.
const COUNTING_SHARE: f64 = 1.0 / 3.0;

/// One measurement of several chains.
pub(super) struct Recording<'a> {
    pub(super) bench: &'a Bench,
    pub(super) chains: Vec<&'a Chain>,
    pub(super) cases: &'a [Case],
    /// Only as many puzzles are used as fit in this.
    pub(super) allowance: Duration,
    /// Hears what share is done.
    pub(super) progress: &'a dyn Fn(f64),
}

impl Recording<'_> {
    /// A record for each chain.
    pub(super) fn run(&self) -> Result<Vec<Measurement>, BenchError> {
        let began = Instant::now();
        let mut records: Vec<Measurement> =
            self.chains.iter().copied().map(Measurement::new).collect();
        let round_time = self.count(&mut records, began)?;

        let time_left = self.allowance.saturating_sub(began.elapsed());
        let affordable = time_left.min(TIME_FOR_ROUNDS).div_duration_f64(round_time) as usize;
        let rounds = self.bench.repeats.unwrap_or(affordable.min(MOST_ROUNDS));
        self.time(&mut records, rounds.max(FEWEST_ROUNDS))?;
        Ok(records)
    }

    /// Counts the puzzles for as long as there will be time left to time them.
    /// Returns about how long a round over those puzzles will take.
    fn count(&self, records: &mut [Measurement], began: Instant) -> Result<Duration, BenchError> {
        let mut round_time = Duration::ZERO;
        for block in blocks(self.cases.len()) {
            let committed = began.elapsed() + round_time * FEWEST_ROUNDS as u32;
            if block.start >= FEWEST_PUZZLES && committed > self.allowance {
                break;
            }
            for (chain, record) in self.chains.iter().zip(records.iter_mut()) {
                round_time += self.count_block(chain, record, block.clone())?;
            }
            (self.progress)(COUNTING_SHARE * block.end as f64 / self.cases.len() as f64);
        }
        Ok(round_time)
    }

    /// Returns about how long the block will take to time.
    fn count_block(
        &self,
        chain: &Chain,
        record: &mut Measurement,
        block: Range<usize>,
    ) -> Result<Duration, BenchError> {
        let mut time = Duration::ZERO;
        for case in &self.cases[block] {
            let began = Instant::now();
            let trial = self.bench.profile(chain, case, &mut record.usages)?;
            if trial.is_finished {
                // Profiling runs the puzzle twice.
                time += began.elapsed() / 2;
            }
            record.trials.push(trial);
            (record.puzzles).push((case.number, case.start.puzzle().clone()));
        }
        Ok(time)
    }

    /// Adds `rounds` timed rounds to each record.
    fn time(&self, records: &mut [Measurement], rounds: usize) -> Result<(), BenchError> {
        let puzzles = records.first().map_or(0, |record| record.trials.len());
        let mut random = ChaCha8Rng::seed_from_u64(self.bench.seed);
        let mut turns: Vec<usize> = (0..records.len()).collect();
        for round in 0..rounds {
            let mut seconds = vec![Vec::new(); records.len()];
            for block in blocks(puzzles) {
                turns.shuffle(&mut random);
                for &turn in &turns {
                    let timed =
                        self.time_block(self.chains[turn], &records[turn], block.clone())?;
                    seconds[turn].extend(timed);
                }
                let done = (round * puzzles + block.end) as f64 / (rounds * puzzles) as f64;
                (self.progress)(COUNTING_SHARE + (1.0 - COUNTING_SHARE) * done);
            }
            for (record, seconds) in records.iter_mut().zip(seconds) {
                record.rounds.push(seconds);
            }
        }
        Ok(())
    }

    /// The seconds on each puzzle. A run that was stopped is not repeated, and keeps the time at which it stopped.
    fn time_block(
        &self,
        chain: &Chain,
        record: &Measurement,
        block: Range<usize>,
    ) -> Result<Vec<f64>, BenchError> {
        let seconds = |puzzle: usize| match record.trials[puzzle] {
            counted if !counted.is_finished => Ok(counted.seconds),
            _ => Ok(self
                .bench
                .trial(chain, &self.cases[puzzle], &mut ())?
                .seconds),
        };
        block.map(seconds).collect()
    }
}
