mod cells;

use std::fmt;
use std::ops::RangeInclusive;

use super::{Cell, CellSet, Digit, DigitSet, Large};

/// The cells and digits of a board, and the shape of its boxes.
///
/// ```
/// use pencilmark_core::Size;
///
/// let size = Size::new(6)?;
/// assert_eq!((size.box_rows(), size.box_columns()), (2, 3));
///
/// let oblong = Size::oblong(6, 8)?.with_numbers(0..=7)?;
/// assert_eq!((oblong.cell_count(), oblong.side()), (48, 8));
/// # Ok::<(), pencilmark_core::SizeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    rows: u8,
    columns: u8,
    box_rows: u8,
    box_columns: u8,
    /// What the first digit is worth.
    lowest: u8,
    side: u8,
    unknowns: u16,
    holes: Large,
}

/// A board outside the range that Pencilmark handles.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct SizeError(String);

impl Size {
    /// 9×9, with 3×3 boxes.
    pub const CLASSIC: Self = Self::square(3, 3);

    pub(crate) const MIN_SIDE: usize = 4;
    pub(crate) const MAX_SIDE: usize = 25;

    const fn square(box_rows: u8, box_columns: u8) -> Self {
        let side = box_rows * box_columns;
        Self {
            rows: side,
            columns: side,
            box_rows,
            box_columns,
            lowest: 1,
            side,
            unknowns: 0,
            holes: Large::EMPTY,
        }
    }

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
        match rows.saturating_mul(columns) {
            Self::MIN_SIDE..=Self::MAX_SIDE => Ok(Self::square(rows as u8, columns as u8)),
            side => Err(SizeError(format!(
                "grids run from 4x4 to 25x25, not {side}x{side}"
            ))),
        }
    }

    /// A grid with a digit for each cell of its longer side, and boxes of that many cells if any tile it.
    ///
    /// # Errors
    /// If a side is not from 1 to 25, or there is just one cell.
    pub fn oblong(rows: usize, columns: usize) -> Result<Self, SizeError> {
        let side = rows.max(columns);
        if rows.min(columns) == 0 || !(2..=Self::MAX_SIDE).contains(&side) {
            return Err(SizeError(format!(
                "boards run from 1x2 to 25x25, not {rows}x{columns}"
            )));
        }
        let boxless = Self {
            rows: rows as u8,
            columns: columns as u8,
            ..Self::square(1, side as u8)
        };
        Ok(boxless.with_boxes_of(side))
    }

    /// The same grid with the squarest boxes of `cells` cells that tile it, or with none.
    #[must_use]
    pub fn with_boxes_of(self, cells: usize) -> Self {
        let heights = (2..=cells / 2).filter(|&rows| cells.is_multiple_of(rows));
        let tilings = heights.filter_map(|rows| self.tiled(rows, cells / rows));
        let squarest = tilings.min_by_key(|size| size.box_rows.abs_diff(size.box_columns));
        squarest.unwrap_or(self.without_boxes())
    }

    /// The same grid with boxes that are `rows` tall and `columns` wide, if they tile it.
    pub fn tiled(self, rows: usize, columns: usize) -> Option<Self> {
        let fits = self.rows().is_multiple_of(rows) && self.columns().is_multiple_of(columns);
        fits.then_some(Self {
            box_rows: rows as u8,
            box_columns: columns as u8,
            ..self
        })
    }

    pub(crate) fn without_boxes(self) -> Self {
        Self {
            box_rows: 1,
            box_columns: self.columns,
            ..self
        }
    }

    /// The same grid, filled with digits that are worth these numbers.
    ///
    /// # Errors
    /// If there are fewer than 2 or more than 25, or one is over 25.
    pub fn with_numbers(self, numbers: RangeInclusive<u32>) -> Result<Self, SizeError> {
        let (lowest, highest) = numbers.into_inner();
        let most = Self::MAX_SIDE as u32;
        if highest <= lowest || highest > most || highest - lowest >= most {
            return Err(SizeError(format!(
                "a board has 2 to 25 digits, none over 25, so not {lowest} to {highest}"
            )));
        }
        Ok(Self {
            lowest: lowest as u8,
            side: (highest - lowest + 1) as u8,
            ..self
        })
    }

    /// The same grid without these cells.
    #[must_use]
    pub fn with_holes(mut self, cells: impl IntoIterator<Item = Cell>) -> Self {
        for cell in cells {
            if self.contains(cell) {
                self.holes.insert(cell);
            }
        }
        self
    }

    pub(crate) fn with_unknowns(self, count: usize) -> Result<Self, SizeError> {
        let room = Cell::SLOTS - self.grid_slots();
        if count > room {
            return Err(SizeError(format!(
                "a {self} board has room for {room} unknowns besides its cells, not {count}"
            )));
        }
        let unknowns = count as u16;
        Ok(Self { unknowns, ..self })
    }

    /// The number of digits, and so of cells in a house. On a square grid that is its side.
    #[inline]
    pub const fn side(self) -> usize {
        self.side as usize
    }

    /// The number of rows.
    #[inline]
    pub const fn rows(self) -> usize {
        self.rows as usize
    }

    /// The number of columns.
    #[inline]
    pub const fn columns(self) -> usize {
        self.columns as usize
    }

    /// Whether it is N by N from 4×4 up with the digits 1 to N, and has no holes or further unknowns.
    #[inline]
    pub fn is_square(self) -> bool {
        let is_even = self.rows == self.side && self.columns == self.side;
        let is_bare = self.unknowns == 0 && self.holes.is_empty();
        is_even && is_bare && self.lowest == 1 && self.side() >= Self::MIN_SIDE
    }

    /// Whether [`Small`](crate::Small) sets can hold it.
    #[inline]
    pub fn is_small(self) -> bool {
        self.rows.max(self.columns).max(self.side) <= 9 && self.unknowns == 0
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

    /// What the [values](Digit::value) of a house's digits add up to.
    pub const fn house_total(self) -> u32 {
        (self.side() * (self.side() + 1) / 2) as u32
    }

    /// Every digit.
    #[inline]
    pub const fn digits(self) -> DigitSet {
        DigitSet::from_bits((1 << self.side) - 1)
    }

    /// What the digits are worth, from the lowest to the highest.
    #[inline]
    pub const fn numbers(self) -> RangeInclusive<u32> {
        self.lowest as u32..=(self.lowest + self.side - 1) as u32
    }

    /// Whether each digit is worth its [value](Digit::value).
    #[inline]
    pub const fn counts_from_one(self) -> bool {
        self.lowest == 1
    }

    /// The number that `digit` stands for.
    #[inline]
    pub const fn worth(self, digit: Digit) -> u32 {
        digit.index() as u32 + self.lowest as u32
    }

    /// The digit that stands for `number`, if there is one.
    #[inline]
    pub fn digit_worth(self, number: u32) -> Option<Digit> {
        let index = number.checked_sub(self.lowest.into())? as usize;
        (index < self.side()).then(|| Digit::from_index(index))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.columns)
    }
}
