//! How a clue's cells lie on the grid.

use std::collections::HashSet;

use serde::Serialize;

use crate::{Cell, Size};

/// How the cells of a kind of clue lie on the grid. It tells what must be given, and what order means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Form {
    /// No cells: the rule holds all over the grid.
    Grid,
    /// Different cells, in any order.
    Set,
    /// Cells in any order, of which one may be counted twice.
    Bag,
    /// A line that reads the same from either end. It may come back to a cell.
    Line,
    /// Cells whose order matters, such as a line from its bulb.
    Path,
    /// Two adjacent cells, in either order.
    Edge,
    /// Two adjacent cells whose order matters.
    DirectedEdge,
    /// The four cells around a corner. The top left one stands for all.
    Corner,
    /// A row or a column, from the side where the clue is. Its first two cells stand for all.
    Ray,
    /// A diagonal, from the side where the clue is. Its first two cells stand for all.
    Diagonal,
}

impl Form {
    /// All the cells that `cells` stand for, or what is wrong with them.
    pub(super) fn complete(self, cells: &[Cell], size: Size) -> Result<Vec<Cell>, String> {
        if let Some(cell) = cells.iter().find(|&&cell| !size.has(cell)) {
            return Err(format!("names {cell}, which is outside a {size} grid"));
        }
        let whole = match self {
            Self::Corner => corner(cells, size).ok_or("needs the four cells around a corner")?,
            Self::Ray => ray(cells, size, 1).ok_or("needs a row or a column, from the edge")?,
            Self::Diagonal => ray(cells, size, 2).ok_or("needs a diagonal, from the edge")?,
            _ => cells.to_vec(),
        };
        let mut seen = HashSet::new();
        match (self, cells) {
            (Self::Edge | Self::DirectedEdge, &[a, b]) if !size.adjacent(a).any(|c| c == b) => {
                Err("needs two cells that share an edge".into())
            }
            (Self::Set, _) => match cells.iter().find(|&&cell| !seen.insert(cell)) {
                Some(cell) => Err(format!("names {cell} twice")),
                None => Ok(whole),
            },
            _ => Ok(whole),
        }
    }

    /// One order for all those that mean the same.
    pub(super) fn normalized(self, cells: &[Cell]) -> Vec<Cell> {
        let mut cells = cells.to_vec();
        match self {
            Self::Set | Self::Bag | Self::Edge | Self::Corner => cells.sort_unstable(),
            Self::Line if cells.iter().rev().lt(&cells) => cells.reverse(),
            _ => {}
        }
        cells
    }
}

fn corner(cells: &[Cell], size: Size) -> Option<Vec<Cell>> {
    let first = *cells.iter().min()?;
    let steps = [(0, 0), (0, 1), (1, 0), (1, 1)].into_iter();
    let whole: Vec<Cell> = steps
        .map(|step| size.step(first, step))
        .collect::<Option<_>>()?;
    (cells.len() == 1 || Form::Corner.normalized(cells) == whole).then_some(whole)
}

/// The straight run across the grid that starts with `cells`, and whose steps change `axes` coordinates.
fn ray(cells: &[Cell], size: Size, axes: usize) -> Option<Vec<Cell>> {
    let (first, second) = match *cells {
        [first, second, ..] => (first, second),
        [only] => return (axes == 2 && size.adjacent(only).count() == 2).then(|| vec![only]),
        [] => return None,
    };
    let (down, across) = first.offset_to(second);
    let is_straight = down.abs().max(across.abs()) == 1
        && down.unsigned_abs() + across.unsigned_abs() == axes
        && size.step(first, (-down, -across)).is_none();
    if !is_straight {
        return None;
    }
    let run = std::iter::successors(Some(first), |&cell| size.step(cell, (down, across)));
    Some(run.collect::<Vec<_>>()).filter(|whole| cells.len() == 2 || whole == cells)
}
