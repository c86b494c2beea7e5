//! Renbans and nabners: the sets of digits that the line can hold.
//!
//! ```text
//! . . . . .      five consecutive digits always include 5; five that never touch are 1 3 5 7 9
//! ```

use pencilmark_core::clues::Demand;
use pencilmark_search::conditions::narrow_to_combinations;

use super::prelude::*;
use crate::clues::obstacles::obstacles;
use crate::clues::partner;

/// As many as a person would write down.
const MOST_SETS: usize = 9;

const RUN: &str = "A renban holds a run of digits";

pub(super) const RENBAN: Deductions = Deductions::new(
    Info::new("renban-run", "Renban run")
        .for_clues(&["renban"])
        .described(
            "A renban holds one run of consecutive digits, so its cells lie within a window, and no \
             run crosses a digit that the line lacks.",
        ),
    &[window, gap],
)
.plain();

pub(super) const RENBAN_SETS: Deductions = Deductions::new(
    Info::new("renban-sets", "Renban sets")
        .for_clues(&["renban"])
        .described(
            "List the runs that a renban can still hold. A digit of them all, such as the 5 of five \
             cells, leaves the cells that see all its homes.",
        ),
    &[sets],
);

pub(super) const NABNER: Deductions = Deductions::new(
    Info::new("nabner-spacing", "Nabner spacing")
        .for_clues(&["nabner"])
        .described(
            "No two digits of a nabner are equal or consecutive, so a digit takes its neighbours off \
             the whole line, and five cells can only be 1, 3, 5, 7 and 9.",
        ),
    &[spacing, sets],
)
.plain();

fn window(view: ClueView<'_>, sink: &mut Sink<'_>) -> Flow {
    partner::support(view, sink, |pair, _, _| {
        let length = view.clue.scope().len();
        Reason::new(sentence!(
            "{RUN}. On one of {length} cells, they differ by at most {reach}. {holds}",
            RUN,
            length = number(length),
            reach = length - 1,
            holds = view.grid.holds(pair.from),
        ))
    })
}

fn gap(view: ClueView<'_>, sink: &mut Sink<'_>) -> Flow {
    let cells = view.clue.scope();
    let (pool, length) = (view.grid.pool(&cells), cells.len() as u32);
    let runs = (1..=view.clue.top()).map(|low| span(low, low + length - 1));
    let unbroken = runs.filter(|run| run.is_subset(pool) && run.len() == cells.len());
    let kept = unbroken.fold(DigitSet::EMPTY, |all, run| all | run);
    view.confine(sink, &cells, kept, || {
        let words = sentence!(
            "No cell of {name} can be {missing}. Its run of {length} digits can't cross such a gap",
            name = view.name(),
            missing = Sentence::or(view.digits() - pool),
            length = number(cells.len()),
        );
        Reason::new(words).given(cells.iter().copied())
    })
}

fn spacing(view: ClueView<'_>, sink: &mut Sink<'_>) -> Flow {
    partner::support(view, sink, |pair, _, _| {
        let words = "No two digits on a nabner line are equal or consecutive. {holds}";
        Reason::new(sentence!(words, holds = view.grid.holds(pair.from)))
    })
}

fn sets(view: ClueView<'_>, sink: &mut Sink<'_>) -> Flow {
    let grid = view.grid;
    for primitive in view.primitives() {
        let (Demand::Sets(all), cells) = (primitive.demand(), primitive.cells()) else {
            continue;
        };
        sink.spend((all.len() * cells.len()) as u64)?;
        let mut options = grid.options_of(cells);
        let fits = |set: &DigitSet| super::filling::fitted(&options, *set).is_some();
        let sets: Few<DigitSet> = all.iter().copied().filter(fits).collect();
        if sets.is_empty() || sets.len() > MOST_SETS {
            continue;
        }
        narrow_to_combinations(&mut options, &sets);
        let opening = || {
            let is_within = |set: &&DigitSet| set.is_subset(grid.pool(cells));
            let template = match all.iter().filter(is_within).count() {
                _ if sets.len() == all.len() => "{name} is {sets}, in some order",
                count if sets.len() == count => {
                    "With no {missing}, {name} is {sets}, in some order"
                }
                _ => "The candidates of {name} allow only {sets}, in some order",
            };
            let sets = Sentence::or(sets.iter().map(|&set| Sentence::join("-", set)));
            let missing = Sentence::or(view.digits() - grid.pool(cells));
            sentence!(template, name = view.name(), sets, missing)
        };
        let kept = cells.iter().copied().zip(options.iter().copied());
        view.offer(sink, grid.keeping(kept), || {
            let pool = sets.iter().fold(DigitSet::EMPTY, |all, &set| all | set);
            let narrow = |own: &mut [DigitSet]| narrow_to_combinations(own, &sets);
            let reason = match obstacles(grid, cells, pool, narrow) {
                Some(known) => Reason::new(sentence!("{it}. {known}", it = opening(), known)),
                None => Reason::stated(opening()),
            };
            reason.given(cells.iter().copied())
        })?;

        let in_all = sets.iter().fold(view.digits(), |all, &set| all & set);
        let locks = Locks::new(grid, in_all, |digit| grid.homes(digit, cells));
        view.offer(sink, locks.effects(grid), || {
            let lead = sentence!("{it}. That puts", it = opening());
            locks.reason(grid, lead).given(cells.iter().copied())
        })?;
    }
    Flow::Continue(())
}
