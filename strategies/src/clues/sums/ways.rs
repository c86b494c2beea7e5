//! Combinations: once few sets of digits make a total, list them.

use std::ops::ControlFlow::{self, Continue};

use pencilmark_core::clues::Total;
use pencilmark_core::{Cell, Digit, DigitSet, Flow, Sink, sentence};
use pencilmark_search::conditions::{combinations, narrow_to_combinations, sum_of_different};

use super::Sum;
use crate::clues::grid::{AnyGrid, Few, worth};
use crate::clues::reason::Locks;

/// As many as a person would write down.
pub(super) const MOST_WAYS: usize = 9;
/// As many as a person would list before looking for a bound.
const FEW_WAYS: usize = 3;
const MOST_CELLS: usize = 6;

/// Digits to try before giving up, which is enough for every order of a few ways.
const PATIENCE: u64 = 3000;

/// The digits of one way with their weights, in an order that does not depend on the cells.
pub(super) type Way = Few<(i32, Digit)>;

pub(super) struct Ways<'a> {
    pub(super) grid: &'a dyn AnyGrid,
    pub(super) total: &'a Total,
    pub(super) terms: &'a [(Cell, i32)],
    /// By term: the digits to choose from.
    options: Few<DigitSet>,
    /// The only ways that count, if not all do.
    allowed: Option<&'a [Way]>,
    /// The least and the most that the terms from each one on can add.
    reach: Few<(i32, i32)>,
    pub(super) ways: Vec<Way>,
    /// By term: the digits that some way puts there.
    pub(super) used: Few<DigitSet>,
    is_like_a_cage: bool,
    tries: u64,
}

impl<'a> Ways<'a> {
    /// The ways to make `total`, whose cells are all open, if they are few or it is like a cage.
    pub(super) fn of(
        grid: &'a dyn AnyGrid,
        total: &'a Total,
        sink: &mut Sink<'_>,
    ) -> ControlFlow<(), Option<Self>> {
        let options = total.cells().map(|cell| grid.options(cell));
        let mut ways = Self::unknown(grid, total, options.collect());
        let are_known = ways.find();
        sink.spend(3 * ways.tries)?;
        Continue(are_known.then_some(ways))
    }

    /// The same, if the cells had these `options`.
    pub(super) fn among(
        grid: &'a dyn AnyGrid,
        total: &'a Total,
        options: Few<DigitSet>,
    ) -> Option<Self> {
        let mut ways = Self::unknown(grid, total, options);
        ways.find().then_some(ways)
    }

    fn unknown(grid: &'a dyn AnyGrid, total: &'a Total, options: Few<DigitSet>) -> Self {
        Self {
            grid,
            total,
            terms: total.terms(),
            options,
            allowed: None,
            reach: Few::new(),
            ways: Vec::new(),
            used: Few::new(),
            is_like_a_cage: false,
            tries: 0,
        }
    }

    fn find(&mut self) -> bool {
        let sum = sum_of_different(self.total, |a, b| self.grid.sees(a, b));
        self.is_like_a_cage = sum.is_some_and(|sum| self.combine(sum));
        self.is_like_a_cage || self.try_every_order()
    }

    /// Different digits need no order tried. Returns whether the sets of them could be listed.
    fn combine(&mut self, sum: i32) -> bool {
        self.used = self.options.clone();
        let Some(sets) = combinations(&self.used, sum) else {
            return false;
        };
        narrow_to_combinations(&mut self.used, &sets);
        let weight = self.terms[0].1;
        let way = |set: &DigitSet| set.iter().map(|digit| (-weight, digit)).collect();
        self.ways = sets.iter().map(way).collect();
        self.tries = ((6 + sets.len()) * self.terms.len()) as u64;
        true
    }

