//! Totals added up and split into tallies, which between them have little to spare.

use std::collections::BTreeSet;

use pencilmark_core::clues::Total;
use pencilmark_core::{Cell, CellSet, DigitSet, Effects, Equation, Grid, Ledger};

use super::tally::Tally;
use crate::interplay::worksheet::Worksheets;

/// As many totals, and as many tallies, as a person would keep track of.
const MOST_TOTALS: usize = 24;
const MOST_TALLIES: usize = 16;
const MOST_TIMES: i32 = 3;
/// With more to spare it takes so little that nobody would bother.
const MOST_SPARE: i32 = 7;

pub(super) struct Balance {
    pub(super) equation: Equation,
    /// They add up to the equation's empty cells. Each has the least that it can come to.
    pub(super) tallies: Vec<(Tally, i32)>,
    /// What the tallies must come to.
    pub(super) total: i32,
}

impl Balance {
    pub(super) fn new<S: CellSet>(
        equations: &[(&Equation, i32)],
        mut tallies: Vec<Tally>,
        sheets: &Worksheets<S>,
        grid: &Grid<'_, S>,
    ) -> Option<Self> {
        let equation = add_up(equations, grid);
        let rest = equation.total().given(|cell| grid.digit(cell));
        tallies.retain(|tally| tally.terms.len() > 1);
        // The lone cells are whatever the others leave, so the split is exact however it was found.
        let taken = tallies.iter().flat_map(|tally| tally.times(-1).terms);
        let lone = Total::new(rest.terms().iter().copied().chain(taken), 0);
        for &(cell, weight) in lone.terms() {
            let sees =
                |own: &(Cell, i32)| own.1 == weight && grid.geometry().peers(cell).contains(own.0);
            match tallies
                .iter_mut()
                .find(|own| own.clue.is_none() && own.terms.iter().all(sees))
            {
                Some(group) => group.terms.push((cell, weight)),
                None => tallies.push(Tally::of([cell], weight)),
            }
        }
        let is_short = (1..=MOST_TOTALS).contains(&equations.len())
            && tallies.len() <= MOST_TALLIES
            && equations.iter().all(|own| own.1.abs() <= MOST_TIMES);
        let bounded = tallies.into_iter().map(|mut tally| {
            tally.terms.sort_unstable();
            let least = tally.least(sheets, grid)?;
            Some((tally, least))
        });
        let mut tallies: Vec<(Tally, i32)> = is_short.then(|| bounded.collect::<Option<_>>())??;
        tallies.sort_by_key(|(tally, _)| tally.terms[0].0);
        let balance = Self {
            equation,
            tallies,
            total: rest.sum(),
        };
        (balance.spare() <= MOST_SPARE).then_some(balance)
    }

    pub(super) fn spare(&self) -> i32 {
        self.total - self.tallies.iter().map(|own| own.1).sum::<i32>()
    }

    /// Takes out the candidates that would cost more than there is to spare.
    pub(super) fn effects<S: CellSet>(
        &self,
        sheets: &Worksheets<S>,
        grid: &Grid<'_, S>,
    ) -> Effects {
        let spare = self.spare();
        let kept = self
            .tallies
            .iter()
            .flat_map(|(tally, least)| tally.affordable(least + spare, sheets, grid));
        let narrow = |all: Effects, (cell, kept): (Cell, DigitSet)| {
            all.eliminate_from(cell, grid.candidates(cell) - kept)
        };
        kept.fold(Effects::new(), narrow)
    }

    /// The cells that some tallies add and others take away.
    pub(super) fn on_both_sides(&self) -> Vec<Cell> {
        let terms = self.tallies.iter().flat_map(|own| &own.0.terms);
        let is_taken = |cell: &Cell| terms.clone().any(|term| term.0 == *cell && term.1 < 0);
        let added = terms.clone().filter(|term| term.1 > 0).map(|term| term.0);
        Vec::from_iter(BTreeSet::from_iter(added.filter(is_taken)))
    }

    /// Roughly how much there is to read.
    pub(super) fn length(&self) -> usize {
        2 * self.equation.summands().len() + self.tallies.len() + 2 * self.on_both_sides().len()
    }
}

pub(super) fn add_up<S: CellSet>(equations: &[(&Equation, i32)], grid: &Grid<'_, S>) -> Equation {
    let mut ledger = Ledger::new(grid.size());
    equations
        .iter()
        .for_each(|&(equation, times)| ledger.add(equation, times));
    ledger.equation()
}
