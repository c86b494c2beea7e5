//! Rules along a line.

mod arrow;
mod between;
mod cycle;
mod double_arrow;
mod lockout;
mod lunchbox;
mod machine;
mod nabner;
mod palindrome;
mod region_sum;
mod renban;
mod table;
mod ten_line;
mod thermo;
mod whisper;
mod zipper;

use crate::rules::kinds::prelude::*;

pub(super) static ALL: &[&dyn Kind] = &[
    &thermo::Thermo::Strict,
    &thermo::Thermo::Slow,
    &arrow::Arrow::Circle,
    &arrow::Arrow::Pill,
    &whisper::Whisper::German,
    &whisper::Whisper::Dutch,
    &renban::Renban,
    &palindrome::Palindrome,
    &between::Between,
    &lockout::Lockout,
    &region_sum::RegionSum::EachVisit,
    &region_sum::RegionSum::EachRegion,
    &cycle::Cycle::Entropic,
    &cycle::Cycle::Modular,
    &cycle::Cycle::Parity,
    &nabner::Nabner,
    &zipper::Zipper,
    &double_arrow::DoubleArrow,
    &ten_line::TenLine,
    &table::PairTable::Successive,
    &table::PairTable::All,
    &lunchbox::Lunchbox,
    &machine::Machine,
];

/// The two end cells of a line, and those between them.
fn ends_and_inside<'a>(clue: &Site<'a>) -> ([Cell; 2], &'a [Cell]) {
    let (cells, last) = (clue.cells(), clue.cells().len() - 1);
    ([cells[0], cells[last]], &cells[1..last])
}

/// A line with a token at each end.
fn capped_line(clue: &Site<'_>, token: Token, ink: Ink, stroke: Stroke) -> Vec<Shape> {
    let (ends, _) = ends_and_inside(clue);
    let [first, last] = ends.map(|end| Shape::token(end, token, ink));
    vec![Shape::line(clue.cells(), ink, stroke), first, last]
}

/// A line that states its own number shows it, or it would look like one that doesn't.
fn numbered(clue: &Site<'_>, mut shapes: Vec<Shape>) -> Vec<Shape> {
    if let ([number], Some(step)) = (clue.values(), clue.cells().get(..2)) {
        shapes.push(Shape::mark(step, Dot::Clear, number.to_string()));
    }
    shapes
}

/// Each cell of the first half of a line, with the one as far from the other end.
fn twins(cells: &[Cell]) -> impl Iterator<Item = (Cell, Cell)> {
    let mirrored = cells.iter().copied().zip(cells.iter().copied().rev());
    mirrored.take(cells.len() / 2)
}
