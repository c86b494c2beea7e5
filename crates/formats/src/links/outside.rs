//! Where a clue stands outside the grid.

use pencilmark_core::{Cell, Size};

/// A row and a column, each from -1 to the side of the grid.
pub(crate) type Place = (isize, isize);

/// Rows down, and columns across.
pub(crate) type Step = (isize, isize);

pub(super) fn cell_at((row, column): Place, size: Size) -> Option<Cell> {
    ((0..size.rows() as isize).contains(&row) && (0..size.columns() as isize).contains(&column))
        .then(|| Cell::new(row as usize, column as usize))
}

/// The cells that a clue at `place` looks along, by the first of `steps` that enters the grid.
pub(crate) fn looking(place: Place, steps: &[Step], size: Size) -> Result<Vec<Cell>, String> {
    let along = |&(down, across): &Step| {
        let first = cell_at((place.0 + down, place.1 + across), size)?;
        let cells = std::iter::successors(Some(first), |&cell| size.step(cell, (down, across)));
        cell_at(place, size).is_none().then(|| cells.collect())
    };
    let cells = steps.iter().find_map(along);
    cells.ok_or_else(|| "it does not look into the grid from outside".into())
}

pub(crate) const STRAIGHT: &[Step] = &[(0, 1), (0, -1), (1, 0), (-1, 0)];

/// Where the clue stands that looks along `cells`, and its step. A lone corner is seen from above or below.
pub(super) fn stance(cells: &[Cell]) -> (Place, Step) {
    let first = cells[0];
    let inward = |line| if line == 0 { 1 } else { -1 };
    let (down, across) = match cells.get(1) {
        Some(&second) => first.offset_to(second),
        None => (inward(first.row()), -inward(first.column())),
    };
    let place = (
        first.row() as isize - down,
        first.column() as isize - across,
    );
    (place, (down, across))
}
