//! Where the lines of a grid cross.

use crate::pixels::Point;

/// The corners of every cell of a square grid, in a picture. It may be tilted and bent.
#[derive(Clone, Debug)]
pub struct Lattice {
    side: usize,
    corners: Vec<Point>,
}

impl Lattice {
    /// The lattice of `side` by `side` cells with a `corner` for each row and column of lines.
    pub fn from_fn(side: usize, mut corner: impl FnMut(usize, usize) -> Point) -> Self {
        let lines = side + 1;
        let corners = (0..lines * lines).map(|index| corner(index / lines, index % lines));
        Self {
            side,
            corners: corners.collect(),
        }
    }

    pub(crate) fn side(&self) -> usize {
        self.side
    }

    fn corner(&self, row: usize, column: usize) -> Point {
        self.corners[row * (self.side + 1) + column]
    }

    /// The point that lies so many cells down and across. It may be a little outside the grid.
    #[inline]
    pub(crate) fn at(&self, down: f32, across: f32) -> Point {
        let [row, column] = [down, across].map(|cells| (cells as u32 as usize).min(self.side - 1));
        let on = |row| {
            let (left, right) = (self.corner(row, column), self.corner(row, column + 1));
            left.towards(right, across - column as f32)
        };
        on(row).towards(on(row + 1), down - row as f32)
    }

    /// The four outer corners, clockwise from the top left.
    pub(crate) fn outline(&self) -> [Point; 4] {
        let last = self.side;
        [(0, 0), (0, last), (last, last), (last, 0)].map(|(row, column)| self.corner(row, column))
    }

    pub(crate) fn centre(&self) -> Point {
        let half = self.side as f32 / 2.0;
        self.at(half, half)
    }

    /// The mean step from a cell to the next in its row.
    pub(crate) fn across(&self) -> Point {
        let [a, b, c, d] = self.outline();
        (b - a + c - d) * (0.5 / self.side as f32)
    }

    pub(crate) fn contains(&self, point: Point) -> bool {
        let outline = self.outline();
        (0..4).all(|at| (outline[(at + 1) % 4] - outline[at]).cross(point - outline[at]) > 0.0)
    }

    /// The same grid with its left side on top.
    pub(crate) fn turned(&self) -> Self {
        Self::from_fn(self.side, |row, column| {
            self.corner(self.side - column, row)
        })
    }
}
