//! Greater-than signs: the first cell holds the larger digit.

use crate::rules::kinds::prelude::*;

pub(super) struct GreaterThan;

impl Kind for GreaterThan {
    fn info(&self) -> KindInfo {
        KindInfo::new("greater-than", "greater-than sign", Form::DirectedEdge)
    }

    fn holds(&self, clue: &Site<'_>, digits: &Filling<'_>) -> bool {
        digits.may_link(clue.cells(), |first, second| first > second)
    }

    fn lay_out(&self, clue: &Site<'_>, meaning: &mut Meaning) {
        meaning.links(clue.cells(), |larger, smaller| smaller < larger);
    }

    fn shapes(&self, clue: &Site<'_>) -> Vec<Shape> {
        let (larger, smaller) = (clue.cells()[0], clue.cells()[1]);
        vec![Shape::Chevron { larger, smaller }]
    }
}
