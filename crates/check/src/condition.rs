//! Premises that are not a list of choices: sums and clues.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use pencilmark_core::clues::{Filling, Site};
use pencilmark_core::{Budget, Cell, Digit, DigitSet, Halt};

use crate::mirror::Mirror;
use crate::subtotals::Split;

pub(crate) enum Condition<'a> {
    Sum(Sum),
    Split(Split<'a>),
    /// With its scope, in reading order.
    Clue(Site<'a>, Vec<Cell>),
}

impl Condition<'_> {
    pub(crate) fn cells(&self) -> &[Cell] {
        match self {
            Self::Sum(sum) => &sum.cells,
            Self::Split(split) => &split.cells,
            Self::Clue(_, scope) => scope,
        }
    }

    /// False only if no choice from `options`, a set for each cell, meets the condition.
    /// With one option for each cell the answer is exact.
    pub(crate) fn may_hold(&self, options: &[DigitSet], budget: &Budget) -> Result<bool, Halt> {
        match self {
            Self::Sum(sum) if sum.is_like_a_cage => {
                let mut dead_ends = HashSet::new();
                can_fill(options, DigitSet::EMPTY, sum.total, &mut dead_ends, budget)
            }
            Self::Sum(sum) => {
                budget.spend(12 * options.len() as u64)?;
                let reach = sum.reach(options);
                Ok(reach.is_some_and(|(least, most)| (least..=most).contains(&sum.total)))
            }
            Self::Split(split) => split.may_hold(options, budget),
            Self::Clue(..) if options.contains(&DigitSet::EMPTY) => Ok(false),
            Self::Clue(clue, scope) => {
                budget.spend(8 * scope.len() as u64)?;
                let place = |cell| scope.binary_search(&cell);
                let digits = |cell| place(cell).map_or(clue.size().digits(), |at| options[at]);
                Ok(clue.holds(&Filling::new(&digits)))
            }
        }
    }
}

/// The cells' digits, each times its weight, add up to the total.
pub(crate) struct Sum {
    /// In reading order.
    pub(crate) cells: Vec<Cell>,
    pub(crate) weights: Vec<i64>,
    total: i64,
    /// Every weight is 1, and the cells are all peers.
    is_like_a_cage: bool,
    /// Places of cells that have one weight and are all peers. Each cell is in one group.
    groups: Vec<Vec<usize>>,
}

impl Sum {
    pub(crate) fn new(mirror: &Mirror, weights: BTreeMap<Cell, i64>, total: i64) -> Self {
        let sign = if total < 0 { -1 } else { 1 };
        let signed = weights.iter().map(|(&cell, weight)| (cell, sign * weight));
        let (cells, weights): (Vec<Cell>, Vec<i64>) = signed.unzip();
        let sees_earlier = |at: usize| cells[..at].iter().all(|&a| mirror.are_peers(a, cells[at]));
        Self {
            is_like_a_cage: (0..cells.len()).all(|at| weights[at] == 1 && sees_earlier(at)),
            groups: groups(mirror, &cells, &weights),
            cells,
            weights,
            total: sign * total,
        }
    }

    /// The least and the most that the groups can make, unless one of them can't be filled.
    pub(crate) fn reach(&self, options: &[DigitSet]) -> Option<(i64, i64)> {
        let (mut least, mut most) = (0, 0);
        for group in &self.groups {
            let own = || group.iter().map(|&at| options[at]);
            let pool = own().fold(DigitSet::EMPTY, |all, digits| all | digits);
            let floors = own().map(|digits| digits.first().map_or(i64::MAX, worth));
            let ceilings = own().map(|digits| digits.iter().last().map_or(i64::MAX, |d| -worth(d)));
            let low = least_of_different(floors, pool.iter().map(worth))?;
            let high = least_of_different(ceilings, pool.iter().map(|digit| -worth(digit)))?;
            let weight = self.weights[group[0]];
            least += (weight * low).min(weight * -high);
            most += (weight * low).max(weight * -high);
        }
        Some((least, most))
    }
}

/// Any split is sound. Starting from the cells with the most peers makes for large groups.
fn groups(mirror: &Mirror, cells: &[Cell], weights: &[i64]) -> Vec<Vec<usize>> {
    /// Beyond this the search for groups would cost more than it saves.
    const MOST_CELLS: usize = 100;
    let are_alike = |a: usize, b: usize| {
        cells.len() <= MOST_CELLS
            && weights[a] == weights[b]
            && mirror.are_peers(cells[a], cells[b])
    };
    let mut order = Vec::from_iter(0..cells.len());
    order.sort_by_cached_key(|&a| Reverse((0..cells.len()).filter(|&b| are_alike(a, b)).count()));
    let mut groups: Vec<Vec<usize>> = Vec::new();
    for at in order {
        let takes = |group: &&mut Vec<usize>| group.iter().all(|&other| are_alike(at, other));
        match groups.iter_mut().find(takes) {
            Some(group) => group.push(at),
            None => groups.push(vec![at]),
        }
    }
    groups
}

/// The least sum of different numbers from `pool`, with one at or above each of `floors`.
fn least_of_different(
    floors: impl Iterator<Item = i64>,
    pool: impl Iterator<Item = i64>,
) -> Option<i64> {
    let (mut floors, mut pool) = (Vec::from_iter(floors), Vec::from_iter(pool));
    floors.sort_unstable();
    pool.sort_unstable();
    let mut unused = pool.into_iter();
    let next = |floor| unused.find(|&number| number >= floor);
    floors.into_iter().map(next).sum()
}

pub(crate) fn worth(digit: Digit) -> i64 {
    digit.value().into()
}

fn is_in_reach(options: &[DigitSet], total: i64) -> bool {
    let (mut least, mut most) = (0, 0);
    for digits in options {
        let (Some(low), Some(high)) = (digits.first(), digits.iter().last()) else {
            return false;
        };
        least += worth(low);
        most += worth(high);
    }
    (least..=most).contains(&total)
}

/// Whether different digits outside `used`, one from each of `options`, add up to `total`.
fn can_fill(
    options: &[DigitSet],
    used: DigitSet,
    total: i64,
    dead_ends: &mut HashSet<DigitSet>,
    budget: &Budget,
) -> Result<bool, Halt> {
    let Some((&first, rest)) = options.split_first() else {
        return Ok(total == 0);
    };
    budget.spend(8 + 2 * options.len() as u64)?;
    if !is_in_reach(options, total) || dead_ends.contains(&used) {
        return Ok(false);
    }
    for digit in first - used {
        let left = total - worth(digit);
        if can_fill(rest, used.with(digit), left, dead_ends, budget)? {
            return Ok(true);
        }
    }
    dead_ends.insert(used);
    Ok(false)
}
