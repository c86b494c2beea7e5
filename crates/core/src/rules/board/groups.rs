//! The rows, columns and regions of a board.

use std::collections::BTreeMap;

use super::{Lines, Outline, Regions};
use crate::{Cell, House, HouseKind, RulesError, Size};

type Group = (House, Vec<Cell>);

/// Rows, then columns, then the regions.
pub(super) fn all(outline: &Outline) -> Result<Vec<Group>, RulesError> {
    let size = outline.size;
    let mut groups = Vec::new();
    for (kind, step) in [(HouseKind::Row, (0, 1)), (HouseKind::Column, (1, 0))] {
        let line_of = |cell: Cell| {
            if step.0 == 0 {
                cell.row()
            } else {
                cell.column()
            }
        };
        groups.extend(match &outline.lines {
            Lines::Whole => named(kind, partition(size, line_of))?,
            Lines::Grids(corners) => named(kind, (0..).zip(grid_lines(size, corners, step)))?,
            Lines::None => Vec::new(),
        });
    }
    groups.extend(match &outline.regions {
        Regions::Boxes if size.has_boxes() => {
            named(HouseKind::Box, partition(size, |cell| size.box_of(cell)))?
        }
        Regions::Jigsaw(letters) => named(HouseKind::Region, (0..).zip(jigsaw(outline, letters)?))?,
        Regions::Boxes | Regions::None => Vec::new(),
    });
    match groups.iter().find(|own| own.1.len() > size.side()) {
        Some((house, cells)) => Err(RulesError::new(format!(
            "{house} has {} cells, but there are only {} digits to fill it",
            cells.len(),
            size.side()
        ))),
        None => Ok(groups),
    }
}

fn named(
    kind: HouseKind,
    groups: impl IntoIterator<Item = (usize, Vec<Cell>)>,
) -> Result<Vec<Group>, RulesError> {
    let group = |(number, cells)| match number {
        ..House::PER_KIND => Ok((House::new(kind, number), cells)),
        _ => Err(RulesError::new(format!(
            "a board can have no {} past number {}",
            kind.name(),
            House::PER_KIND
        ))),
    };
    groups.into_iter().map(group).collect()
}

fn partition(size: Size, number_of: impl Fn(Cell) -> usize) -> BTreeMap<usize, Vec<Cell>> {
    let mut groups = BTreeMap::<_, Vec<Cell>>::new();
    for cell in size.cells() {
        groups.entry(number_of(cell)).or_default().push(cell);
    }
    groups
}

/// The lines of each grid that run in the direction of `step`.
fn grid_lines(size: Size, corners: &[Cell], step: (usize, usize)) -> Vec<Vec<Cell>> {
    let line = |corner: Cell, number: usize| {
        let (row, column) = (
            corner.row() + number * step.1,
            corner.column() + number * step.0,
        );
        let cells = (0..size.side()).map(|at| Cell::new(row + at * step.0, column + at * step.1));
        cells.filter(|&cell| size.contains(cell)).collect()
    };
    let lines = corners
        .iter()
        .flat_map(|&corner| (0..size.side()).map(move |number| line(corner, number)));
    lines.filter(|line: &Vec<Cell>| !line.is_empty()).collect()
}

fn jigsaw(outline: &Outline, letters: &str) -> Result<Vec<Vec<Cell>>, RulesError> {
    let size = outline.size;
    let (count, needed) = (letters.chars().count(), size.cell_count());
    if count != needed {
        return Err(RulesError::new(format!(
            "the regions have {count} letters, but a {size} grid has {needed} cells"
        )));
    }
    let mut regions = BTreeMap::<char, Vec<Cell>>::new();
    for (letter, cell) in letters.chars().zip(size.cells()) {
        regions.entry(letter).or_default().push(cell);
    }
    // On a Sudoku's board, a short region is a slip in copying.
    let (side, must_be_full) = (
        size.side(),
        size.is_square() && outline.lines == Lines::Whole,
    );
    let uneven: Vec<String> = regions
        .iter()
        .filter(|(_, cells)| must_be_full && cells.len() != side)
        .map(|(letter, cells)| format!("region {letter:?} has {}", cells.len()))
        .collect();
    if !uneven.is_empty() {
        let uneven = uneven.join(", ");
        return Err(RulesError::new(format!(
            "each region needs {side} cells, but {uneven}"
        )));
    }
    Ok(regions.into_values().collect())
}
