//! Double arrows: the inner digits add up to the two end circles together.

use super::{capped_line, ends_and_inside};
use crate::rules::kinds::prelude::*;

pub(super) struct DoubleArrow;

impl Kind for DoubleArrow {
    fn info(&self) -> KindInfo {
        KindInfo::new("double-arrow", "double arrow", Form::Line).with_at_least(3)
    }

    fn holds(&self, clue: &Site<'_>, digits: &Filling<'_>) -> bool {
        let (ends, inside) = ends_and_inside(clue);
        Span::may_agree([digits.total(&ends), digits.total(inside)])
    }

    fn totals(&self, clue: &Site<'_>) -> Vec<Total> {
        let (ends, inside) = ends_and_inside(clue);
        vec![Total::equal(inside, &ends)]
    }

    fn shapes(&self, clue: &Site<'_>) -> Vec<Shape> {
        capped_line(clue, Token::Ring, Ink::Red, Stroke::Double)
    }
}
