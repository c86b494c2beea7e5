//! Sums that the clues imply but don't state. They change no answer, and spare many guesses.

mod extremes;
mod leftovers;

use pencilmark_core::Rules;
use pencilmark_core::clues::{Demand, Total};

pub(super) use extremes::extremes;
pub(super) use leftovers::leftovers;

use super::board::{Board, CELLS, Cells};
use super::mask::{facts, is_open};

/// Cells with their weights, and what they add up to. The first weight is positive.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Equation {
    terms: Vec<(u8, i32)>,
    total: i32,
}

impl Equation {
    fn new(terms: impl Iterator<Item = (u8, i32)>, total: i32) -> Self {
        let mut terms: Vec<(u8, i32)> = terms.filter(|term| term.1 != 0).collect();
        terms.sort();
        let sign = terms.first().map_or(1, |first| first.1.signum());
        terms.iter_mut().for_each(|term| term.1 *= sign);
        let total = sign * total;
        Self { terms, total }
    }

    pub(super) fn terms(&self) -> &[(u8, i32)] {
        &self.terms
    }

    pub(super) fn total(&self) -> i32 {
        self.total
    }

    pub(super) fn cells(&self) -> Cells {
        self.terms.iter().map(|term| 1 << term.0).sum()
    }

    /// With the cells that are filled on `board` counted into the total.
    fn given(&self, board: &Board) -> Self {
        let terms = self.terms.iter().copied();
        let filled = terms.clone().filter(|term| !is_open(board[term.0]));
        let worth = filled.map(|(cell, weight)| weight * i32::from(facts(board[cell]).sum));
        let open = terms.filter(|term| is_open(board[term.0]));
        Self::new(open, self.total - worth.sum::<i32>())
    }
}

impl From<&Total> for Equation {
    fn from(total: &Total) -> Self {
        let terms = total.terms().iter();
        Self::new(
            terms.map(|&(cell, weight)| (cell.index() as u8, weight)),
            total.sum(),
        )
    }
}

/// An equation while others are added to it.
struct Ledger {
    weights: [i32; CELLS],
    total: i32,
}

impl Ledger {
    fn new(first: &Equation) -> Self {
        let mut ledger = Self {
            weights: [0; CELLS],
            total: 0,
        };
        ledger.add(first, 1);
        ledger
    }

    fn add(&mut self, other: &Equation, times: i32) {
        for &(cell, weight) in &other.terms {
            self.weights[usize::from(cell)] += times * weight;
        }
        self.total += times * other.total;
    }

    /// How much more weight, of either sign, there would be after adding `other`.
    fn growth(&self, other: &Equation, times: i32) -> i32 {
        let growth = |&(cell, weight): &(u8, i32)| {
            let before = self.weights[usize::from(cell)];
            (before + times * weight).abs() - before.abs()
        };
        other.terms.iter().map(growth).sum()
    }

    fn equation(&self) -> Equation {
        Equation::new((0..).zip(self.weights), self.total)
    }
}

/// The totals of the clues, as far as `board` leaves them open.
pub(super) fn stated(rules: &Rules, board: &Board) -> Vec<Equation> {
    let totals = rules
        .primitives()
        .iter()
        .filter_map(|own| match own.demand() {
            Demand::Total { total, .. } => Some(Equation::from(total).given(board)),
            _ => None,
        });
    totals.filter(|own| !own.terms.is_empty()).collect()
}
