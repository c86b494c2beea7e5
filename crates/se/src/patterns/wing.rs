//! XY- and XYZ-wings: whichever digit the pivot takes, one of the wing's cells is z.

use std::ops::ControlFlow;

use pencilmark_strategies::shared::wing_digit;

use crate::changes::Changes;
use crate::convert;
use crate::deduction::{Deduction, Pattern, Tenths, Visit, offer};
use crate::layout::{Cell, Digit, count, each, peers, seeing_any};
use crate::sheet::Worksheet;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Wing {
    pub(crate) pivot: Cell,
    pub(crate) pincers: [Cell; 2],
    pub(crate) digit: Digit,
    pub(crate) pivot_has_digit: bool,
}

pub(crate) fn xy(sheet: &Worksheet, changes: Changes, visit: Visit<'_>) -> ControlFlow<()> {
    scan(sheet, changes, 2, 42, visit)
}

pub(crate) fn xyz(sheet: &Worksheet, changes: Changes, visit: Visit<'_>) -> ControlFlow<()> {
    scan(sheet, changes, 3, 44, visit)
}

/// Wings whose pivot has `pivot_size` candidates.
fn scan(
    sheet: &Worksheet,
    changes: Changes,
    pivot_size: usize,
    rating: Tenths,
    visit: Visit<'_>,
) -> ControlFlow<()> {
    let bivalue = sheet.cells_with(2);
    let affected = changes.cells() | seeing_any(changes.cells() & bivalue);
    for pivot in each(sheet.cells_with(pivot_size) & affected) {
        let mut pincers = each(bivalue & peers(pivot));
        while let Some(first) = pincers.next() {
            if count(sheet.digits(first) & sheet.digits(pivot)) != pivot_size - 1 {
                continue;
            }
            for second in pincers.clone() {
                let [pivot_digits, first_digits, second_digits] =
                    [pivot, first, second].map(|cell| convert::digits(sheet.digits(cell)));
                let Some(digit) = wing_digit(pivot_digits, [first_digits, second_digits]) else {
                    continue;
                };
                let mut targets = peers(first) & peers(second);
                if pivot_size == 3 {
                    targets &= peers(pivot);
                }
                let wing = Wing {
                    pivot,
                    pincers: [first, second],
                    digit: digit.index(),
                    pivot_has_digit: pivot_size == 3,
                };
                let eliminations =
                    sheet.candidates(targets & sheet.places(wing.digit), 1 << wing.digit);
                offer(
                    Deduction::eliminating(eliminations, rating, || Pattern::Wing(wing)),
                    visit,
                )?;
            }
        }
    }
    ControlFlow::Continue(())
}
