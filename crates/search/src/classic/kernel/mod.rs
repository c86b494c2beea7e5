//! The routines that are compiled once for each [`Path`]. All `unsafe` code is below this module.

#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod bundle;
mod choice;
mod deduce;
mod dive;
#[cfg(target_arch = "x86_64")]
mod plus_one;
mod portable;
mod sweep;
mod trios;
mod vector;

pub(super) use dive::Visit;
pub(super) use sweep::Verdicts;

use super::board::{Bitboard, CellSet};
use super::lanes::{LaneSet, Lanes};
use super::{Cells, Path};

/// A path that this processor is known to support.
#[derive(Clone, Copy, Debug)]
pub(super) struct Kernel(Path);

impl Kernel {
    pub(super) const PORTABLE: Self = Self(Path::Portable);

    pub(super) fn on(path: Path) -> Option<Self> {
        path.is_supported().then_some(Self(path))
    }

    pub(super) fn path(self) -> Path {
        self.0
    }

    /// Makes one round of deductions in the `busy` lanes, and perhaps in others.
    pub(super) fn sweep(self, lanes: &mut Lanes, busy: LaneSet) -> Verdicts {
        match self.0 {
            // SAFETY: `on` has checked that the processor supports the path.
            #[cfg(target_arch = "x86_64")]
            Path::Avx512 => unsafe { avx512::sweep(lanes, busy) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            Path::Avx2 => unsafe { avx2::sweep(lanes, busy) },
            _ => portable::sweep(lanes, busy),
        }
    }

    /// Searches one board until `visit` breaks or the search proves long. Returns the boards left to search.
    pub(super) fn dive(self, board: &Bitboard, visit: Visit<'_>) -> Vec<Bitboard> {
        match self.0 {
            // SAFETY: `on` has checked that the processor supports the path.
            #[cfg(target_arch = "x86_64")]
            Path::Avx512 => unsafe { avx512::dive(board, visit) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            Path::Avx2 => unsafe { avx2::dive(board, visit) },
            _ => portable::dive(board, visit),
        }
    }

    /// For each bit of a byte, the cells whose byte has it.
    pub(super) fn split_bits(self, bytes: &[u8; 81]) -> [CellSet; 8] {
        match self.0 {
            // SAFETY: `on` has checked for AVX2, which both paths require.
            #[cfg(target_arch = "x86_64")]
            Path::Avx512 | Path::Avx2 => unsafe { avx2::split_bits(bytes) },
            _ => portable::split_bits(bytes),
        }
    }

    /// The inverse of [`split_bits`](Self::split_bits), for values below 16.
    pub(super) fn join_bits(self, planes: &[CellSet; 4]) -> Cells {
        match self.0 {
            // SAFETY: `on` has checked for AVX2, which both paths require.
            #[cfg(target_arch = "x86_64")]
            Path::Avx512 | Path::Avx2 => unsafe { avx2::join_bits(planes) },
            _ => portable::join_bits(planes),
        }
    }
}
