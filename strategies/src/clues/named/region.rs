//! Cages with no sum, and extra regions that are smaller than a house: naked subsets.

use super::prelude::*;
use crate::subsets::for_each_subset;

const LARGEST_SUBSET: usize = 5;

pub(super) const STRATEGY: Deductions = Deductions::new(
    Info::new("region-subset", "Subset in a region")
        .for_clues(&["cage", "extra-region"])
        .described(
            "The digits of a cage or an extra region differ, even where it is no house. If some of \
             its cells have only as many digits between them, those digits leave the cells that see \
             all their homes.",
        ),
    &[naked],
);

fn naked(view: ClueView<'_>, sink: &mut Sink<'_>) -> Flow {
    let grid = view.grid;
    let mut open = Few::from_slice(view.cells());
    open.retain(|cell| grid.is_open(*cell));
    // The usual subsets cover cells that share a house.
    let is_around = |&house: &_| open.iter().all(|cell| grid.cells(house).contains(cell));
    if open.len() < 2 || grid.houses().iter().any(is_around) {
        return Flow::Continue(());
    }
    for size in 2..=LARGEST_SUBSET.min(open.len()) {
        let options = open.iter().map(|&cell| grid.candidates(cell).bits());
        for_each_subset(options, size, sink, &mut |members, digits, sink| {
            let cells = (0..open.len()).filter(|at| members >> at & 1 == 1);
            let cells: Few<Cell> = cells.map(|at| open[at]).collect();
            let digits = DigitSet::from_bits(digits);
            let locks = Locks::new(grid, digits, |digit| grid.homes(digit, &cells));
            view.offer(sink, locks.effects(grid), || {
                let lead = sentence!(
                    "{cells} differ, as cells of {name}, and can hold only {digits}. That puts",
                    name = view.name(),
                    cells = Sentence::and(cells.iter().copied()),
                    digits = Sentence::and(digits),
                );
                locks.reason(grid, lead).given(cells.iter().copied())
            })
        })?;
    }
    Flow::Continue(())
}
