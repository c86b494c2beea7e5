//! Odd and even cells.

use crate::rules::kinds::prelude::*;

pub(super) enum Parity {
    Odd,
    Even,
}

impl Kind for Parity {
    fn info(&self) -> KindInfo {
        let info = match self {
            Self::Odd => KindInfo::new("odd", "odd mark", Form::Set),
            Self::Even => KindInfo::new("even", "even mark", Form::Set),
        };
        info.in_fog(Glimpse::Cells)
    }

    fn holds(&self, clue: &Site<'_>, digits: &Filling<'_>) -> bool {
        let fits = |digit: u32| digit.is_multiple_of(2) == matches!(self, Self::Even);
        clue.cells().iter().all(|&cell| digits.may_be(cell, fits))
    }

    fn lay_out(&self, clue: &Site<'_>, meaning: &mut Meaning) {
        let remainder = u32::from(matches!(self, Self::Odd));
        for &cell in clue.cells() {
            meaning.allow(cell, |digit| digit % 2 == remainder);
        }
    }

    fn shapes(&self, clue: &Site<'_>) -> Vec<Shape> {
        let token = match self {
            Self::Odd => Token::Disc,
            Self::Even => Token::Square,
        };
        let cells = clue.cells().iter();
        cells
            .map(|&cell| Shape::token(cell, token, Ink::Grey))
            .collect()
    }
}
