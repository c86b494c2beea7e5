//! What was measured of one order, and how it compares with another.
//!
//! A ratio's interval needs costs in independent pairs, each measured side by side. For steps a
//! pair is a puzzle. For time it is a block, since that is what the orders take turns on.

use std::ops::Range;
use std::slice::from_ref;

use pencilmark_core::{Chain, Puzzle};

use super::trial::{Trial, Usage};
use super::{Goal, Ratio};

/// Short turns share out the machine's moods, and enough blocks make a narrow interval.
const LONGEST_BLOCK: usize = 16;
const BLOCKS_WANTED: usize = 64;

/// With fewer puzzles than this, an interval rests on the rounds, and speaks of those puzzles only.
const FEWEST_PUZZLES: usize = 8;

/// Everything measured of one order.
pub(super) struct Measurement {
    /// By place in the chain.
    pub(super) usages: Vec<Usage>,
    /// By puzzle.
    pub(super) trials: Vec<Trial>,
    /// By puzzle: its number in the corpus, and itself.
    pub(super) puzzles: Vec<(usize, Puzzle)>,
    /// Seconds by round, then by puzzle.
    pub(super) rounds: Vec<Vec<f64>>,
}

impl Measurement {
    /// Nothing measured of `chain` yet.
    pub(super) fn new(chain: &Chain) -> Self {
        Self {
            usages: vec![Usage::default(); chain.len()],
            trials: Vec::new(),
            puzzles: Vec::new(),
            rounds: Vec::new(),
        }
    }

    /// The time on each puzzle: its least over the rounds, since noise only ever adds.
    pub(super) fn seconds(&self) -> Vec<f64> {
        let mut least = vec![f64::INFINITY; self.trials.len()];
        for round in &self.rounds {
            for (least, &seconds) in least.iter_mut().zip(round) {
                *least = least.min(seconds);
            }
        }
        least
    }

    /// The puzzles on which it gives up sooner than one of `others`.
    pub(super) fn shortfall(&self, others: &[Self]) -> usize {
        let falls_short = |(at, own): &(usize, &Trial)| {
            let gets_further = |other: &Self| other.trials[*at].cells_left < own.cells_left;
            own.is_finished && others.iter().any(gets_further)
        };
        self.trials.iter().enumerate().filter(falls_short).count()
    }

    /// Its cost divided by that of `baseline`, which was measured beside it, if they do the same work.
    pub(super) fn ratio_to(&self, baseline: &Self, goal: Goal) -> Option<Ratio> {
        if self.shortfall(from_ref(baseline)) + baseline.shortfall(from_ref(self)) > 0 {
            return None;
        }
        let pairs = match goal {
            Goal::Steps | Goal::Effort => self.counts_beside(baseline, goal),
            Goal::Time => self.times().into_iter().zip(baseline.times()).collect(),
        };
        Ratio::of(&pairs)
    }

    /// What both orders took on each puzzle that both finished.
    fn counts_beside(&self, other: &Self, goal: Goal) -> Vec<(f64, f64)> {
        let pairs = self.trials.iter().zip(&other.trials);
        pairs
            .filter(|(own, other)| own.is_finished && other.is_finished)
            .map(|(own, other)| (own.cost(goal), other.cost(goal)))
            .collect()
    }

    /// The time of each block, or of each round if the puzzles are few.
    fn times(&self) -> Vec<f64> {
        if self.trials.len() < FEWEST_PUZZLES {
            return self.rounds.iter().map(|round| round.iter().sum()).collect();
        }
        let seconds = self.seconds();
        let total = |block: Range<usize>| seconds[block].iter().sum();
        blocks(seconds.len()).map(total).collect()
    }
}

/// So many puzzles, cut into the blocks that the orders take turns on.
pub(super) fn blocks(puzzles: usize) -> impl Iterator<Item = Range<usize>> {
    let length = (puzzles / BLOCKS_WANTED).clamp(1, LONGEST_BLOCK);
    let starts = (0..puzzles).step_by(length);
    starts.map(move |start| start..puzzles.min(start + length))
}
