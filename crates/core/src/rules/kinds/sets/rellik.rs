//! Rellik cages: no choice of the digits adds up to the cage's number.

use crate::rules::kinds::prelude::*;

const LARGEST_SUM: u32 = 100;

pub(super) struct Rellik;

/// `sums` has a bit for each sum that some digits make. Adds those that take `digit` too.
fn with_digit(sums: u128, digit: u32) -> u128 {
    sums | sums << digit | 1 << digit
}

impl Kind for Rellik {
    fn info(&self) -> KindInfo {
        KindInfo::new("rellik", "rellik cage", Form::Set)
            .also_called(&["rellik-cage", "anti-killer"])
            .with_values(1..=1)
    }

    fn problem(&self, clue: &Site<'_>) -> Option<String> {
        (clue.value() > LARGEST_SUM).then(|| format!("needs a sum of at most {LARGEST_SUM}"))
    }

    fn holds(&self, clue: &Site<'_>, digits: &Filling<'_>) -> bool {
        let known = clue
            .cells()
            .iter()
            .filter_map(|&cell| digits.options(cell).single());
        let sums = known
            .map(|digit| clue.size().worth(digit))
            .fold(0, with_digit);
        sums >> clue.value() & 1 == 0 && digits.may_differ(clue.cells())
    }

    fn lay_out(&self, clue: &Site<'_>, meaning: &mut Meaning) {
        let step = |&sums: &u128, digit| {
            let sums = with_digit(sums, digit) & ((2 << clue.value()) - 1);
            (sums >> clue.value() == 0).then_some(sums)
        };
        meaning.set(clue.cells(), 0, step, |_| true);
    }

    fn shapes(&self, clue: &Site<'_>) -> Vec<Shape> {
        vec![Shape::outline(clue.cells(), format!("≠{}", clue.value()))]
    }
}
