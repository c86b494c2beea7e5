//! Sixteen boards side by side, so that one vector holds the same word of each.

use std::ops::{BitAnd, BitOr, BitOrAssign, Not};

use super::board::{Bitboard, CellSet};

/// The same on every path, so that every path searches in the same order.
pub(super) const LANES: usize = 16;

/// One word of every lane.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
pub(super) struct Words(pub [u32; LANES]);

#[derive(Debug, Default)]
pub(super) struct Lanes {
    pub board: Bitboard<Words>,
    /// The best to guess in of the cells that the last sweep left with two candidates.
    pub pairs: CellSet<Words>,
}

impl Lanes {
    #[inline(always)]
    pub(super) fn get(&self, lane: usize) -> Bitboard {
        let mut board = Bitboard::default();
        self.copy(lane, &mut board);
        board
    }

    /// Like [`get`](Self::get), straight into the board's final place.
    #[inline(always)]
    pub(super) fn copy(&self, lane: usize, board: &mut Bitboard) {
        let pick = |set: &CellSet<Words>| set.each_ref().map(|words| words.0[lane]);
        for (values, set) in board.places.iter_mut().zip(&self.board.places) {
            *values = pick(set);
        }
        board.settled = pick(&self.board.settled);
    }

    #[inline(always)]
    pub(super) fn set(&mut self, lane: usize, board: &Bitboard) {
        let put = |set: &mut CellSet<Words>, values: &CellSet| {
            for (words, &value) in set.iter_mut().zip(values) {
                words.0[lane] = value;
            }
        };
        for (set, values) in self.board.places.iter_mut().zip(&board.places) {
            put(set, values);
        }
        put(&mut self.board.settled, &board.settled);
    }
}

/// Some of the lanes. Iterates over their numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct LaneSet(pub u16);

impl LaneSet {
    pub(super) fn range(first: usize, count: usize) -> Self {
        Self(u16::MAX >> (LANES - count) << first)
    }

    pub(super) fn contains(self, lane: usize) -> bool {
        self.0 >> lane & 1 == 1
    }

    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(super) fn insert(&mut self, lane: usize) {
        self.0 |= 1 << lane;
    }

    pub(super) fn remove(&mut self, lane: usize) {
        self.0 &= !(1 << lane);
    }
}

impl Iterator for LaneSet {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        (!self.is_empty()).then(|| {
            let lane = self.0.trailing_zeros() as usize;
            self.0 &= self.0 - 1;
            lane
        })
    }
}

impl BitAnd for LaneSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for LaneSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for LaneSet {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl Not for LaneSet {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0)
    }
}
