//! Weighted sums of empty cells that can be worked out without the rest of the grid.

use pencilmark_core::{Cell, CellSet, Digit, DigitSet, Equation, Grid, Subtotal, View};

use crate::clues::Few;
use crate::interplay::worksheet::{Table, Worksheet, Worksheets};

/// The checker lists a clue's fillings again, so one with more of them, or more empty cells, is left out.
const MOST_FILLINGS: usize = 1500;
const MOST_CELLS: usize = 10;

pub(super) type Terms = Few<(Cell, i32)>;

/// Each house's total, and then each total that a clue states.
pub(super) fn equations<S: CellSet>(view: &View<'_, S>) -> Vec<Equation> {
    let rules = view.puzzle().rules();
    let houses = rules
        .houses()
        .map(|(house, _)| Equation::of_house(rules, house));
    houses.chain(Equation::stated(rules)).collect()
}

/// One cell; or cells of one weight that all see each other; or some cells of a clue.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Tally {
    pub(super) terms: Terms,
    /// The place of the clue's worksheet, which has a table.
    pub(super) clue: Option<usize>,
}

impl Tally {
    pub(super) fn of(cells: impl IntoIterator<Item = Cell>, weight: i32) -> Self {
        let terms = cells.into_iter().map(|cell| (cell, weight)).collect();
        Self { terms, clue: None }
    }

    /// The sums that a solver would look at on each clue: all of it, what it has in each house,
    /// each short run, and the difference of each two neighbours.
    pub(super) fn of_clues<S: CellSet>(sheets: &Worksheets<S>, grid: &Grid<'_, S>) -> Vec<Self> {
        let (geometry, mut tallies) = (grid.geometry(), Vec::new());
        for &at in &sheets.live {
            let sheet = &sheets.all[at];
            let Some(table) = sheet
                .table
                .as_ref()
                .filter(|own| own.fillings().len() <= MOST_FILLINGS)
            else {
                continue;
            };
            let mut open = sheet.part.cells.clone();
            open.retain(|&cell| grid.open().contains(cell));
            if open.len() > MOST_CELLS {
                continue;
            }
            let runs = open.windows(2).chain(open.windows(3));
            let mut sets = Vec::from_iter(runs.map(|run| S::from_iter(run.iter().copied())));
            let all = sheet.cells & grid.open();
            sets.extend(
                geometry
                    .houses()
                    .iter()
                    .map(|&house| all & geometry.cells(house)),
            );
            sets.push(all);
            sets.retain(|set| set.len() > 1);
            sets.sort_unstable();
            sets.dedup();
            let sums = sets.iter().map(|set| Self::of(set.sorted(), 1).terms);
            let differences = open
                .windows(2)
                .map(|pair| Terms::from_slice(&[(pair[0], 1), (pair[1], -1)]));
            let before = tallies.len();
            tallies.extend(sums.chain(differences).map(|terms| Self {
                terms,
                clue: Some(at),
            }));
            sheets.count(((tallies.len() - before) * (20 + table.fillings().len())) as u64);
        }
        tallies
    }

    pub(super) fn times(&self, factor: i32) -> Self {
        let terms = self
            .terms
            .iter()
            .map(|&(cell, weight)| (cell, factor * weight));
        Self {
            terms: terms.collect(),
            clue: self.clue,
        }
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
        self.terms.iter().map(|term| term.0)
    }

