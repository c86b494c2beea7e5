//! Why some digits can't stand in every order: the few missing candidates that are in the way.

use std::cmp::Reverse;

use pencilmark_core::{Cell, DigitSet, Effects, Sentence};

use super::grid::{AnyGrid, Few};

/// "r1c2 can't be 4": as little about `cells` as it takes for `narrow` to rule out what it does.
///
/// `pool` has the digits to be shared out. There are no words if any candidates would do as well.
pub(super) fn obstacles(
    grid: &dyn AnyGrid,
    cells: &[Cell],
    pool: DigitSet,
    narrow: impl Fn(&mut [DigitSet]),
) -> Option<Sentence> {
    let actual = grid.options_of(cells);
    let outcome = |mut options: Few<DigitSet>| {
        narrow(&mut options);
        Few::from_iter(options.iter().zip(&actual).map(|(&own, &real)| own & real))
    };
    let (goal, mut options) = (outcome(actual.clone()), actual.clone());
    // The tightest cells come last, and so are left to carry the reason.
    let mut places = Few::from_iter(0..cells.len());
    places.sort_by_key(|&at| Reverse(actual[at].len()));
    for at in places {
        for digit in pool - actual[at] {
            options[at].insert(digit);
            if outcome(options.clone()) != goal {
                options[at].remove(digit);
            }
        }
    }

    let (mut clauses, mut denied) = (Vec::new(), Effects::new());
    for (at, &cell) in cells.iter().enumerate() {
        let lacking = pool - options[at];
        if lacking.len() >= actual[at].len() {
            clauses.push(grid.holds(cell));
        } else {
            denied = denied.eliminate_from(cell, lacking);
        }
    }
    clauses.extend((!denied.is_empty()).then(|| denied.conclusion()));
    (!clauses.is_empty()).then(|| Sentence::join(", and ", clauses))
}
