//! The AVX-512 path: all sixteen lanes in one vector.

use std::arch::x86_64::*;

use super::dive::{self, Visit};
use super::sweep::{self, Verdicts};
use super::trios::Trios;
use super::vector::{Vector, operators};
use crate::classic::board::Bitboard;
use crate::classic::lanes::{LaneSet, Lanes};

#[target_feature(enable = "avx512f")]
pub(super) fn sweep(lanes: &mut Lanes, busy: LaneSet) -> Verdicts {
    sweep::sweep::<Zmm>(lanes, busy)
}

#[target_feature(enable = "avx512f")]
pub(super) fn dive(board: &Bitboard, visit: Visit<'_>) -> Vec<Bitboard> {
    dive::dive::<Zmm>(board, visit)
}

/// Used by [`sweep()`] and [`dive()`] alone, so AVX-512 is available wherever its methods run.
#[derive(Clone, Copy)]
struct Zmm(__m512i);

operators!(Zmm:
    _mm512_and_si512, _mm512_or_si512, _mm512_xor_si512,
    _mm512_sub_epi32, _mm512_sllv_epi32, _mm512_srlv_epi32
);

impl Vector for Zmm {
    const WIDTH: usize = 16;

    #[inline(always)]
    fn splat(word: u32) -> Self {
        // SAFETY: AVX-512 is available.
        Self(unsafe { _mm512_set1_epi32(word.cast_signed()) })
    }

    #[inline(always)]
    fn load(words: &[u32]) -> Self {
        // SAFETY: AVX-512 is available, and the slice is as long as the vector.
        Self(unsafe { _mm512_loadu_si512(words[..Self::WIDTH].as_ptr().cast()) })
    }

    #[inline(always)]
    fn store(self, words: &mut [u32]) {
        // SAFETY: AVX-512 is available, and the slice is as long as the vector.
        unsafe { _mm512_storeu_si512(words[..Self::WIDTH].as_mut_ptr().cast(), self.0) }
    }

    #[inline(always)]
    fn zeros(self) -> u16 {
        // SAFETY: AVX-512 is available.
        unsafe { _mm512_testn_epi32_mask(self.0, self.0) }
    }

    #[inline(always)]
    fn repeat_third(self) -> Self {
        // SAFETY: AVX-512 is available.
        Self(unsafe { _mm512_mullo_epi32(self.0, Self::splat(1 | 1 << 9 | 1 << 18).0) })
    }
}

/// Shuffles that rotate the first three of four elements, and leave the fourth.
const NEXT_OF_THREE: i32 = 0b11_00_10_01;
const PREVIOUS_OF_THREE: i32 = 0b11_01_00_10;

impl Trios for Zmm {
    #[inline(always)]
    fn rest_of_trio(self) -> [Self; 2] {
        // SAFETY: AVX-512 is available.
        unsafe {
            [
                Self(_mm512_shuffle_epi32::<NEXT_OF_THREE>(self.0)),
                Self(_mm512_shuffle_epi32::<PREVIOUS_OF_THREE>(self.0)),
            ]
        }
    }

    #[inline(always)]
    fn other_trios(self) -> [Self; 2] {
        // SAFETY: AVX-512 is available.
        unsafe {
            [
                Self(_mm512_shuffle_i32x4::<NEXT_OF_THREE>(self.0, self.0)),
                Self(_mm512_shuffle_i32x4::<PREVIOUS_OF_THREE>(self.0, self.0)),
            ]
        }
    }
}
