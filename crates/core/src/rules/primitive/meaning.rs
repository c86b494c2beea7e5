use std::hash::Hash;
use std::sync::Arc;

use super::{Automaton, Demand, Primitive, Relation, Total};
use crate::{Cell, Digit, DigitSet, HouseKind, Size};

/// More sets than this narrow too little to be worth a look.
const MOST_SETS: usize = 600;

/// Collects the [`Primitive`]s of one clue. Tests are given digits as numbers from 1.
#[derive(Debug)]
pub struct Meaning {
    size: Size,
    clue: usize,
    pub(in crate::rules) primitives: Vec<Primitive>,
}

impl Meaning {
    pub(in crate::rules) fn new(size: Size, clue: usize, totals: Vec<Total>) -> Self {
        let mut meaning = Self {
            size,
            clue,
            primitives: Vec::new(),
        };
        for (part, total) in totals.into_iter().enumerate() {
            let cells: Vec<Cell> = total.terms().iter().map(|&(cell, _)| cell).collect();
            if !cells.is_empty() {
                meaning.add(&cells, Demand::Total { total, part });
            }
        }
        meaning
    }

    fn add(&mut self, cells: &[Cell], demand: Demand) {
        self.primitives.push(Primitive {
            clue: self.clue,
            cells: cells.to_vec(),
            demand,
        });
    }

    /// `cells`, of which none comes twice, hold different digits.
    pub fn differ(&mut self, cells: &[Cell]) {
        if cells.len() > 1 {
            self.add(cells, Demand::Differ);
        }
    }

    /// `cells`, of which none comes twice, differ. If there is one for each digit, they are a house.
    pub fn house(&mut self, kind: HouseKind, cells: &[Cell]) {
        if cells.len() != self.size.side() {
            return self.differ(cells);
        }
        let mut cells = cells.to_vec();
        cells.sort_unstable();
        self.add(&cells, Demand::House(kind));
    }

    /// `cell` holds a digit that passes `test`.
    pub fn allow(&mut self, cell: Cell, test: impl Fn(u32) -> bool) {
        let digits = self.size.digits().iter();
        let digits: DigitSet = digits.filter(|digit| test(digit.value().into())).collect();
        self.add(&[cell], Demand::OneOf(digits));
    }

    /// The digits of each pair of cells pass `test`.
    pub fn pairs(
        &mut self,
        pairs: impl IntoIterator<Item = (Cell, Cell)>,
        test: impl Fn(u32, u32) -> bool,
    ) {
        let relation = Arc::new(Relation::new(self.size, test));
        for (a, b) in pairs {
            if a == b {
                self.add(&[a], Demand::OneOf(relation.doubles(self.size)));
            } else {
                self.add(&[a, b], Demand::Pair(relation.clone()));
            }
        }
    }

    /// The digits of each cell and the next pass `test`.
    pub fn links(&mut self, cells: &[Cell], test: impl Fn(u32, u32) -> bool) {
        self.pairs(cells.windows(2).map(|pair| (pair[0], pair[1])), test);
    }

    /// The digits of every two of `cells`, the earlier first, pass `test`. No cell comes twice.
    pub fn all_pairs(&mut self, cells: &[Cell], test: impl Fn(u32, u32) -> bool) {
        let earlier = |at: usize| cells[..at].iter().map(move |&other| (other, cells[at]));
        self.pairs((0..cells.len()).flat_map(earlier), &test);

        // Together the pairs say more than each does alone.
        let relation = Relation::new(self.size, test);
        if relation.doubles(self.size).is_empty() {
            self.differ(cells);
            let sets = relation.cliques(self.size, cells.len(), MOST_SETS);
            if let Some(sets) = sets.filter(|_| cells.len() > 2) {
                self.add(cells, Demand::Sets(sets));
            }
        }
    }

    /// `cells`, of which none comes twice, hold `digit` at least so many `times`.
    pub fn contain(&mut self, cells: &[Cell], digit: Digit, times: usize) {
        self.add(cells, Demand::Contains { digit, times });
    }

    /// `a` and `b`, which are equally long, hold each digit equally often.
    pub(in crate::rules) fn same_digits(&mut self, a: &[Cell], b: &[Cell]) {
        self.add(&[a, b].concat(), Demand::SameDigits);
    }

    /// Lists the ways to meet the automaton on `house`. Only for grids of up to nine digits, with few sets of them.
    pub(in crate::rules) fn cases(
        &mut self,
        house: &[Cell],
        cases_with: impl Fn(DigitSet) -> Vec<Vec<DigitSet>>,
    ) {
        if self.size.side() <= 9 {
            let sets = (0..=self.size.digits().bits()).map(DigitSet::from_bits);
            self.add(house, Demand::Cases(sets.flat_map(cases_with).collect()));
        }
    }

    /// Reading the digits of `cells` in order leads from `start` to a state that `accepts` takes.
    ///
    /// `step` is given a state, the place of a cell and its digit. Every state that it can reach
    /// is listed here and now, so keep in a state only what the rest of the run needs to know.
    pub fn automaton<S: Clone + Eq + Hash>(
        &mut self,
        cells: &[Cell],
        start: S,
        step: impl Fn(&S, usize, u32) -> Option<S>,
        accepts: impl Fn(&S) -> bool,
    ) {
        let automaton = Automaton::new(self.size, cells.len(), start, step, accepts);
        self.add(cells, Demand::Automaton(Arc::new(automaton)));
    }
}
