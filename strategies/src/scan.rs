//! Ways of looking over a grid that several families share.

use pencilmark_core::{Candidate, CellSet, DigitSet, Geometry, Grid, House, Sink};

/// Every house, in the order in which people look: boxes and the like, then rows and columns.
pub(crate) fn houses_boxes_first<S: CellSet>(
    geometry: &Geometry<S>,
) -> impl Iterator<Item = House> {
    let houses = geometry.houses();
    let (lines, rest) = houses.split_at(houses.partition_point(|own| own.kind().is_line()));
    rest.iter().chain(lines).copied()
}

/// The candidates of `cells` that are among `digits`.
pub(crate) fn candidates_among<S: CellSet>(
    grid: &Grid<'_, S>,
    cells: S,
    digits: DigitSet,
) -> impl Iterator<Item = Candidate> {
    cells.iter().flat_map(move |cell| {
        let digits = grid.candidates(cell) & digits;
        digits.iter().map(move |digit| Candidate::new(cell, digit))
    })
}

/// The cells that have just one of `digits`, and those that have several.
#[inline]
pub(crate) fn with_one_and_several<S: CellSet>(grid: &Grid<'_, S>, digits: DigitSet) -> (S, S) {
    let (mut once, mut twice) = (S::EMPTY, S::EMPTY);
    for digit in digits {
        twice |= once & grid.places(digit);
        once |= grid.places(digit);
    }
    (once - twice, twice)
}

/// Whether the sink takes every conclusion and no reasons, so that neither order nor argument matters.
pub(crate) fn wants_only_conclusions(sink: &Sink<'_>) -> bool {
    sink.wants_all() && !sink.wants_explanations()
}
