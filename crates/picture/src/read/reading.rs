use pencilmark_core::Doubt;
use pencilmark_core::{Candidate, Cell, Digit, DigitSet, Rules, Symbols};

/// One grid of a picture.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Reading {
    /// The size, and the boxes, regions, cages and variants that are drawn.
    pub rules: Rules,
    /// The symbols of the digits.
    pub symbols: Symbols,
    /// The cells in reading order.
    pub givens: Vec<Option<Digit>>,
    /// The player's digits, with any mistakes.
    pub entries: Vec<Candidate>,
    /// The player's notes, if the picture is a screenshot.
    pub notes: Vec<(Cell, DigitSet)>,
    /// Where the player wrote something that could not be read. It is left out.
    pub illegible: Vec<Cell>,
    /// Why this may not be the puzzle in the picture. With none, it can be trusted.
    pub doubts: Vec<Doubt>,
}

impl Reading {
    pub(super) fn new(rules: Rules, givens: Vec<Option<Digit>>, symbols: Symbols) -> Self {
        Self {
            rules,
            symbols,
            givens,
            entries: Vec::new(),
            notes: Vec::new(),
            illegible: Vec::new(),
            doubts: Vec::new(),
        }
    }

    /// Adds a doubt, if it has any cells.
    pub(super) fn doubt(&mut self, cause: &str, cells: impl IntoIterator<Item = Cell>) {
        let mut cells = Vec::from_iter(cells);
        cells.sort();
        cells.dedup();
        if !cells.is_empty() {
            self.doubts.push(Doubt {
                cells,
                cause: cause.into(),
            });
        }
    }

    /// Whether it is printed in full, but for a few cells that may have been missed.
    pub(crate) fn is_solution(&self) -> bool {
        self.givens.iter().flatten().count() * 10 > self.givens.len() * 9
    }
}
