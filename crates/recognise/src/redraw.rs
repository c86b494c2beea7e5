//! Draws a clue that a link states but can't mean, so that it is read and played as any drawing is.

use pencilmark_core::clues::{Dot, Ink, Shape, Stroke, Token};
use pencilmark_core::{Cell, Drawing, Rgba, Size, Spot};

use crate::sketch::{CELL, middle};

const BLACK: Rgba = Rgba([0, 0, 0, 255]);
const WHITE: Rgba = Rgba([255; 4]);

pub(crate) fn drawings(shape: Shape, size: Size) -> Vec<Drawing> {
    let through = |cells: &[Cell]| cells.iter().copied().map(middle).collect();
    match shape {
        Shape::Line { cells, ink, stroke } => {
            let width = if stroke == Stroke::Thin { 80 } else { 250 };
            vec![line(through(&cells), colour(ink), width, false)]
        }
        Shape::Arrow { cells } => vec![line(through(&cells), colour(Ink::Grey), 60, true)],
        Shape::Token {
            cells,
            token: shape,
            ink,
        } => vec![token(&cells, shape, colour(ink))],
        Shape::Mark {
            cells,
            dot,
            text: label,
        } => {
            let centre = centre_of(&cells);
            let breadth = if cells.len() > 2 { 600 } else { 300 };
            let (fill, border, ink) = match dot {
                Dot::White => (WHITE, BLACK, BLACK),
                Dot::Black => (BLACK, BLACK, WHITE),
                Dot::Clear => (WHITE, WHITE, BLACK),
            };
            let disc = patch(centre, (breadth, breadth), Token::Disc, fill, border);
            [disc]
                .into_iter()
                .chain(text(centre, label, 220, ink))
                .collect()
        }
        Shape::Chevron { larger, smaller } => {
            let (Spot(row, column), (down, across)) =
                (centre_of(&[larger, smaller]), larger.offset_to(smaller));
            let (down, across) = (down as i32 * 80, across as i32 * 80);
            let arm = |side: i32| {
                Spot(
                    row - down + side * 2 * across,
                    column - across + side * 2 * down,
                )
            };
            vec![line(
                vec![arm(1), Spot(row + down, column + across), arm(-1)],
                BLACK,
                30,
                false,
            )]
        }
        Shape::Outline { cells, text } | Shape::Block { cells, text } => vec![Drawing::Cage {
            cells,
            text,
            colour: BLACK,
        }],
        Shape::Shade { cells, ink } => {
            let Rgba([red, green, blue, _]) = colour(ink);
            let tint = Rgba([red, green, blue, 128]);
            let shade = |&cell| {
                patch(
                    middle(cell),
                    (CELL as u32, CELL as u32),
                    Token::Square,
                    tint,
                    tint,
                )
            };
            cells.iter().map(shade).collect()
        }
        Shape::Diagonal { is_rising } => {
            let far = size.side() as i32 * CELL;
            let start = if is_rising { far } else { 0 };
            vec![line(
                vec![Spot(start, 0), Spot(far - start, far)],
                colour(Ink::Blue),
                30,
                false,
            )]
        }
        Shape::Outside {
            cell,
            step: (down, across),
            text: label,
            ..
        } => {
            let Spot(row, column) = middle(cell);
            let back =
                |length: i32| Spot(row - down as i32 * length, column - across as i32 * length);
            let pointer = (down != 0 && across != 0)
                .then(|| line(vec![back(780), back(550)], BLACK, 30, true));
            pointer
                .into_iter()
                .chain(text(back(CELL), label, 450, BLACK))
                .collect()
        }
    }
}

fn centre_of(cells: &[Cell]) -> Spot {
    let ends = [cells.iter().min(), cells.iter().max()];
    let [first, last] = ends.map(|own| own.map_or(Spot(0, 0), |&cell| middle(cell)));
    Spot(first.0.midpoint(last.0), first.1.midpoint(last.1))
}

fn token(cells: &[Cell], shape: Token, colour: Rgba) -> Drawing {
    let (centre, first) = (centre_of(cells), centre_of(&cells[..1]));
    let breadth = if shape == Token::Diamond { 560 } else { 760 };
    let extent = (
        breadth + 2 * centre.0.abs_diff(first.0),
        breadth + 2 * centre.1.abs_diff(first.1),
    );
    let fill = if matches!(shape, Token::Disc | Token::Square) {
        colour
    } else {
        WHITE
    };
    patch(centre, extent, shape, fill, colour)
}

fn patch(
    centre: Spot,
    (height, width): (u32, u32),
    shape: Token,
    fill: Rgba,
    border: Rgba,
) -> Drawing {
    Drawing::Patch {
        centre,
        width,
        height,
        is_round: matches!(shape, Token::Disc | Token::Ring),
        angle: if shape == Token::Diamond { 45 } else { 0 },
        fill: Some(fill),
        border: Some(border),
    }
}

fn line(points: Vec<Spot>, colour: Rgba, width: u32, has_head: bool) -> Drawing {
    Drawing::Line {
        points,
        colour,
        width,
        fill: None,
        has_head,
    }
}

fn text(centre: Spot, text: String, height: u32, colour: Rgba) -> Option<Drawing> {
    (!text.is_empty()).then_some(Drawing::Text {
        centre,
        text,
        height,
        angle: 0,
        colour,
    })
}

fn colour(ink: Ink) -> Rgba {
    let [red, green, blue] = match ink {
        Ink::Grey => [0xc0, 0xc0, 0xc0],
        Ink::Green => [0x67, 0xd0, 0x67],
        Ink::Purple => [0xc5, 0x8a, 0xf0],
        Ink::Blue => [0x5b, 0xb8, 0xf0],
        Ink::Orange => [0xff, 0xa6, 0x4d],
        Ink::Red => [0xf0, 0x70, 0x70],
        Ink::Teal => [0x4d, 0xc4, 0xbc],
        Ink::Gold => [0xe8, 0xc5, 0x47],
        Ink::Pink => [0xf5, 0xa3, 0xc7],
    };
    Rgba([red, green, blue, 255])
}
