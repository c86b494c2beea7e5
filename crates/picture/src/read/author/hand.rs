//! The evidence that a digit was written by hand.

use pencilmark_core::Cell;

use super::{Grid, Mark, log_odds};
use crate::model::{PATCH, Patch};
use crate::pixels::{mean, median};

/// Where nothing is plainly written by hand, a smudged digit is more likely print. Returns by how much.
pub(super) fn weigh_hands(marks: &mut [Mark], fewest: usize, is_clean: bool) -> f32 {
    if marks.iter().filter(|mark| mark.odds < 0.0).count() < fewest {
        // The puzzle itself was copied by hand, or is set in a script.
        marks.iter_mut().for_each(|mark| mark.odds = -4.0);
        return 0.0;
    }
    let written = mean(marks.iter().map(|mark| f32::from(mark.odds > 3.0)));
    let unseen = if is_clean { 0.0005 } else { 0.005 };
    let prior = (log_odds((written + unseen).min(0.5)) + 0.5).min(0.5);
    marks.iter_mut().for_each(|mark| mark.odds += prior);
    prior
}

/// The digits that are plainly printed and plainly written show how the two differ in this picture.
pub(super) fn weigh_traits(marks: &mut [Mark]) {
    /// How much each trait may be expected to vary even in print.
    const LEAST_SPREADS: [f32; 4] = [0.1, 0.04, 0.1, 0.1];
    let traits_of = |test: fn(f32) -> bool| {
        Vec::from_iter(
            marks
                .iter()
                .filter(|mark| test(mark.odds))
                .map(|mark| mark.traits),
        )
    };
    let kinds = [traits_of(|odds| odds < -4.0), traits_of(|odds| odds > 2.0)];
    if kinds.iter().any(|kind| kind.len() < 2) {
        return;
    }
    for (at, least) in LEAST_SPREADS.into_iter().enumerate() {
        let [printed, written] = kinds
            .each_ref()
            .map(|kind| median(kind.iter().map(|traits| traits[at])));
        let strays = kinds
            .iter()
            .zip([printed, written])
            .flat_map(|(kind, usual)| kind.iter().map(move |traits| (traits[at] - usual).abs()));
        let spread = (1.3 * mean(strays)).max(least);
        for mark in &mut *marks {
            let evidence = (written - printed) * (mark.traits[at] - printed.midpoint(written))
                / spread.powi(2);
            mark.odds += evidence.clamp(-5.0, 5.0);
        }
    }
}

/// Print is the same each time, and a hand is not.
pub(super) fn weigh_twins(marks: &mut [Mark], grid: &Grid) {
    if grid.is_clean || marks.iter().all(|mark| mark.odds < 2.0) {
        return;
    }
    let printed = Vec::from_iter(
        marks
            .iter()
            .filter(|mark| mark.odds < -6.0)
            .map(|mark| mark.cell),
    );
    let likeness_to_print = |cell: Cell| {
        let is_twin = |&&other: &&Cell| {
            other != cell && grid.look(other).best().0 == grid.look(cell).best().0
        };
        let patch = grid.sheet.cell_patch(cell);
        printed
            .iter()
            .filter(is_twin)
            .map(|&twin| likeness(&patch, &grid.sheet.cell_patch(twin)))
            .reduce(f32::max)
    };
    let usual = median(printed.iter().filter_map(|&cell| likeness_to_print(cell)));
    for mark in marks
        .iter_mut()
        .filter(|mark| mark.odds.abs() < 10.0 && usual > 0.0)
    {
        let gap = likeness_to_print(mark.cell).map(|own| usual - own);
        mark.odds += gap.map_or(0.0, |gap| (120.0 * (gap - 0.07)).clamp(-5.0, 10.0));
    }
}

/// A few odd marks that are as dark as the print may be givens with something on them.
pub(super) fn weigh_strays(marks: &mut [Mark]) {
    let print = median(marks.iter().map(|mark| mark.traits[0]));
    let strays = Vec::from_iter(marks.iter_mut().filter(|mark| mark.odds > 0.0));
    if strays.len() <= 4 {
        let dark = strays
            .into_iter()
            .filter(|mark| mark.traits[0] > print - 0.2);
        dark.for_each(|mark| mark.odds = mark.odds.min(1.0));
    }
}

/// The correlation of the middles of two patches, at the best of small shifts.
fn likeness(a: &Patch, b: &Patch) -> f32 {
    let middle = |patch: &Patch, left: usize, top: usize| {
        let values = Vec::from_iter(
            patch
                .chunks(PATCH)
                .skip(top)
                .take(20)
                .flat_map(|row| &row[left..left + 20])
                .copied(),
        );
        let mean = mean(values.iter().copied());
        let length = values
            .iter()
            .map(|value| (value - mean).powi(2))
            .sum::<f32>()
            .sqrt();
        values.into_iter().map(move |value| (value - mean) / length)
    };
    let shifts = (4..=8).flat_map(|left| (4..=8).map(move |top| (left, top)));
    shifts
        .map(|(left, top)| {
            middle(a, 6, 6)
                .zip(middle(b, left, top))
                .map(|(a, b)| a * b)
                .sum()
        })
        .fold(0.0, f32::max)
}
