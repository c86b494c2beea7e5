//! Kropki dots, Xs and Vs: the digits that have no partner at all, and those that have none left.

use super::prelude::*;
use crate::clues::{partner, sums};

pub(super) const KROPKI: Deductions = Deductions::new(
    Info::new("dot-partner", "Dot partner")
        .for_clues(&["white-dot", "black-dot"])
        .described(
            "A digit beside a white dot needs a consecutive one across it, and one beside a black \
             dot its double or its half. So a black dot has no 5, 7 or 9, and each candidate needs a \
             partner in the other cell.",
        ),
    &[unpaired, partners],
);

pub(super) const XV: Deductions = Deductions::new(
    Info::new("xv-pair", "XV pair")
        .for_clues(&["x", "v"])
        .described(
            "A V is 1+4 or 2+3, and an X pairs a low digit with a high one, so it has no 5. Each \
             candidate needs the digit that completes the sum in the other cell.",
        ),
    &[unpaired, partners, pair_of_digits],
);

/// What the two digits do, as in "differ by 2".
fn relation(view: ClueView<'_>) -> Sentence {
    match (view.kind(), view.clue.value()) {
        ("x", _) => "add up to 10".into(),
        ("v", _) => "add up to 5".into(),
        ("white-dot", 1) => "are consecutive".into(),
        ("white-dot", gap) => sentence!("differ by {gap}", gap),
        (_, 2) => "are one twice the other".into(),
        (_, ratio) => sentence!("are one {ratio} times the other", ratio),
    }
}

fn unpaired(view: ClueView<'_>, sink: &mut Sink<'_>) -> Flow {
    partner::unpaired(view, sink, |digits| {
        sentence!(
            "The digits beside {name} {relation}. No other digit does that with {digits}",
            name = view.name(),
            relation = relation(view),
            digits
        )
    })
}

fn partners(view: ClueView<'_>, sink: &mut Sink<'_>) -> Flow {
    partner::support(view, sink, |pair, _| {
        Reason::new(sentence!(
            "The digits beside {name} {relation}. {holds}",
            name = view.name(),
            relation = relation(view),
            holds = view.holds(pair.from),
        ))
    })
}

fn pair_of_digits(view: ClueView<'_>, sink: &mut Sink<'_>) -> Flow {
    sums::of_clue(view, sink, |_| {
        let (name, relation) = (view.name(), relation(view));
        sentence!("The digits beside {name} {relation}", name, relation)
    })
}
