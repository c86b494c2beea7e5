use std::hash::Hash;
use std::sync::Arc;

use super::{Area, Automaton, Case, Demand, Primitive, Relation, Total};
use crate::{Cell, Digit, DigitSet, HouseKind, Layer, Size};

/// More sets than this narrow too little to be worth a look.
const MOST_SETS: usize = 600;

/// Collects the [`Primitive`]s of one clue. Tests are given the numbers that the digits stand for.
#[derive(Debug)]
pub struct Meaning {
    pub(super) size: Size,
    clue: usize,
    pub(in crate::rules) primitives: Vec<Primitive>,
    /// Whether some part had too many cases, and is missing.
    pub(in crate::rules) is_too_large: bool,
}

impl Meaning {
    pub(in crate::rules) fn new(size: Size, clue: usize, totals: Vec<Total>) -> Self {
        let mut meaning = Self {
            size,
            clue,
            primitives: Vec::new(),
            is_too_large: false,
        };
        for (part, total) in totals.into_iter().enumerate() {
            let cells: Vec<Cell> = total.terms().iter().map(|&(cell, _)| cell).collect();
            if !cells.is_empty() {
                meaning.add(&cells, Demand::Total { total, part });
            } else if total.sum() != 0 {
                meaning.refute();
            }
        }
        meaning
    }

    pub(in crate::rules) fn add(&mut self, cells: &[Cell], demand: Demand) {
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
        let digits: DigitSet = digits
            .filter(|&digit| test(self.size.worth(digit)))
            .collect();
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

    /// `cells`, of which none comes twice, differ, and their digits in rising order lead through an automaton.
    /// So the order in which the cells hold them must make no difference.
    pub fn set<S: Clone + Eq + Hash>(
        &mut self,
        cells: &[Cell],
        start: S,
        step: impl Fn(&S, u32) -> Option<S>,
        accepts: impl Fn(&S) -> bool,
    ) {
        self.differ(cells);
        let mut sets = vec![(DigitSet::EMPTY, start.clone())];
        for digit in self.size.digits() {
            let shorter = sets.iter().filter(|own| own.0.len() < cells.len());
            let longer = shorter.filter_map(|(set, state)| {
                Some((set.with(digit), step(state, self.size.worth(digit))?))
            });
            sets.extend(Vec::from_iter(longer));
            if sets.len() > MOST_SETS {
                return self.automaton(cells, start, |state, _, digit| step(state, digit), accepts);
            }
        }
        sets.retain(|(set, state)| set.len() == cells.len() && accepts(state));
        self.add(
            cells,
            Demand::Sets(sets.into_iter().map(|own| own.0).collect()),
        );
    }

    /// `cells`, of which none comes twice, hold `digit` at least so many `times`.
    pub fn contain(&mut self, cells: &[Cell], digit: Digit, times: usize) {
        self.add(cells, Demand::Contains { digit, times });
    }

    /// `cells`, of which none comes twice, hold each digit a number of times that passes `test`.
    /// It is given the digit and then the count.
    pub fn counts(&mut self, cells: &[Cell], test: impl Fn(u32, usize) -> bool) {
        let counts_of =
            |digit| Vec::from_iter((0..=cells.len()).filter(|&count| test(digit, count)));
        let counts = self.size.numbers().map(counts_of).collect();
        self.add(cells, Demand::Counts(counts));
    }

    /// `holders` stand for the grid's cells, in reading order. Those that hold one of `digits` make
    /// one area, of so many cells if that is given.
    pub fn connect(&mut self, holders: &[Cell], digits: DigitSet, cell_count: Option<usize>) {
        let area = Area::new(self.size, digits, cell_count);
        self.add(holders, Demand::Connected(Arc::new(area)));
    }

    /// The cells whose unknown in `layer` holds `mark` have different digits, and if `is_house`, all of them.
    pub fn pick(&mut self, layer: &Layer, mark: Digit, is_house: bool) {
        let cells = Vec::from_iter(layer.cells().iter().copied().chain(self.size.cells()));
        let needed = if is_house {
            self.size.digits()
        } else {
            DigitSet::EMPTY
        };
        self.add(&cells, Demand::Picked { mark, needed });
    }

    /// At least one of `cases` holds. Each states its primitives in the meaning that it is given.
    pub fn either<T>(
        &mut self,
        cases: impl IntoIterator<Item = T>,
        mut state: impl FnMut(T, &mut Self),
    ) {
        let mut stated = Vec::new();
        for case in cases {
            let mut own = Self::new(self.size, self.clue, Vec::new());
            state(case, &mut own);
            self.is_too_large |= own.is_too_large;
            stated.push(own.primitives);
        }
        let mut cells = Vec::from_iter(stated.iter().flatten().flat_map(Primitive::cells).copied());
        cells.sort_unstable();
        cells.dedup();
        match stated.len() {
            0 => self.refute(),
            _ if stated.iter().any(Vec::is_empty) => {}
            _ => {
                let cases = stated.into_iter().map(|own| Case::new(own, &cells));
                self.add(&cells, Demand::Either(cases.collect()));
            }
        }
    }

    /// Nothing can meet the clue.
    pub(in crate::rules) fn refute(&mut self) {
        let first = Vec::from_iter(self.size.cells().take(1));
        self.add(&first, Demand::OneOf(DigitSet::EMPTY));
    }

    /// Takes in what another clue means.
    pub(in crate::rules) fn include(&mut self, other: Self) {
        self.is_too_large |= other.is_too_large;
        self.primitives.extend(other.primitives);
    }

    /// `a` and `b`, which are equally long, hold each digit equally often.
    pub(in crate::rules) fn same_digits(&mut self, a: &[Cell], b: &[Cell]) {
        self.add(&[a, b].concat(), Demand::SameDigits);
    }

    /// Lists the ways to meet the automaton on `cells`, which differ. Only grids of up to nine digits have few enough sets of them.
    pub(in crate::rules) fn cases(
        &mut self,
        cells: &[Cell],
        cases_with: impl Fn(DigitSet) -> Vec<Vec<DigitSet>>,
    ) {
        if self.size.side() <= 9 && cells.len() <= self.size.side() {
            let sets = (0..=self.size.digits().bits()).map(DigitSet::from_bits);
            self.add(cells, Demand::Cases(sets.flat_map(cases_with).collect()));
        }
    }

    /// Reading the digits of `cells` in order leads from `start` to a state that `accepts` takes.
    ///
    /// `step` is given a state, the place of a cell and its digit, and gives the states that may follow:
    /// usually one or none. Every state that it can reach is listed here and now, so keep in a state only what the rest of the run needs to know.
    pub fn automaton<S: Clone + Eq + Hash, Next: IntoIterator<Item = S>>(
        &mut self,
        cells: &[Cell],
        start: S,
        step: impl Fn(&S, usize, u32) -> Next,
        accepts: impl Fn(&S) -> bool,
    ) {
        let automaton = Automaton::new(self.size, cells.len(), start, step, accepts);
        match automaton {
            Some(automaton) => self.add(cells, Demand::Automaton(Arc::new(automaton))),
            None => self.is_too_large = true,
        }
    }
}
