//! A board as it is printed, with its givens or its solution.

use pencilmark_core::clues::Shape;
use pencilmark_core::{Cell, Puzzle, Solution, Symbols};

use super::{Board, CELL, Medium, centre_of, corner_of};
use crate::render::scene::{Point, Scene, Type};

impl Board<'_> {
    /// Every layer and the digits, with the top left corner of the [span](Self::span) at the origin.
    /// In a solution the givens are bold.
    pub(crate) fn printed(
        &self,
        puzzle: &Puzzle,
        solution: Option<&Solution>,
        symbols: &Symbols,
        medium: Medium,
    ) -> Scene {
        let mut scene = self.under();
        scene.add(self.lines(medium));
        scene.add(self.over(medium));

        let has_cages = self
            .shapes
            .iter()
            .any(|it| matches!(it, Shape::Outline { .. }));
        let (size, drop) = if has_cages { (0.54, 3.0) } else { (0.68, 0.0) };
        let style = Type::new(size * CELL);
        for cell in puzzle.size().cells() {
            let (digit, style) = match (puzzle.given(cell), solution) {
                (Some(given), None) => (given, style),
                (Some(given), Some(_)) => (given, style.bold()),
                (None, Some(solution)) => (solution.digit(cell), style),
                (None, None) if puzzle.has_marks() => {
                    self.write_marks(&mut scene, puzzle, cell, symbols);
                    continue;
                }
                (None, None) => continue,
            };
            let centre = centre_of(cell) + Point::new(0.0, drop);
            scene.write_centred(symbols.symbol(digit), centre, style);
        }
        scene
            .placed(self.overhang()[0], 1.0)
            .thickened(medium.hairline)
    }

    fn write_marks(&self, scene: &mut Scene, puzzle: &Puzzle, cell: Cell, symbols: &Symbols) {
        let keypad = self.keypad();
        for digit in puzzle.allowed(cell) {
            let centre = corner_of(cell) + keypad.spot(digit.index());
            scene.write_centred(
                symbols.symbol(digit),
                centre,
                Type::new(keypad.room() * 0.9),
            );
        }
    }

    /// Where candidates stand, clear of the clues at the edges of a cell.
    pub(crate) fn keypad(&self) -> Keypad {
        let needs = self.shapes.iter().map(|shape| match shape {
            Shape::Outline { .. } => (6.0, 13.0),
            Shape::Mark { .. } | Shape::Chevron { .. } => (7.0, 7.0),
            _ => (0.0, 0.0),
        });
        let (edge, top) = needs.fold((3.0_f32, 3.0_f32), |(edge, top), need| {
            (edge.max(need.0), top.max(need.1))
        });
        let side = self.rules.size().side();
        let per_row = (side - 1).isqrt() + 1;
        let pitch = Point::new(
            (CELL - 2.0 * edge) / per_row as f32,
            (CELL - top - edge) / side.div_ceil(per_row) as f32,
        );
        Keypad {
            per_row,
            first: Point::new(edge, top) + pitch * 0.5,
            pitch,
        }
    }
}

/// Candidates in rows, like the keys of a telephone.
pub(crate) struct Keypad {
    per_row: usize,
    /// The first candidate's centre, from the corner of its cell.
    first: Point,
    /// From one candidate to the next, across and down.
    pitch: Point,
}

impl Keypad {
    /// The centre of the candidate with this index, from the corner of its cell.
    pub(crate) fn spot(&self, index: usize) -> Point {
        let (across, down) = ((index % self.per_row) as f32, (index / self.per_row) as f32);
        self.first + Point::new(across * self.pitch.x, down * self.pitch.y)
    }

    /// The side of the square that a candidate has to itself.
    pub(crate) fn room(&self) -> f32 {
        self.pitch.x.min(self.pitch.y)
    }
}
