//! Digits and candidates in their cells.

use pencilmark_core::{Candidate, Cell, DigitSet, Position, Puzzle, Solution};

use super::{CELL, GAP, Grid, Layers, Medium, centre_of, corner_of};
use crate::render::scene::{Point, Scene, Type};

pub(crate) fn candidates(cell: Cell, digits: DigitSet) -> impl Iterator<Item = Candidate> {
    digits.iter().map(move |digit| Candidate::new(cell, digit))
}

impl Grid<'_> {
    /// Every layer and the digits, with the top left corner of the [span](Self::span) at the origin.
    /// In a solution the givens are bold, and there is no fog.
    pub(crate) fn printed(
        &self,
        puzzle: &Puzzle,
        solution: Option<&Solution>,
        medium: Medium,
    ) -> Scene {
        let mut scene = Scene::from_iter([self.under(), self.lines(medium), self.over(medium)]);
        scene.add(self.unknowns(|cell| Some(solution?.digit(cell)), medium));
        let (size, drop) = match (self.layers.has_corner_text(), self.layers.stands_apart) {
            (true, _) => (0.54, 3.0),
            (_, true) => (0.54, 0.0),
            _ => (0.68, 0.0),
        };
        let (style, small) = (Type::new(size * CELL), Type::new(self.keypad.room() * 0.9));
        for cell in puzzle.size().cells() {
            let (digit, style) = match (puzzle.given(cell), solution) {
                (Some(given), None) => (given, style),
                (Some(given), Some(_)) => (given, style.bold()),
                (None, Some(solution)) => (solution.digit(cell), style),
                (None, None) if puzzle.has_marks() => {
                    scene.add(self.notes(candidates(cell, puzzle.allowed(cell)), small));
                    continue;
                }
                (None, None) => continue,
            };
            let centre = centre_of(cell) + Point::new(0.0, drop);
            scene.write_centred(self.symbols.symbol(digit), centre, style);
        }
        if puzzle.fog().is_some() && solution.is_none() {
            scene = self.fogged(scene, Position::from(puzzle.clone()).covered(), medium);
        }
        scene
            .placed(self.overhang()[0], 1.0)
            .thickened(medium.hairline)
    }

    /// Each candidate in its spot.
    pub(crate) fn notes(&self, notes: impl IntoIterator<Item = Candidate>, style: Type) -> Scene {
        let mut scene = Scene::default();
        for note in notes {
            scene.write_centred(
                self.symbols.symbol(note.digit),
                self.keypad.spot(note),
                style,
            );
        }
        scene
    }
}

/// Candidates in rows, like the keys of a telephone.
#[derive(Clone, Copy)]
pub(crate) struct Keypad {
    per_row: usize,
    /// The first candidate's centre, from the corner of its cell.
    first: Point,
    /// From one candidate to the next, across and down.
    pitch: Point,
}

impl Keypad {
    /// For so many digits, clear of the clues at the edges of a cell.
    pub(super) fn new(digits: usize, layers: &Layers) -> Self {
        let (edge, top) = match (!layers.has_corner_text(), layers.marks.is_empty()) {
            _ if layers.stands_apart => (GAP / 2.0 + 1.0, GAP / 2.0 + 1.0),
            (true, true) => (3.0, 3.0),
            (true, false) => (7.0, 7.0),
            (false, true) => (6.0, 13.0),
            (false, false) => (7.0, 13.0),
        };
        let per_row = (digits - 1).isqrt() + 1;
        let pitch = Point::new(
            (CELL - 2.0 * edge) / per_row as f32,
            (CELL - top - edge) / digits.div_ceil(per_row) as f32,
        );
        Self {
            per_row,
            first: Point::new(edge, top) + pitch * 0.5,
            pitch,
        }
    }

    pub(crate) fn spot(self, candidate: Candidate) -> Point {
        let index = candidate.digit.index();
        let (across, down) = ((index % self.per_row) as f32, (index / self.per_row) as f32);
        let within = self.first + Point::new(across * self.pitch.x, down * self.pitch.y);
        corner_of(candidate.cell) + within
    }

    /// The side of the square that a candidate has to itself.
    pub(crate) fn room(self) -> f32 {
        self.pitch.x.min(self.pitch.y)
    }

    /// The radius of a marker. Where candidates are crowded, it borrows from its neighbours' room.
    pub(crate) fn radius(self) -> f32 {
        (self.room() * 0.6).min(9.0)
    }
}
