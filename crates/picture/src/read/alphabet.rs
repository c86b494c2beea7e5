//! Which digit each symbol stands for.

use pencilmark_core::Symbols;

use super::Grid;
use crate::model::{CellLook, SYMBOLS};

/// The first class of [`SYMBOLS`] that is a number of two digits.
const TEN: usize = 17;

/// Past 9 come letters or numbers. A 16×16 grid may also be hexadecimal, from 0.
pub(super) struct Alphabet {
    side: usize,
    starts_at_zero: bool,
}

impl Alphabet {
    pub(super) fn of(grid: &Grid) -> Self {
        let count = |symbol| {
            grid.filled()
                .filter(|&cell| SYMBOLS[grid.look(cell).best().0] == symbol)
                .count()
        };
        let side = grid.sheet.side();
        Self {
            side,
            starts_at_zero: side == 16 && count("0") > count("G") + count("16"),
        }
    }

    pub(super) fn symbols(&self) -> Symbols {
        let hexadecimal = self
            .starts_at_zero
            .then(|| SYMBOLS[..16].concat().parse().ok());
        hexadecimal.flatten().unwrap_or_default()
    }

    /// The chance of each digit. A symbol that the grid has no use for counts for none.
    pub(super) fn chances(&self, look: &CellLook) -> Vec<f32> {
        let of_digit = |digit: usize| match digit {
            _ if self.starts_at_zero => look.symbols[digit - 1],
            ..10 => look.symbols[digit],
            _ => look.symbols[digit] + look.symbols[TEN + digit - 10],
        };
        (1..=self.side).map(of_digit).collect()
    }

    /// Whether the grid holds digits, unlike a crossword, a calendar or a window.
    pub(super) fn is_legible(&self, grid: &Grid) -> bool {
        let is_clear = |&cell: &_| {
            self.chances(grid.look(cell))
                .iter()
                .any(|&chance| chance > 0.8)
        };
        let clear = grid.filled().filter(is_clear).count();
        let share = if self.side == 9 { 0.5 } else { 0.85 };
        clear >= self.side / 2 && clear as f32 > share * grid.filled().count() as f32
    }
}
