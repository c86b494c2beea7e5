//! Between lines: the inner digits lie strictly between those of the two end circles.

use super::{capped_line, ends_and_inside};
use crate::rules::kinds::prelude::*;

pub(super) struct Between;

impl Kind for Between {
    fn info(&self) -> KindInfo {
        KindInfo::new("between", "between line", Form::Line)
            .also_called(&["between-line"])
            .in_fog(Glimpse::Between)
    }

    fn holds(&self, clue: &Site<'_>, digits: &Filling<'_>) -> bool {
        let ([first, last], inside) = ends_and_inside(clue);
        digits.may_pair(first, last, |a, b| {
            let is_between = |digit| a.min(b) < digit && digit < a.max(b);
            inside.iter().all(|&cell| digits.may_be(cell, is_between))
        })
    }

    /// The ends are read first, so that a state is just the range between them.
    fn lay_out(&self, clue: &Site<'_>, meaning: &mut Meaning) {
        let (ends, inside) = ends_and_inside(clue);
        let step = |&(low, high): &(u32, u32), at, digit: u32| match at {
            0 | 1 => Some((low.min(digit), high.max(digit))),
            _ => (low + 1..high).contains(&digit).then_some((low, high)),
        };
        meaning.automaton(&[&ends, inside].concat(), (u32::MAX, 0), step, |_| true);
    }

    fn shapes(&self, clue: &Site<'_>) -> Vec<Shape> {
        capped_line(clue, Token::Ring, Ink::Grey, Stroke::Thin)
    }
}
