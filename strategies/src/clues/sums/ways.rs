//! Combinations: once few sets of digits make a total, list them.

use std::ops::ControlFlow::{self, Continue};

use pencilmark_core::{Cell, Digit, DigitSet, Flow, Sentence, Sink, sentence};

use super::{Sum, equation, spell};
use crate::clues::board::{Board, Few};
use crate::clues::reason::{Locks, Reason};

/// As many as a person would write down.
const MOST_WAYS: usize = 9;
const MOST_CELLS: usize = 6;

/// Digits to try before giving up, which is enough for every order of a few ways.
const PATIENCE: u64 = 3000;

/// The digits of one way with their weights, in an order that does not depend on the cells.
type Way = Few<(i32, Digit)>;

pub(super) struct Ways<'a> {
    board: &'a dyn Board,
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
    /// The ways in which `terms` make `total`, if they are few.
    pub(super) fn of(
        board: &'a dyn Board,
        terms: &'a [(Cell, i32)],
        total: i32,
        sink: &mut Sink<'_>,
    ) -> ControlFlow<(), Option<Self>> {
        if terms.len() > MOST_CELLS {
            return Continue(None);
        }
        let mut reach = Few::from_elem((0, 0), terms.len() + 1);
        for (at, &(cell, weight)) in terms.iter().enumerate().rev() {
            let [a, b] = [board.least(cell), board.most(cell)].map(|end| weight * end as i32);
            reach[at] = (reach[at + 1].0 + a.min(b), reach[at + 1].1 + a.max(b));
        }
        let mut ways = Self {
            board,
            terms,
            total,
            reach,
            ways: Vec::new(),
            used: Few::from_elem(DigitSet::EMPTY, terms.len()),
            tries: 0,
        };
        let are_few = ways.extend(&mut Few::new(), total).is_continue();
        sink.spend(3 * ways.tries)?;
        ways.ways.sort();
        Continue(are_few.then_some(ways))
    }

    /// Completes `chosen` in every way. Breaks if there are too many.
    fn extend(&mut self, chosen: &mut Few<Digit>, missing: i32) -> Flow {
        let at = chosen.len();
        let Some(&(cell, weight)) = self.terms.get(at) else {
            return self.record(chosen);
        };
        let mut digits = self.board.options(cell);
        for (term, &digit) in self.terms.iter().zip(chosen.iter()) {
            if digits.contains(digit) && self.board.sees(term.0, cell) {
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
        let board = self.board;
        sum.offer(sink, board.keeping(self.cells()), || {
            let mut words = self.words(sum);
            if self.depends_on_order() {
                words.push(", and not in every order");
            }
            Reason::new(words)
        })?;

        let digits_of = |way: &Way| way.iter().map(|term| term.1).collect::<DigitSet>();
        let in_all = self.ways.iter().map(digits_of).reduce(|all, way| all & way);
        let locks = Locks::new(board, in_all.unwrap_or_default(), |digit| {
            let homes = self.cells().filter(|(_, used)| used.contains(digit));
            homes.map(|(cell, _)| cell).collect()
        });
        sum.offer(sink, locks.effects(board), || {
            locks.reason(board, sentence!("{it}. That puts", it = self.words(sum)))
        })
    }

    /// Whether a cell loses a digit that some way has on its side.
    fn depends_on_order(&self) -> bool {
        self.cells().zip(self.terms).any(|((cell, used), term)| {
            let mut lost = (self.board.options(cell) - used).iter();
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
            _ => sentence!(". Only {ways} can do that", ways = Sentence::or(ways)),
        });
        words
    }
}
