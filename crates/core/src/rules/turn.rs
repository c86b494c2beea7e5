use std::collections::BTreeSet;

use super::Rules;
use crate::{Cell, Size};

/// One of the eight symmetries of a square: the flips come first, and then the transposition.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Turn {
    transposes: bool,
    flips_rows: bool,
    flips_columns: bool,
}

impl Turn {
    /// Leaves the grid as it is.
    pub const NONE: Self = Self::numbered(0);

    /// Swaps rows with columns.
    pub const TRANSPOSE: Self = Self::numbered(1);

    const fn numbered(bits: u8) -> Self {
        Self {
            transposes: bits & 1 != 0,
            flips_rows: bits & 2 != 0,
            flips_columns: bits & 4 != 0,
        }
    }

    /// All eight, starting with [`NONE`](Self::NONE).
    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(Self::numbered)
    }

    /// Whether rows become columns.
    pub fn transposes(self) -> bool {
        self.transposes
    }

    /// Whether the last row becomes the first, before any transposition.
    pub fn flips_rows(self) -> bool {
        self.flips_rows
    }

    /// Whether the last column becomes the first, before any transposition.
    pub fn flips_columns(self) -> bool {
        self.flips_columns
    }

    /// Where `cell` goes.
    ///
    /// # Panics
    /// May panic if `cell` is off the grid.
    pub fn apply(self, cell: Cell, size: Size) -> Cell {
        let flip = |line, count, flips| if flips { count - 1 - line } else { line };
        let row = flip(cell.row(), size.rows(), self.flips_rows);
        let column = flip(cell.column(), size.columns(), self.flips_columns);
        if self.transposes {
            Cell::new(column, row)
        } else {
            Cell::new(row, column)
        }
    }

    /// Whether `rules` are the same after the turn.
    pub fn keeps(self, rules: &Rules) -> bool {
        let size = rules.size();
        let groups = |turn: Self| -> BTreeSet<BTreeSet<Cell>> {
            let turned = |cells: &[Cell]| cells.iter().map(|&at| turn.apply(at, size)).collect();
            let groups = rules.named_groups().map(|(_, cells)| turned(cells));
            groups
                .chain([turned(&Vec::from_iter(size.cells()))])
                .collect()
        };
        let clues = |turn: Self| -> Option<BTreeSet<_>> {
            let clues = rules.clues().iter();
            clues.map(|clue| clue.turned(turn, size)).collect()
        };
        // Further unknowns have no place to be turned to.
        self == Self::NONE
            || (rules.board().layers().is_empty()
                && groups(self) == groups(Self::NONE)
                && clues(self) == clues(Self::NONE))
    }
}
