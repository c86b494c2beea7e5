//! The ways through an automaton.

use std::cell::RefCell;
use std::mem::replace;

use pencilmark_core::DigitSet;
use pencilmark_core::clues::{Automaton, Transition};
use smallvec::{SmallVec, smallvec};

/// By state.
type Flags = SmallVec<[bool; 256]>;

/// Room for a walk. It is kept, since a walk may see few of an automaton's many states.
#[derive(Default)]
struct Walk {
    /// The states that are reached, layer by layer.
    states: Vec<u32>,
    /// The ways from them that are open.
    ways: Vec<Transition>,
    /// By cell: the place of its first way. One more marks the end.
    starts: Vec<usize>,
    /// By state. All are false between walks.
    is_reached: Vec<bool>,
    /// By state that is reached.
    leads_on: Vec<bool>,
}

thread_local! {
    static WALK: RefCell<Walk> = RefCell::default();
}

/// A pass forward follows the ways that are open, and one back keeps those that lead to the end.
/// Returns the work done.
pub(super) fn narrow(automaton: &Automaton, options: &mut [DigitSet]) -> usize {
    WALK.with_borrow_mut(|walk| {
        walk.make_room(automaton);
        let (reached, bound_cells) = walk.forward(automaton, options);
        walk.back(options, bound_cells);
        options.len() + reached + walk.starts[options.len()] / 3
    })
}

impl Walk {
    fn make_room(&mut self, automaton: &Automaton) {
        // Lists are written one place past their end.
        let (states, ways) = (automaton.state_count() + 1, automaton.way_count() + 1);
        if self.states.len() < states {
            self.states.resize(states, 0);
            self.is_reached.resize(states, false);
            self.leads_on.resize(states, false);
        }
        if self.ways.len() < ways {
            let (from, to, digits) = (0, 0, DigitSet::EMPTY);
            self.ways.resize(ways, Transition { from, to, digits });
        }
    }

    /// Returns how many states are reached, and how many cells come before one from which anything will do.
    ///
    /// Its loops write first and count after: a branch on each way would often be guessed wrong.
    fn forward(&mut self, automaton: &Automaton, options: &[DigitSet]) -> (usize, usize) {
        let (states, ways) = (&mut self.states[..], &mut self.ways[..]);
        let (is_reached, leads_on) = (&mut self.is_reached[..], &mut self.leads_on[..]);
        let (mut done, mut reached, mut open, mut bound_cells) = (0, 1, 0, options.len());
        states[0] = 0;
        self.starts.clear();
        for (at, own) in options.iter().enumerate() {
            let start = open;
            self.starts.push(start);
            for &state in &states[replace(&mut done, reached)..reached] {
                is_reached[state as usize] = false;
                leads_on[state as usize] = automaton.is_free(state);
                if automaton.is_free(state) {
                    bound_cells = bound_cells.min(at);
                    continue;
                }
                for way in automaton.ways_from(state) {
                    ways[open] = *way;
                    open += usize::from(own.intersects(way.digits));
                }
            }
            for way in &ways[start..open] {
                states[reached] = way.to;
                reached += usize::from(!replace(&mut is_reached[way.to as usize], true));
            }
        }
        self.starts.push(open);
        for &end in &states[done..reached] {
            (is_reached[end as usize], leads_on[end as usize]) = (false, true);
        }
        (reached, bound_cells)
    }

    fn back(&mut self, options: &mut [DigitSet], bound_cells: usize) {
        let leads_on = &mut self.leads_on[..];
        for (at, own) in options.iter_mut().enumerate().rev() {
            let mut used = 0;
            for way in &self.ways[self.starts[at]..self.starts[at + 1]] {
                let is_useful = leads_on[way.to as usize];
                leads_on[way.from as usize] |= is_useful;
                used |= way.digits.bits() * u32::from(is_useful);
            }
            if at < bound_cells {
                *own &= DigitSet::from_bits(used);
            }
        }
    }
}

/// Each cell in turn gets back all but the digits that would join a state that is reached to one that leads to the end.
pub(super) fn widen(automaton: &Automaton, options: &mut [DigitSet], widest: &[DigitSet]) {
    let mut leads_on: Flags = smallvec![false; automaton.state_count()];
    let mut is_reached = leads_on.clone();
    is_reached[0] = true;
    leads_on[automaton.state_count() - 1] = true;
    for (layer, own) in automaton.layers().zip(&*options).rev() {
        for way in layer {
            leads_on[way.from as usize] |= leads_on[way.to as usize] & own.intersects(way.digits);
        }
    }
    for ((layer, own), &widest) in automaton.layers().zip(options).zip(widest) {
        let ways = || layer.iter().filter(|way| is_reached[way.from as usize]);
        let bridges = ways().filter(|way| leads_on[way.to as usize]);
        *own |= bridges.fold(widest, |left, way| left - way.digits);
        for way in layer {
            is_reached[way.to as usize] |=
                is_reached[way.from as usize] & own.intersects(way.digits);
        }
    }
}
