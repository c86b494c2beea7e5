//! A rule that is read cell by cell, unrolled into layers and made as small as it can be.

use std::collections::HashMap;
use std::hash::Hash;

use crate::{Digit, DigitSet, Size};

/// The ways through a run of cells: a layer of transitions for each, from state 0 to the last state.
#[derive(Clone, Debug)]
pub struct Automaton {
    layers: Vec<Vec<Transition>>,
    state_count: usize,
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

/// For each state of a layer, where each digit leads in the next.
type Table = Vec<Vec<Option<usize>>>;

impl Automaton {
    pub(super) fn new<S: Clone + Eq + Hash>(
        size: Size,
        length: usize,
        start: S,
        step: impl Fn(&S, usize, u32) -> Option<S>,
        accepts: impl Fn(&S) -> bool,
    ) -> Self {
        let mut states = vec![start];
        let mut tables: Vec<Table> = Vec::new();
        for at in 0..length {
            let mut next = Numbering::new();
            let row = |state: &S| {
                let successors = (1..=size.side() as u32).map(|digit| step(state, at, digit));
                successors.map(|state| Some(next.number(state?))).collect()
            };
            tables.push(states.iter().map(row).collect());
            states = next.items;
        }
        let ends = states.iter().map(|state| accepts(state).then_some(0));
        Self::link(&minimized(tables, ends.collect()))
    }

    /// Numbers the states of all layers in one run, and joins the digits that lead the same way.
    fn link(tables: &[Table]) -> Self {
        let mut layers = Vec::new();
        let mut first = 0;
        for table in tables {
            let mut layer: Vec<Transition> = Vec::new();
            for (state, row) in table.iter().enumerate() {
                let own = layer.len();
                for (index, next) in row.iter().enumerate() {
                    let Some(next) = next else { continue };
                    let (from, to) = ((first + state) as u32, (first + table.len() + next) as u32);
                    let digits = DigitSet::of(Digit::from_index(index));
                    match layer[own..].iter_mut().find(|known| known.to == to) {
                        Some(known) => known.digits |= digits,
                        None => layer.push(Transition { from, to, digits }),
                    }
                }
            }
            layers.push(layer);
            first += table.len();
        }
        Self {
            layers,
            state_count: first + 1,
        }
    }

    /// The transitions of each cell in turn. All are empty if there is no way through.
    pub fn layers(&self) -> impl DoubleEndedIterator<Item = &[Transition]> + ExactSizeIterator {
        self.layers.iter().map(Vec::as_slice)
    }

    /// The number of states in all layers.
    pub fn state_count(&self) -> usize {
        self.state_count
    }
}

/// From the end back, drops the states that lead nowhere and merges those that lead the same ways.
fn minimized(mut tables: Vec<Table>, mut renamed: Vec<Option<usize>>) -> Vec<Table> {
    for table in tables.iter_mut().rev() {
        let mut rows = Numbering::new();
        let rename = |row: &Vec<Option<usize>>| {
            let row: Vec<_> = row.iter().map(|&next| renamed[next?]).collect();
            row.iter().any(Option::is_some).then(|| rows.number(row))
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
