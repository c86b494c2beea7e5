//! Doppelgänger: there is one digit more than a row has cells, and each row, column and box goes without
//! one of its own. That is never the lowest.

use super::with_grid;
use crate::HouseKind;
use crate::rules::kinds::prelude::*;

pub(super) struct Doppelganger;

/// Each row, column and box: its kind, its cells, and the unknown that it goes without.
fn groups<'a>(
    clue: &Site<'a>,
) -> impl Iterator<Item = (HouseKind, &'a [Cell], Cell)> + Clone + use<'a> {
    let groups = clue
        .board()
        .groups()
        .zip(clue.layer(Unknowns::Missing).cells());
    groups.map(|((house, cells), &missing)| (house.kind(), cells, missing))
}

/// The missing digits of all rows, then of all columns, then of all boxes.
fn by_kind(clue: &Site<'_>) -> Vec<Vec<Cell>> {
    let groups = Vec::from_iter(groups(clue));
    let kinds = groups.chunk_by(|a, b| a.0 == b.0);
    kinds
        .map(|alike| alike.iter().map(|own| own.2).collect())
        .collect()
}

fn missing_around(clue: &Site<'_>, cell: Cell) -> Vec<Cell> {
    groups(clue)
        .filter(|own| own.1.contains(&cell))
        .map(|own| own.2)
        .collect()
}

impl Kind for Doppelganger {
    fn info(&self) -> KindInfo {
        KindInfo::new("doppelganger", "doppelgänger rule", Form::Grid)
            .with_unknowns(Unknowns::Missing)
    }

    fn problem(&self, clue: &Site<'_>) -> Option<String> {
        let fits = groups(clue).all(|own| own.1.len() + 1 == clue.size().side());
        (!fits).then(|| "needs one digit more than each row, column and box has cells".into())
    }

    fn scope(&self, clue: &Site<'_>) -> Vec<Cell> {
        with_grid(clue, clue.layer(Unknowns::Missing))
    }

    fn holds(&self, clue: &Site<'_>, digits: &Filling<'_>) -> bool {
        let is_not_lowest = |cell| digits.may_be(cell, |own| own != clue.bottom());
        groups(clue).all(|(_, cells, missing)| {
            is_not_lowest(missing) && digits.may_differ(&[cells, &[missing]].concat())
        }) && by_kind(clue).iter().all(|alike| digits.may_differ(alike))
            && clue
                .size()
                .cells()
                .all(|cell| is_not_lowest(cell) || digits.may_differ(&missing_around(clue, cell)))
    }

    fn lay_out(&self, clue: &Site<'_>, meaning: &mut Meaning) {
        for (_, cells, missing) in groups(clue) {
            meaning.house(HouseKind::Extra, &[cells, &[missing]].concat());
            meaning.allow(missing, |own| own != clue.bottom());
        }
        by_kind(clue).iter().for_each(|alike| meaning.differ(alike));
        // A state has a bit for each missing digit so far, unless the cell holds another than the lowest.
        let step = |&seen: &Option<u32>, at, digit: u32| match (at, seen) {
            (0, _) => Some((digit == clue.bottom()).then_some(0)),
            (_, None) => Some(None),
            (_, Some(seen)) => (seen >> digit & 1 == 0).then_some(Some(seen | 1 << digit)),
        };
        for cell in clue.size().cells() {
            meaning.automaton(
                &[vec![cell], missing_around(clue, cell)].concat(),
                None,
                step,
                |_| true,
            );
        }
    }

    fn shapes(&self, _: &Site<'_>) -> Vec<Shape> {
        Vec::new()
    }
}
