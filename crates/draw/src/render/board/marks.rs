//! Dots, letters and signs on the edges and corners of cells.

use std::collections::BTreeMap;

use pencilmark_core::Cell;
use pencilmark_core::clues::{Dot, Shape};

use super::lines::arrowhead;
use super::{Medium, centre_of};
use crate::render::scene::{Colour, Hue, Path, Pen, Point, Scene, Type};

pub(super) fn draw(scene: &mut Scene, shapes: &[Shape], medium: Medium) {
    let mut by_place = BTreeMap::<Vec<Cell>, Vec<&Shape>>::new();
    for shape in shapes {
        let mut cells = match shape {
            Shape::Mark { cells, .. } if !cells.is_empty() => cells.clone(),
            &Shape::Chevron { larger, smaller } => vec![larger, smaller],
            _ => continue,
        };
        cells.sort_unstable();
        let here = by_place.entry(cells).or_default();
        if !here.contains(&shape) {
            here.push(shape);
        }
    }

    for (cells, here) in by_place {
        let centres = cells.iter().copied().map(centre_of);
        let middle =
            centres.fold(Point::default(), |sum, next| sum + next) * (cells.len() as f32).recip();
        // Marks that share a place stand side by side along its edge.
        let along = match cells[..] {
            [one, other] => (centre_of(other) - centre_of(one)).unit().turned() * 19.0,
            _ => Point::new(2.4 * medium.small_print, 0.0),
        };
        for (at, shape) in here.iter().enumerate() {
            let centre = middle + along * (at as f32 - (here.len() - 1) as f32 / 2.0);
            match **shape {
                Shape::Mark { dot, ref text, .. } => {
                    draw_mark(scene, centre, dot, text, cells.len() > 2, medium);
                }
                Shape::Chevron { larger, smaller } => {
                    draw_chevron(scene, centre, centre_of(smaller) - centre_of(larger));
                }
                _ => {}
            }
        }
    }
}

fn draw_mark(
    scene: &mut Scene,
    centre: Point,
    dot: Dot,
    text: &str,
    is_wide: bool,
    medium: Medium,
) {
    let size = medium.small_print;
    let radius = match (is_wide, text) {
        (true, _) => size * 1.2,
        (false, "") => 3.0 + size * 0.3,
        (false, _) => size * 0.7,
    };
    // A white or black dot stays so in a dark theme.
    let (fill, style) = match dot {
        Dot::White if !is_wide => (
            Hue::White.at(100),
            Type::new(size).coloured(Hue::Black.at(100)),
        ),
        Dot::Black => (
            Hue::Black.at(100),
            Type::new(size).coloured(Hue::White.at(100)),
        ),
        Dot::Clear => (Colour::PAPER, Type::new(size * 1.3)),
        _ => (Colour::PAPER, Type::new(size)),
    };
    scene.fill(Path::circle(centre, radius), fill);
    if dot != Dot::Clear {
        scene.stroke(Path::circle(centre, radius), Pen::round(1.4, Colour::INK));
    }

    // More than two words make two lines.
    let words = Vec::from_iter(text.split_whitespace());
    let per_line = words.len().div_ceil(2).max(2);
    let lines = Vec::from_iter(words.chunks(per_line).map(|words| words.join(" ")));
    let longest = lines.iter().map(String::len).fold(3, usize::max);
    let size = style.size * 3.0 / longest as f32;
    for (at, line) in lines.iter().enumerate() {
        let down = (at as f32 - (lines.len() - 1) as f32 / 2.0) * size * 0.9;
        scene.write_centred(
            line,
            centre + Point::new(0.0, down),
            Type { size, ..style }.bold(),
        );
    }
}

fn draw_chevron(scene: &mut Scene, centre: Point, heading: Point) {
    const LENGTH: f32 = 9.0;
    let sign = arrowhead(centre + heading.unit() * (LENGTH / 2.0), heading, LENGTH);
    scene.stroke(sign.clone(), Pen::round(6.5, Colour::PAPER));
    scene.stroke(sign, Pen::round(2.4, Colour::INK));
}
