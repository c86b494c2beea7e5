//! The first cell says how many different digits the others hold.

use crate::rules::kinds::prelude::*;

pub(super) struct CountDistinct;

impl Kind for CountDistinct {
    fn info(&self) -> KindInfo {
        KindInfo::new("count-distinct", "count of different digits", Form::Path)
    }

    fn holds(&self, clue: &Site<'_>, digits: &Filling<'_>) -> bool {
        let options = clue.cells()[1..].iter().map(|&cell| digits.options(cell));
        let known: DigitSet = options.clone().filter_map(DigitSet::single).collect();
        let open = options.filter(|own| !own.is_subset(known));
        let in_any = open.clone().fold(known, |all, own| all | own);
        let most = in_any.len().min(known.len() + open.count());
        digits.may_be(clue.cells()[0], |count| {
            (known.len().max(1)..=most).contains(&(count as usize))
        })
    }

    /// The count is read last, so that a state is just a bit for each digit so far.
    fn lay_out(&self, clue: &Site<'_>, meaning: &mut Meaning) {
        let (count, counted) = clue.cells().split_at(1);
        let step = |&seen: &u32, at, digit: u32| match at < counted.len() {
            true => Some(seen | 1 << digit),
            false => (seen.count_ones() == digit).then_some(0),
        };
        meaning.automaton(&[counted, count].concat(), 0, step, |_| true);
    }

    fn shapes(&self, clue: &Site<'_>) -> Vec<Shape> {
        vec![
            Shape::token(clue.cells()[0], Token::Ring, Ink::Teal),
            Shape::outline(&clue.cells()[1..], ""),
        ]
    }
}
