//! Killer cages and Kakuro's runs: few sets of different digits make the sum.
//!
//! ```text
//! [ 4:  13  13 ] x x x x x x x      4 in two cells is 1+3, so the cells hold nothing
//!                                   else, and the rest of their row has no 1 or 3
//! ```

use super::prelude::*;
use crate::clues::sums;

pub(super) const KILLER: Deductions = Deductions::new(
    Info::new("cage-combination", "Cage combination")
        .for_clues(&["cage"])
        .described(
            "In Killer Sudoku, list the sets of different digits that make a cage's sum. A \
             digit that fits none of them leaves the cage, and one that is in all of them \
             leaves the cells that see all its places there.",
        ),
    &[combinations],
);

pub(super) const KAKURO: Deductions = Deductions::new(
    Info::new("run-combination", "Run combination")
        .for_clues(&["run"])
        .described(
            "In Kakuro, list the sets of different digits that make a run's sum, and strike out \
             those that the crossing runs don't allow. A digit that fits none of the rest goes.",
        ),
    &[combinations],
);

pub(super) fn rule(view: ClueView<'_>) -> Sentence {
    let kind = view.clue.clue().info().name();
    sentence!("A {kind} adds up to its number", kind)
}

fn combinations(view: ClueView<'_>, sink: &mut Sink<'_>) -> Flow {
    sums::of_clue(view, sink, &|| rule(view))
}
