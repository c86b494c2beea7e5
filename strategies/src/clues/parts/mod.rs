//! Clues as things to fill in. Nothing here knows a kind, so it serves every rule.
//!
//! A [`Part`] is a whole clue, or one primitive of a clue that is too large to see at once.

mod filling;
mod listing;
mod pointing;
mod ties;
mod victim;

use std::rc::Rc;

use pencilmark_core::clues::{Demand, Primitive, Site};
use pencilmark_core::{Cell, CellSet, DigitSet, Rules, View};
use pencilmark_search::conditions::narrow_to_demand;

pub(crate) use filling::ClueFilling;
pub(crate) use pointing::CluePointing;
pub(crate) use ties::{Tie, Ties};
pub(crate) use victim::CommonVictim;

use super::grid::{AnyGrid, Few};
use super::view::ClueView;

/// A clue with more cells is taken a primitive at a time.
const MOST_CELLS: usize = 16;

/// Some cells, and all that one clue asks of them.
#[derive(Debug)]
pub(crate) struct Part {
    pub(crate) clue: usize,
    pub(crate) cells: Vec<Cell>,
    /// Each with the places in `cells` of its own cells.
    tests: Vec<(Demand, Vec<usize>)>,
    /// For each cell, the places of those that it sees.
    peers: Vec<Vec<usize>>,
}

impl Part {
    /// The parts of every clue that does more than make peers.
    pub(crate) fn all<S: CellSet>(view: &View<'_, S>) -> Rc<Vec<Self>> {
        view.lasting(|| Self::of_clues(view))
    }

    fn of_clues(grid: &dyn AnyGrid) -> Vec<Self> {
        let mut parts = Vec::new();
        for clue in grid.clues() {
            let of_clue = ClueView { grid, clue }.primitives();
            let mut cells = Vec::from_iter(of_clue.iter().flat_map(Primitive::cells));
            cells.sort_unstable();
            cells.dedup();
            let is_small = cells.len() <= MOST_CELLS;
            let groups = of_clue.chunks(if is_small { usize::MAX } else { 1 });
            let groups = groups.filter(|group| !group.iter().all(Primitive::only_differs));
            parts.extend(groups.map(|group| Self::new(grid, group)));
        }
        parts
    }

    pub(crate) fn new(grid: &dyn AnyGrid, primitives: &[Primitive]) -> Self {
        let clue = primitives[0].clue();
        let mut cells = Vec::from_iter(primitives.iter().flat_map(Primitive::cells).copied());
        // In the clue's own order, which is how a filling is read out.
        let order = grid.rules().clues()[clue].cells();
        cells.sort_by_cached_key(|cell| (order.iter().position(|own| own == cell), *cell));
        cells.dedup();
        let places = |own: &[Cell]| {
            let place = |cell| cells.iter().position(|other| other == cell);
            own.iter().filter_map(place).collect()
        };
        let tests = primitives.iter().filter(|own| !own.only_differs());
        let tests = tests.map(|own| (own.demand().clone(), places(own.cells())));
        let peers = cells.iter().map(|&cell| {
            let places = 0..cells.len();
            places.filter(|&at| grid.sees(cell, cells[at])).collect()
        });
        Self {
            clue,
            tests: tests.collect(),
            peers: peers.collect(),
            cells,
        }
    }

    pub(crate) fn site<'r>(&self, rules: &'r Rules) -> Site<'r> {
        rules.site(self.clue).expect("a part comes from a clue")
    }

    /// Takes out what the primitives and sight rule out, with no case tried. Returns whether
    /// every cell has a digit left, and adds what it did to `work`.
    pub(crate) fn narrow(&self, options: &mut [DigitSet], work: &mut u64) -> bool {
        loop {
            let before: Few<DigitSet> = Few::from_slice(options);
            for (at, peers) in self.peers.iter().enumerate() {
                let own = options[at];
                if own.len() == 1 {
                    peers.iter().for_each(|&peer| options[peer] -= own);
                }
            }
            for (demand, places) in &self.tests {
                let mut own: Few<DigitSet> = places.iter().map(|&at| options[at]).collect();
                *work += 4 + 3 * own.len() as u64 + narrow_to_demand(demand, &mut own);
                for (&at, kept) in places.iter().zip(own) {
                    options[at] &= kept;
                }
            }
            if options.contains(&DigitSet::EMPTY) {
                return false;
            }
            if before[..] == *options {
                return true;
            }
        }
    }
}
