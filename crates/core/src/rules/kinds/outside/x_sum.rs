//! X-sums: the first digit says how many cells, itself included, make the sum.

use super::{Tally, number_outside, repeats_along, sum_of};
use crate::rules::kinds::prelude::*;

pub(super) struct XSum;

/// The line that starts with these digits, if they make the clue's sum and hold their own count.
fn line_with(clue: &Site<'_>, summed: DigitSet) -> Option<Vec<DigitSet>> {
    let x = clue.size().digit_worth(summed.len() as u32)?;
    (summed.contains(x) && sum_of(summed, clue) == clue.value()).then(|| {
        let mut line = vec![clue.size().digits() - summed; clue.size().side()];
        line[..summed.len()].fill(summed.without(x));
        line[0] = DigitSet::of(x);
        line
    })
}

impl Kind for XSum {
    fn info(&self) -> KindInfo {
        KindInfo::new("x-sum", "X-sum", Form::Ray).with_values(1..=1)
    }

    fn problem(&self, clue: &Site<'_>) -> Option<String> {
        repeats_along(clue)
    }

    fn holds(&self, clue: &Site<'_>, digits: &Filling<'_>) -> bool {
        let cells = clue.cells();
        digits.may_be(cells[0], |x| {
            let rest = clue.value().checked_sub(x).zip(cells.get(1..x as usize));
            rest.is_some_and(|(sum, cells)| digits.may_make(cells, sum, &[x]))
        })
    }

    /// A state is the number of cells still to add, and what has been added.
    fn lay_out(&self, clue: &Site<'_>, meaning: &mut Meaning) {
        let step = |&(left, tally): &(u32, Tally), at, digit: u32| match (at, left) {
            (0, _) => Some((digit.checked_sub(1)?, tally.with(digit, clue)?)),
            (_, 0) => Some((0, Tally { used: 0, ..tally })),
            _ => Some((left - 1, tally.with(digit, clue)?)),
        };
        let is_made = |&(left, tally): &(u32, Tally)| left == 0 && tally.sum == clue.value();
        meaning.automaton(clue.cells(), (0, Tally::default()), step, is_made);
        if clue.cells().len() == clue.size().side() {
            meaning.cases(clue.cells(), |summed| {
                Vec::from_iter(line_with(clue, summed))
            });
        }
    }

    fn shapes(&self, clue: &Site<'_>) -> Vec<Shape> {
        number_outside(clue, Some(Token::Ring))
    }
}
