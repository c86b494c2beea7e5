//! What has changed since a finder last came up empty, so that it looks only there.
//!
//! Candidates are only ever lost. A pattern that was absent can therefore appear only
//! where one of its own cells has lost a candidate, and skipping the rest keeps the order.

use super::layout::{ALL_NINE, Cells, Digit, Digits, Houses, houses_touching, ones};
use super::sheet::Worksheet;

/// A board that has been searched. The default differs from any board in every candidate.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Baseline([Cells; 9]);

impl Baseline {
    #[inline]
    pub(crate) fn of(sheet: &Worksheet) -> Self {
        Self(*sheet.all_places())
    }

    #[inline]
    pub(crate) fn changes(&self, sheet: &Worksheet) -> Changes {
        let (mut cells, mut digits) = (0, 0);
        for (digit, before) in self.0.iter().enumerate() {
            let changed = before ^ sheet.places(digit);
            cells |= changed;
            digits |= Digits::from(changed != 0) << digit;
        }
        Changes { cells, digits }
    }
}

/// The cells, and the digits, that have lost a candidate.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Changes {
    cells: Cells,
    digits: Digits,
}

impl Changes {
    pub(crate) const EVERYTHING: Self = Self {
        cells: Cells::MAX,
        digits: ALL_NINE,
    };

    #[inline]
    pub(crate) fn cells(self) -> Cells {
        self.cells
    }

    #[inline]
    pub(crate) fn digits(self) -> impl Iterator<Item = Digit> {
        ones(self.digits)
    }

    #[inline]
    pub(crate) fn has_digit(self, digit: Digit) -> bool {
        self.digits & 1 << digit != 0
    }

    /// The houses with a changed cell.
    #[inline]
    pub(crate) fn houses(self) -> Houses {
        houses_touching(self.cells)
    }
}
