//! Regions that the solver draws: their letters and their digits. Their shapes are a matter of [`area`](super::area).

use pencilmark_core::clues::Demand;

use super::picked;
use crate::clues::named::prelude::*;

pub(in crate::clues::named) const STRATEGY: Deductions = Deductions::new(
    Info::new("drawn-region-digits", "Digits of a drawn region")
        .for_clues(&["drawn-regions"])
        .reading_no_numbers()
        .described(
            "A region that you draw holds each digit once. A cell whose digit the region has \
             already is outside it, and the only cell that can bring it a digit is inside.",
        ),
    &[letters, |view, sink| {
        picked::once_each(view, sink, "No digit repeats in a region")
    }],
);

fn letters(view: ClueView<'_>, sink: &mut Sink<'_>) -> Flow {
    let mut all = view.primitives().iter();
    let Some(order) = all.find(|own| matches!(own.demand(), Demand::Automaton(_))) else {
        return Flow::Continue(());
    };
    let effects = view.narrowed(order, sink)?;
    view.offer(sink, effects, || {
        let words = "Call the regions A, B and so on, in the order of their first cells";
        Reason::stated(words.into()).given(order.cells().iter().copied())
    })
}
