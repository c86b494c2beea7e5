//! Fog, which hides a puzzle's clues until right digits lift it.

use serde::{Deserialize, Serialize};

use crate::{Cell, CellSet, Digit, Large, Puzzle};

/// Where the fog is open at the start, and what lifts the rest.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fog {
    /// The cells that are clear from the start.
    pub clear: Vec<Cell>,
    /// The setter's own links from digits to cells. With none, a right digit clears the cells around it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub triggers: Vec<Trigger>,
}

/// Cells that clear once others hold their right digits.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trigger {
    /// The cells that must be right.
    pub solved: Vec<Cell>,
    /// The cells that then clear.
    pub clears: Vec<Cell>,
}

impl Fog {
    /// The cells of `puzzle` that are still covered, once a player has made these entries.
    ///
    /// As in SudokuPad, a given clears nothing, a digit that matches a hidden given clears only its
    /// own cell, and where the setter gave no solution any digit is taken for right.
    pub(crate) fn covered(&self, puzzle: &Puzzle, entry: impl Fn(Cell) -> Option<Digit>) -> Large {
        let size = puzzle.size();
        let is_right = |&cell: &Cell| {
            let right = puzzle.given(cell).or_else(|| puzzle.setters_digit(cell));
            entry(cell).is_some_and(|digit| right.is_none_or(|right| right == digit))
        };
        let solved: Large = size.cells().filter(is_right).collect();
        let on_grid = |cells: &[Cell]| -> Large {
            let cells = cells.iter().copied();
            cells.filter(|&cell| size.contains(cell)).collect()
        };

        let mut clear = on_grid(&self.clear);
        for trigger in &self.triggers {
            if on_grid(&trigger.solved).is_subset(solved) {
                clear |= on_grid(&trigger.clears);
            }
        }
        for cell in solved.iter().filter(|_| self.triggers.is_empty()) {
            let reach = isize::from(puzzle.given(cell).is_none());
            let steps =
                (-reach..=reach).flat_map(|down| (-reach..=reach).map(move |by| (down, by)));
            clear |= steps.filter_map(|step| size.step(cell, step)).collect();
        }
        size.cells().collect::<Large>() - clear
    }
}
