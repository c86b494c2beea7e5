//! The small digits of a screenshot: by their places if each has its own ninth of the cell, or else by shape.
//!
//! Notes on paper are left out. They are seldom complete, and a wrong one would look like a mistake.

use pencilmark_core::{Cell, Digit, DigitSet};

use super::Grid;
use super::cages::Cages;
use crate::model::{CellLook, PATCH};
use crate::pixels::{Plane, Point, mean};
use crate::sheet::CELL;

/// The ink of a cell with notes.
struct Noted {
    cell: Cell,
    /// With the notes at about 1.
    ink: Plane,
    notes: Vec<Note>,
}

/// Where one small digit is.
#[derive(Clone, Copy)]
struct Note {
    middle: Point,
    size: Point,
}

pub(super) fn all(grid: &Grid, cages: &Cages) -> Vec<(Cell, DigitSet)> {
    let side = grid.sheet.side();
    if !grid.is_clean || side > 9 {
        return Vec::new();
    }
    let cells = grid
        .sheet
        .cells()
        .filter(|&cell| grid.look(cell).notes > 0.5);
    let cells = Vec::from_iter(cells.map(|cell| Noted::of(grid, cages, cell)));
    let notes = cells
        .iter()
        .flat_map(|own| own.notes.iter().map(move |note| (own, note)));
    let is_in_place = |(own, note): (&Noted, &Note)| f32::from(own.digit(note).0 == note.ninth());
    let by_place = side == 9 && cages.all.is_empty() && mean(notes.take(24).map(is_in_place)) > 0.5;
    let digits = |own: &Noted| {
        Some((
            own.cell,
            if by_place {
                own.by_place()
            } else {
                own.by_shape(side)?
            },
        ))
    };
    cells
        .iter()
        .filter_map(digits)
        .filter(|(_, digits)| !digits.is_empty())
        .collect()
}

impl Noted {
    fn of(grid: &Grid, cages: &Cages, cell: Cell) -> Self {
        let mut ink = grid.sheet.ink(cell);
        let strongest = (5..CELL - 5)
            .flat_map(|y| (5..CELL - 5).map(move |x| (x, y)))
            .map(|(x, y)| ink.at(x, y));
        let strongest = strongest.fold(0.02, f32::max);
        ink.values.iter_mut().for_each(|value| *value /= strongest);

        let has_sum = cages.all.iter().any(|cage| cage.cells[0] == cell);
        let margin = if cages.all.is_empty() { 4.0 } else { 9.0 };
        let is_note = |Note { middle, .. }: &Note| {
            let is_inside = [middle.x, middle.y]
                .iter()
                .all(|at| (margin..CELL as f32 - margin).contains(at));
            is_inside && !(has_sum && middle.x < 24.0 && middle.y < 15.0)
        };
        let mut notes = Vec::new();
        ink.blobs(
            |index| ink.values[index] > 0.3,
            CELL * CELL / 4,
            |blob| notes.extend(Note::in_blob(blob).filter(is_note)),
        );
        Self { cell, ink, notes }
    }

    fn by_place(&self) -> DigitSet {
        let is_inked = |&index: &usize| {
            let [left, top] = [index % 3, index / 3].map(|third| 7 + 16 * third);
            let pixels = (top..top + 10).flat_map(|y| (left..left + 10).map(move |x| (x, y)));
            pixels.filter(|&(x, y)| self.ink.at(x, y) > 0.25).count() > 4
        };
        (0..9).filter(is_inked).map(Digit::from_index).collect()
    }

    /// The digits, if every one is clear.
    fn by_shape(&self, side: usize) -> Option<DigitSet> {
        let digit = |note| match self.digit(note) {
            (digit, chance) if digit <= side && chance > 0.9 => Digit::new(digit as u8),
            _ => None,
        };
        self.notes.iter().map(digit).collect()
    }

    /// Enlarges a note to the size of a given, and reads it as one.
    fn digit(&self, note: &Note) -> (usize, f32) {
        let patch = std::array::from_fn(|index| {
            let [x, y] =
                [index % PATCH, index / PATCH].map(|at| at as f32 + 0.5 - PATCH as f32 / 2.0);
            let step = Point::new(x, y) * (note.size.y / 17.0);
            let is_own =
                step.x.abs() < note.size.x / 2.0 + 1.0 && step.y.abs() < note.size.y / 2.0 + 1.0;
            if is_own {
                self.ink.sample(note.middle + step)
            } else {
                0.0
            }
        });
        CellLook::of(&patch).best()
    }
}

impl Note {
    /// The digits of a blob, which may touch each other.
    fn in_blob(blob: &[Point]) -> impl Iterator<Item = Self> + use<> {
        let corner = |pick: fn(f32, f32) -> f32| {
            blob.iter().fold(blob[0], |own, point| {
                Point::new(pick(own.x, point.x), pick(own.y, point.y))
            })
        };
        let start = corner(f32::min) - Point::new(0.5, 0.5);
        let extent = corner(f32::max) + Point::new(0.5, 0.5) - start;
        let is_digit_high = (6.0..22.0).contains(&extent.y);
        let count = if is_digit_high {
            (extent.x / extent.y / 0.75).round().max(1.0)
        } else {
            0.0
        };
        let size = Point::new(extent.x / count, extent.y);
        (0..count as usize).map(move |at| Self {
            middle: start + Point::new((at as f32 + 0.5) * size.x, size.y / 2.0),
            size,
        })
    }

    /// The digit whose place it is in.
    fn ninth(&self) -> usize {
        let [column, row] =
            [self.middle.x, self.middle.y].map(|at| (3.0 * at / CELL as f32) as usize);
        3 * row + column + 1
    }
}
