//! A rule that is read cell by cell, unrolled into layers and made as small as it can be.

use std::hash::Hash;

use crate::{Digit, DigitSet, Lists, Size};

/// Listing the states is mostly hashing, which the standard hasher makes several times as slow.
type HashMap<K, V> = std::collections::HashMap<K, V, foldhash::fast::RandomState>;

/// The most states that may be listed on the way to one automaton.
const MOST_STATES: usize = 300_000;

/// The ways through a run of cells: a layer of transitions for each, from state 0 to the last state.
///
/// A digit may lead several ways from one state.
#[derive(Clone, Debug)]
pub struct Automaton {
    /// By state.
    ways: Vec<Transition>,
    /// By state: the place of its first way. One more marks the end.
    starts: Vec<u32>,
    /// By layer: its first state. One more is the last state.
    firsts: Vec<u32>,
    /// By state: whether any digits at all lead from it to the end.
    is_free: Vec<bool>,
}

/// A way from a state before a cell to a state after it.
#[derive(Clone, Copy, Debug)]
pub struct Transition {
    /// The state before.
    pub from: u32,
    /// The state after.
    pub to: u32,
    /// The cell's digits that lead this way.
    pub digits: DigitSet,
}

/// By state of a layer: the states of the next that it leads to, each with the digits that lead there.
type Table = Lists<(u32, DigitSet)>;

impl Automaton {
    /// `None` if it has too many states.
    pub(in crate::rules) fn new<S: Clone + Eq + Hash, Next: IntoIterator<Item = S>>(
        size: Size,
        length: usize,
        start: S,
        step: impl Fn(&S, usize, u32) -> Next,
        accepts: impl Fn(&S) -> bool,
    ) -> Option<Self> {
        let (mut states, mut listed) = (vec![start], 0);
        let (mut tables, mut row) = (Vec::new(), Vec::new());
        for at in 0..length {
            let (mut table, mut numbers) = (Table::default(), HashMap::default());
            for state in &states {
                for digit in size.digits() {
                    for next in step(state, at, size.worth(digit)) {
                        let new = numbers.len() as u32;
                        row.push((*numbers.entry(next).or_insert(new), DigitSet::of(digit)));
                    }
                }
                if listed + numbers.len() > MOST_STATES {
                    return None;
                }
                table.push(row.drain(..));
            }
            tables.push(table);
            listed += numbers.len();
            let mut numbered = Vec::from_iter(numbers);
            numbered.sort_unstable_by_key(|&(_, number)| number);
            states = numbered.into_iter().map(|(state, _)| state).collect();
        }
        let ends = states.iter().map(|state| accepts(state).then_some(0));
        Some(Self::link(&minimized(tables, ends.collect()), size))
    }

    /// Numbers the states of all layers in one run.
    fn link(tables: &[Table], size: Size) -> Self {
        let (mut ways, mut starts, mut firsts) = (Vec::new(), Vec::new(), vec![0]);
        for table in tables {
            let next_first = starts.len() + table.len();
            for row in table.iter() {
                let from = starts.len() as u32;
                starts.push(ways.len() as u32);
                let way = |&(next, digits): &(u32, DigitSet)| Transition {
                    from,
                    to: next_first as u32 + next,
                    digits,
                };
                ways.extend(row.iter().map(way));
            }
            firsts.push(next_first as u32);
        }
        let mut is_free = vec![false; starts.len() + 1];
        is_free[starts.len()] = !ways.is_empty();
        starts.extend([ways.len() as u32; 2]);
        for way in ways.iter().rev() {
            is_free[way.from as usize] |= is_free[way.to as usize] && way.digits == size.digits();
        }
        Self {
            ways,
            starts,
            firsts,
            is_free,
        }
    }

    /// The transitions of each cell in turn. All are empty if there is no way through.
    pub fn layers(&self) -> impl DoubleEndedIterator<Item = &[Transition]> + ExactSizeIterator {
        let start = |state: u32| self.starts[state as usize] as usize;
        self.firsts
            .windows(2)
            .map(move |own| &self.ways[start(own[0])..start(own[1])])
    }

    /// The transitions from one state.
    #[inline]
    pub fn ways_from(&self, state: u32) -> &[Transition] {
        let state = state as usize;
        &self.ways[self.starts[state] as usize..self.starts[state + 1] as usize]
    }

    /// Whether any digits at all lead from `state` to the end.
    #[inline]
    pub fn is_free(&self, state: u32) -> bool {
        self.is_free[state as usize]
    }

    /// The states that `digit` leads to from `state`.
    pub(super) fn next(&self, state: u32, digit: Digit) -> impl Iterator<Item = u32> {
        let ways = self.ways_from(state).iter();
        ways.filter(move |way| way.digits.contains(digit))
            .map(|way| way.to)
    }

    /// The number of states in all layers.
    pub fn state_count(&self) -> usize {
        self.is_free.len()
    }

    /// The number of transitions in all layers.
    pub fn way_count(&self) -> usize {
        self.ways.len()
    }
}

/// From the end back, drops the states that lead nowhere and merges those that lead the same ways.
fn minimized(mut tables: Vec<Table>, mut renamed: Vec<Option<u32>>) -> Vec<Table> {
    let mut row = Vec::new();
    for table in tables.iter_mut().rev() {
        let (mut merged, mut numbers) = (Table::default(), HashMap::default());
        let rename = |old: &[(u32, DigitSet)]| {
            row.clear();
            row.extend(
                old.iter()
                    .filter_map(|&(next, digits)| Some((renamed[next as usize]?, digits))),
            );
            row.sort_unstable();
            row.dedup_by(|later, earlier| {
                let is_same = later.0 == earlier.0;
                earlier.1 |= if is_same { later.1 } else { DigitSet::EMPTY };
                is_same
            });
            if !row.is_empty() && !numbers.contains_key(&row) {
                numbers.insert(row.clone(), merged.len() as u32);
                merged.push(row.iter().copied());
            }
            numbers.get(&row).copied()
        };
        renamed = table.iter().map(rename).collect();
        *table = merged;
    }
    tables
}
