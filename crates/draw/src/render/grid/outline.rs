//! The boundary of any set of cells: a house, a jigsaw region or a cage.

use std::collections::BTreeSet;

use pencilmark_core::Cell;

use super::CELL;
use crate::render::scene::{Path, Point};

/// A corner of the grid or a direction, as column and row.
type Pair = (i32, i32);

/// One side of a cell, walked with the cell on the right.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Edge {
    start: Pair,
    heading: Pair,
}

impl Edge {
    fn around(cell: Cell) -> impl Iterator<Item = Self> {
        let top = Self {
            start: (cell.column() as i32, cell.row() as i32),
            heading: (1, 0),
        };
        std::iter::successors(Some(top), |edge| Some(edge.onward()[0])).take(4)
    }

    fn end(self) -> Pair {
        (self.start.0 + self.heading.0, self.start.1 + self.heading.1)
    }

    fn reversed(self) -> Self {
        Self {
            start: self.end(),
            heading: (-self.heading.0, -self.heading.1),
        }
    }

    /// Right, straight on and left. Preferring the right keeps apart cells that only touch at a corner.
    fn onward(self) -> [Self; 3] {
        let (start, (x, y)) = (self.end(), self.heading);
        [(-y, x), (x, y), (y, -x)].map(|heading| Self { start, heading })
    }
}

/// Closed loops around `cells`, drawn `inset` inside their boundary.
pub(crate) fn outline(cells: impl IntoIterator<Item = Cell>, inset: f32) -> Path {
    let sides: BTreeSet<Edge> = cells.into_iter().flat_map(Edge::around).collect();
    let is_outer = |edge: &Edge| sides.contains(edge) && !sides.contains(&edge.reversed());
    let mut unwalked: BTreeSet<Edge> = sides.iter().copied().filter(is_outer).collect();
    let inside = |corner: i32, inward: i32| corner as f32 * CELL + inward as f32 * inset;

    let mut loops = Vec::new();
    while let Some(mut edge) = unwalked.first().copied() {
        let mut corners = Vec::new();
        while unwalked.remove(&edge) {
            let next = edge.onward().into_iter().find(is_outer);
            let next = next.expect("a boundary has no loose end");
            if next.heading != edge.heading {
                let (x, y) = (
                    edge.heading.0 + next.heading.0,
                    edge.heading.1 + next.heading.1,
                );
                corners.push(Point::new(
                    inside(next.start.0, -y),
                    inside(next.start.1, x),
                ));
            }
            edge = next;
        }
        loops.push(Path::polygon(corners));
    }
    loops.into_iter().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_inner_corner_moves_inward_too() {
        let cells = [Cell::new(0, 0), Cell::new(0, 1), Cell::new(1, 0)];
        let path = outline(cells, 5.0).to_string();
        assert_eq!(path, "M115 5L115 55L55 55L55 115L5 115L5 5Z");
    }

    #[test]
    fn corners_that_touch_and_holes_get_loops_of_their_own() {
        let loops = |cells: Vec<Cell>| outline(cells, 1.0).to_string().matches('Z').count();
        assert_eq!(loops(vec![Cell::new(0, 0), Cell::new(1, 1)]), 2);
        let ring = (0..9).filter(|&at| at != 4);
        assert_eq!(loops(ring.map(|at| Cell::new(at / 3, at % 3)).collect()), 2);
    }
}