    /// Returns whether the ways are few.
    fn try_every_order(&mut self) -> bool {
        let count = self.terms.len();
        if count > MOST_CELLS {
            return false;
        }
        self.used = Few::from_elem(DigitSet::EMPTY, count);
        self.reach = Few::from_elem((0, 0), count + 1);
        for (at, &(_, weight)) in self.terms.iter().enumerate().rev() {
            let ends = [self.options[at].first(), self.options[at].iter().last()];
            let [a, b] = ends.map(|end| weight * end.map_or(0, worth) as i32);
            let (least, most) = self.reach[at + 1];
            self.reach[at] = (least + a.min(b), most + a.max(b));
        }
        let are_few = self.extend(&mut Few::new(), self.total.sum()).is_continue();
        self.ways.sort();
        are_few
    }

    /// Completes `chosen` in every way. Breaks if there are too many.
    fn extend(&mut self, chosen: &mut Few<Digit>, missing: i32) -> Flow {
        let at = chosen.len();
        let Some(&(cell, weight)) = self.terms.get(at) else {
            return self.record(chosen);
        };
        let mut digits = self.options[at];
        for (term, &digit) in self.terms.iter().zip(chosen.iter()) {
            if digits.contains(digit) && self.grid.sees(term.0, cell) {
                digits.remove(digit);
            }
        }
        let (least, most) = self.reach[at + 1];
        for digit in digits {
            let missing = missing - weight * i32::from(digit.value());
            if (least..=most).contains(&missing) {
                self.tries += 1;
                if self.tries > PATIENCE {
                    return Flow::Break(());
                }
                chosen.push(digit);
                self.extend(chosen, missing)?;
                chosen.pop();
            }
        }
        Continue(())
    }

    fn record(&mut self, chosen: &[Digit]) -> Flow {
        let weights = self.terms.iter().map(|term| -term.1);
        let mut way: Way = weights.zip(chosen.iter().copied()).collect();
        way.sort_unstable();
        if self.allowed.is_some_and(|allowed| !allowed.contains(&way)) {
            return Continue(());
        }
        for (used, &digit) in self.used.iter_mut().zip(chosen) {
            used.insert(digit);
        }
        if !self.ways.contains(&way) {
            self.ways.push(way);
        }
        match self.ways.len() {
            ..=MOST_WAYS => Continue(()),
            _ => Flow::Break(()),
        }
    }

    /// Whether a person would sooner bound the total than list them.
    pub(super) fn are_long(&self) -> bool {
        match self.is_like_a_cage {
            true => self.ways.len() > MOST_WAYS,
            false => self.ways.len() > FEW_WAYS && self.terms.len() > 2,
        }
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = (Cell, DigitSet)> {
        let cells = self.terms.iter().map(|term| term.0);
        cells.zip(self.used.iter().copied())
    }

    pub(super) fn offer(&self, sum: Sum<'_>, sink: &mut Sink<'_>) -> Flow {
        let grid = self.grid;
        sum.offer(sink, grid.keeping(self.cells()), || self.reason(sum))?;
        if self.terms.len() == 1 {
            return Continue(());
        }
        let in_all = self.ways.iter().map(digits_of).reduce(|all, way| all & way);
        let locks = Locks::new(grid, in_all.unwrap_or_default(), |digit| {
            let homes = self.cells().filter(|(_, used)| used.contains(digit));
            homes.map(|(cell, _)| cell).collect()
        });
        sum.offer(sink, locks.effects(grid), || {
            // The words for a bare cage don't say which one it is.
            let lead = match sum.bare_cage().and(sum.total.cells().min()) {
                Some(at) => sentence!("The one at {at} has", at),
                None => "That puts".into(),
            };
            locks.reason(grid, sentence!("{it}. {lead}", it = self.words(sum), lead))
        })
    }

    /// Keeps only the digits that one of the ways can put in each cell.
    pub(super) fn narrow(&self, options: &mut [DigitSet]) {
        if self.is_like_a_cage {
            let sets = Vec::from_iter(self.ways.iter().map(digits_of));
            return narrow_to_combinations(options, &sets);
        }
        let mut again = Self::unknown(self.grid, self.total, Few::from_slice(options));
        again.allowed = Some(&self.ways);
        // If patience runs out, nothing is known.
        if again.try_every_order() {
            options.copy_from_slice(&again.used);
        }
    }
}

pub(super) fn digits_of(way: &Way) -> DigitSet {
    way.iter().map(|term| term.1).collect()
}
