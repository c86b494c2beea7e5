//! Primitives and leftovers, as the search uses them.

use std::sync::Arc;

use pencilmark_core::clues::{Demand, Primitive, Total};
use pencilmark_core::{Cell, DigitSet, Equation, Fact, Position};

use super::letters::Tie;
use crate::conditions::{
    Options, closing_the_gap, combinations, narrow_to_bounds, narrow_to_combinations,
    narrow_to_counts, narrow_to_demand, splits, sum_of_different, widen_failure,
};

/// Longer leftovers rarely narrow anything until they are nearly full.
const MOST_LEFTOVER_CELLS: usize = 6;
const MOST_LIGHT_CELLS: usize = 32;

#[derive(Debug)]
pub(super) struct Condition {
    pub(super) cells: Vec<Cell>,
    /// What a proof cites for it.
    pub(super) fact: Fact,
    pub(super) test: Test,
}

#[derive(Debug)]
pub(super) enum Test {
    /// The ways to make a sum of different digits.
    Combinations(Vec<DigitSet>),
    Bounds(Total),
    /// Counts that also know which cells are peers. That is more than one clue says, so no proof can use it.
    Counts(Arc<[Vec<usize>]>, Vec<Vec<u8>>),
    Demand(Demand),
    Tie(Tie),
}

impl Condition {
    pub(super) fn all(position: &Position, is_for_proof: bool) -> Vec<Self> {
        let rules = position.rules();
        let stated = Equation::stated(rules);
        let leftovers = Equation::leftovers(rules, &stated, &|_| None, MOST_LEFTOVER_CELLS);
        let equations = stated.iter().chain(&leftovers);
        let sums = equations.map(|equation| Self::of_equation(equation, position));
        let others = rules.primitives().iter().filter_map(Self::of_primitive);
        let mut all = Vec::from_iter(sums.chain(others));
        for condition in all.iter_mut().filter(|_| !is_for_proof) {
            if let Test::Demand(Demand::Counts(allowed)) = &condition.test {
                condition.test = Test::Counts(allowed.clone(), splits(&condition.cells, rules));
            }
        }
        all
    }

    fn of_equation(equation: &Equation, position: &Position) -> Self {
        let total = equation.total();
        let options = Vec::from_iter(total.cells().map(|cell| position.possible(cell)));
        let sum = sum_of_different(total, |a, b| position.rules().are_peers(a, b));
        let ways = sum.and_then(|sum| combinations(&options, sum));
        Self {
            cells: total.cells().collect(),
            fact: equation.fact(),
            test: ways.map_or_else(|| Test::Bounds(total.clone()), Test::Combinations),
        }
    }

    fn of_primitive(primitive: &Primitive) -> Option<Self> {
        match primitive.demand() {
            Demand::Differ | Demand::House(_) | Demand::Total { .. } | Demand::Cases(_) => None,
            demand => Some(Self {
                cells: primitive.cells().to_vec(),
                fact: Fact::Clue {
                    index: primitive.clue(),
                },
                test: Test::Demand(demand.clone()),
            }),
        }
    }

    /// Some digits, if all that it asks of the cell at `at` is whether it holds one of them.
    pub(super) fn class(&self, at: usize) -> Option<DigitSet> {
        match &self.test {
            Test::Demand(Demand::Connected(area)) => Some(area.digits()),
            Test::Demand(Demand::Picked { mark, .. }) if 2 * at < self.cells.len() => {
                Some(DigitSet::of(*mark))
            }
            Test::Demand(Demand::Contains { digit, .. }) => Some(DigitSet::of(*digit)),
            _ => None,
        }
    }

    /// Whether it is worth a look only when no lighter one is waiting.
    pub(super) fn is_heavy(&self) -> bool {
        self.cells.len() > MOST_LIGHT_CELLS
    }

    /// `options` can't meet the condition. Each cell in turn gets back all of
    /// `widest` that would not change that. Returns the work done.
    pub(super) fn widen(&self, options: &mut [DigitSet], widest: &[DigitSet]) -> u64 {
        if let Test::Demand(demand) = &self.test
            && let Some(work) = widen_failure(demand, options, widest)
        {
            return work;
        }
        let mut work = 0;
        for (at, &widest) in widest.iter().enumerate() {
            if widest != options[at] {
                let (needed, own) = self.must_lack(options, at, widest - options[at]);
                options[at] = widest - needed;
                work += own;
            }
        }
        work
    }

    /// Those of `digits` that the cell at `at` must do without, and the work done.
    fn must_lack(&self, options: &[DigitSet], at: usize, digits: DigitSet) -> (DigitSet, u64) {
        match &self.test {
            // One plain inequality is a reason that the checker sees without a search.
            Test::Bounds(total) if !options.contains(&DigitSet::EMPTY) => (
                closing_the_gap(total, options, at, digits),
                options.len() as u64,
            ),
            _ => {
                let mut trial = Options::from_slice(options);
                trial[at] = digits;
                let work = self.narrow(&mut trial);
                (trial[at], work)
            }
        }
    }

    /// Takes out digits that can't be part of a solution. Returns the work done.
    pub(super) fn narrow(&self, options: &mut [DigitSet]) -> u64 {
        let cells = options.len() as u64;
        match &self.test {
            Test::Combinations(ways) => {
                narrow_to_combinations(options, ways);
                cells * (1 + ways.len() as u64) / 2
            }
            Test::Bounds(total) => {
                narrow_to_bounds(total, options);
                2 * cells
            }
            Test::Counts(allowed, splits) => {
                narrow_to_counts(allowed, splits, options);
                cells * allowed.len() as u64
            }
            Test::Demand(demand) => narrow_to_demand(demand, options),
            Test::Tie(tie) => {
                tie.narrow(options);
                1
            }
        }
    }
}
