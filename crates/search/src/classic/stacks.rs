//! The boards that each lane has put aside, to try when its guesses are done with.

use super::board::Bitboard;
use super::lanes::{LANES, LaneSet};

/// A stack for each lane, in one allocation.
#[derive(Default)]
pub(super) struct Stacks {
    levels: Vec<[Bitboard; LANES]>,
    heights: [usize; LANES],
    occupied: LaneSet,
}

impl Stacks {
    /// The lanes whose stack is not empty.
    pub(super) fn occupied(&self) -> LaneSet {
        self.occupied
    }

    /// Adds a board to the lane's stack, for the caller to overwrite.
    #[inline(always)]
    pub(super) fn push(&mut self, lane: usize) -> &mut Bitboard {
        let height = self.heights[lane];
        if height == self.levels.len() {
            self.grow();
        }
        self.heights[lane] = height + 1;
        self.occupied.insert(lane);
        &mut self.levels[height][lane]
    }

    /// # Panics
    /// If the lane's stack is empty.
    #[inline(always)]
    pub(super) fn pop(&mut self, lane: usize) -> &Bitboard {
        let height = self.heights[lane] - 1;
        self.heights[lane] = height;
        self.occupied.0 ^= u16::from(height == 0) << lane;
        &self.levels[height][lane]
    }

    pub(super) fn clear(&mut self, lane: usize) {
        self.heights[lane] = 0;
        self.occupied.remove(lane);
    }

    #[cold]
    fn grow(&mut self) {
        const USUAL_HEIGHT: usize = 12;
        self.levels.reserve(USUAL_HEIGHT);
        self.levels.push(Default::default());
    }
}
