//! What one primitive rules out by itself.

use pencilmark_core::clues::Demand;
use pencilmark_core::{Digit, DigitSet};

use super::{area, counts, either, narrow_to_bounds, narrow_to_combinations, paths, picked, rank};

/// Takes out the digits that no way of meeting `demand` uses, and all of them if there is no way.
/// Returns the work done. A total is only bounded, and differing is left to the peers.
pub fn narrow_to_demand(demand: &Demand, options: &mut [DigitSet]) -> u64 {
    let cells = options.len();
    let work = match demand {
        Demand::OneOf(digits) => {
            options[0] &= *digits;
            1
        }
        Demand::Pair(relation) => {
            options[1] &= relation.support(0, options[0]);
            options[0] &= relation.support(1, options[1]);
            2
        }
        Demand::Contains { digit, times } => {
            narrow_to_count(options, *digit, *times);
            cells
        }
        Demand::Sets(sets) => {
            narrow_to_combinations(options, sets);
            cells * (1 + sets.len()) / 2
        }
        Demand::SameDigits => {
            narrow_to_same_digits(options);
            4 * cells
        }
        Demand::Automaton(automaton) => paths::narrow(automaton, options),
        Demand::Total { total, .. } => {
            narrow_to_bounds(total, options);
            0
        }
        Demand::Either(cases) => return either::narrow(cases, options),
        Demand::Counts(allowed) => {
            counts::narrow(allowed, &[], options);
            cells * allowed.len()
        }
        Demand::Connected(area) => {
            area::narrow(area, options);
            6 * cells
        }
        Demand::Picked { mark, needed } => {
            picked::narrow(*mark, *needed, options);
            cells
        }
        Demand::Ranked(rank) => {
            rank::narrow(rank, options);
            cells / 2
        }
        Demand::Differ | Demand::House(_) | Demand::Cases(_) => 0,
    };
    work as u64
}

/// `options` can't meet `demand`. Gives them back all of `widest` that keeps it so, and returns the
/// work done, if the demand has a quicker way to that than trying each cell.
pub(crate) fn widen_failure(
    demand: &Demand,
    options: &mut [DigitSet],
    widest: &[DigitSet],
) -> Option<u64> {
    let work = match demand {
        Demand::Automaton(automaton) => {
            paths::widen(automaton, options, widest);
            automaton.way_count() / 2
        }
        Demand::Connected(area) => {
            area::widen(area, options, widest);
            6 * options.len()
        }
        Demand::Picked { mark, needed } => {
            picked::widen(*mark, *needed, options, widest);
            options.len()
        }
        _ => return None,
    };
    Some(work as u64)
}

fn narrow_to_count(options: &mut [DigitSet], digit: Digit, times: usize) {
    let homes = options.iter().filter(|own| own.contains(digit)).count();
    if homes < times {
        options.fill(DigitSet::EMPTY);
    } else if homes == times {
        let homes = options.iter_mut().filter(|own| own.contains(digit));
        homes.for_each(|own| *own = DigitSet::of(digit));
    }
}

/// Where one half surely has a digit as often as the other can, both are settled on it.
fn narrow_to_same_digits(options: &mut [DigitSet]) {
    let in_any = options.iter().fold(DigitSet::EMPTY, |all, &own| all | own);
    for digit in in_any.iter().map(DigitSet::of) {
        let (first, second) = options.split_at_mut(options.len() / 2);
        let mut halves = [first, second];
        for _ in 0..2 {
            let sure = halves[0].iter().filter(|&&own| own == digit).count();
            let possible = halves[1].iter().filter(|own| own.intersects(digit)).count();
            if sure > possible {
                return options.fill(DigitSet::EMPTY);
            }
            if sure == possible {
                let others = halves[0].iter_mut().filter(|own| **own != digit);
                others.for_each(|own| *own -= digit);
                let places = halves[1].iter_mut().filter(|own| own.intersects(digit));
                places.for_each(|own| *own = digit);
            }
            halves.reverse();
        }
    }
}
