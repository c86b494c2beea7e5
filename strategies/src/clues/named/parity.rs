//! Odd and even cells: the filter, and counting them in a house.

use super::prelude::*;
use crate::clues::classes;

pub(super) const STRATEGY: Deductions = Deductions::new(
    Info::new("odd-even", "Odd and even cells")
        .for_clues(&["odd", "even"])
        .described(
            "A cell that is marked odd or even loses the other digits. Once a house has as many \
             even cells as there are even digits, its other cells are odd, and the reverse.",
        ),
    &[filter, count],
)
.plain();

fn class(view: ClueView<'_>) -> DigitSet {
    let fits = |digit: &Digit| worth(*digit).is_multiple_of(2) == (view.kind() == "even");
    view.digits().iter().filter(fits).collect()
}

fn filter(view: ClueView<'_>, sink: &mut Sink<'_>) -> Flow {
    let class = class(view);
    let mut cells = Few::from_slice(view.cells());
    cells.retain(|cell| view.grid.exceeds(*cell, class));
    view.confine(sink, &cells, class, || {
        let kind = view.kind();
        let name = sentence!("the {kind} mark on {cell}", kind, cell = cells[0]);
        let words = sentence!("A cell that is marked {kind} has an {kind} digit", kind);
        Reason::new(words).about(name, cells.clone())
    })
}

fn count(view: ClueView<'_>, sink: &mut Sink<'_>) -> Flow {
    let noun = || sentence!("{kind} digits", kind = view.kind());
    classes::count(view, sink, class(view), noun)
}
