use std::fmt;

use super::{Puzzle, line};
use crate::{Cell, Digit, Rules, Size, Symbols};

/// A digit for every cell, and a value for each further unknown.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Solution {
    /// Boxed, since errors carry solutions.
    size: Box<Size>,
    digits: Vec<Digit>,
}

impl Solution {
    /// A grid from its digits in the order of [`Size::all_cells`], if there is one that fits for each.
    /// No rule is checked.
    pub fn new(size: Size, digits: impl IntoIterator<Item = Digit>) -> Option<Self> {
        let mut digits = digits.into_iter();
        let mut slots = vec![Digit::from_index(0); size.slots()];
        size.all_cells().try_for_each(|cell| {
            let digit = digits.next()?;
            slots[cell.index()] = digit;
            size.digits().contains(digit).then_some(())
        })?;
        Some(Self {
            size: Box::new(size),
            digits: slots,
        })
    }

    /// The size of the grid.
    #[inline]
    pub fn size(&self) -> Size {
        *self.size
    }

    /// The digit in `cell`.
    ///
    /// # Panics
    /// May panic if `cell` is off the grid.
    #[inline]
    pub fn digit(&self, cell: Cell) -> Digit {
        self.digits[cell.index()]
    }

    /// The puzzle in which every cell is given.
    ///
    /// # Panics
    /// If `rules` are for a grid of another side.
    pub fn to_puzzle(&self, rules: Rules) -> Puzzle {
        assert_eq!(rules.size().side(), self.size.side());
        Puzzle::new(rules, self.size.cells().map(|cell| Some(self.digit(cell))))
    }

    /// The grid's digits on one line.
    pub fn to_line(&self, symbols: &Symbols) -> String {
        let digits = self.size.cells().map(|cell| Some(self.digit(cell)));
        line::write_digits(*self.size, symbols, digits)
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.to_line(&Symbols::default()))
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Solution({self})")
    }
}
