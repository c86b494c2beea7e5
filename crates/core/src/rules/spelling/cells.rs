//! Short ways to name several cells.

use crate::Cell;

/// `r4` is row 4 from the left and `c4` column 4 from the top. Two cells set a ray's course.
pub(super) fn line_start(name: &str) -> Option<[Cell; 2]> {
    let [first, second] = match name.get(..1)? {
        "r" | "R" => [1, 2].map(|column| format!("{name}c{column}")),
        "c" | "C" => [1, 2].map(|row| format!("r{row}{name}")),
        _ => return None,
    };
    Some([first.parse().ok()?, second.parse().ok()?])
}

/// One cell, or `r1c1-r2c3` for the rectangle between two, row by row from the first.
pub(super) fn range(text: &str) -> Option<Vec<Cell>> {
    let Some((first, last)) = text.split_once('-') else {
        return Some(vec![text.parse().ok()?]);
    };
    let (from, to): (Cell, Cell) = (first.parse().ok()?, last.parse().ok()?);
    match [first, last].map(|name| name.starts_with(['u', 'U'])) {
        [true, true] => Some(
            run(from.index(), to.index())
                .map(Cell::from_index)
                .collect(),
        ),
        [false, false] => {
            let cells_of =
                |row| run(from.column(), to.column()).map(move |column| Cell::new(row, column));
            Some(run(from.row(), to.row()).flat_map(cells_of).collect())
        }
        _ => None,
    }
}

/// Both ends and all between, upwards or downwards.
fn run(from: usize, to: usize) -> impl Iterator<Item = usize> {
    (0..=from.abs_diff(to)).map(move |step| if from <= to { from + step } else { from - step })
}
