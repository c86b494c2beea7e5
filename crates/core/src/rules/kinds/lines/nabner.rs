//! Nabner: no two digits anywhere on the line are equal or consecutive.

use crate::rules::kinds::prelude::*;

pub(super) struct Nabner;

impl Kind for Nabner {
    fn info(&self) -> KindInfo {
        KindInfo::new("nabner", "nabner line", Form::Line).in_fog(Glimpse::Stretches)
    }

    fn holds(&self, clue: &Site<'_>, digits: &Filling<'_>) -> bool {
        let cells = clue.scope();
        cells.len() <= clue.size().side().div_ceil(2)
            && digits.may_all_pair(&cells, |a, b| a != b && a != b + 1 && b != a + 1)
    }

    fn lay_out(&self, clue: &Site<'_>, meaning: &mut Meaning) {
        meaning.all_pairs(&clue.scope(), |a, b| a.abs_diff(b) > 1);
    }

    fn shapes(&self, clue: &Site<'_>) -> Vec<Shape> {
        vec![Shape::line(clue.cells(), Ink::Orange, Stroke::Linked)]
    }
}
