use std::fmt::Debug;
use std::hash::Hash;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, IndexMut, Sub, SubAssign};

use crate::Cell;
use crate::capacity::Capacity;

/// A set of cells, as a bitmask: [`Small`](crate::Small) up to 9×9 and [`Large`](crate::Large) beyond.
///
/// Strategies are generic over it, so one piece of code serves every size and
/// 9×9 still works on a single `u128`. `a - b` is the difference.
pub trait CellSet:
    Capacity
    + Copy
    + Debug
    + Default
    + Ord
    + Hash
    + Send
    + Sync
    + 'static
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Sub<Output = Self>
    + BitAndAssign
    + BitOrAssign
    + SubAssign
    + FromIterator<Cell>
    + IntoIterator<Item = Cell, IntoIter = Cells<Self>>
{
    /// An array that [`Cell::index`] indexes.
    type PerCell<T: Copy + Debug + Send + Sync>: Copy
        + Debug
        + Send
        + Sync
        + AsRef<[T]>
        + IndexMut<usize, Output = T>;

    /// An array that [`Digit::index`](crate::Digit::index) indexes.
    type PerDigit<T: Copy + Debug + Send + Sync>: Copy
        + Debug
        + Send
        + Sync
        + AsRef<[T]>
        + IndexMut<usize, Output = T>;

    /// No cells.
    const EMPTY: Self;

    /// An array with `value` for every cell.
    fn per_cell<T: Copy + Debug + Send + Sync>(value: T) -> Self::PerCell<T>;

    /// An array with `value` for every digit.
    fn per_digit<T: Copy + Debug + Send + Sync>(value: T) -> Self::PerDigit<T>;

    /// The set of one cell.
    fn of(cell: Cell) -> Self;

    /// The number of cells.
    fn len(self) -> usize;

    /// Whether `cell` is in the set.
    fn contains(self, cell: Cell) -> bool;

    /// Takes out the cell with the lowest index.
    fn pop_first(&mut self) -> Option<Cell>;

    /// Whether there are no cells.
    #[inline(always)]
    fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    /// Whether every cell is in `other` too.
    #[inline(always)]
    fn is_subset(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    /// Whether some cell is in `other` too.
    #[inline(always)]
    fn intersects(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// The set with `cell`.
    #[inline]
    #[must_use]
    fn with(self, cell: Cell) -> Self {
        self | Self::of(cell)
    }

    /// The set without `cell`.
    #[inline]
    #[must_use]
    fn without(self, cell: Cell) -> Self {
        self - Self::of(cell)
    }

    /// Adds `cell`.
    #[inline]
    fn insert(&mut self, cell: Cell) {
        *self = self.with(cell);
    }

    /// Takes `cell` out.
    #[inline]
    fn remove(&mut self, cell: Cell) {
        *self = self.without(cell);
    }

    /// The cell with the lowest index.
    #[inline]
    fn first(mut self) -> Option<Cell> {
        self.pop_first()
    }

    /// The cell, if there is exactly one.
    #[inline]
    fn single(mut self) -> Option<Cell> {
        self.pop_first().filter(|_| self.is_empty())
    }

    /// The two cells, if there are exactly two.
    #[inline]
    fn pair(mut self) -> Option<(Cell, Cell)> {
        Some((self.pop_first()?, self.single()?))
    }

    /// The cells by index, which is reading order up to 9×9.
    #[inline]
    fn iter(self) -> Cells<Self> {
        Cells(self)
    }

    /// The cells in reading order.
    fn sorted(self) -> Vec<Cell> {
        let mut cells: Vec<Cell> = self.iter().collect();
        cells.sort_unstable();
        cells
    }
}

/// The cells of a [`CellSet`], by index.
#[derive(Clone, Debug)]
pub struct Cells<S>(S);

impl<S: CellSet> Iterator for Cells<S> {
    type Item = Cell;

    #[inline(always)]
    fn next(&mut self) -> Option<Cell> {
        self.0.pop_first()
    }
}
