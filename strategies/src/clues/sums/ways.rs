//! Combinations: once few sets of digits make a total, list them.

use std::ops::ControlFlow::{self, Continue};

use pencilmark_core::clues::Total;
use pencilmark_core::{Cell, Digit, DigitSet, Flow, Sentence, Sink, sentence};
use pencilmark_search::conditions::{combinations, narrow_to_combinations, sum_of_different};

use super::{Sum, equation, spell};
use crate::clues::grid::{AnyGrid, Few};
use crate::clues::reason::{Locks, Reason};
use crate::words::number;

/// As many as a person would write down.
const MOST_WAYS: usize = 9;
const MOST_CELLS: usize = 6;

/// Digits to try before giving up, which is enough for every order of a few ways.
const PATIENCE: u64 = 3000;

/// The digits of one way with their weights, in an order that does not depend on the cells.
type Way = Few<(i32, Digit)>;

pub(super) struct Ways<'a> {
    grid: &'a dyn AnyGrid,
    terms: &'a [(Cell, i32)],
    total: i32,
    /// The least and the most that the terms from each one on can add.
    reach: Few<(i32, i32)>,
    ways: Vec<Way>,
    /// By term: the digits that some way puts there.
    used: Few<DigitSet>,
    tries: u64,
}

impl<'a> Ways<'a> {
    /// The ways to make `total`, whose cells are all open, if they are few or it is like a cage.
    pub(super) fn of(
        grid: &'a dyn AnyGrid,
        total: &'a Total,
        sink: &mut Sink<'_>,
    ) -> ControlFlow<(), Option<Self>> {
        let mut ways = Self {
            grid,
            terms: total.terms(),
            total: total.sum(),
            reach: Few::new(),
            ways: Vec::new(),
            used: Few::new(),
            tries: 0,
        };
        let sum = sum_of_different(total, |a, b| grid.sees(a, b));
        let are_known = sum.is_some_and(|sum| ways.combine(sum)) || ways.try_every_order();
        sink.spend(3 * ways.tries)?;
        Continue(are_known.then_some(ways))
    }

    /// Different digits need no order tried. Returns whether the sets of them could be listed.
    fn combine(&mut self, sum: i32) -> bool {
        let options = self.terms.iter().map(|term| self.grid.options(term.0));
        self.used = options.collect();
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
        let (grid, count) = (self.grid, self.terms.len());
        if count > MOST_CELLS {
            return false;
        }
        self.used = Few::from_elem(DigitSet::EMPTY, count);
        self.reach = Few::from_elem((0, 0), count + 1);
        for (at, &(cell, weight)) in self.terms.iter().enumerate().rev() {
            let [a, b] = [grid.least(cell), grid.most(cell)].map(|end| weight * end as i32);
            let (least, most) = self.reach[at + 1];
            self.reach[at] = (least + a.min(b), most + a.max(b));
        }
        let are_few = self.extend(&mut Few::new(), self.total).is_continue();
        self.ways.sort();
        are_few
    }

    /// Completes `chosen` in every way. Breaks if there are too many.
    fn extend(&mut self, chosen: &mut Few<Digit>, missing: i32) -> Flow {
        let at = chosen.len();
        let Some(&(cell, weight)) = self.terms.get(at) else {
            return self.record(chosen);
        };
        let mut digits = self.grid.options(cell);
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

    fn cells(&self) -> impl Iterator<Item = (Cell, DigitSet)> {
        let cells = self.terms.iter().map(|term| term.0);
        cells.zip(self.used.iter().copied())
    }

    pub(super) fn offer(&self, sum: Sum<'_>, sink: &mut Sink<'_>) -> Flow {
        let grid = self.grid;
        sum.offer(sink, grid.keeping(self.cells()), || {
            let mut words = self.words(sum);
            if self.depends_on_order() {
                words.push(", and not in every order");
            }
            Reason::new(words)
        })?;

        if self.terms.len() == 1 {
            return Continue(());
        }
        let digits_of = |way: &Way| way.iter().map(|term| term.1).collect::<DigitSet>();
        let in_all = self.ways.iter().map(digits_of).reduce(|all, way| all & way);
        let locks = Locks::new(grid, in_all.unwrap_or_default(), |digit| {
            let homes = self.cells().filter(|(_, used)| used.contains(digit));
            homes.map(|(cell, _)| cell).collect()
        });
        sum.offer(sink, locks.effects(grid), || {
            locks.reason(grid, sentence!("{it}. That puts", it = self.words(sum)))
        })
    }

    /// Whether a cell loses a digit that some way has on its side.
    fn depends_on_order(&self) -> bool {
        self.cells().zip(self.terms).any(|((cell, used), term)| {
            let mut lost = (self.grid.options(cell) - used).iter();
            lost.any(|digit| self.ways.iter().any(|way| way.contains(&(-term.1, digit))))
        })
    }

    fn words(&self, sum: Sum<'_>) -> Sentence {
        let mut words = (sum.opening)();
        if self.terms.len() < sum.total.terms().len() {
            let left = match self.terms.len() {
                1 => sum.with_digits(),
                _ => spell(self.terms, self.total),
            };
            words.push(sentence!(". With the digits in place, {left}", left));
        }
        let is_one_sided = self.terms.iter().all(|term| term.1 * self.total > 0);
        let ways = self.ways.iter().map(|way| {
            let terms = way.iter().map(|&(weight, digit)| (digit.into(), -weight));
            if is_one_sided {
                Sentence::join(
                    "+",
                    terms.map(|(term, weight)| super::weighted(term, weight)),
                )
            } else {
                equation(terms, self.total, "+")
            }
        });
        words.push(match (self.terms.len(), self.ways.len()) {
            (_, 0) => ". No candidates can do that".into(),
            (1, _) => Sentence::default(),
            (_, ..=MOST_WAYS) => sentence!(". Only {ways} can do that", ways = Sentence::or(ways)),
            (_, count) => sentence!(". Only {it} sets of digits can do that", it = number(count)),
        });
        words
    }
}
