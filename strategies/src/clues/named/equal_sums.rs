//! Region sum lines, zippers, magic squares and the like: any two of their parts have the same sum.

use super::prelude::*;
use crate::clues::sums;

pub(super) const STRATEGY: Deductions = Deductions::new(
    Info::new("equal-sums", "Equal sums")
        .for_clues(&[
            "region-sum",
            "region-total",
            "zipper",
            "equal-sums",
            "magic-square",
            "sequence",
        ])
        .described(
            "The parts of a region sum line, and the pairs of a zipper, share one total. The least \
             that a long part can make lifts a short one, and the most that a short part can make \
             caps a long one.",
        ),
    &[magic_pattern, common_total],
);

fn common_total(view: ClueView<'_>, sink: &mut Sink<'_>) -> Flow {
    let kind = view.clue.clue().info().name();
    let rule = || match view.kind() {
        "equal-sums" => "Cages that are marked alike have equal sums".into(),
        "magic-square" => "The lines of a magic square have equal sums".into(),
        "sequence" => "Each digit of a sequence line is halfway between its neighbours".into(),
        _ => sentence!("The parts of a {kind} have equal sums", kind),
    };
    sums::of_clue(view, sink, &rule)
}

/// There is one magic square of 1 to 9, but for turning it.
fn magic_pattern(view: ClueView<'_>, sink: &mut Sink<'_>) -> Flow {
    if view.kind() != "magic-square"
        || view.digits().len() != 9
        || !view.clue.is_house(view.cells())
    {
        return Flow::Continue(());
    }
    let (five, cells) = (span(5, 5), view.clue.scope());
    let even: DigitSet = [2, 4, 6, 8].into_iter().filter_map(Digit::new).collect();
    let kept = cells.iter().enumerate().map(|(at, &cell)| match at {
        4 => (cell, five),
        0 | 2 | 6 | 8 => (cell, even),
        _ => (cell, view.digits() - even - five),
    });
    view.offer(sink, view.grid.keeping(kept), || {
        let words = "Each line of a magic square of 1 to 9 makes 15. The middle is on four lines, and only 5 \
                     is in four such sums. A corner is on three, and only the even digits are in three";
        Reason::stated(words.into()).given(cells.iter().copied())
    })
}
