//! A board's cells, and which lie next to which.

use super::Size;
use crate::{Cell, CellSet};

impl Size {
    /// The number of cells in the grid.
    #[inline]
    pub fn cell_count(self) -> usize {
        let holes = if self.holes.is_empty() {
            0
        } else {
            self.holes.len()
        };
        self.rows() * self.columns() - holes
    }

    /// The length of a table that [`Cell::index`] indexes.
    #[inline]
    pub fn slots(self) -> usize {
        match self.unknowns {
            0 => self.grid_slots(),
            _ => Cell::SLOTS,
        }
    }

    #[inline]
    pub(super) fn grid_slots(self) -> usize {
        usize::from(self.rows.max(self.columns).max(9)).pow(2)
    }

    /// Every cell of the grid, in reading order.
    #[inline]
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        let has_holes = !self.holes.is_empty();
        let mut is_hole = move |cell| has_holes && self.holes.contains(cell);
        let (columns, mut skipped) = (self.columns(), 0);
        // Counting the cells that exist keeps the length known.
        (0..self.cell_count()).map(move |at| match at {
            ..81 if columns == 9 && !has_holes => Cell::from_index(at),
            _ => next_cell(at, &mut skipped, columns, &mut is_hole),
        })
    }

    /// The places in the grid that have no cell, in reading order.
    pub fn holes(self) -> Vec<Cell> {
        self.holes.sorted()
    }

    /// The [unknowns](Cell::unknown) besides the grid's digits.
    #[inline]
    pub fn unknowns(self) -> impl ExactSizeIterator<Item = Cell> + Clone {
        (0..self.unknowns.into()).map(Cell::unknown)
    }

    /// All that a solution fills: the grid's cells, and then the further unknowns.
    #[inline]
    pub fn all_cells(self) -> impl Iterator<Item = Cell> + Clone {
        self.cells().chain(self.unknowns())
    }

    /// Whether `cell` is on the grid.
    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        cell.row() < self.rows() && cell.column() < self.columns() && !self.holes.contains(cell)
    }

    /// Which of the further unknowns `cell` is, if it is one.
    #[inline]
    pub fn unknown_number(self, cell: Cell) -> Option<usize> {
        Some(cell.number_as_unknown()).filter(|&number| number < self.unknowns.into())
    }

    /// Whether `cell` is on the grid, or one of the further unknowns.
    #[inline]
    pub fn has(self, cell: Cell) -> bool {
        self.contains(cell) || self.unknown_number(cell).is_some()
    }

    /// The cell that is so many rows down and columns across from `cell`, if both are on the grid.
    pub fn step(self, cell: Cell, (down, across): (isize, isize)) -> Option<Cell> {
        let row = cell.row().checked_add_signed(down)?;
        let column = cell.column().checked_add_signed(across)?;
        let is_inside = self.contains(cell) && row < self.rows() && column < self.columns();
        let target = is_inside.then(|| Cell::new(row, column));
        target.filter(|&target| !self.holes.contains(target))
    }

    /// The cells that share an edge with `cell`, in reading order.
    pub fn adjacent(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        let steps = [(-1, 0), (0, -1), (0, 1), (1, 0)];
        steps
            .map(|step| self.step(cell, step))
            .into_iter()
            .flatten()
    }

    /// The cells that share an edge or a corner with `cell`, in reading order.
    pub fn around(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        let steps = (-1..=1).flat_map(|down| (-1..=1).map(move |across| (down, across)));
        let cells = steps.filter_map(move |step| self.step(cell, step));
        cells.filter(move |&other| other != cell)
    }

    /// Each 2×2 block of cells, in reading order.
    pub fn blocks(self) -> impl Iterator<Item = [Cell; 4]> + Clone {
        self.cells().filter_map(move |cell| {
            let [right, below, across] = [(0, 1), (1, 0), (1, 1)].map(|to| self.step(cell, to));
            Some([cell, right?, below?, across?])
        })
    }

    /// The number of the box around `cell`, counted from 0 in reading order.
    pub fn box_of(self, cell: Cell) -> usize {
        let stacks = self.columns() / self.box_columns();
        cell.row() / self.box_rows() * stacks + cell.column() / self.box_columns()
    }
}

/// Cell `at` of those that exist. `skipped` counts the holes that came before it.
fn next_cell(
    at: usize,
    skipped: &mut usize,
    columns: usize,
    is_hole: &mut impl FnMut(Cell) -> bool,
) -> Cell {
    loop {
        let place = at + *skipped;
        let cell = Cell::new(place / columns, place % columns);
        if !is_hole(cell) {
            return cell;
        }
        *skipped += 1;
    }
}
