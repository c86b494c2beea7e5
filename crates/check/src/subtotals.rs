//! A total that is split into subtotals. Each is worked out alone, and then they are added.

use std::collections::{BTreeMap, BTreeSet};

use pencilmark_core::clues::{Filling, Site};
use pencilmark_core::{Budget, Cell, DigitSet, Halt};

use crate::condition::{Sum, worth};
use crate::mirror::Mirror;

/// Some cells with their weights, and perhaps a clue that they obey.
pub(crate) struct Subtotal<'a> {
    sum: Sum,
    clue: Option<Site<'a>>,
}

impl<'a> Subtotal<'a> {
    pub(crate) fn new(
        mirror: &Mirror,
        weights: BTreeMap<Cell, i64>,
        clue: Option<Site<'a>>,
    ) -> Self {
        let sum = Sum::new(mirror, weights, 0);
        Self { sum, clue }
    }
}

/// The subtotals add up to the total, or leave the same remainder as it does.
pub(crate) struct Split<'a> {
    mirror: &'a Mirror,
    /// Those of every subtotal, in reading order.
    pub(crate) cells: Vec<Cell>,
    subtotals: Vec<Subtotal<'a>>,
    total: i64,
    modulus: Option<i64>,
}

impl<'a> Split<'a> {
    pub(crate) fn new(
        mirror: &'a Mirror,
        subtotals: Vec<Subtotal<'a>>,
        total: i64,
        modulus: Option<i64>,
    ) -> Self {
        let cells = BTreeSet::from_iter(subtotals.iter().flat_map(|own| &own.sum.cells).copied());
        Self {
            mirror,
            cells: Vec::from_iter(cells),
            subtotals,
            total,
            modulus,
        }
    }

    pub(crate) fn may_hold(&self, options: &[DigitSet], budget: &Budget) -> Result<bool, Halt> {
        match self.modulus {
            Some(modulus) => self.may_leave_remainder(modulus, options, budget),
            None => self.is_in_reach(options, budget),
        }
    }

    fn is_in_reach(&self, options: &[DigitSet], budget: &Budget) -> Result<bool, Halt> {
        let (mut least, mut most) = (0, 0);
        for subtotal in &self.subtotals {
            let own = self.options_of(subtotal, options);
            budget.spend(12 * own.len() as u64)?;
            let reach = match subtotal.clue {
                Some(clue) => {
                    let values = self.values(&subtotal.sum, clue, own, budget)?;
                    values.first().copied().zip(values.last().copied())
                }
                None => subtotal.sum.reach(&own),
            };
            let Some((low, high)) = reach else {
                return Ok(false);
            };
            least += low;
            most += high;
        }
        Ok((least..=most).contains(&self.total))
    }

    fn may_leave_remainder(
        &self,
        modulus: i64,
        options: &[DigitSet],
        budget: &Budget,
    ) -> Result<bool, Halt> {
        let mut remainders = BTreeSet::from([0]);
        let mut add = |values: BTreeSet<i64>| {
            let work = (1 + values.len() * remainders.len()) as u64;
            let sums = |sum: &i64| Vec::from_iter(values.iter().map(|value| sum + value));
            let sums = remainders.iter().flat_map(sums);
            remainders = sums.map(|sum| sum.rem_euclid(modulus)).collect();
            budget.spend(4 * work)
        };
        for subtotal in &self.subtotals {
            let own = self.options_of(subtotal, options);
            if let Some(clue) = subtotal.clue {
                add(self.values(&subtotal.sum, clue, own, budget)?)?;
                continue;
            }
            for (digits, weight) in own.iter().zip(&subtotal.sum.weights) {
                add(digits.iter().map(|digit| weight * worth(digit)).collect())?;
            }
        }
        Ok(remainders.contains(&self.total.rem_euclid(modulus)))
    }

    fn options_of(&self, subtotal: &Subtotal<'_>, options: &[DigitSet]) -> Vec<DigitSet> {
        let places = subtotal.sum.cells.iter();
        let places = places.filter_map(|cell| self.cells.binary_search(cell).ok());
        places.map(|at| options[at]).collect()
    }

    /// What `sum` comes to, in each way to fill its cells that sight and `clue` may allow.
    fn values(
        &self,
        sum: &Sum,
        clue: Site<'_>,
        options: Vec<DigitSet>,
        budget: &Budget,
    ) -> Result<BTreeSet<i64>, Halt> {
        let (mut values, mut cases) = (BTreeSet::new(), vec![(0, 0, options)]);
        let mut totals = clue.totals();
        totals.retain(|total| total.cells().all(|cell| sum.cells.contains(&cell)));
        while let Some((filled, value, options)) = cases.pop() {
            budget.spend(40 + 16 * options.len() as u64)?;
            let place = |cell| sum.cells.binary_search(&cell);
            let digits = |cell| place(cell).map_or(clue.size().digits(), |at| options[at]);
            if options.contains(&DigitSet::EMPTY) || !clue.holds(&Filling::new(&digits)) {
                continue;
            }
            let Some(&cell) = sum.cells.get(filled) else {
                // A total can be decided without a cell that it has on both sides.
                let mut rests = totals
                    .iter()
                    .map(|total| total.given(|cell| digits(cell).single()));
                if !rests.any(|rest| rest.terms().is_empty() && rest.sum() != 0) {
                    values.insert(value);
                }
                continue;
            };
            for digit in options[filled] {
                let mut case = options.clone();
                for (own, &other) in case.iter_mut().zip(&sum.cells).skip(filled + 1) {
                    if self.mirror.are_peers(cell, other) {
                        own.remove(digit);
                    }
                }
                case[filled] = DigitSet::of(digit);
                cases.push((filled + 1, value + sum.weights[filled] * worth(digit), case));
            }
        }
        Ok(values)
    }
}
