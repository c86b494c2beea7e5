//! X-sums: the lengths that can make the sum, and the digits for each.
//!
//! ```text
//! 8 | 23 . . . .      8 is 2+6 or 3+1+4: no other first digit can make it
//! ```

use super::filling::{Case, offer_cases, on_whole_line, reach};
use super::prelude::*;

pub(super) const STRATEGY: Deductions = Deductions::new(
    Info::new("x-sum-length", "X-sum length")
        .for_clues(&["x-sum"])
        .described(
            "The first digit of an X-sum says how many cells make it, so only some digits can come \
             first. Once few are left, list the digits for each: the rest of the line takes the others.",
        ),
    &[lengths, fillings],
);

fn lengths(view: ClueView<'_>, sink: &mut Sink<'_>) -> Flow {
    let sum = view.clue.value();
    let makes = |&first: &Digit| {
        let rest = reach(view.digits().without(first), first.index());
        let rest = rest.zip(sum.checked_sub(worth(first)));
        rest.is_some_and(|((least, most), rest)| (least..=most).contains(&rest))
    };
    let firsts: DigitSet = view.digits().iter().filter(makes).collect();
    view.confine(sink, &view.cells()[..1], firsts, || {
        Reason::new(sentence!(
            "The first digit of an X-sum counts its cells. To make {sum}, that must be {firsts}",
            firsts = Sentence::or(firsts),
            sum
        ))
    })
}

fn fillings(view: ClueView<'_>, sink: &mut Sink<'_>) -> Flow {
    let (grid, cells) = (view.grid, view.cells());
    let mut cases = Vec::new();
    for first in grid.options(cells[0]) {
        sink.spend(cells.len().pow(3) as u64 / 4)?;
        let mut options = grid.options_of(cells);
        options.iter_mut().for_each(|own| own.remove(first));
        options[0] = DigitSet::of(first);
        cases.extend(Case::new(options, 0..first.index() + 1, view.clue.value()));
    }
    offer_cases(view, sink, &cases, |case| {
        sentence!("with {it} first", it = digit(case.stretch.end as u32))
    })?;
    let firsts = (cases.iter()).fold(DigitSet::EMPTY, |all, case| all | case.options[0]);
    view.confine(sink, &cells[..1], firsts, || {
        let words = sentence!(
            "With {lost} first, so many cells can't make {name} from their candidates",
            lost = Sentence::or(grid.options(cells[0]) - firsts),
            name = view.name(),
        );
        on_whole_line(view, words)
    })
}
