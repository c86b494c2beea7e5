//! An automaton, narrowed to the paths that the board leaves open.

use pencilmark_core::clues::Automaton;
use smallvec::{SmallVec, smallvec};

use crate::small::mask::Mask;
use crate::small::masks::{DeadEnd, Masks, require};

#[derive(Debug)]
pub(in crate::small) struct Paths {
    cells: Vec<u8>,
    /// Each with the state that it leads to, and its digits.
    ways: Vec<(u32, Mask)>,
    /// By state: the place of its first way. The last state has none.
    starts: Vec<u32>,
}

/// A walk that visits only the states which the board can reach, once each.
struct Walk<'a> {
    paths: &'a Paths,
    masks: &'a Masks,
    /// By state, once it is known: whether a path leads from it to the end.
    leads_on: SmallVec<[Option<bool>; 512]>,
    /// By cell: the digits on such paths.
    used: SmallVec<[Mask; 32]>,
}

impl Paths {
    pub(in crate::small) fn new(cells: Vec<u8>, automaton: &Automaton) -> Self {
        let transitions: Vec<_> = automaton.layers().flatten().collect();
        let start = |state| transitions.partition_point(|way| way.from < state) as u32;
        let ways = transitions
            .iter()
            .map(|way| (way.to, way.digits.bits() as Mask));
        Self {
            cells,
            ways: ways.collect(),
            starts: (0..automaton.state_count() as u32).map(start).collect(),
        }
    }

    pub(super) fn narrow(&self, masks: &mut Masks) -> Result<(), DeadEnd> {
        require(!self.ways.is_empty())?;
        let mut walk = Walk {
            paths: self,
            masks,
            leads_on: smallvec![None; self.starts.len()],
            used: smallvec![0; self.cells.len()],
        };
        walk.leads_on[self.starts.len() - 1] = Some(true);
        require(walk.visit(0, 0))?;
        for (&cell, used) in self.cells.iter().zip(walk.used) {
            masks[cell] &= used;
        }
        Ok(())
    }
}

impl Walk<'_> {
    /// Whether a path leads to the end from `state`, which comes before the cell `at`.
    fn visit(&mut self, state: usize, at: usize) -> bool {
        let Paths {
            cells,
            ways,
            starts,
        } = self.paths;
        let (own, mut useful) = (self.masks[cells[at]], 0);
        for &(to, digits) in &ways[starts[state] as usize..starts[state + 1] as usize] {
            let known = self.leads_on[to as usize];
            if own & digits != 0 && known.unwrap_or_else(|| self.visit(to as usize, at + 1)) {
                useful |= digits;
            }
        }
        self.used[at] |= useful;
        self.leads_on[state] = Some(useful != 0);
        useful != 0
    }
}
