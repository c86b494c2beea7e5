//! Lays the written cells of a sheet out in rows.
//!
//! A sheet ends at its last digit, which may be short of the edge of a grid. A grid that starts at A1,
//! or right below its title, is filled out. Any other gets a margin, so that a doubt about its edge is reported.

use crate::read::puzzle::tokens;
use crate::read::text::WIDEST_ROW;

const SIDES: [usize; 8] = [4, 6, 8, 9, 10, 12, 16, 25];

#[derive(Default)]
pub(super) struct Sheet {
    cells: Vec<Written>,
}

struct Written {
    /// Its row and column, from 0.
    place: [usize; 2],
    text: String,
}

impl Sheet {
    pub(super) fn add(&mut self, row: usize, column: usize, text: String) {
        let place = [row, column];
        self.cells.push(Written { place, text });
    }

    /// Every row from the first, and then an empty one.
    pub(super) fn into_rows(self) -> Vec<Vec<String>> {
        let grid = self.grid_extent().unwrap_or_default();
        let [height, width] = [0, 1].map(|axis| {
            let ends = self.cells.iter().map(|cell| cell.place[axis] + 1);
            ends.fold(grid[axis], usize::max)
        });
        let mut rows = vec![vec![String::new(); width]; height];
        for Written { place, text } in self.cells {
            rows[place[0]][place[1]] = text;
        }
        rows.push(Vec::new());
        rows
    }

    /// How many rows and columns it takes to hold the grid, if the sheet is mostly a grid's digits.
    fn grid_extent(&self) -> Option<[usize; 2]> {
        let digit = |cell: &Written| tokens::number(&cell.text).filter(|&own| own <= WIDEST_ROW);
        let digits = self.cells.iter().filter(|cell| digit(cell).is_some());
        (digits.clone().count() * 4 > self.cells.len() * 3).then_some(())?;
        let places = |axis: usize| digits.clone().map(move |cell| cell.place[axis]);
        let first = [places(0).min()?, places(1).min()?];
        let end = [places(0).max()? + 1, places(1).max()? + 1];
        let span = (end[0] - first[0]).min(end[1] - first[1]);
        let least = digits.clone().filter_map(digit).fold(span, usize::max);
        let side = SIDES.into_iter().find(|&side| side >= least)?;

        let titles = self.cells.iter().filter(|cell| cell.place[0] < first[0]);
        let top = titles.map(|cell| cell.place[0] + 1).max().unwrap_or(0);
        let is_at_a1 = top == 0 && end.iter().all(|&end| end <= side);
        Some([(0, top), (1, 0)].map(|(axis, edge)| {
            let is_flush = is_at_a1 || first[axis] == edge;
            if is_flush && end[axis] <= edge + side {
                edge + side
            } else {
                (first[axis] + side).max(end[axis] + 1)
            }
        }))
    }
}