    fn table<'a, S>(&self, sheets: &'a Worksheets<S>) -> Option<(&'a Worksheet<S>, &'a Table)> {
        let sheet = &sheets.all[self.clue?];
        Some((sheet, sheet.table.as_ref()?))
    }

    /// What it comes to in each filling of its clue, with that filling.
    pub(super) fn values<'a, S>(
        &self,
        sheets: &'a Worksheets<S>,
    ) -> impl Iterator<Item = (i32, &'a [Digit])> + use<'a, S> {
        let table = self.table(sheets);
        let place = |&(cell, weight): &(Cell, i32)| {
            Some((
                table?.0.part.cells.iter().position(|&own| own == cell)?,
                weight,
            ))
        };
        let weights: Few<(usize, i32)> = self.terms.iter().filter_map(place).collect();
        let fillings = table.into_iter().flat_map(|(_, table)| table.fillings());
        fillings.map(move |filling| {
            let terms = weights
                .iter()
                .map(|&(at, weight)| weight * i32::from(filling[at].value()));
            (terms.sum(), filling)
        })
    }

    /// The least that it can come to, unless it can't be filled.
    pub(super) fn least<S: CellSet>(
        &self,
        sheets: &Worksheets<S>,
        grid: &Grid<'_, S>,
    ) -> Option<i32> {
        match self.clue {
            Some(_) => self.values(sheets).map(|(value, _)| value).min(),
            None => Some(self.worth(self.best_digits(grid)?)),
        }
    }

    /// Without a clue: the different digits that make it least.
    pub(super) fn best_digits<S: CellSet>(&self, grid: &Grid<'_, S>) -> Option<DigitSet> {
        extreme(
            self.cells().map(|cell| grid.candidates(cell)),
            self.terms[0].1 > 0,
        )
    }

    fn worth(&self, digits: DigitSet) -> i32 {
        self.terms[0].1
            * digits
                .iter()
                .map(|digit| i32::from(digit.value()))
                .sum::<i32>()
    }

    /// What each of its cells can hold if it comes to at most `most`.
    pub(super) fn affordable<S: CellSet>(
        &self,
        most: i32,
        sheets: &Worksheets<S>,
        grid: &Grid<'_, S>,
    ) -> Few<(Cell, DigitSet)> {
        if let Some((sheet, _)) = self.table(sheets) {
            let mut kept: Few<_> = sheet
                .part
                .cells
                .iter()
                .map(|&cell| (cell, DigitSet::EMPTY))
                .collect();
            for (_, filling) in self.values(sheets).filter(|own| own.0 <= most) {
                kept.iter_mut()
                    .zip(filling)
                    .for_each(|(own, &digit)| own.1.insert(digit));
            }
            return kept;
        }
        let fits = |cell, digit| {
            let others = self.cells().filter(move |&other| other != cell);
            let others = others.map(move |other| grid.candidates(other).without(digit));
            let rest = extreme(others, self.terms[0].1 > 0);
            rest.is_some_and(|rest| self.worth(rest.with(digit)) <= most)
        };
        let kept = |cell| {
            grid.candidates(cell)
                .iter()
                .filter(|&digit| fits(cell, digit))
                .collect()
        };
        self.cells().map(|cell| (cell, kept(cell))).collect()
    }

    /// As a proof cites it.
    pub(super) fn subtotal<S>(&self, sheets: &Worksheets<S>) -> Subtotal {
        let (mut terms, sheet) = (self.terms.to_vec(), self.table(sheets).map(|own| own.0));
        let cells = sheet.iter().flat_map(|sheet| &sheet.part.cells);
        terms.extend(
            cells
                .filter(|&&cell| self.cells().all(|own| own != cell))
                .map(|&cell| (cell, 0)),
        );
        Subtotal {
            terms,
            clue: sheet.map(|sheet| sheet.part.clue),
        }
    }
}

/// The lowest or highest different digits for cells with these options, going by each cell's own extreme.
fn extreme(options: impl Iterator<Item = DigitSet> + Clone, is_lowest: bool) -> Option<DigitSet> {
    let pool = options.clone().fold(DigitSet::EMPTY, |all, own| all | own);
    let take = |taken: DigitSet, own| Some(taken.with(nearest(pool - taken, own, is_lowest)?));
    options.into_iter().try_fold(DigitSet::EMPTY, take)
}

/// The lowest digit of `free` that is not below all of `options`, or the highest that is not above them.
#[inline]
pub(super) fn nearest(free: DigitSet, options: DigitSet, is_lowest: bool) -> Option<Digit> {
    let (free, options) = (free.bits(), options.bits());
    if is_lowest {
        DigitSet::from_bits(free & (options | options.wrapping_neg())).first()
    } else {
        let within = free & ((2 << options.checked_ilog2()?) - 1);
        Some(Digit::from_index(within.checked_ilog2()? as usize))
    }
}
