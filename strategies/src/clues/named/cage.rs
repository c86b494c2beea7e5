//! Killer cages: few sets of different digits make a cage's sum.
//!
//! ```text
//! [ 4:  13  13 ] x x x x x x x      4 in two cells is 1+3, so the cells hold nothing
//!                                   else, and the rest of their row has no 1 or 3
//! ```

use super::prelude::*;
use crate::clues::sums;

pub(super) const STRATEGY: Deductions = Deductions::new(
    Info::new("cage-combination", "Cage combination")
        .for_clues(&["cage"])
        .described(
            "In Killer Sudoku, list the sets of different digits that make a cage's sum. A \
             digit that fits none of them leaves the cage, and one that is in all of them \
             leaves the cells that see all its places there.",
        ),
    &[combinations],
);

fn combinations(view: ClueView<'_>, sink: &mut Sink<'_>) -> Flow {
    sums::of_clue(view, sink, &|| "A cage adds up to its number".into())
}
