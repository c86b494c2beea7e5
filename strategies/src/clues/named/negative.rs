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
)
.plain();

fn rule(view: ClueView<'_>) -> Sentence {
    let template = match (view.kind(), view.clue.values()) {
        ("non-consecutive", []) => "Neighbours are never consecutive",
        ("non-consecutive", _) => "Neighbours never differ by {numbers}",
        ("negative-kropki", _) => "Neighbours with no dot are not consecutive, nor double",
        ("negative-black", []) => "With no dot between them, no neighbour is twice the other",
        ("negative-black", _) => "Neighbours with no dot are not in a ratio of {numbers}",
        ("negative-xv", []) => "Neighbours with no X or V don't make 5 or 10",
        ("negative-xv", _) => "Neighbours with no X or V don't make {numbers}",
        (_, []) => "Neighbours with no dot are not consecutive",
        _ => "Neighbours with no dot don't differ by {numbers}",
    };
    let numbers = Sentence::or(view.clue.values().iter().copied());
    sentence!(template, numbers)
}

fn neighbours(view: ClueView<'_>, sink: &mut Sink<'_>) -> Flow {
    partner::support(view, sink, |pair, _, _| {
        let (name, cell) = (view.name(), pair.from);
        let words = sentence!(
            "{rule}. {it}",
            rule = rule(view),
            it = view.grid.holds(cell)
        );
        Reason::new(words).about(sentence!("{cell}, under {name}", cell, name), [cell])
    })
}
