//! What fills cells: tints, and tokens such as a thermo's bulb.

use std::collections::HashSet;

use pencilmark_core::Cell;
use pencilmark_core::clues::{Ink, Token};

use super::{CELL, centre_of, outline, tone};
use crate::render::scene::{Colour, Path, Pen, Point, Scene};

pub(super) fn tints(tints: &[(Vec<Cell>, Ink)]) -> Scene {
    let mut scene = Scene::default();
    for (cells, ink) in tints {
        let area = outline(cells.iter().copied(), 0.0);
        scene.fill(area.named("window"), tone(*ink, 20));
    }
    // These go over every tint, so that areas which touch or overlap can be told apart.
    for &(ref cells, ink) in tints {
        if let Some(signs) = cells.iter().map(|&cell| sign(ink, cell)).collect() {
            let edge = outline(cells.iter().copied(), 2.5);
            scene.stroke(edge, Pen::square(3.0, tone(ink, 45)));
            scene.fill(signs, tone(ink, 90));
        }
    }
    scene
}

/// A small figure at the edge of a cell, which tells its tint without colour.
fn sign(ink: Ink, cell: Cell) -> Option<Path> {
    let (across, down, is_round) = match ink {
        Ink::Blue => (1.0, 1.0, false),
        Ink::Green => (-1.0, 1.0, false),
        Ink::Red => (1.0, -1.0, false),
        Ink::Gold => (1.0, -1.0, true),
        Ink::Pink => (1.0, 1.0, true),
        Ink::Teal => (-1.0, 1.0, true),
        Ink::Orange => (-1.0, -1.0, true),
        Ink::Purple => (-1.0, -1.0, false),
        Ink::Grey => return None,
    };
    let inward = |x: f32, y: f32| {
        centre_of(cell) + Point::new(across * (CELL / 2.0 - x), down * (CELL / 2.0 - y))
    };
    Some(if is_round {
        Path::circle(inward(9.0, 9.0), 4.5)
    } else {
        Path::polygon([inward(0.0, 0.0), inward(18.0, 0.0), inward(0.0, 18.0)])
    })
}

/// What goes under lines, and what over them. An empty token hides the ends of lines, and has room
/// for a filled one inside it. Any other filled token lets lines show.
pub(super) fn by_level(tokens: &[(Vec<Cell>, Token, Ink)]) -> (Scene, Scene) {
    let (empty, filled): (Vec<_>, Vec<_>) = tokens.iter().partition(|it| is_empty(it.1));
    let ringed = HashSet::<&Cell>::from_iter(empty.iter().flat_map(|(cells, ..)| cells));
    let is_ringed = |(cells, ..): &&(Vec<Cell>, _, _)| cells.iter().any(|it| ringed.contains(it));
    let (inner, free): (Vec<_>, Vec<_>) = filled.into_iter().partition(is_ringed);
    let above = empty
        .iter()
        .copied()
        .chain(inner)
        .filter_map(draw)
        .collect();
    (free.into_iter().filter_map(draw).collect(), above)
}

fn draw(&(ref cells, token, ink): &(Vec<Cell>, Token, Ink)) -> Option<Scene> {
    let [from, to] = [*cells.iter().min()?, *cells.iter().max()?].map(centre_of);
    let (radius, fill, pen) = match is_empty(token) {
        true => (23.5, Colour::PAPER, Some(Pen::round(3.0, tone(ink, 70)))),
        false => (22.0, tone(ink, 40), None),
    };
    Some(Scene::shape(
        figure(token, from, to, radius),
        Some(fill),
        pen,
    ))
}

fn is_empty(token: Token) -> bool {
    matches!(token, Token::Ring | Token::Diamond)
}

/// The outline of `token`, stretched between two centres.
pub(super) fn figure(token: Token, from: Point, to: Point, radius: f32) -> Path {
    match token {
        Token::Square => {
            let reach = Point::both(radius * 0.92);
            Path::rectangle(from - reach, to + reach)
        }
        Token::Diamond => {
            let [across, down] = [Point::new(1.0, 0.0), Point::new(0.0, 1.0)];
            let [across, down] = [across, down].map(|way| way * radius * 1.15);
            Path::polygon([from - across, from - down, to + across, to + down])
        }
        Token::Disc | Token::Ring => Path::pill(from, to, radius),
    }
}
