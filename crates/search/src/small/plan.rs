//! The rules restated as checks on a [`Masks`].

use std::sync::Arc;

use pencilmark_core::clues::{Demand, Primitive, Relation, Total};
use pencilmark_core::{Cell, DigitSet, Equation, Rules};

use super::checks::{Cases, Check, Paths, Sum, in_vectors};
use super::extremes::extremes;
use super::houses::Houses;
use super::mask::Mask;
use super::masks::{Cells, Masks, each, set_of, slots};
use super::pairs::Pairs;
use super::peers::Peers;

pub(super) const TIERS: usize = 3;
const CLUES: usize = 0;
const LONG_CLUES_AND_LEFTOVERS: usize = 1;
const COMBINED_SUMS: usize = 2;

/// A leftover with more cells and groups of peers than this, added together, rarely narrows anything.
const LARGEST_LEFTOVER: usize = 9;

/// Checks of about the same cost. A tier runs only when the cheaper ones find nothing more.
#[derive(Debug, Default)]
pub(super) struct Tier {
    /// The cells of each check.
    pub(super) scopes: Vec<Cells>,
    pub(super) checks: Vec<Check>,
    /// Those of all the checks.
    pub(super) cells: Cells,
}

impl Tier {
    fn add(&mut self, scope: Cells, check: Check) {
        self.cells |= scope;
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
    pub(super) houses: Houses,
    pub(super) pairs: Pairs,
    /// The cells of each pair.
    pair_scopes: Vec<Cells>,
}

impl Plan {
    pub(super) const WORK_PER_CHECK: [u64; TIERS] = [8, 10, 30];

    /// Also takes from `masks` the digits that a cell may never hold.
    pub(super) fn new(rules: &Rules, masks: &mut Masks) -> Self {
        let primitives = essential_primitives(rules);
        let pairs = Vec::from_iter(primitives.iter().copied().filter_map(as_pair));
        let peers = Peers::new(rules);
        let mut plan = Self {
            cells: rules.size().cells().map(|cell| 1 << cell.index()).sum(),
            tiers: Default::default(),
            houses: Houses::new(full_groups(rules), rules.size().side()),
            pairs: Pairs::new(&pairs, &peers),
            pair_scopes: pairs.iter().map(|(cells, _)| set_of(cells)).collect(),
            peers,
        };
        for primitive in primitives {
            let scope = || set_of(&slots(primitive.cells()));
            match primitive.demand() {
                Demand::Differ | Demand::House(_) | Demand::Pair(_) => {}
                Demand::OneOf(digits) => {
                    masks[primitive.cells()[0].index() as u8] &= digits.bits() as Mask;
                }
                Demand::Counts(allowed) => plan.add_counts(scope(), allowed, rules),
                _ => {
                    let (tier, check) = plan.check_for(primitive);
                    plan.tiers[tier].add(scope(), check);
                }
            }
        }
        plan
    }

    fn check_for(&self, primitive: &Primitive) -> (usize, Check) {
        let cells = slots(primitive.cells());
        match primitive.demand() {
            Demand::Total { total, .. } => (CLUES, Check::Sum(self.sum(total))),
            Demand::Sets(sets) => {
                let sets = Vec::from_iter(sets.iter().map(|set| set.bits() as Mask));
                (CLUES, Check::Sets(cells, in_vectors(&sets).collect()))
            }
            Demand::Cases(cases) => (CLUES, Check::Cases(Cases::new(cells, cases))),
            Demand::Contains { digit, times: 1 } => {
                (CLUES, Check::Contains(cells, 1 << digit.index()))
            }
            Demand::Automaton(automaton) if let Some(paths) = Paths::new(&cells, automaton) => {
                (LONG_CLUES_AND_LEFTOVERS, Check::Paths(paths))
            }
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

    /// The cells of each pair and each check.
    pub(super) fn clue_scopes(&self) -> impl Iterator<Item = Cells> {
        let scopes = self.tiers.iter().flat_map(|tier| &tier.scopes);
        self.pair_scopes.iter().chain(scopes).copied()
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

/// The groups of peers that hold every digit: the houses, and any cage or line that is as large.
fn full_groups(rules: &Rules) -> Vec<Vec<u8>> {
    let houses = rules.houses().map(|(_, cells)| cells);
    let is_full = |cells: &&[Cell]| cells.len() == rules.size().side();
    let others = rules.differing().filter(is_full);
    houses.chain(others).map(slots).collect()
}

/// All but those that their clue says again in a quicker form: an automaton as cases, and pairs as sets.
fn essential_primitives(rules: &Rules) -> Vec<&Primitive> {
    let covers = |other: &Primitive, own: &Primitive| match (other.demand(), own.demand()) {
        (Demand::Cases(_), Demand::Automaton(_)) => true,
        (Demand::Sets(sets), Demand::Pair(relation)) => {
            let fits = |set: &DigitSet| {
                set.iter()
                    .all(|digit| set.without(digit).is_subset(relation.partners(0, digit)))
            };
            own.cells().iter().all(|cell| other.cells().contains(cell)) && sets.iter().all(fits)
        }
        _ => false,
    };
    let mut essential = Vec::new();
    for clue in rules.primitives().chunk_by(|a, b| a.clue() == b.clue()) {
        let is_summary =
            |own: &&Primitive| matches!(own.demand(), Demand::Cases(_) | Demand::Sets(_));
        let summary = clue.iter().find(is_summary);
        let is_covered = |own| summary.is_some_and(|other| covers(other, own));
        essential.extend(clue.iter().filter(|&own| !is_covered(own)));
    }
    essential
}

fn as_pair(primitive: &Primitive) -> Option<([u8; 2], &Relation)> {
    match (primitive.demand(), primitive.cells()) {
        (Demand::Pair(relation), &[a, b]) => Some(([a.index() as u8, b.index() as u8], relation)),
        _ => None,
    }
}

fn scope(total: &Total) -> Cells {
    total.cells().map(|cell| 1 << cell.index()).sum()
}
