//! Suguru: a region of N cells holds each digit up to N, and no digit touches itself.
//!
//! ```text
//! [ 3 3 ]      the region has its 3 in one of these two cells,
//!   x x        so no cell that touches both is 3
//! ```

use std::iter::once;

use super::prelude::*;

pub(super) const REGION: Deductions = Deductions::new(
    Info::new("suguru-region", "Suguru region")
        .for_clues(&["suguru"])
        .described(
            "A Suguru region of three cells holds 1, 2 and 3, and nothing higher. If one of its \
             digits has just one place left there, it goes in it.",
        ),
    &[sizes, only_place],
)
.plain();

pub(super) const TOUCH: Deductions = Deductions::new(
    Info::new("suguru-touch", "Suguru touch")
        .for_clues(&["suguru"])
        .described(
            "In Suguru, find all the places that a digit has left in a region. A cell that touches \
             every one of them can't hold that digit.",
        ),
    &[touching_all],
);

/// The cells of each region that is not yet full, and the digits that it holds.
fn regions(view: ClueView<'_>) -> impl Iterator<Item = (&[Cell], DigitSet)> {
    let groups = view.clue.board().groups();
    let regions = groups.filter(|own| !own.0.kind().is_line());
    regions
        .filter(move |own| own.1.iter().any(|&cell| view.grid.is_open(cell)))
        .map(|(_, cells)| (cells, span(1, cells.len() as u32)))
}

fn name(cells: &[Cell]) -> Sentence {
    sentence!("the region at {first}", first = cells[0])
}

fn sizes(view: ClueView<'_>, sink: &mut Sink<'_>) -> Flow {
    regions(view).try_for_each(|(cells, digits)| {
        view.confine(sink, cells, digits, || {
            let template = match cells.len() {
                1 => "A region of one cell holds a 1",
                _ => "A region of {count} cells holds {digits}",
            };
            let (count, digits) = (number(cells.len()), Sentence::and(digits));
            Reason::new(sentence!(template, count, digits)).about(name(cells), cells.to_vec())
        })
    })
}

fn only_place(view: ClueView<'_>, sink: &mut Sink<'_>) -> Flow {
    for (cells, digits) in regions(view) {
        for digit in digits {
            let [home] = view.grid.homes(digit, cells)[..] else {
                continue;
            };
            view.offer(
                sink,
                view.grid.keeping(once((home, DigitSet::of(digit)))),
                || {
                    let words = "In {name}, {digit} fits only in {home}";
                    let reason = Reason::new(sentence!(words, name = name(cells), digit, home));
                    (reason.given(cells.to_vec())).about(name(cells), cells.to_vec())
                },
            )?;
        }
    }
    Flow::Continue(())
}

fn touching_all(view: ClueView<'_>, sink: &mut Sink<'_>) -> Flow {
    let grid = view.grid;
    regions(view).try_for_each(|(cells, digits)| {
        let locks = Locks::new(grid, digits, |digit| grid.homes(digit, cells));
        view.offer(sink, locks.effects(grid), || {
            let lead = "No digit touches itself. {name} has";
            let reason = locks.reason(grid, sentence!(lead, name = name(cells).capitalized()));
            (reason.given(cells.to_vec())).about(name(cells), cells.to_vec())
        })
    })
}
