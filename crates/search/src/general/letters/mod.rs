//! Drawn regions, restated so that what the search learns of a shape does not hang on its letter.
//!
//! The rules letter the regions in reading order, so a region low in the grid may have any of several
//! letters, and each dead end there is met once for each. If no clue tells one letter from another,
//! two things help. The letters go first to cells that lie far apart, which mostly fixes them by place.
//! And a clue that asks only which cells share a region reads *bonds*: helper cells that say just that.

mod symmetry;
mod tie;

use std::collections::btree_map::{BTreeMap, Entry};

use pencilmark_core::clues::{Demand, Primitive};
use pencilmark_core::{Cell, Digit, DigitSet, Fact, Layer, Position, Solution, Unknowns};

use super::condition::{Condition, Test};
pub(super) use tie::Tie;
use tie::{APART, JOINED};

#[derive(Debug)]
pub(super) struct Letters {
    layer: Layer,
    /// By two cells of the layer, in order: their bond.
    bonds: BTreeMap<[Cell; 2], Cell>,
    /// The cells that the board has no use for.
    spare: Vec<Cell>,
}

impl Letters {
    /// Restates `conditions`, if the position has drawn regions whose letters nothing tells apart.
    pub(super) fn restate(position: &Position, conditions: &mut Vec<Condition>) -> Option<Self> {
        let (rules, size) = (position.rules(), position.size());
        let layer = rules.board().layer(Unknowns::Regions)?;
        let index = rules
            .clues()
            .iter()
            .position(|clue| clue.kind() == "drawn-regions")?;
        // The rule itself asks the same of each letter, and puts them in order.
        let is_the_rule = |own: &&Primitive| {
            own.clue() == index
                && own.cells().starts_with(layer.cells())
                && matches!(
                    own.demand(),
                    Demand::Connected(_) | Demand::Picked { .. } | Demand::Automaton(_)
                )
        };
        let mut others = rules.primitives().iter().filter(|own| !is_the_rule(own));
        let is_open = |&cell: &Cell| position.candidates(cell) == layer.digits();
        if !layer.cells().iter().all(is_open)
            || !others.all(|own| symmetry::holds(own.demand(), own.cells(), layer))
        {
            return None;
        }
        let spare = (0..size.slots())
            .map(Cell::from_index)
            .filter(|&cell| !size.has(cell));
        let mut letters = Self {
            layer: layer.clone(),
            bonds: BTreeMap::new(),
            spare: spare.collect(),
        };
        let fact = Fact::Clue { index };
        for Condition {
            cells,
            test,
            fact: own,
        } in conditions.iter_mut()
        {
            match test {
                Test::Demand(Demand::Automaton(_)) if *own == fact && cells == layer.cells() => {
                    *cells = spread_out(layer)
                }
                Test::Demand(Demand::Automaton(automaton))
                    if symmetry::only_compares(automaton, cells, layer) =>
                {
                    letters.read_bonds(cells)
                }
                _ => {}
            }
        }
        let implied = |cells, test| Condition {
            cells,
            fact: fact.clone(),
            test,
        };
        // Bonds along the edges close triangles with the others, and no cell is a region by itself.
        for cell in size.cells() {
            let edge = |other| letters.bond(layer.over(cell)?, layer.over(other)?);
            if let Some(edges) = size.adjacent(cell).map(edge).collect() {
                let (digit, times) = (JOINED.first()?, 1);
                conditions.push(implied(
                    edges,
                    Test::Demand(Demand::Contains { digit, times }),
                ));
            }
        }
        let ties = letters.ties(position).into_iter();
        conditions.extend(ties.map(|(tie, cells)| implied(cells.into(), Test::Tie(tie))));
        Some(letters)
    }

    /// Puts its bond with the first of them in place of each of the layer's `cells`, if there is room.
    fn read_bonds(&mut self, cells: &mut [Cell]) {
        if self.spare.len() < cells.len() {
            return;
        }
        let mut first = None;
        for cell in cells {
            if self.layer.under(*cell).is_some() {
                *cell = self
                    .bond(*first.get_or_insert(*cell), *cell)
                    .expect("there is room");
            }
        }
    }

    /// `None` once there is no room for another.
    fn bond(&mut self, a: Cell, b: Cell) -> Option<Cell> {
        Some(match self.bonds.entry([a.min(b), a.max(b)]) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(place) => *place.insert(self.spare.pop()?),
        })
    }

    /// What ties each bond to its letters, to their digits and to other bonds.
    fn ties(&self, position: &Position) -> Vec<(Tie, [Cell; 3])> {
        let mut ties = Vec::new();
        let bonds = || self.bonds.iter().filter(|([a, b], _)| a != b);
        for (&[a, b], &bond) in bonds() {
            ties.push((Tie::Letters, [bond, a, b]));
            if let [Some(a), Some(b)] = [a, b].map(|own| self.layer.under(own))
                && !position.rules().are_peers(a, b)
            {
                ties.push((Tie::Digits, [bond, a, b]));
            }
            for (&[_, c], &onward) in bonds().filter(|own| own.0[0] == b) {
                ties.extend(
                    self.bonds
                        .get(&[a, c])
                        .map(|&back| (Tie::Triangle, [bond, onward, back])),
                );
            }
        }
        ties
    }

    /// Each bond, with what it may be.
    pub(super) fn helpers(&self) -> impl Iterator<Item = (Cell, DigitSet)> {
        let digits = |[a, b]: [Cell; 2]| if a == b { JOINED } else { JOINED | APART };
        self.bonds
            .iter()
            .map(move |(&ends, &bond)| (bond, digits(ends)))
    }

    /// `solution` with the regions lettered as the rules have it.
    pub(super) fn in_reading_order(&self, solution: &Solution) -> Option<Solution> {
        let mut met = Vec::new();
        let digit = |cell| {
            let own = solution.digit(cell);
            if self.layer.under(cell).is_none() {
                return own;
            } else if !met.contains(&own) {
                met.push(own);
            }
            Digit::from_index(met.iter().take_while(|&&earlier| earlier != own).count())
        };
        Solution::new(solution.size(), solution.size().all_cells().map(digit))
    }
}

/// The layer's cells, each as far as it can be from those before it.
fn spread_out(layer: &Layer) -> Vec<Cell> {
    let below = layer.cells().iter().filter_map(|&own| layer.under(own));
    let mut left = Vec::from_iter(below.map(|cell| (isize::MAX, cell)));
    let mut order = Vec::new();
    while let Some(at) = (0..left.len()).rev().max_by_key(|&at| left[at].0) {
        let (_, taken) = left.remove(at);
        order.extend(layer.over(taken));
        for (distance, cell) in &mut left {
            let (down, across) = taken.offset_to(*cell);
            *distance = (*distance).min(down * down + across * across);
        }
    }
    order
}
