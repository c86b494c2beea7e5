//! Regions that the solver draws. They are lettered in the order of their first cells, so that one
//! drawing is one solution.

use super::area::may_connect;
use super::{may_pick, with_grid};
use crate::rules::kinds::prelude::*;

pub(super) struct DrawnRegions;

fn region_size(clue: &Site<'_>) -> usize {
    clue.size().rows().max(clue.size().columns())
}

fn are_houses(clue: &Site<'_>) -> bool {
    region_size(clue) == clue.size().side()
}

impl Kind for DrawnRegions {
    fn info(&self) -> KindInfo {
        KindInfo::new("drawn-regions", "rule on drawn regions", Form::Grid)
            .also_called(&["chaos", "chaos-construction"])
            .with_unknowns(Unknowns::Regions)
    }

    fn sentence(&self, clue: &Site<'_>) -> String {
        say!(clue, "rule-drawn-regions", count = region_size(clue))
    }

    fn problem(&self, clue: &Site<'_>) -> Option<String> {
        let fits = clue.size().holes().is_empty() && region_size(clue) <= clue.size().side();
        (!fits).then(|| "needs a grid with no holes, and a digit for each cell of a row".into())
    }

    fn scope(&self, clue: &Site<'_>) -> Vec<Cell> {
        with_grid(clue, clue.layer(Unknowns::Regions))
    }

    fn holds(&self, clue: &Site<'_>, digits: &Filling<'_>) -> bool {
        let layer = clue.layer(Unknowns::Regions);
        // Each cell takes the latest letter that it can, which leaves the most to those after it.
        let in_order = layer.cells().iter().try_fold(0, |used, &cell| {
            let letters = digits.options(cell).iter().map(Digit::index);
            Some(used.max(letters.filter(|&letter| letter <= used).last()? + 1))
        });
        in_order.is_some()
            && layer.digits().iter().all(|letter| {
                may_pick(clue, digits, layer, letter, are_houses(clue))
                    && may_connect(
                        clue.size(),
                        digits,
                        layer.cells(),
                        DigitSet::of(letter),
                        Some(region_size(clue)),
                    )
            })
    }

    fn lay_out(&self, clue: &Site<'_>, meaning: &mut Meaning) {
        let layer = clue.layer(Unknowns::Regions);
        let step = |&used: &u32, _, number: u32| {
            let letter = number - clue.bottom();
            (letter <= used).then_some(used.max(letter + 1))
        };
        meaning.automaton(layer.cells(), 0, step, |_| true);
        for letter in layer.digits() {
            meaning.connect(layer.cells(), DigitSet::of(letter), Some(region_size(clue)));
            meaning.pick(layer, letter, are_houses(clue));
        }
    }

    fn shapes(&self, _: &Site<'_>) -> Vec<Shape> {
        Vec::new()
    }
}
