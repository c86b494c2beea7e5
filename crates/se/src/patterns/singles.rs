//! Singles: a house or a cell with one candidate left.

use std::ops::ControlFlow;

use crate::changes::Changes;
use crate::deduction::{Deduction, Pattern, Tenths, Visit};
use crate::layout::{
    BOXES, Candidate, House, Houses, cell_at, each, in_scan_order, lowest, ones, sized,
};
use crate::sheet::Worksheet;

const IN_BOX: Tenths = 12;
const IN_LINE: Tenths = 15;
const NAKED: Tenths = 23;

pub(crate) fn full_houses(
    sheet: &Worksheet,
    changes: Changes,
    visit: Visit<'_>,
) -> ControlFlow<()> {
    let nearly_full = sheet.houses_emptier_than(0) & !sheet.houses_emptier_than(1);
    for house in in_scan_order(changes.houses() & nearly_full) {
        for single in singles_in(sheet, house) {
            visit(Deduction::placing(single, 10, Pattern::FullHouse(house)))?;
        }
    }
    ControlFlow::Continue(())
}

pub(crate) fn hidden(sheet: &Worksheet, changes: Changes, visit: Visit<'_>) -> ControlFlow<()> {
    for house in in_scan_order(changes.houses()) {
        let rating = if BOXES.contains(&house) {
            IN_BOX
        } else {
            IN_LINE
        };
        for single in singles_in(sheet, house) {
            let pattern = Pattern::HiddenSingle(house);
            visit(Deduction::placing(single, rating, pattern))?;
        }
    }
    ControlFlow::Continue(())
}

pub(crate) fn naked(sheet: &Worksheet, changes: Changes, visit: Visit<'_>) -> ControlFlow<()> {
    for cell in each(sheet.cells_with(1) & changes.cells()) {
        let single = Candidate::new(cell, lowest(sheet.digits(cell)));
        visit(Deduction::placing(single, NAKED, Pattern::NakedSingle))?;
    }
    ControlFlow::Continue(())
}

/// Places singles rated up to `rating` until none is left, in whatever order is quickest.
///
/// The scale would take them all before any other step, and every order ends in the same position.
pub(crate) fn exhaust(sheet: &mut Worksheet, rating: Tenths) {
    let houses = match rating {
        ..IN_BOX => return,
        IN_BOX..IN_LINE => (1 << BOXES.end) - 1,
        IN_LINE.. => Houses::MAX,
    };
    loop {
        let empty_before = sheet.empty();
        for house in ones(houses & sheet.houses_emptier_than(0)) {
            singles_in(sheet, house).for_each(|single| sheet.place(single));
        }
        if rating >= NAKED {
            for cell in each(sheet.cells_with(1)) {
                sheet.place(Candidate::new(cell, lowest(sheet.digits(cell))));
            }
        }
        if sheet.empty() == empty_before || sheet.empty() == 0 {
            return;
        }
    }
}

#[inline]
fn singles_in(sheet: &Worksheet, house: House) -> impl Iterator<Item = Candidate> + use<> {
    let spots = sheet.spots_by_digit(house);
    ones(sized(&spots, 1..=1))
        .map(move |digit| Candidate::new(cell_at(house, lowest(spots[digit])), digit))
}
