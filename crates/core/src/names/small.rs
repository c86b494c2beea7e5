use std::fmt::Debug;

use super::operators::set_traits;
use crate::{Cell, CellSet, Cells};

/// The [`CellSet`] of grids up to 9×9.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Small(u128);

impl Small {
    #[inline(always)]
    fn combine(self, other: Self, operation: impl Fn(u128, u128) -> u128) -> Self {
        Self(operation(self.0, other.0))
    }
    /// The set whose cell in `row` and `column` is bit `9 * row + column`. Bits past the 81st are dropped.
    #[inline]
    pub const fn from_bits(bits: u128) -> Self {
        Self(bits & ((1 << 81) - 1))
    }

    /// The mask that [`from_bits`](Self::from_bits) takes.
    #[inline]
    pub const fn bits(self) -> u128 {
        self.0
    }
}

// The busiest operations are always inlined, because WebAssembly builds are optimised for size.
impl CellSet for Small {
    type PerCell<T: Copy + Debug + Send + Sync> = [T; 81];
    type PerDigit<T: Copy + Debug + Send + Sync> = [T; 9];

    const EMPTY: Self = Self(0);

    #[inline]
    fn per_cell<T: Copy + Debug + Send + Sync>(value: T) -> [T; 81] {
        [value; _]
    }

    #[inline]
    fn per_digit<T: Copy + Debug + Send + Sync>(value: T) -> [T; 9] {
        [value; _]
    }

    #[inline]
    fn of(cell: Cell) -> Self {
        Self(1 << cell.index())
    }

    #[inline]
    fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    fn contains(self, cell: Cell) -> bool {
        self.0 >> cell.index() & 1 != 0
    }

    #[inline(always)]
    fn pop_first(&mut self) -> Option<Cell> {
        if self.0 == 0 {
            return None;
        }
        let index = self.0.trailing_zeros() as usize;
        self.0 &= self.0 - 1;
        Some(Cell::from_index(index))
    }

    // These two usually fail, so they branch just once.
    #[inline(always)]
    fn single(self) -> Option<Cell> {
        let is_single = self.0.is_power_of_two();
        is_single.then(|| Cell::from_index(self.0.trailing_zeros() as usize))
    }

    #[inline(always)]
    fn pair(self) -> Option<(Cell, Cell)> {
        let second = Self(self.0 & self.0.wrapping_sub(1)).single()?;
        Some((self.first()?, second))
    }
}

set_traits!(Small, Cell, Cells<Self>, Small::combine);
