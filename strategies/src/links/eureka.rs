//! Pieces of Eureka notation, in which `=` is a strong link and `-` a weak one.

use pencilmark_core::{Cell, CellSet, Effects, Grid, Sentence, Size, sentence};

use super::path::{Hop, Path};
use super::strong::Source;

/// `r4c123` or `r12c5`, or several of them with commas between.
pub fn cell_list<S: CellSet>(size: Size, cells: S) -> Sentence {
    let cells = cells.sorted();
    if size.rows().max(size.columns()) > 9 {
        // Numbers of two figures can't be run together.
        return Sentence::join(",", cells);
    }
    let numbers = |cells: &[Cell], of: fn(Cell) -> usize| -> String {
        cells
            .iter()
            .map(|&cell| (of(cell) + 1).to_string())
            .collect()
    };
    if cells.chunk_by(|a, b| a.column() == b.column()).count() == 1 {
        return format!("r{}c{}", numbers(&cells, Cell::row), cells[0].column() + 1).into();
    }
    let rows = cells.chunk_by(|a, b| a.row() == b.row());
    let in_row = |row: &[Cell]| format!("r{}c{}", row[0].row() + 1, numbers(row, Cell::column));
    Sentence::join(",", rows.map(in_row))
}

/// `chain => r1c2<>5, r4c5=7`.
pub(crate) fn ending_in(chain: Sentence, effects: &Effects) -> Sentence {
    sentence!("{chain} => {results}", chain, results = effects.notation())
}

impl<S: CellSet> Path<S> {
    /// `(7)r4c4 = (7)r1c4 - (7=9)r1c8`.
    pub(crate) fn eureka(&self, grid: &Grid<'_, S>) -> Sentence {
        Sentence::join(" - ", self.hops.iter().map(|hop| hop.eureka(grid)))
    }
}

impl<S: CellSet> Hop<S> {
    fn eureka(&self, grid: &Grid<'_, S>) -> Sentence {
        let (off, on) = (self.off.digit, self.on.digit);
        let list = |cells| cell_list(grid.size(), cells);
        match self.source {
            Source::Cell(cell) => sentence!("({off}={on}){cell}", off, on, cell),
            Source::House(_) => {
                let (from, to) = (list(self.off.cells), list(self.on.cells));
                sentence!("({off}){from} = ({on}){to}", off, on, from, to)
            }
            Source::Set(cells) => {
                let between = grid.candidates_in(cells).without(off).without(on);
                let (between, cells) = (Sentence::join("", between), list(cells));
                sentence!("({off}={between}{on}){cells}", off, between, on, cells)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use pencilmark_core::Small;

    use super::*;

    fn list(side: usize, names: &str) -> String {
        let cells: Small = names.split(' ').map(|name| name.parse().unwrap()).collect();
        cell_list(Size::new(side).unwrap(), cells).to_string()
    }

    #[test]
    fn cells_of_one_line_run_together() {
        assert_eq!(list(9, "r4c5"), "r4c5");
        assert_eq!(list(9, "r4c1 r4c3"), "r4c13");
        assert_eq!(list(9, "r1c5 r2c5"), "r12c5");
        assert_eq!(list(9, "r1c1 r1c2 r2c1"), "r1c12,r2c1");
        assert_eq!(list(16, "r4c1 r4c3"), "r4c1,r4c3");
    }
}
