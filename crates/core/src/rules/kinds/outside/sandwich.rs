//! Sandwiches: the digits between the two crusts, which are the smallest and the largest digit, have a sum.

use super::{Tally, number_outside, sum_of};
use crate::rules::kinds::prelude::*;

pub(super) struct Sandwich;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Reading {
    Before,
    /// With the crust that is still to come.
    Inside(u32, Tally),
    After,
}

/// Each place for a sandwich with this filling, if it makes the clue's sum.
fn placements(clue: &Site<'_>, filling: DigitSet) -> Vec<Vec<DigitSet>> {
    let side = clue.size().side();
    let crusts = DigitSet::from_iter([0, side - 1].map(Digit::from_index));
    if filling.intersects(crusts) || sum_of(filling, clue) != clue.value() {
        return Vec::new();
    }
    let placed = |first: usize| {
        let last = first + filling.len() + 1;
        let mut line = vec![clue.size().digits() - crusts - filling; side];
        line[first..=last].fill(crusts);
        line[first + 1..last].fill(filling);
        line
    };
    (0..side - filling.len() - 1).map(placed).collect()
}

impl Kind for Sandwich {
    fn info(&self) -> KindInfo {
        KindInfo::new("sandwich", "sandwich", Form::Ray).with_values(1..=1)
    }

    fn problem(&self, clue: &Site<'_>) -> Option<String> {
        let is_house = clue.is_house(clue.cells());
        (!is_house)
            .then(|| "needs a line that holds every digit: on another, use a lunchbox".into())
    }

    fn holds(&self, clue: &Site<'_>, digits: &Filling<'_>) -> bool {
        let (cells, crusts) = (clue.cells(), [clue.bottom(), clue.top()]);
        let are_crusts = |a: u32, b: u32| [a.min(b), a.max(b)] == crusts;
        (1..cells.len()).any(|last| {
            (0..last).any(|first| {
                digits.may_pair(cells[first], cells[last], are_crusts)
                    && digits.may_make(&cells[first + 1..last], clue.value(), &crusts)
            })
        })
    }

    fn lay_out(&self, clue: &Site<'_>, meaning: &mut Meaning) {
        let step = |&reading: &Reading, _, digit| {
            let is_crust = digit == clue.bottom() || digit == clue.top();
            match (reading, is_crust) {
                (Reading::Before | Reading::After, false) => Some(reading),
                (Reading::Before, true) => Some(Reading::Inside(
                    clue.top() + clue.bottom() - digit,
                    Tally::default(),
                )),
                (Reading::Inside(crust, filling), false) => {
                    Some(Reading::Inside(crust, filling.with(digit, clue)?))
                }
                (Reading::Inside(crust, filling), true) => {
                    (digit == crust && filling.sum == clue.value()).then_some(Reading::After)
                }
                (Reading::After, true) => None,
            }
        };
        let is_done = |reading: &Reading| *reading == Reading::After;
        meaning.automaton(clue.cells(), Reading::Before, step, is_done);
        meaning.cases(clue.cells(), |filling| placements(clue, filling));
    }

    fn shapes(&self, clue: &Site<'_>) -> Vec<Shape> {
        number_outside(clue, None)
    }

    /// It makes no difference on which side the clue stands, so it goes to the left or the top.
    fn turned(&self, moved: Clue, _: Turn) -> Option<Clue> {
        let mut cells = moved.cells().to_vec();
        cells.sort_unstable();
        Some(Clue::of(&Self, cells, moved.values().to_vec()))
    }
}
