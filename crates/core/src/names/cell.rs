use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Digit, ParseError, Size, serde_as_text};

const MAX_CELLS: usize = Size::MAX_SIDE * Size::MAX_SIDE;

/// A cell, named as players do: `r4c5` is row 4, column 5. Cells sort in reading order.
///
/// ```
/// use pencilmark_core::Cell;
///
/// let cell: Cell = "r4c5".parse()?;
/// assert_eq!((cell.row(), cell.column()), (3, 4));
/// # Ok::<(), pencilmark_core::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Cell(u16);

/// Row and column by index.
static COORDINATES: [(u8, u8); MAX_CELLS] = {
    let mut table = [(0, 0); MAX_CELLS];
    let mut at = 0;
    while at < MAX_CELLS {
        let (row, column) = (at / Size::MAX_SIDE, at % Size::MAX_SIDE);
        table[Cell::new(row, column).index()] = (row as u8, column as u8);
        at += 1;
    }
    table
};

impl Cell {
    pub(crate) const SLOTS: usize = MAX_CELLS;

    /// The cell in `row` and `column`, both counted from 0.
    ///
    /// # Panics
    /// If either is 25 or more.
    #[inline]
    pub const fn new(row: usize, column: usize) -> Self {
        assert!(row < Size::MAX_SIDE && column < Size::MAX_SIDE);
        let index = if row < 9 && column < 9 {
            row * 9 + column
        } else if row < column {
            column * column + row
        } else {
            row * row + row + column
        };
        Self(index as u16)
    }

    /// The cell with this [`index`](Self::index).
    ///
    /// # Panics
    /// If `index` is 625 or more.
    #[inline(always)]
    pub const fn from_index(index: usize) -> Self {
        assert!(index < MAX_CELLS);
        Self(index as u16)
    }

    /// One of a board's further unknowns, such as a cell's shade, counted from 0 and written `u1`.
    ///
    /// They take the slots that the grid leaves free, from the last one back. So only a
    /// [`Size`] can tell one from a far cell of the largest grid.
    ///
    /// # Panics
    /// If `number` is 625 or more.
    #[inline]
    pub const fn unknown(number: usize) -> Self {
        Self::from_index(MAX_CELLS - 1 - number)
    }

    pub(crate) const fn number_as_unknown(self) -> usize {
        MAX_CELLS - 1 - self.index()
    }

    /// The cell's slot in tables and bit sets, below [`Size::slots`].
    ///
    /// It is `9 * row + column` within the top-left 9×9, and each further row and column
    /// wraps around that. So a cell needs no size to say where it is, and 9×9 is in reading order.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The row, counted from 0.
    #[inline]
    pub fn row(self) -> usize {
        COORDINATES[self.index()].0.into()
    }

    /// The column, counted from 0.
    #[inline]
    pub fn column(self) -> usize {
        COORDINATES[self.index()].1.into()
    }

    /// The way to `other`: rows down, and columns across.
    pub fn offset_to(self, other: Self) -> (isize, isize) {
        let down = other.row() as isize - self.row() as isize;
        (down, other.column() as isize - self.column() as isize)
    }
}

impl Ord for Cell {
    fn cmp(&self, other: &Self) -> Ordering {
        COORDINATES[self.index()].cmp(&COORDINATES[other.index()])
    }
}

impl PartialOrd for Cell {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Cell {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let coordinate = |number: &str| {
            let from_zero = number.parse::<usize>().ok()?.checked_sub(1)?;
            (from_zero < Size::MAX_SIDE).then_some(from_zero)
        };
        let number = text
            .strip_prefix(['u', 'U'])
            .and_then(|own| own.parse().ok());
        if let Some(number @ 1..=MAX_CELLS) = number {
            return Ok(Self::unknown(number - 1));
        }
        text.strip_prefix(['r', 'R'])
            .and_then(|rest| rest.split_once(['c', 'C']))
            .and_then(|(row, column)| Some(Self::new(coordinate(row)?, coordinate(column)?)))
            .ok_or_else(|| ParseError::new(text, "a cell such as r4c5"))
    }
}

serde_as_text!(Cell);

/// A digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Candidate {
    /// Where.
    pub cell: Cell,
    /// What.
    pub digit: Digit,
}

impl Candidate {
    /// `digit` in `cell`.
    #[inline]
    pub const fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_size_fills_its_slots_without_overlap() {
        for side in 9..=Size::MAX_SIDE {
            let size = Size::new(side).unwrap();
            let mut indices: Vec<usize> = size.cells().map(Cell::index).collect();
            indices.sort_unstable();
            assert!(indices.into_iter().eq(0..size.slots()));
        }
    }

    #[test]
    fn names_read_back() {
        for cell in Size::new(25).unwrap().cells() {
            assert_eq!(cell.to_string().parse(), Ok(cell));
        }
        for bad in ["", "r0c1", "r1c26", "r1", "c1r1"] {
            assert!(bad.parse::<Cell>().is_err(), "{bad}");
        }
    }
}
