use std::array;
use std::fmt::Debug;

use super::operators::set_traits;
use crate::{Cell, CellSet, Cells};

/// The [`CellSet`] of grids from 10×10 to 25×25.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Large([u64; 10]);

impl Large {
    #[inline]
    fn combine(self, other: Self, operation: impl Fn(u64, u64) -> u64) -> Self {
        Self(array::from_fn(|at| operation(self.0[at], other.0[at])))
    }

    #[inline]
    fn locate(cell: Cell) -> (usize, u64) {
        (cell.index() / 64, 1 << (cell.index() % 64))
    }
}

impl CellSet for Large {
    type PerCell<T: Copy + Debug + Send + Sync> = [T; 625];
    type PerDigit<T: Copy + Debug + Send + Sync> = [T; 25];

    const EMPTY: Self = Self([0; _]);

    fn per_cell<T: Copy + Debug + Send + Sync>(value: T) -> [T; 625] {
        [value; _]
    }

    fn per_digit<T: Copy + Debug + Send + Sync>(value: T) -> [T; 25] {
        [value; _]
    }

    #[inline]
    fn of(cell: Cell) -> Self {
        let mut set = Self::EMPTY;
        set.insert(cell);
        set
    }

    #[inline]
    fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    fn contains(self, cell: Cell) -> bool {
        let (word, bit) = Self::locate(cell);
        self.0[word] & bit != 0
    }

    #[inline]
    fn insert(&mut self, cell: Cell) {
        let (word, bit) = Self::locate(cell);
        self.0[word] |= bit;
    }

    #[inline]
    fn remove(&mut self, cell: Cell) {
        let (word, bit) = Self::locate(cell);
        self.0[word] &= !bit;
    }

    #[inline]
    fn pop_first(&mut self) -> Option<Cell> {
        let at = self.0.iter().position(|&word| word != 0)?;
        let word = &mut self.0[at];
        let index = at * 64 + word.trailing_zeros() as usize;
        *word &= *word - 1;
        Some(Cell::from_index(index))
    }
}

set_traits!(Large, Cell, Cells<Self>, Large::combine);
