//! Whispers: no middle digit, polarity, and far enough partners.
//!
//! ```text
//! 1234 - 6789 - 1234 - 6789      neighbours are 5 apart, so low and high take turns
//! ```

use super::prelude::*;
use crate::clues::{classes, partner};

pub(super) const STRATEGY: Deductions = Deductions::new(
    Info::new("whisper-gap", "Whisper gap")
        .for_clues(&["whisper", "dutch-whisper"])
        .described(
            "Neighbours on a whisper differ by at least 5, so it has no 5, low and high digits take \
             turns, a 4 needs a 9 and a 6 needs a 1. On a Dutch whisper the gap is 4, and a 5 touches \
             only 1 or 9.",
        ),
    &[no_middle, polarity, partners, count],
)
.plain();

fn rule(view: ClueView<'_>) -> Sentence {
    let (kind, gap) = (view.clue.clue().info().name(), view.clue.value());
    sentence!("Neighbours on a {kind} differ by at least {gap}", kind, gap)
}

fn no_middle(view: ClueView<'_>, sink: &mut Sink<'_>) -> Flow {
    partner::unpaired(view, sink, |digits| {
        let words = "{rule}. No digit is that far from {digits}";
        sentence!(words, rule = rule(view), digits)
    })
}

/// The low digits and the high ones, if the gap is so wide that each needs the other for a neighbour.
fn poles(view: ClueView<'_>) -> Option<[(DigitSet, &'static str); 2]> {
    let (gap, top) = (view.clue.value(), view.clue.top());
    let (low, high) = (span(1, top.checked_sub(gap)?), span(gap + 1, top));
    (!low.intersects(high)).then_some([(low, "low"), (high, "high")])
}

fn polarity(view: ClueView<'_>, sink: &mut Sink<'_>) -> Flow {
    let (grid, cells) = (view.grid, view.cells());
    let Some(poles) = poles(view) else {
        return Flow::Continue(());
    };
    let pole_of = |cell| (0..2).find(|&pole| grid.options(cell).is_subset(poles[pole].0));
    let known = (0..cells.len()).filter_map(|at| Some((at, pole_of(cells[at])?)));
    let Some((anchor, pole)) = known.min_by_key(|&(at, _)| grid.options(cells[at]).len()) else {
        return Flow::Continue(());
    };
    let pole_at = |at: usize| (at + anchor + pole) % 2;
    let loses = |&at: &usize| grid.exceeds(cells[at], poles[pole_at(at)].0);
    let changed = (0..cells.len()).filter(loses);
    let kept = changed.clone().map(|at| (cells[at], poles[pole_at(at)].0));
    view.offer(sink, grid.trimming(kept), || {
        let clauses = (0..2).filter_map(|side| {
            let own = changed.clone().filter(|&at| pole_at(at) == side);
            let template = match own.clone().count() {
                0 => return None,
                1 => "{cells} is {pole} ({digits})",
                _ => "{cells} are {pole} ({digits})",
            };
            let (digits, pole) = poles[side];
            let (cells, digits) = (own.map(|at| cells[at]), Sentence::join("/", digits));
            let cells = Sentence::and(cells);
            Some(sentence!(template, cells, pole, digits))
        });
        let words = sentence!(
            "{rule}. {anchor} is {pole}, so by turns {clauses}.",
            rule = rule(view),
            anchor = cells[anchor],
            pole = poles[pole].1,
            clauses = Sentence::join(", and ", clauses),
        );
        let reason = Reason::complete(words).given([cells[anchor]]);
        reason.marking(grid, view.digits(), &[cells[anchor]])
    })
}

fn partners(view: ClueView<'_>, sink: &mut Sink<'_>) -> Flow {
    partner::support(view, sink, |_, _, known| {
        Reason::new(sentence!("{rule}. {known}", rule = rule(view), known))
    })
}

fn count(view: ClueView<'_>, sink: &mut Sink<'_>) -> Flow {
    let mut poles = poles(view).into_iter().flatten();
    poles.try_for_each(|(class, pole)| {
        classes::count(view, sink, class, || sentence!("{pole} digits", pole))
    })
}
