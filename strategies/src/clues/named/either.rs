//! Clues that are one thing or another: once all but one of the things fail, the last holds.

use pencilmark_core::clues::{Filling, Site};

use super::prelude::*;

pub(super) const STRATEGY: Deductions = Deductions::new(
    Info::new("either-case", "Which rule holds")
        .for_clues(&["either"])
        .reading_no_numbers()
        .described(
            "A clue may obey one rule or another. When its candidates leave room for only one \
             of them, use it as a clue of that kind.",
        ),
    &[last_case],
);

fn last_case(view: ClueView<'_>, sink: &mut Sink<'_>) -> Flow {
    let options = |cell| view.grid.options(cell);
    let cases = view.clue.parts();
    let (alive, dead): (Vec<_>, Vec<_>) = cases.partition(|own| own.holds(&Filling::new(&options)));
    let ([last], [_, ..], [whole]) = (&alive[..], &dead[..], view.primitives()) else {
        return Flow::Continue(());
    };
    let effects = view.narrowed(whole, sink)?;
    view.offer(sink, effects, || {
        let name = |case: &Site<'_>| match case.cells() == view.cells() {
            true => sentence!("the {kind}", kind = case.clue().name().to_owned()),
            false => case.name(),
        };
        let words = sentence!(
            "The candidates of {whole} leave no room for {dead}, so {last} holds there",
            whole = view.name(),
            dead = Sentence::or(dead.iter().map(name)),
            last = name(last),
        );
        Reason::ending_in(words, ". By its rule, {it}.").given(whole.cells().iter().copied())
    })
}
