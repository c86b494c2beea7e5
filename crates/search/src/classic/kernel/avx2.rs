//! The AVX2 path: eight lanes to a vector. The AVX-512 path shares its conversions.

use std::arch::x86_64::*;

use super::bundle::Bundle;
use super::dive::{self, Counts, Digits, Visit};
use super::plus_one::PlusOne;
use super::sweep::{self, Verdicts};
use super::vector::{Vector, operators};
use crate::classic::Cells;
use crate::classic::board::{Bitboard, CellSet, position_of};
use crate::classic::lanes::{LaneSet, Lanes};

#[target_feature(enable = "avx2")]
pub(super) fn sweep(lanes: &mut Lanes, busy: LaneSet) -> Verdicts {
    // Each digit waits for the one before, and a second vector fills those waits.
    match busy & LaneSet::range(0, Ymm::WIDTH) == busy {
        true => sweep::sweep::<Ymm>(lanes, busy),
        false => sweep::sweep::<Bundle<Ymm, 2>>(lanes, busy),
    }
}

#[target_feature(enable = "avx2,bmi1")]
pub(super) fn dive(board: &Bitboard, visit: Visit<'_>) -> Vec<Bitboard> {
    dive::dive::<PlusOne<Ymm>>(board, visit)
}

/// Used by [`sweep()`] and [`dive()`] alone, so AVX2 is available wherever its methods run.
#[derive(Clone, Copy)]
struct Ymm(__m256i);

operators!(Ymm:
    _mm256_and_si256, _mm256_or_si256, _mm256_xor_si256,
    _mm256_sub_epi32, _mm256_sllv_epi32, _mm256_srlv_epi32
);

impl Vector for Ymm {
    const WIDTH: usize = 8;

    #[inline(always)]
    fn splat(word: u32) -> Self {
        // SAFETY: AVX2 is available.
        Self(unsafe { _mm256_set1_epi32(word.cast_signed()) })
    }

    #[inline(always)]
    fn load(words: &[u32]) -> Self {
        // SAFETY: AVX2 is available, and the slice is as long as the vector.
        Self(unsafe { _mm256_loadu_si256(words[..Self::WIDTH].as_ptr().cast()) })
    }

    #[inline(always)]
    fn store(self, words: &mut [u32]) {
        // SAFETY: AVX2 is available, and the slice is as long as the vector.
        unsafe { _mm256_storeu_si256(words[..Self::WIDTH].as_mut_ptr().cast(), self.0) }
    }

    #[inline(always)]
    fn zeros(self) -> u16 {
        // SAFETY: AVX2 is available.
        unsafe {
            let zero = _mm256_cmpeq_epi32(self.0, _mm256_setzero_si256());
            _mm256_movemask_ps(_mm256_castsi256_ps(zero)) as u16
        }
    }

    #[inline(always)]
    fn repeat_third(self) -> Self {
        // SAFETY: AVX2 is available.
        Self(unsafe { _mm256_mullo_epi32(self.0, Self::splat(1 | 1 << 9 | 1 << 18).0) })
    }
}

impl Ymm {
    /// Trades neighbours at step 0, pairs at step 1, and halves at step 2.
    #[inline(always)]
    fn traded(self, step: u32) -> Self {
        // SAFETY: AVX2 is available.
        Self(unsafe {
            match step {
                0 => _mm256_shuffle_epi32::<0b10_11_00_01>(self.0),
                1 => _mm256_shuffle_epi32::<0b01_00_11_10>(self.0),
                _ => _mm256_permute2x128_si256::<1>(self.0, self.0),
            }
        })
    }

    #[inline(always)]
    fn first(self) -> u32 {
        // SAFETY: AVX2 is available.
        unsafe { _mm256_cvtsi256_si32(self.0) }.cast_unsigned()
    }
}

/// The ninth digit is a plain word, which keeps the processor's other units busy.
impl Digits for PlusOne<Ymm> {
    const LANES: [usize; 9] = [0, 1, 2, 3, 4, 5, 6, 7, 8];

    #[inline(always)]
    fn is_zero(self) -> bool {
        // SAFETY: AVX2 is available.
        let eight = unsafe { _mm256_testz_si256(self.0.0, self.0.0) };
        (eight != 0) & (self.1 == 0)
    }

    #[inline(always)]
    fn of_others(self) -> Self {
        let Self(own, ninth) = self;
        let one = own.traded(0);
        let two = (own | one).traded(1);
        let four = (own | one | two).traded(2);
        Self(
            one | two | Ymm::splat(ninth) | four,
            (own | one | two | four).first(),
        )
    }

