//! Sandwiches: where the crusts can stand, and what fills the space between them.
//!
//! ```text
//! 33 | 19 19 x x x x x 19 19      33 takes six cells, so the crusts are seven apart
//! ```

use std::ops::Range;

use super::filling::{Case, offer_cases, on_whole_line, reach};
use super::prelude::*;

/// As many as a person would write down.
const MOST_PLACES: usize = 8;

pub(super) const CRUSTS: Deductions = Deductions::new(
    Info::new("sandwich-crusts", "Sandwich crusts")
        .for_clues(&["sandwich"])
        .described(
            "A sandwich's sum allows only some lengths of filling, and so only some places for its \
             crusts, the 1 and the 9. Where they are known, there may be just one filling.",
        ),
    &[lengths, only_filling],
)
.plain();

pub(super) const FILLING: Deductions = Deductions::new(
    Info::new("sandwich-filling", "Sandwich filling")
        .for_clues(&["sandwich"])
        .described(
            "Once a sandwich's crusts have few places left, list the digits that can make its sum \
             between them. The rest of the line takes the others.",
        ),
    &[fillings],
);

fn crusts(view: ClueView<'_>) -> DigitSet {
    span(1, 1) | span(view.clue.top(), view.clue.top())
}

/// The numbers of cells that can make the sum.
fn filling_lengths(view: ClueView<'_>) -> impl Iterator<Item = usize> + Clone {
    let (pool, sum) = (view.digits() - crusts(view), view.clue.value());
    let makes = move |&length: &usize| {
        reach(pool, length).is_some_and(|(least, most)| (least..=most).contains(&sum))
    };
    (0..=pool.len()).filter(makes)
}

/// Each stretch that has the right length and crusts around it, with the line's options then.
fn stretches(view: ClueView<'_>) -> impl Iterator<Item = (Range<usize>, Few<DigitSet>)> {
    let (options, crusts) = (view.grid.options_of(view.cells()), crusts(view));
    let side = options.len();
    let all = filling_lengths(view)
        .flat_map(move |length| (1..side - length).map(move |start| start..start + length));
    all.filter_map(move |stretch| {
        let (before, after) = (stretch.start - 1, stretch.end);
        let other = |own: DigitSet| match (own & crusts).len() {
            1 => crusts - own,
            _ => own & crusts,
        };
        let mut kept: Few<DigitSet> = options.iter().map(|&own| own - crusts).collect();
        kept[before] = options[before] & other(options[after]);
        kept[after] = options[after] & other(options[before]);
        (!kept.contains(&DigitSet::EMPTY)).then_some((stretch, kept))
    })
}

/// What `cases` say about the crusts alone.
fn crust_places<'a>(
    view: ClueView<'_>,
    cases: impl Iterator<Item = &'a Few<DigitSet>> + Clone,
) -> Few<(Cell, DigitSet)> {
    let (crusts, filling) = (crusts(view), view.digits() - crusts(view));
    let cells = view.cells().iter().enumerate().map(|(at, &cell)| {
        let all = (cases.clone()).fold(DigitSet::EMPTY, |all, options| all | options[at]);
        (
            cell,
            if all.is_subset(crusts) {
                all
            } else {
                all | filling
            },
        )
    });
    cells.collect()
}

fn around(view: ClueView<'_>, stretch: &Range<usize>) -> Sentence {
    let (before, after) = (view.cells()[stretch.start - 1], view.cells()[stretch.end]);
    sentence!("{before} and {after}", before, after)
}

fn lengths(view: ClueView<'_>, sink: &mut Sink<'_>) -> Flow {
    let stretches = Vec::from_iter(stretches(view));
    sink.spend(view.cells().len().pow(3) as u64 / 4)?;
    let kept = crust_places(view, stretches.iter().map(|own| &own.1));
    view.offer(sink, view.grid.keeping(kept), || {
        let lengths = Vec::from_iter(filling_lengths(view));
        let mut words = sentence!(
            match lengths[..] {
                [0] => "{name} has nothing between its {crusts}",
                [1] => "{name} has one cell between its {crusts}",
                _ => "{name} has {lengths} cells between its {crusts}",
            },
            name = view.name(),
            lengths = Sentence::or(lengths.iter().copied().map(number)),
            crusts = Sentence::and(crusts(view)),
        );
        if (1..=MOST_PLACES).contains(&stretches.len()) {
            let places = stretches.iter().map(|own| around(view, &own.0));
            let places = Sentence::join(", or ", places);
            words.push(sentence!(". Those can only be {places}", places));
        } else {
            words.push(". Each of those needs the other at such a distance");
        }
        on_whole_line(view, words)
    })
}

fn between(view: ClueView<'_>, case: &Case) -> Sentence {
    sentence!("between {it}", it = around(view, &case.stretch))
}

fn only_filling(view: ClueView<'_>, sink: &mut Sink<'_>) -> Flow {
    let Ok([(stretch, options)]) = <[_; 1]>::try_from(Vec::from_iter(stretches(view))) else {
        return Flow::Continue(());
    };
    let case = Case::new(options, stretch, view.clue.value());
    let case = case.filter(|own| own.ways.len() == 1);
    offer_cases(view, sink, case.as_slice(), |own| between(view, own))
}

fn fillings(view: ClueView<'_>, sink: &mut Sink<'_>) -> Flow {
    let mut cases = Vec::new();
    for (stretch, options) in stretches(view) {
        sink.spend(view.cells().len().pow(3) as u64 / 4)?;
        cases.extend(Case::new(options, stretch, view.clue.value()));
    }
    let label = |case: &Case| between(view, case);
    offer_cases(view, sink, &cases, label)?;
    if !(1..=MOST_PLACES).contains(&cases.len()) {
        return Flow::Continue(());
    }
    let kept = crust_places(view, cases.iter().map(|case| &case.options));
    view.offer(sink, view.grid.keeping(kept), || {
        let words = sentence!(
            "The candidates can make {name} only {places}",
            name = view.name(),
            places = Sentence::join(", or ", cases.iter().map(label)),
        );
        on_whole_line(view, words)
    })
}
