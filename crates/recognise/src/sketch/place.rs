//! What a spot is at: a cell, an edge, a corner, or somewhere around the grid.

use pencilmark_core::{Cell, Size, Spot};

pub(crate) const CELL: i32 = Spot::CELL;

/// The middle of a cell.
pub fn middle(cell: Cell) -> Spot {
    let along = |line: usize| line as i32 * CELL + CELL / 2;
    Spot(along(cell.row()), along(cell.column()))
}

pub(super) fn distance(a: Spot, b: Spot) -> i32 {
    f64::from(a.0 - b.0).hypot(f64::from(a.1 - b.1)) as i32
}

/// The number of the nearest grid line, and how far off it is.
pub(super) fn nearest_line(along: i32) -> (i32, i32) {
    let line = (along + CELL / 2).div_euclid(CELL);
    (line, (along - line * CELL).abs())
}

pub(super) fn cell_at(row: i32, column: i32, size: Size) -> Option<Cell> {
    let lines = 0..size.side() as i32;
    (lines.contains(&row) && lines.contains(&column))
        .then(|| Cell::new(row as usize, column as usize))
}

pub(super) fn cell_under(Spot(down, across): Spot, size: Size) -> Option<Cell> {
    cell_at(down.div_euclid(CELL), across.div_euclid(CELL), size)
}

/// The two cells on whose shared edge the spot is.
pub(super) fn edge_at(Spot(down, across): Spot, size: Size) -> Option<[Cell; 2]> {
    const NEAR: i32 = 200;
    let ((row, off_row), (column, off_column)) = (nearest_line(down), nearest_line(across));
    let [first, second] = if off_row <= NEAR && off_column >= CELL / 2 - NEAR {
        [row - 1, row].map(|row| cell_at(row, across.div_euclid(CELL), size))
    } else if off_column <= NEAR && off_row >= CELL / 2 - NEAR {
        [column - 1, column].map(|column| cell_at(down.div_euclid(CELL), column, size))
    } else {
        return None;
    };
    Some([first?, second?])
}

/// The top left one of the four cells on whose shared corner the spot is.
pub(super) fn corner_at(Spot(down, across): Spot, size: Size) -> Option<Cell> {
    const NEAR: i32 = 120;
    let ((row, off_row), (column, off_column)) = (nearest_line(down), nearest_line(across));
    cell_at(row, column, size).filter(|_| off_row.max(off_column) <= NEAR)?;
    cell_at(row - 1, column - 1, size)
}

/// The row or column that a spot outside the grid is in line with, from that side.
pub(crate) fn ray_from(Spot(down, across): Spot, size: Size) -> Option<Vec<Cell>> {
    let (row, column) = (down.div_euclid(CELL), across.div_euclid(CELL));
    let side = size.side() as i32;
    let inward = |line: i32| i32::from(line == -1) - i32::from(line == side);
    let step = (inward(row), inward(column));
    let at = |count| cell_at(row + count * step.0, column + count * step.1, size);
    (step.0.abs() + step.1.abs() == 1).then(|| (1..=side).map(at).collect())?
}

/// The diagonal that a short arrow outside the grid points along.
pub(super) fn diagonal_along(tail: Spot, tip: Spot, size: Size) -> Option<Vec<Cell>> {
    let (down, across) = (tip.0 - tail.0, tip.1 - tail.1);
    let is_slanted = down.abs().min(across.abs()) * 2 > down.abs().max(across.abs());
    if !is_slanted || distance(tail, tip) > 3 * CELL / 2 {
        return None;
    }
    let slope = down.signum() * across.signum();
    let is_on = |&cell: &Cell| {
        let Spot(row, column) = middle(cell);
        ((row - tip.0) - slope * (column - tip.1)).abs() < CELL / 2
    };
    let mut cells: Vec<Cell> = size.cells().filter(is_on).collect();
    if down < 0 {
        cells.reverse();
    }
    let first = middle(*cells.first()?);
    (distance(tail, first) < 2 * CELL && (first.0 - tail.0) * down > 0).then_some(cells)
}

/// The cells that a line goes through, unless it leaves the grid.
pub(super) fn cells_along(points: &[Spot], size: Size) -> Option<Vec<Cell>> {
    let is_on_edge = |Spot(down, across)| nearest_line(down).1.min(nearest_line(across).1) < 30;
    let mut cells: Vec<Cell> = Vec::new();
    for (at, &point) in points.iter().enumerate() {
        // An end on an edge is in the cell that the line comes from.
        let inward = match at {
            0 => points.get(1),
            _ => points.get(at - 1).filter(|_| at + 1 == points.len()),
        };
        let nudge = |own: i32, next: i32| own + (next - own).signum() * CELL / 10;
        let inward = inward.filter(|_| is_on_edge(point));
        let point = inward.map_or(point, |next| {
            Spot(nudge(point.0, next.0), nudge(point.1, next.1))
        });
        // A bend on an edge only rounds a corner.
        if is_on_edge(point) {
            continue;
        }
        let cell = cell_under(point, size)?;
        if let Some(&last) = cells.last() {
            let (down, across) = last.offset_to(cell);
            let count = down.abs().max(across.abs());
            if down == 0 || across == 0 || down.abs() == across.abs() {
                let step = |at| size.step(last, (down.signum() * at, across.signum() * at));
                cells.extend((1..count).filter_map(step));
            }
        }
        cells.push(cell);
        cells.dedup();
    }
    Some(cells)
}
