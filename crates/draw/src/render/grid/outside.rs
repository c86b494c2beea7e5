//! Clues beside the grid. Each stands where the cell before the first that it looks at would be.

use std::collections::HashMap;

use pencilmark_core::clues::Token;
use pencilmark_core::{Cell, Size};

use super::lines::arrowhead;
use super::tokens::figure;
use super::{CELL, Medium, centre_of};
use crate::render::scene::{Colour, Hue, Path, Pen, Point, Scene, Type};

/// The side of the square that a clue takes.
const ROOM: f32 = 48.0;

#[derive(Clone)]
pub(super) struct Outside {
    text: String,
    frame: Option<Token>,
    /// The row and column in which it stands.
    home: (isize, isize),
    /// Where its line of sight enters the grid, and the way on from there.
    entry: Point,
    step: Point,
}

impl Outside {
    pub(super) fn new(
        cell: Cell,
        step: (isize, isize),
        text: String,
        frame: Option<Token>,
    ) -> Self {
        let (row, column) = (cell.row() as isize, cell.column() as isize);
        let home = (row - step.0, column - step.1);
        let step = Point::new(step.1 as f32, step.0 as f32);
        let entry = centre_of(cell) - step * (CELL / 2.0);
        Self {
            text,
            frame,
            home,
            entry,
            step,
        }
    }

    pub(super) fn is_in_a_hole(&self, size: Size) -> bool {
        let is_home = |hole: &Cell| (hole.row() as isize, hole.column() as isize) == self.home;
        !self.is_slanted() && size.holes().iter().any(is_home)
    }

    fn is_slanted(&self) -> bool {
        self.step.x != 0.0 && self.step.y != 0.0
    }
}

/// Each clue, with its centre and the size of its type.
fn place(clues: &[Outside]) -> Vec<(&Outside, Point, f32)> {
    let (slanted, straight): (Vec<_>, Vec<_>) = clues.iter().partition(|it| it.is_slanted());
    let mut placed = Vec::new();
    // Two diagonals that start from one place share it, and other clues queue up behind them.
    let mut queues = HashMap::new();
    for &clue in &slanted {
        let is_shared = slanted.iter().filter(|it| it.home == clue.home).count() > 1;
        let (away, size) = if is_shared {
            (17.5, 15.6)
        } else {
            (29.0, 24.0)
        };
        queues.insert(clue.home, 1.0);
        placed.push((clue, clue.entry - clue.step * away, size));
    }
    for clue in straight {
        let ahead = queues.entry(clue.home).or_insert(0.0);
        let away = 2.0 + ROOM * (*ahead + 0.5);
        let size = if clue.frame.is_some() { 21.0 } else { 27.0 };
        placed.push((clue, clue.entry - clue.step * away, size));
        *ahead += 1.0;
    }
    placed
}

/// How far the clues reach beyond the top left corner of the grid, and beyond the bottom right.
pub(super) fn overhang(clues: &[Outside], area: Point) -> [Point; 2] {
    let clues = place(clues);
    let reach = |beyond: &dyn Fn(Point) -> f32| {
        let outside = clues.iter().map(|&(_, centre, _)| beyond(centre));
        let farthest = outside.filter(|&distance| distance > 0.0).reduce(f32::max);
        farthest.map_or(0.0, |distance| distance + ROOM / 2.0 - 2.0)
    };
    [
        Point::new(reach(&|at| -at.x), reach(&|at| -at.y)),
        Point::new(reach(&|at| at.x - area.x), reach(&|at| at.y - area.y)),
    ]
}

/// A diagonal parts each hole: a sum across is above it, and a sum down below.
pub(super) fn draw_in_holes(scene: &mut Scene, clues: &[Outside], medium: Medium) {
    let white = Hue::WHITE.at(100);
    for clue in clues {
        let (centre, half) = (
            clue.entry - clue.step * (CELL / 2.0),
            // It stops short of the corners, or it would nick the lines there.
            Point::both(CELL / 2.0 - medium.wall() / 2.0),
        );
        scene.stroke(
            Path::line([centre - half, centre + half]),
            Pen::round(medium.hairline, white),
        );
        let aside = Point::new(clue.step.x - clue.step.y, clue.step.y - clue.step.x);
        scene.write_centred(
            &clue.text,
            centre + aside * (CELL * 0.22),
            Type::new(20.0).bold().coloured(white),
        );
    }
}

pub(super) fn draw(scene: &mut Scene, clues: &[Outside]) {
    let pen = Pen::round(1.5, Colour::INK);
    for (clue, centre, size) in place(clues) {
        if let Some(token) = clue.frame {
            scene.stroke(figure(token, centre, centre, 18.0), pen);
        }
        if clue.is_slanted() {
            let tip = clue.entry - clue.step * 3.0;
            let shaft = Path::line([centre + clue.step * (size * 0.52), tip]);
            let head = arrowhead(tip, clue.step, size * 0.27);
            scene.stroke(Path::from_iter([shaft, head]), pen);
        }
        let size = size * (2.0 / clue.text.len() as f32).min(1.0);
        scene.write_centred(&clue.text, centre, Type::new(size));
    }
}
