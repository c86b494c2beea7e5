//! The rules restated as checks on a [`Masks`].

use std::collections::HashMap;
use std::sync::Arc;

use pencilmark_core::clues::{Demand, Primitive, Relation, Total};
use pencilmark_core::{Cell, DigitSet, Equation, Rules};

use super::checks::{Cases, Check, Paths, Sum, Supports};
use super::extremes::extremes;
use super::houses::Houses;
use super::mask::Mask;
use super::masks::{Cells, Masks, each, set_of, slots};
use super::peers::Peers;

pub(super) const TIERS: usize = 4;

pub(super) const HOUSES_AND_PAIRS: usize = 0;
const CLUES: usize = 1;
const LONG_CLUES_AND_LEFTOVERS: usize = 2;
const COMBINED_SUMS: usize = 3;

/// A leftover with more cells and groups of peers than this, added together, rarely narrows anything.
const LARGEST_LEFTOVER: usize = 9;

/// Checks of about the same cost. A tier runs only when the cheaper ones find nothing more.
#[derive(Debug, Default)]
pub(super) struct Tier {
    /// The cells of each check.
    pub(super) scopes: Vec<Cells>,
    pub(super) checks: Vec<Check>,
}

impl Tier {
    pub(super) fn is_empty(&self) -> bool {
        self.checks.is_empty()
    }

    fn add(&mut self, scope: Cells, check: Check) {
        self.scopes.push(scope);
        self.checks.push(check);
    }
}

#[derive(Debug)]
pub(super) struct Plan {
    /// All of the grid.
    pub(super) cells: Cells,
    pub(super) peers: Peers,
    pub(super) tiers: [Tier; TIERS],
    /// Their checks are the first of the first tier.
    pub(super) houses: Houses,
}

/// The tables made so far, by their relation and whether their cells differ.
type KnownTables<'r> = HashMap<(&'r Relation, bool), Supports>;

impl Plan {
    pub(super) const WORK_PER_CHECK: [u64; TIERS] = [2, 8, 10, 30];

    /// Also takes from `board` the digits that a cell may never hold.
    pub(super) fn new(rules: &Rules, masks: &mut Masks) -> Self {
        let houses = Vec::from_iter(rules.houses().map(|(_, cells)| slots(cells)));
        let mut plan = Self {
            cells: rules.size().cells().map(|cell| 1 << cell.index()).sum(),
            peers: Peers::new(rules),
            tiers: Default::default(),
            houses: Houses::new(&houses, rules.size().side()),
        };
        for cells in houses {
            plan.tiers[HOUSES_AND_PAIRS].add(set_of(&cells), Check::House(cells));
        }
        let mut tables = KnownTables::new();
        for clue in rules.primitives().chunk_by(|a, b| a.clue() == b.clue()) {
            let has_cases = clue
                .iter()
                .any(|own| matches!(own.demand(), Demand::Cases(_)));
            for primitive in clue {
                let scope = set_of(&slots(primitive.cells()));
                match primitive.demand() {
                    Demand::Differ | Demand::House(_) => {}
                    Demand::Automaton(_) if has_cases => {}
                    Demand::OneOf(digits) => {
                        masks[scope.trailing_zeros() as u8] &= digits.bits() as Mask;
                    }
                    Demand::Counts(allowed) => plan.add_counts(scope, allowed, rules),
                    _ => {
                        let (tier, check) = plan.check_for(primitive, &mut tables);
                        plan.tiers[tier].add(scope, check);
                    }
                }
            }
        }
        plan
    }

