//! Lockout lines: the end diamonds differ by at least a gap, and lock their range out of the line.

use super::{capped_line, ends_and_inside, numbered};
use crate::rules::kinds::prelude::*;

pub(super) struct Lockout;

impl Kind for Lockout {
    fn info(&self) -> KindInfo {
        KindInfo::new("lockout", "lockout line", Form::Line).with_default(|side| side / 2)
    }

    fn holds(&self, clue: &Site<'_>, digits: &Filling<'_>) -> bool {
        let ([first, last], inside) = ends_and_inside(clue);
        digits.may_pair(first, last, |a, b| {
            let is_outside = |digit| digit < a.min(b) || a.max(b) < digit;
            a.abs_diff(b) >= clue.value()
                && inside.iter().all(|&cell| digits.may_be(cell, is_outside))
        })
    }

    /// The ends are read first, so that a state is just the range between them.
    fn lay_out(&self, clue: &Site<'_>, meaning: &mut Meaning) {
        let (ends, inside) = ends_and_inside(clue);
        let step = |&(low, high): &(u32, u32), at, digit: u32| match at {
            0 | 1 => Some((low.min(digit), high.max(digit))),
            _ => (!(low..=high).contains(&digit)).then_some((low, high)),
        };
        let is_wide = |&(low, high): &(u32, u32)| high - low >= clue.value();
        meaning.automaton(&[&ends, inside].concat(), (u32::MAX, 0), step, is_wide);
    }

    fn shapes(&self, clue: &Site<'_>) -> Vec<Shape> {
        numbered(
            clue,
            capped_line(clue, Token::Diamond, Ink::Blue, Stroke::Thin),
        )
    }
}
