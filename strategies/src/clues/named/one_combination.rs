//! The plainest use of a sum or a product: only one set of digits can make it.
//!
//! ```text
//! [ 4:  .  . ]      4 in two cells is 1+3
//! [ 11: 13 . ]      with 1 or 3 in its first cell, 11 is 3+8
//! ```

use super::prelude::*;
use super::{arrow, block, cage};
use crate::clues::sums;

pub(super) const STRATEGY: Deductions = Deductions::new(
    Info::new("one-combination", "One combination")
        .for_clues(&["cage", "run", "arrow", "plus", "minus", "times", "divide"])
        .described(
            "Look for a cage, run, block or arrow that only one set of digits can fill, as 4 in two \
             cells is 1+3. Its cells hold nothing else, and a cell that sees them all loses those digits.",
        ),
    &[only_way],
)
.plain();

fn only_way(view: ClueView<'_>, sink: &mut Sink<'_>) -> Flow {
    match view.kind() {
        "arrow" => sums::of_clue_with_one_way(view, sink, &|| arrow::RULE.into()),
        "cage" | "run" | "plus" => sums::of_clue_with_one_way(view, sink, &|| cage::rule(view)),
        _ => block::offer(view, sink, 1),
    }
}
