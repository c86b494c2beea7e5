use std::fmt;

use super::{Cell, DigitSet};

/// The side of a grid and the shape of its boxes.
///
/// ```
/// use pencilmark_core::Size;
///
/// let size = Size::new(6)?;
/// assert_eq!((size.box_rows(), size.box_columns()), (2, 3));
/// # Ok::<(), pencilmark_core::SizeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    box_rows: u8,
    box_columns: u8,
}

/// A side outside the range that Pencilmark handles.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("grids run from 4x4 to 25x25, not {side}x{side}")]
pub struct SizeError {
    side: usize,
}

impl Size {
    /// 9×9, with 3×3 boxes.
    pub const CLASSIC: Self = Self {
        box_rows: 3,
        box_columns: 3,
    };

    pub(crate) const MIN_SIDE: usize = 4;
    pub(crate) const MAX_SIDE: usize = 25;

    /// A grid of this side, with the squarest boxes that are at least as wide as tall.
    ///
    /// # Errors
    /// If `side` is not from 4 to 25.
    pub fn new(side: usize) -> Result<Self, SizeError> {
        let tallest = side.min(Self::MAX_SIDE).isqrt();
        let rows = (1..=tallest).rfind(|&rows| side.is_multiple_of(rows));
        let rows = rows.unwrap_or(1);
        Self::with_boxes(rows, side / rows)
    }

    /// The grid whose boxes are `rows` tall and `columns` wide.
    ///
    /// # Errors
    /// If their product is not from 4 to 25.
    pub fn with_boxes(rows: usize, columns: usize) -> Result<Self, SizeError> {
        let side = rows.saturating_mul(columns);
        if !(Self::MIN_SIDE..=Self::MAX_SIDE).contains(&side) {
            return Err(SizeError { side });
        }
        Ok(Self {
            box_rows: rows as u8,
            box_columns: columns as u8,
        })
    }

    /// The number of rows, of columns and of digits.
    #[inline]
    pub const fn side(self) -> usize {
        self.box_rows() * self.box_columns()
    }

    /// The height of a box.
    #[inline]
    pub const fn box_rows(self) -> usize {
        self.box_rows as usize
    }

    /// The width of a box.
    #[inline]
    pub const fn box_columns(self) -> usize {
        self.box_columns as usize
    }

    /// Whether boxes are more than rows or columns over again, as they are for a prime side.
    pub const fn has_boxes(self) -> bool {
        self.box_rows > 1 && self.box_columns > 1
    }

    /// What the digits of a house add up to.
    pub const fn house_total(self) -> u32 {
        (self.side() * (self.side() + 1) / 2) as u32
    }

    /// The number of cells.
    #[inline]
    pub const fn cell_count(self) -> usize {
        self.side() * self.side()
    }

    /// The length of a table that [`Cell::index`] indexes.
    #[inline]
    pub const fn slots(self) -> usize {
        if self.side() < 9 {
            81
        } else {
            self.cell_count()
        }
    }

    /// Every cell, in reading order.
    #[inline]
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.cell_count()).map(move |at| match self.side() {
            9 => Cell::from_index(at),
            side => Cell::new(at / side, at % side),
        })
    }

    /// Every digit.
    #[inline]
    pub const fn digits(self) -> DigitSet {
        DigitSet::from_bits((1 << self.side()) - 1)
    }

    /// Whether `cell` is on the grid.
    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        cell.row() < self.side() && cell.column() < self.side()
    }

    /// The cell that is so many rows down and columns across from `cell`, if it is on the grid.
    pub fn step(self, cell: Cell, (down, across): (isize, isize)) -> Option<Cell> {
        let row = cell.row().checked_add_signed(down)?;
        let column = cell.column().checked_add_signed(across)?;
        (row < self.side() && column < self.side()).then(|| Cell::new(row, column))
    }

    /// The cells that share an edge with `cell`, in reading order.
    pub fn adjacent(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        let steps = [(-1, 0), (0, -1), (0, 1), (1, 0)].into_iter();
        steps.filter_map(move |step| self.step(cell, step))
    }

    /// The number of the box around `cell`, counted from 0 in reading order.
    pub fn box_of(self, cell: Cell) -> usize {
        let band = cell.row() / self.box_rows();
        band * self.box_rows() + cell.column() / self.box_columns()
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}x{0}", self.side())
    }
}
