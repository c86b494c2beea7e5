//! One position of a search, as bit sets of cells.
//!
//! A set of cells takes three words. A cell's word is its column within its box, and its bit is
//! `9 * row within the band + 3 * band + stack`:
//!
//! ```text
//!  0  0  0 |  1  1  1 |  2  2  2      Three cells in a row of a box, a triad, share a bit.
//!  9  9  9 | 10 10 10 | 11 11 11      So OR-ing the words gives the triads that a set meets,
//! 18 18 18 | 19 19 19 | 20 20 20      and OR-ing a word's three 9-bit thirds gives the boxes.
//! ---------+----------+---------
//!  3  3  3 |  4  4  4 |  5  5  5
//! 12 12 12 | 13 13 13 | 14 14 14
//! 21 21 21 | 22 22 22 | 23 23 23
//! ---------+----------+---------
//!  6  6  6 |  7  7  7 |  8  8  8
//! 15 15 15 | 16 16 16 | 17 17 17
//! 24 24 24 | 25 25 25 | 26 26 26
//! ```

use std::array::from_fn;

use super::kernel::Kernel;
use super::{Candidates, Cells};

/// A set of cells, in words of type `W`.
pub(super) type CellSet<W = u32> = [W; 3];

/// The bits of a word that stand for cells.
pub(super) const FULL_WORD: u32 = (1 << 27) - 1;

/// The word and the bit that stand for `cell`.
pub(super) const fn position_of(cell: usize) -> (usize, usize) {
    let (band, row, stack) = (cell / 27, cell / 9 % 3, cell / 3 % 3);
    (cell % 3, 9 * row + 3 * band + stack)
}

/// A position, or with a wider `W`, one position in every lane.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Bitboard<W = u32> {
    /// Where each digit may go.
    pub(super) places: [CellSet<W>; 9],
    /// The cells that are some digit's only place in a box.
    /// Other digits may linger in them until the next sweep.
    pub(super) settled: CellSet<W>,
}

impl Bitboard {
    pub(super) fn from_cells(cells: &Cells, kernel: Kernel) -> Self {
        let planes = kernel.split_bits(cells);
        let mut board = Self::default();
        for word in 0..3 {
            let [ones, twos, fours, eights, higher @ ..] = planes.map(|plane| plane[word]);
            let below_16 = higher.iter().fold(FULL_WORD, |cells, plane| cells & !plane);
            let holding = |value: usize| {
                let agreeing = |plane: u32, bit| if value & bit == 0 { !plane } else { plane };
                below_16
                    & agreeing(ones, 1)
                    & agreeing(twos, 2)
                    & agreeing(fours, 4)
                    & agreeing(eights, 8)
            };
            for (digit, places) in board.places.iter_mut().enumerate() {
                places[word] = holding(0) | holding(digit + 1);
            }
        }
        board
    }

    pub(super) fn from_candidates(candidates: &Candidates, kernel: Kernel) -> Self {
        let mut board = Self::default();
        board.places[..8].copy_from_slice(&kernel.split_bits(&candidates.map(|set| set as u8)));
        board.places[8] = kernel.split_bits(&candidates.map(|set| (set >> 8) as u8))[0];
        board
    }

    /// The digits of a solved board.
    pub(super) fn to_cells(self, kernel: Kernel) -> Cells {
        let mut planes = [[0; 3]; 4];
        for (digit, places) in (1..).zip(self.places) {
            for (bit, plane) in planes.iter_mut().enumerate() {
                if digit >> bit & 1 == 1 {
                    *plane = from_fn(|word| plane[word] | places[word]);
                }
            }
        }
        kernel.join_bits(&planes)
    }
}
