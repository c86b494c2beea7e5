//! Lines along the edges of cells, which may be the borders of regions.

use std::collections::HashSet;

use pencilmark_core::{Cell, Drawing, Rules, Size, Spot};

use super::Hue;
use super::place::{CELL, cell_at, nearest_line};

/// Any thinner line only redraws the grid.
const THINNEST: u32 = 30;

pub(super) fn runs_along_edges(points: &[Spot]) -> bool {
    let is_along =
        |a: i32, b: i32| (a - b).abs() < THINNEST as i32 && nearest_line(a).1 < CELL / 20;
    (points.windows(2)).all(|run| is_along(run[0].0, run[1].0) || is_along(run[0].1, run[1].1))
}

/// The pairs of cells that a thick line parts, the earlier cell first.
fn parted(drawing: &Drawing, size: Size) -> Vec<(Cell, Cell)> {
    let Drawing::Line {
        points,
        width: THINNEST..,
        ..
    } = drawing
    else {
        return Vec::new();
    };
    let line = |along| nearest_line(along).0.clamp(0, size.side() as i32);
    let mut pairs = Vec::new();
    for run in points.windows(2) {
        let (top, bottom) = (line(run[0].0.min(run[1].0)), line(run[0].0.max(run[1].0)));
        let (left, right) = (line(run[0].1.min(run[1].1)), line(run[0].1.max(run[1].1)));
        let beside = |row| cell_at(row, left - 1, size).zip(cell_at(row, left, size));
        let above = |column| cell_at(top - 1, column, size).zip(cell_at(top, column, size));
        pairs.extend((top..bottom).filter_map(beside));
        pairs.extend((left..right).filter_map(above));
    }
    pairs
}

/// Whether a wall shows nothing that the board does not have.
pub(super) fn is_part_of_board(wall: &Drawing, board: &Rules) -> bool {
    let regions = || board.houses().filter(|(house, _)| !house.kind().is_line());
    let share =
        |(a, b): &(Cell, Cell)| regions().any(|(_, own)| own.contains(a) && own.contains(b));
    let pairs = parted(wall, board.size());
    pairs.is_empty() || (regions().next().is_some() && !pairs.iter().any(share))
}

/// The region of each cell in reading order, if thick lines cut the grid into regions that each hold every digit.
pub fn walled_regions(drawings: &[Drawing], size: Size) -> Option<Vec<usize>> {
    let is_wall = |drawing: &&Drawing| {
        matches!(drawing, Drawing::Line { points, colour, .. }
            if Hue::of(*colour) != Hue::White && runs_along_edges(points))
    };
    let walls = drawings.iter().filter(is_wall);
    let walls: HashSet<_> = walls.flat_map(|wall| parted(wall, size)).collect();
    let is_open = |a: Cell, b: Cell| !walls.contains(&(a.min(b), a.max(b)));
    let regions = areas(size.cells(), size, is_open);
    let region_of = |cell| regions.iter().position(|own| own.contains(&cell));
    let are_even = regions.iter().all(|own| own.len() == size.side());
    are_even.then(|| size.cells().filter_map(region_of).collect())
}

/// The cells in sets that hang together by their edges, each in reading order.
pub(crate) fn areas(
    cells: impl IntoIterator<Item = Cell>,
    size: Size,
    is_open: impl Fn(Cell, Cell) -> bool,
) -> Vec<Vec<Cell>> {
    let mut left = std::collections::BTreeSet::from_iter(cells);
    let mut areas = Vec::new();
    while let Some(first) = left.pop_first() {
        let (mut area, mut next) = (vec![first], 0);
        while let Some(&cell) = area.get(next) {
            area.extend(
                size.adjacent(cell)
                    .filter(|&own| is_open(cell, own) && left.remove(&own)),
            );
            next += 1;
        }
        area.sort_unstable();
        areas.push(area);
    }
    areas
}
