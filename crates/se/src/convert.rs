//! Between the scale's own numbering and the types that the rest of the engine uses.

use pencilmark_core as core;
use pencilmark_core::{DigitSet, Grid, HouseKind, Position, Size, Small, Solution};

use super::layout::{Candidate, Cells, Digits, House, each, transposed};
use super::sheet::Worksheet;

impl Worksheet {
    pub(crate) fn of_grid(grid: &Grid<'_, Small>) -> Self {
        let digits: [core::Digit; 9] = std::array::from_fn(core::Digit::from_index);
        let placed = digits.map(|digit| grid.filled(digit).bits().count_ones() as u8);
        Self::new(
            digits.map(|digit| grid.places(digit).bits()),
            grid.open().bits(),
            placed,
        )
    }

    pub(crate) fn of_position(position: &Position) -> Self {
        let (mut digits, mut empty, mut placed) = ([0; 81], 0, [0; 9]);
        for cell in Size::CLASSIC.cells() {
            digits[cell.index()] = position.candidates(cell).bits() as Digits;
            match position.digit(cell) {
                Some(digit) => placed[digit.index()] += 1,
                None => empty |= 1 << cell.index(),
            }
        }
        let mut places = [0; 9];
        for &row in digits.as_chunks().0.iter().rev() {
            for (places, spots) in places.iter_mut().zip(transposed(row)) {
                *places = *places << 9 | Cells::from(spots);
            }
        }
        Self::new(places, empty, placed)
    }
}

impl Candidate {
    pub(crate) fn is_in(self, solution: &Solution) -> bool {
        solution.digit(cell(self.cell())).index() == self.digit()
    }

    pub(crate) fn public(self) -> core::Candidate {
        core::Candidate::new(cell(self.cell()), digit(self.digit()))
    }
}

pub(crate) fn cell(cell: usize) -> core::Cell {
    core::Cell::from_index(cell)
}

pub(crate) fn cells(cells: Cells) -> impl Iterator<Item = core::Cell> + Clone {
    each(cells).map(cell)
}

pub(crate) fn digit(digit: usize) -> core::Digit {
    core::Digit::from_index(digit)
}

pub(crate) fn digits(digits: Digits) -> DigitSet {
    DigitSet::from_bits(digits.into())
}

pub(crate) fn house(house: House) -> core::House {
    core::House::new(
        [HouseKind::Box, HouseKind::Row, HouseKind::Column][house / 9],
        house % 9,
    )
}
