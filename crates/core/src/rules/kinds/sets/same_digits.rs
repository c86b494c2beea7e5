//! Same digits: the cells are two or more equal lists, which hold each digit as often, in any order.

use super::{equal_lists, tint, unequal_lists};
use crate::rules::kinds::prelude::*;

pub(super) struct SameDigits;

impl Kind for SameDigits {
    fn info(&self) -> KindInfo {
        KindInfo::new("same-digits", "same-digit sets", Form::Path).with_default(|_| 2)
    }

    fn sentence(&self, clue: &Site<'_>) -> String {
        let lists = Vec::from_iter(equal_lists(clue).map(|cells| clue.list("and", cells)));
        say!(clue, "rule-same-digits", lists = lists.join("; "))
    }

    fn problem(&self, clue: &Site<'_>) -> Option<String> {
        unequal_lists(clue)
    }

    fn holds(&self, clue: &Site<'_>, digits: &Filling<'_>) -> bool {
        let counts = |digit| equal_lists(clue).map(move |list| digits.count(list, digit));
        clue.numbers().all(|digit| Span::may_agree(counts(digit)))
    }

    fn totals(&self, clue: &Site<'_>) -> Vec<Total> {
        let lists: Vec<Vec<Cell>> = equal_lists(clue).map(<[_]>::to_vec).collect();
        Total::all_equal(&lists)
    }

    fn lay_out(&self, clue: &Site<'_>, meaning: &mut Meaning) {
        for (list, next) in equal_lists(clue).zip(equal_lists(clue).skip(1)) {
            match (list, next) {
                (&[a], &[b]) => meaning.pairs([(a, b)], |a, b| a == b),
                _ => meaning.same_digits(list, next),
            }
        }
    }

    fn shapes(&self, clue: &Site<'_>) -> Vec<Shape> {
        let shapes = |list| [Shape::shade(list, tint(clue)), Shape::outline(list, "")];
        equal_lists(clue).flat_map(shapes).collect()
    }
}
