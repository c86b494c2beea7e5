//! What people call a board's unknowns, their values, and the lines of grids that overlap.

use super::{Board, Layer, Unknowns};
use crate::words::{RULES, Words};
use crate::{Cell, Digit, DigitSet, House, Symbols, say};

impl Board {
    /// Whether anything on it goes by another name than its own.
    pub fn has_own_names(&self) -> bool {
        !self.layers.is_empty() || !self.grids().is_empty() || !self.size.counts_from_one()
    }

    /// `r4c5`, `u3`, or "the shade of r4c5".
    pub fn cell_name(&self, cell: Cell) -> String {
        self.cell_name_in(&RULES, cell)
    }

    pub(in crate::rules) fn cell_name_in(&self, words: &dyn Words, cell: Cell) -> String {
        let Some(layer) = self.layer_of(cell) else {
            return cell.to_string();
        };
        let place = layer.place(cell).unwrap_or_default();
        match (layer.unknowns(), layer.under(cell).map(|it| it.to_string())) {
            (Unknowns::Regions, Some(cell)) => say!(words, "unknown-region", cell),
            (Unknowns::Shading, Some(cell)) => say!(words, "unknown-shade", cell),
            (Unknowns::Doublers, Some(cell)) => say!(words, "unknown-weight", cell),
            (Unknowns::Missing, _) => {
                let (house, _) = self.groups[place];
                say!(
                    words,
                    "unknown-missing",
                    house = house.kind().name(),
                    number = house.number() + 1
                )
            }
            _ => format!("u{}", place + 1),
        }
    }

    /// What `cell` is said to hold: a digit's symbol, a region's letter, or a word such as "shaded".
    pub fn value_name(&self, cell: Cell, digit: Digit) -> String {
        match (
            self.layer_of(cell).map(Layer::unknowns),
            digit == Layer::YES,
        ) {
            (Some(Unknowns::Shading), true) => "shaded".into(),
            (Some(Unknowns::Shading), false) => "unshaded".into(),
            (Some(Unknowns::Doublers), true) => "a doubler".into(),
            (Some(Unknowns::Doublers), false) => "not doubled".into(),
            (Some(Unknowns::Regions), _) => format!("in region {}", self.symbol(cell, digit)),
            _ => self.symbol(cell, digit).into(),
        }
    }

    /// The same in one character: yes and no are 1 and 0.
    pub fn symbol(&self, cell: Cell, digit: Digit) -> char {
        match self.layer_of(cell).map(Layer::unknowns) {
            Some(Unknowns::Regions) => char::from(b'A' + digit.index() as u8),
            Some(unknowns) if unknowns.is_yes_or_no() => char::from(b'0' + digit.index() as u8),
            _ => Symbols::default().on(self.size).symbol(digit),
        }
    }

    /// The cell of the grid that a sentence speaks of when it says what `cell` is.
    pub fn subject(&self, cell: Cell) -> Option<Cell> {
        self.layer_of(cell)?.under(cell)
    }

    /// The one value that is left to a yes-or-no unknown which loses `digits`.
    pub(crate) fn opposite(&self, cell: Cell, digits: DigitSet) -> Option<Digit> {
        let layer = self.layer_of(cell)?;
        let left = (layer.digits() - digits).single();
        left.filter(|_| layer.unknowns().is_yes_or_no())
    }

    /// Where grids overlap, a row or a column goes by its first cell.
    pub(crate) fn start_of(&self, house: House) -> Option<Cell> {
        let is_partial = house.kind().is_line() && !self.grids().is_empty();
        let group = self.groups().find(|own| is_partial && own.0 == house);
        group?.1.first().copied()
    }
}
