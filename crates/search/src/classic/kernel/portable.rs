//! The portable path: four lanes to a vector, which `wide` maps to NEON, WebAssembly SIMD, SSE2 or plain words.

#![forbid(unsafe_code)]

use std::array::from_fn;

use wide::{u8x16, u32x4};

use super::bundle::Bundle;
use super::dive::{self, Visit};
use super::sweep::{self, Verdicts};
use super::trios::Trios;
use super::vector::Vector;
use crate::classic::Cells;
use crate::classic::board::{Bitboard, CellSet, position_of};
use crate::classic::lanes::{LaneSet, Lanes};

pub(super) fn sweep(lanes: &mut Lanes, busy: LaneSet) -> Verdicts {
    sweep::sweep::<u32x4>(lanes, busy)
}

pub(super) fn dive(board: &Bitboard, visit: Visit<'_>) -> Vec<Bitboard> {
    dive::dive::<Bundle<u32x4, 3>>(board, visit)
}

impl Vector for u32x4 {
    const WIDTH: usize = 4;

    #[inline(always)]
    fn splat(word: u32) -> Self {
        Self::from_array([word; 4])
    }

    #[inline(always)]
    fn load(words: &[u32]) -> Self {
        Self::from_array(from_fn(|lane| words[lane]))
    }

    #[inline(always)]
    fn store(self, words: &mut [u32]) {
        words[..Self::WIDTH].copy_from_slice(&self.to_array());
    }

    #[inline(always)]
    fn zeros(self) -> u16 {
        self.simd_eq(Self::default()).to_bitmask() as u16
    }
}

impl Trios for Bundle<u32x4, 3> {
    #[inline(always)]
    fn rest_of_trio(self) -> [Self; 2] {
        let rotate = |trio: u32x4| {
            let [a, b, c, spare] = trio.to_array();
            u32x4::from_array([b, c, a, spare])
        };
        let next = self.0.map(rotate);
        [Self(next), Self(next.map(rotate))]
    }

    #[inline(always)]
    fn other_trios(self) -> [Self; 2] {
        let [a, b, c] = self.0;
        [Self([b, c, a]), Self([c, a, b])]
    }
}

/// Mirrors a square of 8 × 8 bits, so that bit `i` of byte `j` becomes bit `j` of byte `i`.
fn transpose(bytes: [u8; 8]) -> [u8; 8] {
    let mut square = u64::from_le_bytes(bytes);
    for (distance, movers) in [
        (7, 0x00aa_00aa_00aa_00aa),
        (14, 0x0000_cccc_0000_cccc),
        (28, 0x0000_0000_f0f0_f0f0),
    ] {
        let differing = (square ^ square >> distance) & movers;
        square ^= differing | differing << distance;
    }
    square.to_le_bytes()
}

/// For each cell, its place in a row of bytes that has 32 for each word of a cell set.
const PLACES: [u8; 81] = {
    let mut places = [0; 81];
    let mut cell = 0;
    while cell < 81 {
        let (word, bit) = position_of(cell);
        places[cell] = (32 * word + bit) as u8;
        cell += 1;
    }
    places
};

pub(super) fn split_bits(bytes: &[u8; 81]) -> [CellSet; 8] {
    let mut row = [0; 96];
    for (&byte, place) in bytes.iter().zip(PLACES) {
        row[usize::from(place)] = byte;
    }
    let mut planes = [[0; 3]; 8];
    for (half, &bytes) in row.as_chunks().0.iter().enumerate() {
        let mut bytes = u8x16::from_array(bytes);
        for plane in planes.iter_mut().rev() {
            plane[half / 2] |= bytes.to_bitmask() << (half % 2 * 16);
            bytes += bytes;
        }
    }
    planes
}

pub(super) fn join_bits(planes: &[CellSet; 4]) -> Cells {
    let mut row = [0; 96];
    for (quarter, bytes) in row.as_chunks_mut().0.iter_mut().enumerate() {
        let bits_of = |plane: &CellSet| (plane[quarter / 4] >> (quarter % 4 * 8)) as u8;
        *bytes = transpose(from_fn(|bit| planes.get(bit).map_or(0, bits_of)));
    }
    PLACES.map(|place| row[usize::from(place)])
}
