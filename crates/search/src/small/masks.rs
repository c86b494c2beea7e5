//! The state of the search: a mask for each cell, small enough to copy at every guess.

use std::array::from_fn;

use pencilmark_core::{Cell, Digit, Position, Size, Solution};
use wide::{i8x16, i16x8, i16x16};

use super::mask::Mask;

pub(super) const CELLS: usize = 81;

/// Whole vectors of sixteen cells.
const SLOTS: usize = CELLS.next_multiple_of(16);

/// A bit for each [`Cell::index`].
pub(super) type Cells = u128;

#[inline]
pub(super) fn each(mut cells: Cells) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let cell = (cells != 0).then(|| cells.trailing_zeros() as u8)?;
        cells &= cells - 1;
        Some(cell)
    })
}

pub(super) fn set_of(cells: &[u8]) -> Cells {
    cells.iter().fold(0, |set, cell| set | 1 << cell)
}

pub(super) fn slots(cells: &[Cell]) -> Vec<u8> {
    cells.iter().map(|cell| cell.index() as u8).collect()
}

/// Some cell, house or sum has no way left.
#[derive(Debug)]
pub(super) struct DeadEnd;

#[inline]
pub(super) fn require(is_possible: bool) -> Result<(), DeadEnd> {
    is_possible.then_some(()).ok_or(DeadEnd)
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[repr(align(16))]
pub(crate) struct Masks {
    masks: [Mask; SLOTS],
}

impl Masks {
    pub(super) fn new(position: &Position) -> Self {
        let mut masks = Self::of(0, 0);
        for cell in position.size().cells() {
            masks[cell.index() as u8] = position.possible(cell).bits() as Mask;
        }
        masks
    }

    /// `digits` in each of `cells`, and nothing elsewhere.
    pub(super) fn of(cells: Cells, digits: Mask) -> Self {
        let mut masks = Self { masks: [0; SLOTS] };
        each(cells).for_each(|cell| masks[cell] = digits);
        masks
    }

    pub(crate) fn solution(&self, size: Size) -> Option<Solution> {
        let mask = |cell: Cell| self[cell.index() as u8];
        let digit = |cell| Digit::from_index(mask(cell).trailing_zeros() as usize);
        Solution::new(size, size.cells().map(digit))
    }

    /// Takes `digits` from each cell, as far as `cells` has them there.
    #[inline]
    pub(super) fn eliminate(&mut self, digits: Mask, cells: &Self) {
        for (own, cell) in self.masks.iter_mut().zip(&cells.masks) {
            *own &= !(digits & cell);
        }
    }

    /// The cells that have one of `digits`.
    #[inline]
    pub(super) fn places(&self, digits: Mask) -> Cells {
        !self.zeros(|at| self.vector(at) & i16x8::splat(digits as i16))
    }

    /// The cells with one digit or none.
    #[inline]
    pub(super) fn decided(&self) -> Cells {
        self.zeros(|at| self.vector(at) & (self.vector(at) - i16x8::splat(1)))
    }

    #[inline]
    pub(super) fn differences(&self, other: &Self) -> Cells {
        !self.zeros(|at| self.vector(at) ^ other.vector(at))
    }

    #[inline(always)]
    pub(super) fn vector(&self, first: usize) -> i16x8 {
        let eight = &self.masks[first..first + 8];
        i16x8::from_array(from_fn(|lane| eight[lane] as i16))
    }

    /// The cells for which `eight` gives 0, and all those past the last.
    #[inline(always)]
    fn zeros(&self, eight: impl Fn(usize) -> i16x8) -> Cells {
        let mut cells = !0 << SLOTS;
        for first in (0..SLOTS).step_by(16) {
            let halves = [eight(first).to_array(), eight(first + 8).to_array()];
            let sixteen = i16x16::from_array(from_fn(|lane| halves[lane / 8][lane % 8]));
            let bytes = i8x16::from_i16x16_saturate(sixteen);
            cells |= Cells::from(bytes.simd_eq(i8x16::splat(0)).to_bitmask() as u16) << first;
        }
        cells
    }
}

impl From<&Solution> for Masks {
    fn from(solution: &Solution) -> Self {
        let mut masks = Self::of(0, 0);
        for cell in solution.size().cells() {
            masks[cell.index() as u8] = 1 << solution.digit(cell).index();
        }
        masks
    }
}

impl std::ops::Index<u8> for Masks {
    type Output = Mask;

    #[inline]
    fn index(&self, cell: u8) -> &Mask {
        &self.masks[usize::from(cell)]
    }
}

impl std::ops::IndexMut<u8> for Masks {
    #[inline]
    fn index_mut(&mut self, cell: u8) -> &mut Mask {
        &mut self.masks[usize::from(cell)]
    }
}