    #[inline(always)]
    fn pairs(self) -> u32 {
        let mut all = Counts::of(self.0);
        for step in 0..3 {
            let Counts {
                once,
                twice,
                thrice,
            } = all;
            all = all.plus(Counts {
                once: once.traded(step),
                twice: twice.traded(step),
                thrice: thrice.traded(step),
            });
        }
        all.plus(Counts::of(Ymm::splat(self.1))).pairs().first()
    }
}

/// Where the 16-byte chunks that cover a grid start. A byte shuffle reaches no further than a chunk.
const CHUNKS: [usize; 6] = [0, 16, 32, 48, 64, 65];

/// A shuffle for each chunk and each word of a cell set.
type Shuffles = [[[u8; 32]; 3]; 6];

/// The shuffles that move each cell's byte from its chunk to the position of its bit, and those
/// that move it back. On the way back, it stays in the half of the vector where it was.
const SHUFFLES: (Shuffles, Shuffles) = {
    const ZERO: u8 = 0x80;
    let (mut there, mut back) = ([[[ZERO; 32]; 3]; 6], [[[ZERO; 32]; 3]; 6]);
    let mut index = 0;
    while index < 16 * CHUNKS.len() {
        let (chunk, offset) = (index / 16, index % 16);
        let (word, bit) = position_of(CHUNKS[chunk] + offset);
        there[chunk][word][bit] = offset as u8;
        back[chunk][word][bit / 16 * 16 + offset] = bit as u8 % 16;
        index += 1;
    }
    (there, back)
};

#[target_feature(enable = "avx2")]
fn shuffle(bytes: __m256i, sources: &[u8; 32]) -> __m256i {
    // SAFETY: the array is as long as the vector.
    _mm256_shuffle_epi8(bytes, unsafe {
        _mm256_loadu_si256(sources.as_ptr().cast())
    })
}

#[target_feature(enable = "avx2")]
pub(super) fn split_bits(bytes: &[u8; 81]) -> [CellSet; 8] {
    let mut planes = [[0; 3]; 8];
    for word in 0..3 {
        let mut gathered = _mm256_setzero_si256();
        for (start, shuffles) in CHUNKS.into_iter().zip(&SHUFFLES.0) {
            // SAFETY: the slice is as long as the vector.
            let chunk = unsafe { _mm_loadu_si128(bytes[start..][..16].as_ptr().cast()) };
            let moved = shuffle(_mm256_broadcastsi128_si256(chunk), &shuffles[word]);
            gathered = _mm256_or_si256(gathered, moved);
        }
        for plane in planes.iter_mut().rev() {
            plane[word] = _mm256_movemask_epi8(gathered).cast_unsigned();
            gathered = _mm256_add_epi8(gathered, gathered);
        }
    }
    planes
}

/// A byte for each bit of `word`: -1 if it is set, or else 0.
#[target_feature(enable = "avx2")]
fn bits_to_bytes(word: u32) -> __m256i {
    const EACH_BYTE: i64 = 0x0101_0101_0101_0101;
    let sources = _mm256_setr_epi64x(0, EACH_BYTE, 2 * EACH_BYTE, 3 * EACH_BYTE);
    let bits = _mm256_set1_epi64x(i64::from_le_bytes([1, 2, 4, 8, 16, 32, 64, 128]));
    let bytes = _mm256_shuffle_epi8(_mm256_set1_epi32(word.cast_signed()), sources);
    _mm256_cmpeq_epi8(_mm256_and_si256(bytes, bits), bits)
}

#[target_feature(enable = "avx2")]
pub(super) fn join_bits(planes: &[CellSet; 4]) -> Cells {
    let mut values = [_mm256_setzero_si256(); 3];
    for plane in planes.iter().rev() {
        for (values, &word) in values.iter_mut().zip(plane) {
            *values = _mm256_sub_epi8(_mm256_add_epi8(*values, *values), bits_to_bytes(word));
        }
    }
    let mut cells = [0; 81];
    for (start, shuffles) in CHUNKS.into_iter().zip(&SHUFFLES.1) {
        let mut halves = _mm256_setzero_si256();
        for (&values, sources) in values.iter().zip(shuffles) {
            halves = _mm256_or_si256(halves, shuffle(values, sources));
        }
        let upper = _mm256_extracti128_si256::<1>(halves);
        let chunk = _mm_or_si128(_mm256_castsi256_si128(halves), upper);
        // SAFETY: the slice is as long as the vector.
        unsafe { _mm_storeu_si128(cells[start..][..16].as_mut_ptr().cast(), chunk) }
    }
    cells
}
