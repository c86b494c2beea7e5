//! XV: the two digits beside a Roman numeral add up to it.

use crate::rules::kinds::prelude::*;

pub(super) struct Numeral {
    id: &'static str,
    letter: &'static str,
    sum: u32,
}

pub(super) const X: Numeral = Numeral {
    id: "x",
    letter: "X",
    sum: 10,
};

pub(super) const V: Numeral = Numeral {
    id: "v",
    letter: "V",
    sum: 5,
};

impl Kind for Numeral {
    fn info(&self) -> KindInfo {
        KindInfo::new(self.id, self.letter, Form::Edge)
    }

    fn holds(&self, clue: &Site<'_>, digits: &Filling<'_>) -> bool {
        digits.may_link(clue.cells(), |a, b| a + b == self.sum)
    }

    fn totals(&self, clue: &Site<'_>) -> Vec<Total> {
        vec![Total::of(clue.cells(), self.sum)]
    }

    /// The table gives chains their links.
    fn lay_out(&self, clue: &Site<'_>, meaning: &mut Meaning) {
        meaning.links(clue.cells(), |a, b| self.sum.checked_sub(a) == Some(b));
    }

    fn shapes(&self, clue: &Site<'_>) -> Vec<Shape> {
        vec![Shape::mark(clue.cells(), Dot::Clear, self.letter)]
    }
}
