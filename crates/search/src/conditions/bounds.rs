//! The least and the most that the cells of a total can make.

use std::ops::RangeInclusive;

use pencilmark_core::clues::Total;
use pencilmark_core::{Digit, DigitSet};

/// Takes out the digits that are too large or too small for the other cells to make up the total.
pub(crate) fn narrow_to_bounds(total: &Total, options: &mut [DigitSet]) {
    if options.contains(&DigitSet::EMPTY) {
        return options.fill(DigitSet::EMPTY);
    }
    let (least, most) = bounds(total, options);
    for (own, &(_, weight)) in options.iter_mut().zip(total.terms()) {
        let (low, high) = range(weight, *own);
        let allowed = total.sum() - (most - high)..=total.sum() - (least - low);
        *own = digits_worth(weight, *own, allowed);
    }
}

/// The total is out of the reach of `options`, of which none is empty.
/// Those of `digits` that, in the cell at `at`, would close that gap or overshoot it.
pub(crate) fn closing_the_gap(
    total: &Total,
    options: &[DigitSet],
    at: usize,
    digits: DigitSet,
) -> DigitSet {
    let (_, weight) = total.terms()[at];
    let (least, most) = bounds(total, options);
    let (low, high) = range(weight, options[at]);
    let worth = if least > total.sum() {
        i32::MIN..=total.sum() - (least - low)
    } else {
        total.sum() - (most - high)..=i32::MAX
    };
    digits_worth(weight, digits, worth)
}

fn bounds(total: &Total, options: &[DigitSet]) -> (i32, i32) {
    let terms = total.terms().iter().zip(options);
    let ranges = terms.map(|(&(_, weight), &own)| range(weight, own));
    ranges.fold((0, 0), |sum, own| (sum.0 + own.0, sum.1 + own.1))
}

/// The least and the most that one cell can add.
fn range(weight: i32, digits: DigitSet) -> (i32, i32) {
    let ends = [digits.bits().trailing_zeros(), digits.bits().ilog2()];
    let [a, b] = ends.map(|index| weight * (index as i32 + 1));
    (a.min(b), a.max(b))
}

fn digits_worth(weight: i32, digits: DigitSet, worth: RangeInclusive<i32>) -> DigitSet {
    let fits = |digit: &Digit| worth.contains(&(weight * i32::from(digit.value())));
    digits.iter().filter(fits).collect()
}
