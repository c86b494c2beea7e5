//! A player's centre marks and corner marks.

use pencilmark_core::{Cell, DigitSet};

use super::{CELL, Grid, candidates, corner_of};
use crate::render::scene::{DIGIT_WIDTH, Hue, Point, Scene, Type};

/// More centre marks than this take another line.
const MOST_IN_A_LINE: usize = 5;
/// The row and the column of each place for a corner mark, in the order in which they are taken.
const PLACES: [(usize, usize); 8] = [
    (0, 0),
    (0, 2),
    (2, 0),
    (2, 2),
    (0, 1),
    (2, 1),
    (1, 0),
    (1, 2),
];

impl Grid<'_> {
    pub(crate) fn centre_marks(&self, cell: Cell, digits: DigitSet) -> Scene {
        let (mut scene, digits) = (Scene::default(), Vec::from_iter(digits));
        let line_count = digits.len().div_ceil(MOST_IN_A_LINE).max(1);
        let size = match digits.len() {
            ..=3 => 18.0,
            4 => 16.0,
            _ => (40.0 / line_count as f32).min(13.5),
        };
        let style = Type::new(size).coloured(Hue::COBALT.at(100)).named("note");
        let middle = corner_of(cell) + Point::new(CELL / 2.0, self.rows_of_marks()[1]);
        let from_middle = |at: usize, count: usize| at as f32 - (count - 1) as f32 / 2.0;
        let lines = digits.chunks(digits.len().div_ceil(line_count).max(1));
        for (row, line) in lines.enumerate() {
            for (at, &digit) in line.iter().enumerate() {
                let across = from_middle(at, line.len()) * DIGIT_WIDTH;
                let offset = Point::new(across, from_middle(row, line_count) * 0.9);
                scene.write_centred(self.symbols.symbol(digit), middle + offset * size, style);
            }
        }
        scene
    }

    /// Among candidates, or if they are too many for the edge, each takes the spot of its digit.
    pub(crate) fn corner_marks(&self, cell: Cell, digits: DigitSet, is_crowded: bool) -> Scene {
        let style = |size| {
            Type::new(size)
                .coloured(Hue::PLUM.at(100))
                .bold()
                .named("note")
        };
        let Some(places) = PLACES.get(..digits.len()).filter(|_| !is_crowded) else {
            return self.notes(
                candidates(cell, digits),
                style(self.keypad.room().min(14.0)),
            );
        };
        let (mut scene, mut places) = (Scene::default(), places.to_vec());
        places.sort_unstable();
        for (digit, (row, column)) in digits.iter().zip(places) {
            let place = Point::new([12.0, 30.0, 48.0][column], self.rows_of_marks()[row]);
            scene.write_centred(
                self.symbols.symbol(digit),
                corner_of(cell) + place,
                style(14.0),
            );
        }
        scene
    }

    /// How far down a cell its marks stand. They keep clear of any cage's sum.
    fn rows_of_marks(&self) -> [f32; 3] {
        match self.layers.has_corner_text() {
            true => [22.0, 35.0, 48.0],
            false => [12.0, 30.0, 48.0],
        }
    }
}
