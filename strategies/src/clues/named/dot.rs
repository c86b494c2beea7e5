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
)
.plain();

pub(super) const XV: Deductions = Deductions::new(
    Info::new("xv-pair", "XV pair")
        .for_clues(&["x", "v"])
        .described(
            "A V is 1+4 or 2+3, and an X pairs a low digit with a high one, so it has no 5. Each \
             candidate needs the digit that completes the sum in the other cell.",
        ),
    &[unpaired, partners, pair_of_digits],
)
.plain();

fn rule(view: ClueView<'_>) -> Sentence {
    match (view.kind(), view.clue.value()) {
        ("x", _) => "The digits beside an X add up to 10".into(),
        ("v", _) => "The digits beside a V add up to 5".into(),
        ("white-dot", 1) => "The digits beside a white dot are consecutive".into(),
        ("white-dot", gap) => sentence!("The digits beside a white {gap} differ by {gap}", gap),
        (_, 2) => "Across a black dot, one digit is twice the other".into(),
        (_, ratio) => sentence!(
            "Across a black {ratio}, one digit is {ratio} times the other",
            ratio
        ),
    }
}

fn unpaired(view: ClueView<'_>, sink: &mut Sink<'_>) -> Flow {
    partner::unpaired(view, sink, |digits| {
        let words = "{rule}. That leaves no partner for {digits}";
        sentence!(words, rule = rule(view), digits)
    })
}

fn partners(view: ClueView<'_>, sink: &mut Sink<'_>) -> Flow {
    partner::support(view, sink, |_, _, known| {
        Reason::new(sentence!("{rule}. {known}", rule = rule(view), known))
    })
}

fn pair_of_digits(view: ClueView<'_>, sink: &mut Sink<'_>) -> Flow {
    sums::of_clue(view, sink, &|| rule(view))
}
