//! The ways through an automaton.

use pencilmark_core::DigitSet;
use pencilmark_core::clues::{Automaton, Transition};
use smallvec::{SmallVec, smallvec};

use super::Options;

/// By state.
type Flags = SmallVec<[bool; 256]>;

/// A pass forward follows the ways that are open, and one back keeps those that lead to the end.
/// Returns the work done.
pub(super) fn narrow(automaton: &Automaton, options: &mut [DigitSet]) -> usize {
    let mut is_reached: Flags = smallvec![false; automaton.state_count()];
    let mut states: SmallVec<[u32; 64]> = smallvec![0];
    // Each with the place of its cell.
    let mut open: SmallVec<[(&Transition, usize); 64]> = SmallVec::new();
    let (mut first, mut work, mut free_from) = (0, 0, options.len());
    for (at, own) in options.iter().enumerate() {
        for place in std::mem::replace(&mut first, states.len())..states.len() {
            // Whatever follows such a state will do.
            if automaton.is_free(states[place]) {
                free_from = free_from.min(at);
                continue;
            }
            let ways = automaton.ways_from(states[place]);
            work += ways.len();
            for way in ways.iter().filter(|way| own.intersects(way.digits)) {
                open.push((way, at));
                if !std::mem::replace(&mut is_reached[way.to as usize], true) {
                    states.push(way.to);
                }
            }
        }
    }
    let mut leads_on = is_reached;
    states
        .iter()
        .for_each(|&own| leads_on[own as usize] = automaton.is_free(own));
    let mut used: Options = smallvec![DigitSet::EMPTY; options.len()];
    for &(way, at) in open.iter().rev() {
        if leads_on[way.to as usize] {
            leads_on[way.from as usize] = true;
            used[at] |= way.digits;
        }
    }
    options[..free_from]
        .iter_mut()
        .zip(used)
        .for_each(|(own, used)| *own &= used);
    4 + (work + 2 * open.len()) / 3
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
