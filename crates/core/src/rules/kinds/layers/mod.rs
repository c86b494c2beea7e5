//! Rules on further unknowns: shading, doublers, and regions that the solver draws.

mod area;
mod doppelganger;
mod doublers;
mod region_count;
mod regions;
mod shading;

use crate::rules::kinds::prelude::*;

pub(super) static ALL: &[&dyn Kind] = &[
    &area::Connected,
    &shading::YinYang,
    &shading::Shade::Shaded,
    &shading::Shade::Unshaded,
    &doublers::Doublers,
    &regions::DrawnRegions,
    &region_count::RegionCount::Along,
    &region_count::RegionCount::Among,
    &doppelganger::Doppelganger,
];

/// Whether the cells whose unknown is `mark` may hold different digits and, if `is_house`, all of them.
fn may_pick(
    clue: &Site<'_>,
    digits: &Filling<'_>,
    layer: &Layer,
    mark: Digit,
    is_house: bool,
) -> bool {
    let twins = layer.cells().iter().zip(clue.size().cells());
    let twins = Vec::from_iter(
        twins.map(|(&unknown, cell)| (digits.options(unknown), digits.options(cell))),
    );
    let picked = twins
        .iter()
        .filter(|own| own.0 == DigitSet::of(mark))
        .map(|own| own.1);
    let known = picked.clone().filter_map(DigitSet::single);
    let taken: DigitSet = known.clone().collect();
    let has_place = |digit| {
        twins
            .iter()
            .any(|own| own.0.contains(mark) && own.1.contains(digit))
    };
    taken.len() == known.count()
        && picked
            .clone()
            .all(|own| own.len() == 1 || !own.is_subset(taken))
        && (!is_house || clue.size().digits().iter().all(has_place))
}

/// The grid's cells and their unknowns.
fn with_grid(clue: &Site<'_>, layer: &Layer) -> Vec<Cell> {
    clue.size()
        .cells()
        .chain(layer.cells().iter().copied())
        .collect()
}