    fn check_for<'r>(
        &self,
        primitive: &'r Primitive,
        tables: &mut KnownTables<'r>,
    ) -> (usize, Check) {
        let cells = slots(primitive.cells());
        match primitive.demand() {
            Demand::Pair(relation) => {
                let differ = self.peers.of(cells[0]) >> cells[1] & 1 == 1;
                let supports = tables.entry((relation, differ));
                let supports = supports.or_insert_with(|| Supports::new(relation, differ));
                (
                    HOUSES_AND_PAIRS,
                    Check::Pair([cells[0], cells[1]], supports.clone()),
                )
            }
            Demand::Total { total, .. } => (CLUES, Check::Sum(self.sum(total))),
            Demand::Sets(sets) => {
                let sets = sets.iter().map(|set| set.bits() as Mask);
                (CLUES, Check::Sets(cells, sets.collect()))
            }
            Demand::Cases(cases) => (CLUES, Check::Cases(Cases::new(cells, cases))),
            Demand::Contains { digit, times: 1 } => {
                (CLUES, Check::Contains(cells, 1 << digit.index()))
            }
            Demand::Automaton(automaton) => (
                LONG_CLUES_AND_LEFTOVERS,
                Check::Paths(Paths::new(cells, automaton)),
            ),
            demand => (
                LONG_CLUES_AND_LEFTOVERS,
                Check::Other(cells, demand.clone()),
            ),
        }
    }

    /// Where the rows are houses, what some cells don't hold of a digit, the others do.
    fn add_counts(&mut self, scope: Cells, allowed: &Arc<[Vec<usize>]>, rules: &Rules) {
        let (side, others) = (rules.size().side(), self.cells & !scope);
        let is_worth_it =
            rules.board().is_square() && 4 * scope.count_ones() > self.cells.count_ones();
        let left = |counts: &Vec<usize>| {
            counts
                .iter()
                .rev()
                .filter_map(|&own| side.checked_sub(own))
                .collect()
        };
        let rest =
            (is_worth_it && others != 0).then(|| (others, allowed.iter().map(left).collect()));
        for (scope, allowed) in [(scope, allowed.clone())].into_iter().chain(rest) {
            let cells = Vec::from_iter(each(scope));
            let named = Vec::from_iter(cells.iter().map(|&at| Cell::from_index(at.into())));
            let splits = crate::conditions::splits(&named, rules);
            self.tiers[LONG_CLUES_AND_LEFTOVERS].add(scope, Check::Counts(cells, allowed, splits));
        }
    }

    fn sum(&self, total: &Total) -> Sum {
        let total = total.normalized();
        let slot = |&(cell, weight): &(Cell, i32)| (cell.index() as u8, weight);
        let terms = Vec::from_iter(total.terms().iter().map(slot));
        Sum::new(&terms, total.sum(), &self.peers)
    }

    /// The cells of each check that is not a house.
    pub(super) fn clue_scopes(&self) -> impl Iterator<Item = Cells> {
        let scopes = self.tiers.iter().flat_map(|tier| &tier.scopes);
        scopes.copied().skip(self.houses.count())
    }

    /// Adds the sums that follow from those of the clues, given `board`. A short search is over before they pay.
    pub(super) fn add_implied_sums(&mut self, rules: &Rules, masks: &Masks) {
        let digit_in = |cell: Cell| DigitSet::from_bits(masks[cell.index() as u8].into()).single();
        let mut stated = Equation::stated(rules);
        stated.iter_mut().for_each(|own| *own = own.given(digit_in));
        stated.retain(|own| !own.total().terms().is_empty());

        for leftover in Equation::leftovers(rules, &stated, &digit_in, LARGEST_LEFTOVER - 1) {
            let (total, sum) = (leftover.total(), self.sum(leftover.total()));
            if total.terms().len() + sum.group_count() <= LARGEST_LEFTOVER {
                self.tiers[LONG_CLUES_AND_LEFTOVERS].add(scope(total), Check::Sum(sum));
            }
        }
        for extreme in extremes(rules, &stated) {
            let sum = self.sum(extreme.total());
            self.tiers[COMBINED_SUMS].add(scope(extreme.total()), Check::Sum(sum));
        }
    }
}

fn scope(total: &Total) -> Cells {
    total.cells().map(|cell| 1 << cell.index()).sum()
}
