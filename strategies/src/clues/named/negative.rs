//! Negative rules: a digit goes if it clashes with all that the cell next door can be.
//!
//! ```text
//! 45 | x      with no consecutive neighbours, 4 or 5 takes both 4 and 5 from next door
//! ```

use super::prelude::*;
use crate::clues::partner;

pub(super) const STRATEGY: Deductions = Deductions::new(
    Info::new("missing-mark", "Missing mark")
        .for_clues(&[
            "non-consecutive",
            "negative-kropki",
            "negative-white",
            "negative-black",
            "negative-xv",
        ])
        .described(
            "Where all dots, Xs or Vs are given, or no neighbours are consecutive, a bare edge is a \
             clue too. A candidate goes if it would clash with every candidate next door.",
        ),
    &[neighbours],
);

/// What a neighbour may not do, as in "may not be consecutive with it".
fn forbidden(view: ClueView<'_>) -> Sentence {
    let numbers = Sentence::or(view.clue.values().iter().copied());
    match (view.kind(), view.clue.values()) {
        ("negative-kropki", _) => "be consecutive with it, or its double or half".into(),
        ("negative-black", []) => "be its double or half".into(),
        ("negative-black", _) => sentence!("be in a ratio of {numbers} with it", numbers),
        ("negative-xv", []) => "make 5 or 10 with it".into(),
        ("negative-xv", _) => sentence!("make {numbers} with it", numbers),
        (_, []) => "be consecutive with it".into(),
        _ => sentence!("differ from it by {numbers}", numbers),
    }
}

fn neighbours(view: ClueView<'_>, sink: &mut Sink<'_>) -> Flow {
    partner::support(view, sink, |pair, others| {
        let why = match view.kind() {
            "non-consecutive" => "By the non-consecutive rule",
            "negative-xv" => "With no X or V between them",
            _ => "With no dot between them",
        };
        let (name, cell) = (view.name(), pair.from);
        let words = sentence!(
            "{holds}. {why}, {others} may not {forbidden}",
            holds = view.holds(cell),
            why,
            others,
            forbidden = forbidden(view),
        );
        Reason::new(words).about(sentence!("{cell}, under {name}", cell, name), [cell])
    })
}
