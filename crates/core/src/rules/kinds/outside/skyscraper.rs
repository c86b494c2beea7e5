//! Skyscrapers: the number of digits that are larger than all before them.

use super::{number_outside, repeats_along};
use crate::rules::kinds::prelude::*;

pub(super) struct Skyscraper;

/// On a Sudoku a bare number is a sandwich. A Latin square with no other such clue is Skyscrapers.
fn is_bare(clue: &Site<'_>) -> bool {
    clue.board().is_latin() && clue.is_alone_outside()
}

impl Kind for Skyscraper {
    fn info(&self) -> KindInfo {
        KindInfo::new("skyscraper", "skyscraper clue", Form::Ray).with_values(1..=1)
    }

    fn sentence(&self, clue: &Site<'_>) -> String {
        let bare = matches!(self.shapes(clue)[..], [Shape::Outside { frame: None, .. }]);
        say!(clue, "rule-skyscraper", bare)
    }

    fn problem(&self, clue: &Site<'_>) -> Option<String> {
        repeats_along(clue)
    }

    fn holds(&self, clue: &Site<'_>, digits: &Filling<'_>) -> bool {
        // By the tallest so far: a bit for each count of buildings that may have been seen.
        let mut seen = vec![0_u32; clue.top() as usize + 1];
        seen[0] = 1;
        for &cell in clue.cells() {
            let mut next = vec![0; seen.len()];
            for height in digits.of(cell).map(|digit| digit as usize) {
                (0..height).for_each(|lower| next[height] |= seen[lower] << 1);
                // A 0 is no building, so it is never seen.
                let tallest_that_hides = if height == 0 { 0 } else { height + 1 };
                (tallest_that_hides..seen.len()).for_each(|taller| next[taller] |= seen[taller]);
            }
            seen = next;
        }
        let lowest_peak = clue.bottom() as usize + clue.cells().len() - 1;
        clue.value() <= clue.top()
            && seen[lowest_peak..]
                .iter()
                .any(|counts| counts >> clue.value() & 1 == 1)
    }

    /// The digits of a line differ, so the tallest of the first five is at least 5.
    fn lay_out(&self, clue: &Site<'_>, meaning: &mut Meaning) {
        let step = |&(tallest, count): &(u32, u32), at, digit| {
            let next = (tallest.max(digit), count + u32::from(digit > tallest));
            let is_new = digit != tallest || digit == 0;
            (is_new && next.0 >= clue.bottom() + at as u32 && next.1 <= clue.value())
                .then_some(next)
        };
        meaning.automaton(clue.cells(), (0, 0), step, |end| end.1 == clue.value());
    }

    fn shapes(&self, clue: &Site<'_>) -> Vec<Shape> {
        number_outside(clue, (!is_bare(clue)).then_some(Token::Square))
    }
}
