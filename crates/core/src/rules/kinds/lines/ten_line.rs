//! Ten lines: the line splits into pieces that each add up to 10, or to the line's own number.

use std::collections::BTreeSet;
use std::ops::Range;

use super::numbered;
use crate::rules::kinds::prelude::*;

const LARGEST_SUM: u32 = 100;

pub(super) struct TenLine;

/// Its cells once round, and how much of a piece may lie before the first: any of it, on a loop.
fn cells_and_starts<'a>(clue: &Site<'a>) -> (&'a [Cell], Range<u32>) {
    match clue.cells() {
        [first, .., last] if first == last => (&clue.cells()[1..], 0..clue.value()),
        cells => (cells, 0..1),
    }
}

impl Kind for TenLine {
    fn info(&self) -> KindInfo {
        KindInfo::new("ten-line", "ten line", Form::Line)
            .also_called(&["sum-line"])
            .with_default(|_| 10)
    }

    fn problem(&self, clue: &Site<'_>) -> Option<String> {
        let fits = (1..=LARGEST_SUM).contains(&clue.value());
        (!fits).then(|| format!("needs a sum from 1 to {LARGEST_SUM}"))
    }

    fn holds(&self, clue: &Site<'_>, digits: &Filling<'_>) -> bool {
        let (cells, mut starts) = cells_and_starts(clue);
        starts.any(|start| {
            // What the piece under way may hold so far. At 0 the line may be cut.
            let mut pieces = BTreeSet::from([start]);
            for &cell in cells {
                let longer = pieces
                    .iter()
                    .flat_map(|sum| digits.of(cell).map(move |digit| sum + digit));
                let fitting = longer.filter(|&sum| sum <= clue.value());
                pieces = fitting.map(|sum| sum % clue.value()).collect();
            }
            pieces.contains(&start)
        })
    }

    /// A state is what lay before the first cell, and what the piece under way holds.
    fn lay_out(&self, clue: &Site<'_>, meaning: &mut Meaning) {
        let ((cells, starts), sum) = (cells_and_starts(clue), clue.value());
        let step = |&(start, piece): &(u32, u32), at, digit: u32| {
            let states = starts.clone().map(|own| (own, own)).filter(|_| at == 0);
            let states = states.chain((at > 0).then_some((start, piece)));
            let fitting = states.filter(|own| own.1 + digit <= sum);
            Vec::from_iter(fitting.map(|(start, piece)| (start, (piece + digit) % sum)))
        };
        meaning.automaton(cells, (0, 0), step, |end| end.0 == end.1);
    }

    fn shapes(&self, clue: &Site<'_>) -> Vec<Shape> {
        numbered(
            clue,
            vec![Shape::line(clue.cells(), Ink::Grey, Stroke::Segmented)],
        )
    }
}
