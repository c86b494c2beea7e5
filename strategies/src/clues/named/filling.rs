//! For clues on a whole line: a stretch of it makes a sum, and the rest takes the other digits.

use std::ops::Range;

use pencilmark_core::Fact;
use pencilmark_search::conditions::{combinations, narrow_to_combinations};

use super::prelude::*;

/// As many as a person would write down.
const MOST_CASES: usize = 5;
const MOST_WAYS: usize = 12;

/// What cells with these options can hold if they share out `set`, unless they can't.
pub(super) fn fitted(options: &[DigitSet], set: DigitSet) -> Option<Few<DigitSet>> {
    let mut options = Few::from_slice(options);
    narrow_to_combinations(&mut options, &[set]);
    (!options.contains(&DigitSet::EMPTY)).then_some(options)
}

/// The least and the most that `count` different digits of `pool` make.
pub(super) fn reach(pool: DigitSet, count: usize) -> Option<(u32, u32)> {
    let spare = pool.len().checked_sub(count)?;
    let (low, high) = (pool.iter().take(count), pool.iter().skip(spare));
    Some((low.map(worth).sum(), high.map(worth).sum()))
}

/// One place for the stretch, with the sets of digits that it can hold there.
pub(super) struct Case {
    pub(super) stretch: Range<usize>,
    /// Empty if they are too many to work out.
    pub(super) ways: Vec<DigitSet>,
    /// What each cell of the line can then hold.
    pub(super) options: Few<DigitSet>,
}

impl Case {
    /// `options` are those of the whole line, once the case has had its say on them.
    pub(super) fn new(options: Few<DigitSet>, stretch: Range<usize>, sum: u32) -> Option<Self> {
        if options.contains(&DigitSet::EMPTY) {
            return None;
        }
        let Some(mut ways) = combinations(&options[stretch.clone()], sum as i32) else {
            let ways = Vec::new();
            return Some(Self {
                stretch,
                ways,
                options,
            });
        };
        let all = span(1, options.len() as u32);
        let mut kept = Few::from_elem(DigitSet::EMPTY, options.len());
        ways.retain(|&way| {
            let side = |at| {
                if stretch.contains(&at) {
                    way
                } else {
                    all - way
                }
            };
            let split: Few<DigitSet> = (0..options.len())
                .map(|at| options[at] & side(at))
                .collect();
            let filled = fitted(&split, all);
            let cells = kept.iter_mut().zip(filled.iter().flatten());
            cells.for_each(|(kept, &own)| *kept |= own);
            filled.is_some()
        });
        (!ways.is_empty()).then_some(Self {
            stretch,
            ways,
            options: kept,
        })
    }
}

/// Offers what all `cases` agree on, if they are few. `label` says where one has its stretch.
pub(super) fn offer_cases(
    view: ClueView<'_>,
    sink: &mut Sink<'_>,
    cases: &[Case],
    label: impl Fn(&Case) -> Sentence,
) -> Flow {
    let ways: usize = cases.iter().map(|case| case.ways.len()).sum();
    let is_known = |case: &Case| !case.ways.is_empty();
    if !(1..=MOST_CASES).contains(&cases.len()) || ways > MOST_WAYS || !cases.iter().all(is_known) {
        return Flow::Continue(());
    }
    let kept = view.cells().iter().enumerate().map(|(at, &cell)| {
        let add = |all, case: &Case| all | case.options[at];
        (cell, cases.iter().fold(DigitSet::EMPTY, add))
    });
    view.offer(sink, view.grid.keeping(kept), || {
        let told = cases.iter().map(|case| {
            let ways = case.ways.iter().map(|&way| match way.len() {
                0 => "nothing".into(),
                _ => Sentence::join("+", way),
            });
            sentence!(
                "{ways} {label}",
                ways = Sentence::or(ways),
                label = label(case)
            )
        });
        let words = sentence!(
            "{name} can only be {cases}. The rest of the line takes the other digits",
            name = view.name(),
            cases = Sentence::join("; or ", told),
        );
        on_whole_line(view, words)
    })
}

/// A reason that rests on every cell of the line, and on its having each digit.
pub(super) fn on_whole_line(view: ClueView<'_>, words: Sentence) -> Reason {
    Reason::new(words)
        .given(view.cells().iter().copied())
        .citing(line_facts(view))
}

fn line_facts(view: ClueView<'_>) -> impl Iterator<Item = Fact> {
    let grid = view.grid;
    let is_line = move |house: &_| {
        grid.cells(*house)
            .iter()
            .all(|at| view.cells().contains(at))
    };
    let houses = grid.houses().iter().copied().find(is_line).into_iter();
    houses.flat_map(move |house| {
        let digits = view.digits().iter();
        digits.map(move |digit| grid.house_fact(house, digit))
    })
}
