//! The scans for [`Locked`] patterns.

use std::ops::{ControlFlow, Range};

use smallvec::SmallVec;

use super::subsets::{tight_sets, union_of};
use super::{Locked, intersections};
use crate::changes::Changes;
use crate::deduction::{Deduction, Pattern, Tenths, Visit, offer};
use crate::layout::{
    ALL_NINE, BOXES, COLUMNS, Digit, House, ROWS, cell_at, houses_touching, in_scan_order, ones,
};
use crate::sheet::Worksheet;

/// Which patterns to scan for.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Shape {
    Pointing,
    Claiming,
    NakedSet(usize),
    HiddenSet(usize),
    Fish(usize),
}

impl Shape {
    /// Visits the instances that eliminate something.
    pub(crate) fn scan(
        self,
        sheet: &Worksheet,
        changes: Changes,
        visit: &mut dyn FnMut(Locked) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        match self {
            Self::Pointing => {
                intersections::scan(sheet, changes, BOXES, COLUMNS, visit)?;
                intersections::scan(sheet, changes, BOXES, ROWS, visit)
            }
            Self::Claiming => {
                intersections::scan(sheet, changes, COLUMNS, BOXES, visit)?;
                intersections::scan(sheet, changes, ROWS, BOXES, visit)
            }
            Self::NakedSet(size) => naked_sets(sheet, changes, size, visit),
            Self::HiddenSet(size) => hidden_sets(sheet, changes, size, 2 * size, visit),
            Self::Fish(size) => {
                fish(sheet, changes, size, COLUMNS, ROWS, visit)?;
                fish(sheet, changes, size, ROWS, COLUMNS, visit)
            }
        }
    }

    pub(crate) fn eliminating(
        self,
        sheet: &Worksheet,
        changes: Changes,
        rating: Tenths,
        visit: Visit<'_>,
    ) -> ControlFlow<()> {
        self.scan(sheet, changes, &mut |locked| {
            let found = Deduction::eliminating(locked.eliminations(sheet), rating, || {
                Pattern::Locked(locked)
            });
            offer(found, visit)
        })
    }

    /// The direct form: the same scan, for instances that leave a hidden single.
    pub(crate) fn placing(
        self,
        sheet: &Worksheet,
        changes: Changes,
        rating: Tenths,
        visit: Visit<'_>,
    ) -> ControlFlow<()> {
        let mut place = |locked: Locked| match locked.single_left(sheet) {
            Some((house, single)) => visit(Deduction::placing(
                single,
                rating,
                Pattern::Direct(locked, house),
            )),
            None => ControlFlow::Continue(()),
        };
        match self {
            Self::HiddenSet(size) => hidden_sets(sheet, changes, size, size, &mut place),
            _ => self.scan(sheet, changes, &mut place),
        }
    }
}

fn naked_sets(
    sheet: &Worksheet,
    changes: Changes,
    size: usize,
    visit: &mut dyn FnMut(Locked) -> ControlFlow<()>,
) -> ControlFlow<()> {
    // A new set has a cell that has changed.
    let members = sheet.cells_sized(2..=size);
    let houses = houses_touching(changes.cells() & members);
    for house in in_scan_order(houses & sheet.houses_emptier_than(2 * size - 1)) {
        tight_sets(&sheet.digits_by_spot(house), size, |spots, digits| {
            if union_of(&sheet.spots_by_digit(house), digits) == spots {
                return ControlFlow::Continue(());
            }
            visit(Locked::NakedSet {
                house,
                digits,
                spots,
            })
        })?;
    }
    ControlFlow::Continue(())
}

/// Looks only in houses with more than `too_few` empty cells.
fn hidden_sets(
    sheet: &Worksheet,
    changes: Changes,
    size: usize,
    too_few: usize,
    visit: &mut dyn FnMut(Locked) -> ControlFlow<()>,
) -> ControlFlow<()> {
    for house in in_scan_order(changes.houses() & sheet.houses_emptier_than(too_few)) {
        tight_sets(&sheet.spots_by_digit(house), size, |digits, spots| {
            if ones(spots).all(|spot| sheet.digits(cell_at(house, spot)) & !digits == 0) {
                return ControlFlow::Continue(());
            }
            visit(Locked::HiddenSet {
                house,
                digits,
                spots,
            })
        })?;
    }
    ControlFlow::Continue(())
}

fn fish(
    sheet: &Worksheet,
    changes: Changes,
    size: usize,
    base_lines: Range<House>,
    cover_lines: Range<House>,
    visit: &mut dyn FnMut(Locked) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let mut found = SmallVec::<[(u16, Digit, u16); 4]>::new();
    for digit in changes
        .digits()
        .filter(|&digit| sheet.times_placed(digit) + 2 * size <= 9)
    {
        let lines = std::array::from_fn(|line| sheet.spots(base_lines.start + line, digit));
        tight_sets(&lines, size, |bases, covers| {
            if union_of(&lines, ALL_NINE & !bases) & covers != 0 {
                found.push((bases, digit, covers));
            }
            ControlFlow::Continue(())
        })?;
    }
    // The scale varies the digit fastest.
    found.sort();
    found.into_iter().try_for_each(|(bases, digit, covers)| {
        visit(Locked::Fish {
            digit,
            bases: u32::from(bases) << base_lines.start,
            covers: u32::from(covers) << cover_lines.start,
        })
    })
}
