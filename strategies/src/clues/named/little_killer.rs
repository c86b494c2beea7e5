//! Little killers and other sums whose digits may repeat: extreme sums, bounded box by box.

use super::prelude::*;
use crate::clues::sums;

pub(super) const STRATEGY: Deductions = Deductions::new(
    Info::new("little-killer-sum", "Little killer sum")
        .for_clues(&["little-killer", "sum"])
        .described(
            "A little killer's digits may repeat, but not among cells that see each other. Work out \
             the least and the most that the diagonal can make, box by box: a sum near either end \
             leaves each cell little room.",
        ),
    &[extremes],
);

fn extremes(view: ClueView<'_>, sink: &mut Sink<'_>) -> Flow {
    let kind = view.clue.clue().info().name();
    let rule = || sentence!("The cells of a {kind} add up to its number", kind);
    sums::of_clue(view, sink, &rule)
}
