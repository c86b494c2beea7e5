//! An automaton with few states before each cell, so that a set of them is a word.

use std::array::from_fn;

use pencilmark_core::clues::Automaton;
use wide::u32x4;

use crate::small::mask::Mask;
use crate::small::masks::{DeadEnd, Masks, require};

/// Some of the states before one cell, or after it.
type States = u32;

/// A set of states for each digit, four to a vector.
type ByDigit = [u32x4; 3];

#[derive(Debug)]
pub(in crate::small) struct Paths {
    /// Each cell, and by state before it: where each digit leads.
    layers: Vec<(u8, Vec<ByDigit>)>,
}

/// What the way forward saw at one cell.
#[derive(Clone, Copy)]
pub(super) struct Visit {
    before: States,
    after: ByDigit,
}

impl Paths {
    /// `None` if the automaton has too many states, or no way through.
    pub(in crate::small) fn new(cells: &[u8], automaton: &Automaton) -> Option<Self> {
        let mut layers = Vec::new();
        for (&cell, ways) in cells.iter().zip(automaton.layers()) {
            let (first, next_first) = (ways.first()?.from, ways.last()?.from + 1);
            let mut rows = vec![[[0; 4]; 3]; (next_first - first) as usize];
            for way in ways {
                let state = States::checked_shl(1, way.to - next_first)?;
                let row = rows[(way.from - first) as usize].as_flattened_mut();
                way.digits
                    .iter()
                    .for_each(|digit| row[digit.index()] |= state);
            }
            layers.push((
                cell,
                rows.iter().map(|row| row.map(u32x4::from_array)).collect(),
            ));
        }
        Some(Self { layers })
    }

    /// `visits` is room to work in.
    pub(super) fn narrow(&self, masks: &mut Masks, visits: &mut Vec<Visit>) -> Result<(), DeadEnd> {
        visits.clear();
        let mut states = 1;
        for (cell, rows) in &self.layers {
            let mut all = ByDigit::default();
            for state in each(states) {
                all = from_fn(|part| all[part] | rows[state][part]);
            }
            let after = only(masks[*cell], all);
            visits.push(Visit {
                before: states,
                after,
            });
            states = union(after)
                .to_array()
                .into_iter()
                .fold(0, |all, own| all | own);
            require(states != 0)?;
        }
        for ((cell, rows), visit) in self.layers.iter().zip(visits).rev() {
            let useful = visit.after.map(|own| own & u32x4::splat(states));
            masks[*cell] &= digits_in(useful);
            states = 0;
            for state in each(visit.before) {
                let onward = union(from_fn(|part| rows[state][part] & useful[part]));
                states |= States::from(filled_lanes(onward) != 0) << state;
            }
        }
        Ok(())
    }
}

#[inline(always)]
fn each(mut states: States) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let state = (states != 0).then(|| states.trailing_zeros() as usize)?;
        states &= states - 1;
        Some(state)
    })
}

#[inline(always)]
fn only(digits: Mask, sets: ByDigit) -> ByDigit {
    from_fn(|part| {
        let bits = u32x4::from_array(from_fn(|lane| 1 << (4 * part + lane)));
        sets[part] & (u32x4::splat(digits.into()) & bits).simd_eq(bits)
    })
}

#[inline(always)]
fn digits_in([low, middle, high]: ByDigit) -> Mask {
    filled_lanes(low) | filled_lanes(middle) << 4 | filled_lanes(high) << 8
}

#[inline(always)]
fn filled_lanes(sets: u32x4) -> Mask {
    sets.simd_eq(u32x4::ZERO).to_bitmask() as Mask ^ 0b1111
}

#[inline(always)]
fn union([low, middle, high]: ByDigit) -> u32x4 {
    low | middle | high
}
