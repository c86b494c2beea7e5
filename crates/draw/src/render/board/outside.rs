//! Clues beside the grid. Each stands where the cell before the first that it looks at would be.

use std::collections::HashMap;

use pencilmark_core::clues::{Shape, Token};

use super::lines::arrowhead;
use super::tokens::figure;
use super::{CELL, centre_of};
use crate::render::scene::{Colour, Path, Pen, Point, Scene, Type};

/// The side of the square that a clue takes.
const ROOM: f32 = 48.0;

struct Placed<'a> {
    text: &'a str,
    frame: Option<Token>,
    centre: Point,
    size: f32,
    /// The corner of a diagonal's first cell, and the way on from there.
    arrow: Option<(Point, Point)>,
}

fn place(shapes: &[Shape]) -> Vec<Placed<'_>> {
    let clues = shapes.iter().filter_map(|shape| match shape {
        Shape::Outside {
            cell,
            step,
            text,
            frame,
        } => {
            let home = (
                cell.row() as isize - step.0,
                cell.column() as isize - step.1,
            );
            let step = Point::new(step.1 as f32, step.0 as f32);
            Some((
                home,
                centre_of(*cell) - step * (CELL / 2.0),
                step,
                text,
                *frame,
            ))
        }
        _ => None,
    });
    let is_slanted = |step: Point| step.x != 0.0 && step.y != 0.0;
    let (slanted, straight): (Vec<_>, Vec<_>) = clues.partition(|clue| is_slanted(clue.2));
    let mut placed = Vec::new();

    // Two diagonals that start from one place share it, and other clues queue up behind them.
    let mut queues = HashMap::new();
    for &(home, entry, step, text, frame) in &slanted {
        let is_shared = slanted.iter().filter(|other| other.0 == home).count() > 1;
        let (away, size) = if is_shared {
            (17.5, 15.6)
        } else {
            (29.0, 24.0)
        };
        queues.insert(home, 1.0);
        placed.push(Placed {
            text,
            frame,
            centre: entry - step * away,
            size,
            arrow: Some((entry, step)),
        });
    }
    for (home, entry, step, text, frame) in straight {
        let ahead = queues.entry(home).or_insert(0.0);
        placed.push(Placed {
            text,
            frame,
            centre: entry - step * (2.0 + ROOM * (*ahead + 0.5)),
            size: if frame.is_some() { 21.0 } else { 27.0 },
            arrow: None,
        });
        *ahead += 1.0;
    }
    placed
}

/// How far the clues reach beyond the top left corner of the grid, and beyond the bottom right.
pub(super) fn overhang(shapes: &[Shape], extent: f32) -> [Point; 2] {
    let clues = place(shapes);
    let reach = |beyond: &dyn Fn(Point) -> f32| {
        let outside = clues.iter().map(|clue| beyond(clue.centre));
        let outside = outside.filter(|&distance| distance > 0.0);
        outside.fold(0.0, |most: f32, distance| {
            most.max(distance + ROOM / 2.0 - 2.0)
        })
    };
    [
        Point::new(reach(&|at| -at.x), reach(&|at| -at.y)),
        Point::new(reach(&|at| at.x - extent), reach(&|at| at.y - extent)),
    ]
}

pub(super) fn draw(scene: &mut Scene, shapes: &[Shape]) {
    let pen = Pen::round(1.5, Colour::INK);
    for clue in place(shapes) {
        if let Some(token) = clue.frame {
            scene.stroke(figure(token, clue.centre, clue.centre, 18.0), pen);
        }
        if let Some((entry, step)) = clue.arrow {
            let (tail, tip) = (clue.centre + step * (clue.size * 0.52), entry - step * 3.0);
            let arrow = [
                Path::line([tail, tip]),
                arrowhead(tip, step, clue.size * 0.27),
            ];
            scene.stroke(arrow.into_iter().collect(), pen);
        }
        let size = clue.size * (2.0 / clue.text.len() as f32).min(1.0);
        scene.write_centred(clue.text, clue.centre, Type::new(size));
    }
}
