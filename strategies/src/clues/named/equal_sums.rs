//! Region sum lines and zippers: any two of their parts have the same sum.

use super::prelude::*;
use crate::clues::sums;

pub(super) const STRATEGY: Deductions = Deductions::new(
    Info::new("equal-sums", "Equal sums")
        .for_clues(&["region-sum", "region-total", "zipper"])
        .described(
            "The parts of a region sum line, and the pairs of a zipper, share one total. The least \
             that a long part can make lifts a short one, and the most that a short part can make \
             caps a long one.",
        ),
    &[common_total],
);

fn common_total(view: ClueView<'_>, sink: &mut Sink<'_>) -> Flow {
    let kind = view.clue.clue().info().name();
    let rule = || sentence!("The parts of a {kind} have equal sums", kind);
    sums::of_clue(view, sink, &rule)
}
