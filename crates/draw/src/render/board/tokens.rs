//! What fills cells: tints, and tokens such as a thermo's bulb.

use std::collections::HashSet;

use pencilmark_core::Cell;
use pencilmark_core::clues::{Ink, Shape, Token};

use super::{CELL, centre_of, outline, tone};
use crate::render::scene::{Colour, Path, Pen, Point, Scene};

pub(super) fn draw_tints(scene: &mut Scene, shapes: &[Shape]) {
    let tints = shapes.iter().filter_map(|shape| match shape {
        Shape::Shade { cells, ink } => Some((cells, *ink)),
        _ => None,
    });
    for (cells, ink) in tints.clone() {
        let area = outline(cells.iter().copied(), 0.0);
        scene.fill(area.named("window"), tone(ink, 20));
    }
    // These go over every tint, so that areas which touch or overlap can be told apart.
    for (cells, ink) in tints.filter(|&(_, ink)| ink != Ink::Grey) {
        let edge = outline(cells.iter().copied(), 2.5);
        scene.stroke(edge, Pen::square(3.0, tone(ink, 45)));
        let signs = cells.iter().map(|&cell| sign(ink, cell));
        scene.fill(signs.collect(), tone(ink, 90));
    }
}

/// A small figure at the edge of a cell, which tells its tint without colour.
fn sign(ink: Ink, cell: Cell) -> Path {
    let (across, down, is_round) = match ink {
        Ink::Blue => (1.0, 1.0, false),
        Ink::Green => (-1.0, 1.0, false),
        Ink::Red => (1.0, -1.0, false),
        Ink::Gold => (1.0, -1.0, true),
        Ink::Pink => (1.0, 1.0, true),
        Ink::Teal => (-1.0, 1.0, true),
        Ink::Orange => (-1.0, -1.0, true),
        _ => (-1.0, -1.0, false),
    };
    let inward = |x: f32, y: f32| {
        centre_of(cell) + Point::new(across * (CELL / 2.0 - x), down * (CELL / 2.0 - y))
    };
    if is_round {
        Path::circle(inward(9.0, 9.0), 4.5)
    } else {
        Path::polygon([inward(0.0, 0.0), inward(18.0, 0.0), inward(0.0, 18.0)])
    }
}

/// An empty token hides the ends of lines, and has room for a filled one inside it. Any other
/// filled token lets lines show.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Level {
    UnderLines,
    OverLines,
}

pub(super) fn draw(scene: &mut Scene, shapes: &[Shape], level: Level) {
    let tokens = shapes.iter().filter_map(|shape| match shape {
        Shape::Token { cells, token, ink } => Some((cells, *token, *ink)),
        _ => None,
    });
    let (empty, mut filled): (Vec<_>, Vec<_>) = tokens.partition(|&(_, token, _)| is_empty(token));
    let is_over = level == Level::OverLines;
    let ringed = HashSet::<&Cell>::from_iter(empty.iter().flat_map(|(cells, ..)| *cells));
    filled.retain(|(cells, ..)| cells.iter().any(|cell| ringed.contains(cell)) == is_over);

    for (cells, token, ink) in empty.into_iter().filter(|_| is_over).chain(filled) {
        let (Some(&first), Some(&last)) = (cells.iter().min(), cells.iter().max()) else {
            continue;
        };
        let (from, to) = (centre_of(first), centre_of(last));
        if is_empty(token) {
            scene.fill(figure(token, from, to, 23.5), Colour::PAPER);
            scene.stroke(
                figure(token, from, to, 23.5),
                Pen::round(3.0, tone(ink, 70)),
            );
        } else {
            scene.fill(figure(token, from, to, 22.0), tone(ink, 40));
        }
    }
}

fn is_empty(token: Token) -> bool {
    matches!(token, Token::Ring | Token::Diamond)
}

/// The outline of `token`, stretched between two centres.
pub(super) fn figure(token: Token, from: Point, to: Point, radius: f32) -> Path {
    match token {
        Token::Square => {
            let reach = Point::new(radius, radius) * 0.92;
            Path::rectangle(from - reach, to + reach)
        }
        Token::Diamond => {
            let [across, down] = [Point::new(1.0, 0.0), Point::new(0.0, 1.0)];
            let [across, down] = [across, down].map(|way| way * radius * 1.15);
            Path::polygon([from - across, from - down, to + across, to + down])
        }
        _ => Path::pill(from, to, radius),
    }
}
