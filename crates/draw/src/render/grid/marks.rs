//! Dots, letters and signs on the edges and corners of cells.

use pencilmark_core::Cell;
use pencilmark_core::clues::Dot;

use super::lines::arrowhead;
use super::{Medium, centre_of};
use crate::render::scene::{Colour, Hue, Path, Pen, Point, Scene, Type};

#[derive(Clone, PartialEq)]
pub(super) enum Mark {
    Dot(Dot, String),
    /// A sign that points at this cell.
    Towards(Cell),
}

/// Draws the marks that lie between `cells`: on the grid's line, or `in_a_gap`.
pub(super) fn draw(
    scene: &mut Scene,
    cells: &[Cell],
    marks: &[Mark],
    in_a_gap: bool,
    medium: Medium,
) {
    let centres = cells.iter().copied().map(centre_of);
    let Some(sum) = centres.reduce(|sum, next| sum + next) else {
        return;
    };
    let (middle, is_wide) = (sum * (cells.len() as f32).recip(), cells.len() > 2);
    // Marks that share a place stand side by side along its edge.
    let along = match *cells {
        [one, other] => (centre_of(other) - centre_of(one)).unit().turned() * 19.0,
        _ => Point::new(2.4 * medium.small_print, 0.0),
    };
    for (at, mark) in marks.iter().enumerate() {
        let centre = middle + along * (at as f32 - (marks.len() - 1) as f32 / 2.0);
        match mark {
            Mark::Dot(dot, text) => draw_dot(scene, centre, *dot, text, is_wide, medium),
            Mark::Towards(cell) => draw_chevron(scene, centre, centre_of(*cell) - middle, in_a_gap),
        }
    }
}

fn draw_dot(scene: &mut Scene, centre: Point, dot: Dot, text: &str, is_wide: bool, medium: Medium) {
    let size = medium.small_print;
    let radius = match (is_wide, text) {
        (true, _) => size * 1.2,
        (false, "") => 3.0 + size * 0.3,
        (false, _) => size * 0.7,
    };
    let (black, white) = (Hue::BLACK.at(100), Hue::WHITE.at(100));
    let rim = Some(Pen::round(1.4, Colour::INK));
    let (fill, rim, ink, size) = match dot {
        Dot::White if is_wide => (Colour::PAPER, rim, Colour::INK, size),
        Dot::White => (white, rim, black, size),
        Dot::Black => (black, rim, white, size),
        Dot::Clear => (Colour::PAPER, None, Colour::INK, size * 1.3),
    };
    scene.add(Scene::shape(Path::circle(centre, radius), Some(fill), rim));
    // More than two words make two lines.
    let words = Vec::from_iter(text.split_whitespace());
    let per_line = words.len().div_ceil(2).max(2);
    let lines = Vec::from_iter(words.chunks(per_line).map(|words| words.join(" ")));
    let longest = lines.iter().map(String::len).fold(3, usize::max);
    let style = Type::new(size * 3.0 / longest as f32).bold().coloured(ink);
    for (at, line) in lines.iter().enumerate() {
        let down = (at as f32 - (lines.len() - 1) as f32 / 2.0) * style.size * 0.9;
        scene.write_centred(line, centre + Point::new(0.0, down), style);
    }
}

fn draw_chevron(scene: &mut Scene, centre: Point, heading: Point, in_a_gap: bool) {
    const LENGTH: f32 = 9.0;
    let sign = arrowhead(centre + heading.unit() * (LENGTH / 2.0), heading, LENGTH);
    if !in_a_gap {
        scene.stroke(sign.clone(), Pen::round(6.5, Colour::PAPER));
    }
    scene.stroke(sign, Pen::round(2.4, Colour::INK));
}
