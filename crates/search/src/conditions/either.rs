//! One of several cases holds, so a digit stays only if some case keeps it.

use pencilmark_core::DigitSet;
use pencilmark_core::clues::{Case, Demand};
use smallvec::smallvec;

use super::{Options, narrow_to_demand};

/// Returns the work done.
pub(super) fn narrow(cases: &[Case], options: &mut [DigitSet]) -> u64 {
    let mut kept: Options = smallvec![DigitSet::EMPTY; options.len()];
    let mut work = 0;
    for case in cases {
        let mut own = Options::from_slice(options);
        work += own.len() as u64;
        if settle(case, &mut own, &mut work) {
            kept.iter_mut().zip(own).for_each(|(all, own)| *all |= own);
            if kept[..] == *options {
                break;
            }
        }
    }
    options.copy_from_slice(&kept);
    work
}

/// Narrows by each part, again and again. Returns whether every cell has a digit left.
fn settle(case: &Case, options: &mut [DigitSet], work: &mut u64) -> bool {
    // By place: the turn at which it last changed. A part is due if that was since its own last turn.
    let mut changed_at: smallvec::SmallVec<[usize; 32]> = smallvec![0; options.len()];
    let count = case.parts().count();
    let (mut last_change, turns) = (0, case.parts().cycle().enumerate());
    for (turn, (demand, places)) in turns {
        if turn > last_change + count {
            break;
        } else if places.iter().all(|&at| changed_at[at] + count < turn + 1) {
            continue;
        }
        let mut own: Options = places.iter().map(|&at| options[at]).collect();
        *work += 2 * own.len() as u64 + narrow_to_demand(demand, &mut own);
        if matches!(demand, Demand::Differ | Demand::House(_)) {
            narrow_to_differ(&mut own);
        }
        for (&at, kept) in places.iter().zip(own) {
            if !options[at].intersects(kept) {
                return false;
            } else if !options[at].is_subset(kept) {
                options[at] &= kept;
                (changed_at[at], last_change) = (turn + 1, turn);
            }
        }
    }
    true
}

/// Within a case, no peers see to this.
fn narrow_to_differ(options: &mut [DigitSet]) {
    let known = options.iter().filter_map(|own| own.single());
    let (count, taken) = (known.clone().count(), known.collect::<DigitSet>());
    let in_any = options.iter().fold(DigitSet::EMPTY, |all, &own| all | own);
    if taken.len() < count || in_any.len() < options.len() {
        return options.fill(DigitSet::EMPTY);
    }
    options
        .iter_mut()
        .filter(|own| own.len() > 1)
        .for_each(|own| *own -= taken);
}
