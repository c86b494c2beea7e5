//! The bivalue universal grave.
//!
//! A position where every cell has two candidates, and every digit two places in a house or none,
//! cannot have exactly one solution. If the board is such a grave with a few extra candidates on
//! top, one of the extras is true. The cells that hold them are the roof, and each way of using
//! that is an [`Escape`].

use std::ops::ControlFlow;

use super::Escape;
use super::subsets::Unions;
use crate::changes::Changes;
use crate::deduction::{Deduction, Pattern, Tenths, Visit, offer};
use crate::layout::{
    ALL_NINE, Candidate, Cells, Digit, Digits, House, cells_at, common_houses, common_peers, count,
    each, house_cells, lowest, spots_in,
};
use crate::sheet::Worksheet;

#[derive(Clone, Debug)]
pub(crate) struct Grave {
    pub(crate) extras: Vec<Candidate>,
    pub(crate) escape: Escape,
}

pub(crate) fn scan(sheet: &Worksheet, _: Changes, visit: Visit<'_>) -> ControlFlow<()> {
    let Some(roof) = Roof::uncover(sheet) else {
        return ControlFlow::Continue(());
    };
    if roof.cells.is_power_of_two() {
        roof.one_cell(visit)
    } else if count(roof.digits) == 1 {
        roof.one_digit(visit)?;
        roof.confined_digit(visit)
    } else {
        roof.confined_digit(visit)?;
        roof.naked_sets(visit)
    }
}

/// The extra candidates of a board, and the grave beneath them.
struct Roof<'a> {
    sheet: &'a Worksheet,
    grave: Worksheet,
    extras: Vec<Candidate>,
    cells: Cells,
    /// The digits of the extras.
    digits: Digits,
}

impl<'a> Roof<'a> {
    fn uncover(sheet: &'a Worksheet) -> Option<Self> {
        let cells = sheet.empty() & !sheet.cells_with(2);
        let extras = extras_in(sheet, cells)?;
        let (mut grave, mut digits) = (sheet.clone(), 0);
        for &extra in &extras {
            grave.eliminate(extra);
            digits |= 1 << extra.digit();
        }
        let is_grave = grave.cells_with(2) == grave.empty() && irregular(&grave).next().is_none();
        is_grave.then_some(Self {
            sheet,
            grave,
            extras,
            cells,
            digits,
        })
    }

    /// The only cell with extras holds one of them.
    fn one_cell(&self, visit: Visit<'_>) -> ControlFlow<()> {
        let losers = self.grave.candidates(self.cells, ALL_NINE);
        self.offer(losers, 56, Escape::OneCell, visit)
    }

    /// The extras are all one digit, so a cell that sees them all can't hold it.
    fn one_digit(&self, visit: Visit<'_>) -> ControlFlow<()> {
        let losers = self.sheet.candidates(common_peers(self.cells), self.digits);
        self.offer(losers, 57, Escape::OneDigit, visit)
    }

    /// Two cells are a digit's only places in a house. One holds that digit and the other an extra.
    fn confined_digit(&self, visit: Visit<'_>) -> ControlFlow<()> {
        let shared = each(self.cells).fold(ALL_NINE & !self.digits, |shared, cell| {
            shared & self.sheet.digits(cell)
        });
        match common_houses(self.cells).next() {
            Some(house) if self.cells.count_ones() == 2 && count(shared) == 1 => {
                let (digit, losers) = (lowest(shared), self.grave.candidates(self.cells, !shared));
                self.offer(losers, 57, Escape::Confined { house, digit }, visit)
            }
            _ => ControlFlow::Continue(()),
        }
    }

    /// The extras act as one cell, which makes a naked set with others of its house.
    fn naked_sets(&self, visit: Visit<'_>) -> ControlFlow<()> {
        for size in 2..=6 {
            for house in common_houses(self.cells) {
                self.naked_sets_in(house, size, visit)?;
            }
        }
        ControlFlow::Continue(())
    }

    fn naked_sets_in(&self, house: House, size: usize, visit: Visit<'_>) -> ControlFlow<()> {
        let masks = self.sheet.digits_by_spot(house);
        let unions = Unions::new(&masks, size);
        let others = unions.undecided() & !spots_in(house, self.cells);
        unions.choose(size - 1, others, self.digits, |spots, digits| {
            let cells = cells_at(house, spots);
            let rest = house_cells(house) & !cells & !self.cells;
            let escape = Escape::NakedSet {
                house,
                cells,
                digits,
            };
            let losers = self.sheet.candidates(rest, digits);
            self.offer(losers, 56 + size as Tenths, escape, visit)
        })
    }

    fn offer(
        &self,
        losers: impl Iterator<Item = Candidate>,
        rating: Tenths,
        escape: Escape,
        visit: Visit<'_>,
    ) -> ControlFlow<()> {
        let pattern = || {
            let extras = self.extras.clone();
            Pattern::Grave(Box::new(Grave { extras, escape }))
        };
        offer(Deduction::eliminating(losers, rating, pattern), visit)
    }
}

/// The candidates that the scale takes for extras, if each `crowded` cell has one.
///
/// A digit with a place too many in a house must be extra in one of its crowded cells there. The
/// scale takes a cell that is the only suspect, or every suspect if all are of one digit.
fn extras_in(sheet: &Worksheet, crowded: Cells) -> Option<Vec<Candidate>> {
    let (mut suspected, mut certain): ([Cells; 9], [Cells; 9]) = Default::default();
    for (house, digit) in irregular(sheet) {
        let suspects = sheet.places(digit) & house_cells(house) & crowded;
        if suspects == 0 {
            return None;
        }
        suspected[digit] |= suspects;
        if suspects.is_power_of_two() {
            certain[digit] |= suspects;
        }
    }
    let is_one_digit = suspected.iter().filter(|&&cells| cells != 0).count() == 1;
    let places = if is_one_digit { suspected } else { certain };
    let covered = places.iter().fold(0, |covered, cells| covered | cells);

    let is_extra = |it: &Candidate| places[it.digit()] & 1 << it.cell() != 0;
    let extras = sheet.candidates(crowded, ALL_NINE).filter(is_extra);
    (crowded != 0 && covered == crowded).then(|| extras.collect())
}

/// Each house and digit with neither two places nor none.
fn irregular(sheet: &Worksheet) -> impl Iterator<Item = (House, Digit)> {
    let all = (0..27).flat_map(|house| (0..9).map(move |digit| (house, digit)));
    all.filter(|&(house, digit)| !matches!(count(sheet.spots(house, digit)), 0 | 2))
}
