//! Extra houses that are drawn or shaded, and the marks of other rules.

use pencilmark_core::{Cell, Clue};

use super::Grid;
use crate::pixels::{mean, quantile};
use crate::sheet::Edge;

/// The variants that the grid shows.
pub(super) fn drawn(grid: &Grid) -> Vec<Clue> {
    let last = grid.sheet.side() - 1;
    let diagonals: [&dyn Fn(Cell) -> bool; 2] = [&|cell| cell.row() == cell.column(), &|cell| {
        cell.row() + cell.column() == last
    }];
    let is_lined = |way: usize| {
        let cells = grid.sheet.cells().filter(|&cell| diagonals[way](cell));
        mean(cells.map(|cell| grid.look(cell).diagonals[way])) > 0.4
    };
    let is_cross = is_shaded(grid, |cell| diagonals[0](cell) || diagonals[1](cell));
    let names = match [0, 1].map(|way| is_cross || is_lined(way) || is_shaded(grid, diagonals[way]))
    {
        [true, true] => "diagonal",
        [true, false] => "falling-diagonal",
        [false, true] => "rising-diagonal",
        [false, false] => "",
    };
    let has_windows =
        last == 8 && is_shaded(grid, |cell| cell.row() % 4 > 0 && cell.column() % 4 > 0);
    let names = [names, if has_windows { "windoku" } else { "" }];
    names
        .into_iter()
        .filter_map(|name| name.parse().ok())
        .collect()
}

/// Whether nearly all the cells of a pattern differ from their neighbours outside it in the same way.
fn is_shaded(grid: &Grid, pattern: impl Fn(Cell) -> bool) -> bool {
    let borders =
        Edge::all(grid.sheet.side()).filter(|edge| pattern(edge.before) != pattern(edge.after));
    let steps = Vec::from_iter(borders.map(|Edge { before, after }| {
        let (inner, outer) = if pattern(before) {
            (before, after)
        } else {
            (after, before)
        };
        let (inner, outer) = (grid.sheet.paper(inner).0, grid.sheet.paper(outer).0);
        [0, 1, 2].map(|channel| (inner[channel] - outer[channel]) / (outer[channel] + 50.0))
    }));
    let differs = |channel: usize, way: f32| {
        quantile(steps.iter().map(|step| way * step[channel]), 0.2) > 0.015
    };
    (0..3).any(|channel| differs(channel, 1.0) || differs(channel, -1.0))
}

/// The cells beside dots, letters and lines on the edges, if there are more than a stray stroke would make.
pub(super) fn marked(grid: &Grid) -> Vec<Cell> {
    let is_written =
        |cell| !grid.is_clean && grid.look(cell).blank < 0.5 && grid.look(cell).handwritten > 0.5;
    let edges = grid.edges.iter().filter(|(_, look)| look.mark > 0.95);
    let pairs = edges.map(|(edge, _)| [edge.before, edge.after]);
    let pairs = Vec::from_iter(pairs.filter(|cells| !cells.iter().copied().any(is_written)));
    if pairs.len() < 4 {
        Vec::new()
    } else {
        pairs.concat()
    }
}
