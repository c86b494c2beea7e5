//! A rule that is read cell by cell, unrolled into layers and made as small as it can be.

use std::collections::HashMap;
use std::hash::Hash;

use crate::{Digit, DigitSet, Size};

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

/// The states of the next layer that one state leads to, each with the digits that lead there.
type Row = Vec<(usize, DigitSet)>;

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
        let mut tables: Vec<Vec<Row>> = Vec::new();
        for at in 0..length {
            let mut next = Numbering::new();
            let row = |state: &S| {
                let mut row = Row::new();
                for digit in size.digits() {
                    let successors = step(state, at, size.worth(digit)).into_iter();
                    row.extend(successors.map(|own| (next.number(own), DigitSet::of(digit))));
                }
                (listed + next.items.len() <= MOST_STATES).then_some(row)
            };
            tables.push(states.iter().map(row).collect::<Option<_>>()?);
            listed += next.items.len();
            states = next.items;
        }
        let ends = states.iter().map(|state| accepts(state).then_some(0));
        Some(Self::link(&minimized(tables, ends.collect()), size))
    }

    /// Numbers the states of all layers in one run.
    fn link(tables: &[Vec<Row>], size: Size) -> Self {
        let (mut ways, mut starts, mut firsts) = (Vec::new(), Vec::new(), vec![0]);
        for table in tables {
            let next_first = starts.len() + table.len();
            for row in table {
                let from = starts.len() as u32;
                starts.push(ways.len() as u32);
                let way = |&(next, digits): &(usize, DigitSet)| Transition {
                    from,
                    to: (next_first + next) as u32,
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
fn minimized(mut tables: Vec<Vec<Row>>, mut renamed: Vec<Option<usize>>) -> Vec<Vec<Row>> {
    for table in tables.iter_mut().rev() {
        let mut rows = Numbering::new();
        let rename = |old: &Row| {
            let mut row = Row::from_iter(
                old.iter()
                    .filter_map(|&(next, digits)| Some((renamed[next]?, digits))),
            );
            row.sort_unstable();
            row.dedup_by(|later, earlier| {
                let is_same = later.0 == earlier.0;
                earlier.1 |= if is_same { later.1 } else { DigitSet::EMPTY };
                is_same
            });
            (!row.is_empty()).then(|| rows.number(row))
        };
        renamed = table.iter().map(rename).collect();
        *table = rows.items;
    }
    tables
}

/// Numbers things in the order in which they first come.
struct Numbering<T> {
    numbers: HashMap<T, usize>,
    items: Vec<T>,
}

impl<T: Clone + Eq + Hash> Numbering<T> {
    fn new() -> Self {
        Self {
            numbers: HashMap::new(),
            items: Vec::new(),
        }
    }

    fn number(&mut self, item: T) -> usize {
        *self.numbers.entry(item).or_insert_with_key(|item| {
            self.items.push(item.clone());
            self.items.len() - 1
        })
    }
}
