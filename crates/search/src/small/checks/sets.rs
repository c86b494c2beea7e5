//! Cells that differ and share out one of a list of digit sets, such as the ways to make a cage's sum.
//!
//! Each set has a lane of a vector, so eight are tried at once: the cells keep only its
//! digits, and a round of naked and hidden singles is played among them.

use std::array::from_fn;
use std::sync::LazyLock;

use pencilmark_core::{DigitSet, Lists};
use wide::u16x8;

use crate::small::mask::{self, ANY, MASKS, MOST_DIGITS, Mask, facts};
use crate::small::masks::{DeadEnd, Masks, require};
use crate::small::peers::Peers;

const LANES: usize = 8;
/// A range of more sums than this has too many sets of digits to try each.
pub(super) const WIDTHS: usize = 4;
const SUMS: usize = MOST_DIGITS * (MOST_DIGITS + 1) / 2 + 1;

/// Sets of digits, eight to a vector. Spare lanes are empty.
pub(in crate::small) fn in_vectors(sets: &[Mask]) -> impl Iterator<Item = u16x8> {
    let vector =
        |some: &[Mask]| u16x8::from_array(from_fn(|lane| some.get(lane).copied().unwrap_or(0)));
    sets.chunks(LANES).map(vector)
}

/// By size, least sum and width: the sets of digits whose sum is in that range.
pub(super) struct Combinations(Lists<u16x8>);

pub(super) static COMBINATIONS: LazyLock<Combinations> = LazyLock::new(|| {
    let key = |set: Mask| usize::from(facts(set).count) * SUMS + usize::from(facts(set).sum);
    let keys = (MOST_DIGITS + 1) * SUMS;
    let by_sum = Lists::grouped(keys + WIDTHS, (0..MASKS as Mask).map(|set| (key(set), set)));
    let (mut ranges, mut sets) = (Lists::default(), Vec::new());
    for least in 0..keys {
        sets.clear();
        for most in least..least + WIDTHS {
            sets.extend(by_sum[most].iter().filter(|_| most / SUMS == least / SUMS));
            ranges.push(in_vectors(&sets));
        }
    }
    Combinations(ranges)
});

impl Combinations {
    /// The sets of `size` digits whose sum is from `least`, if that is a sum at all, to `most`, less than [`WIDTHS`] above.
    #[inline]
    pub(super) fn making(&self, size: usize, least: i32, most: i32) -> &[u16x8] {
        match (0..SUMS as i32).contains(&least) && least <= most {
            true => &self.0[(size * SUMS + least as usize) * WIDTHS + (most - least) as usize],
            false => &[],
        }
    }
}

/// Narrows `cells` to what some of `sets` allows, and lets the digits that all of those have point.
#[inline]
pub(super) fn share_out(
    masks: &mut Masks,
    peers: &Peers,
    cells: &[u8],
    sets: &[u16x8],
) -> Result<(), DeadEnd> {
    let mut kept = [u16x8::ZERO; MOST_DIGITS];
    let mut spared = u16x8::ZERO;
    for &sets in sets {
        spared |= try_sets(masks, cells, sets, |_| sets, &mut kept) & !sets;
    }
    let spared = union(spared);
    require(spared != 0)?;
    for (&cell, kept) in cells.iter().zip(kept) {
        masks[cell] = union(kept);
    }
    for digit in mask::digits(!spared & ANY) {
        peers.point(masks, cells, digit);
    }
    Ok(())
}

/// The ways to fill some peers, each with a set of digits for every cell.
#[derive(Debug)]
pub(in crate::small) struct Cases {
    cells: Vec<u8>,
    /// Eight cases each: their digits cell by cell, and all together.
    batches: Vec<([u16x8; MOST_DIGITS], u16x8)>,
}

impl Cases {
    pub(in crate::small) fn new(cells: Vec<u8>, cases: &[Vec<DigitSet>]) -> Self {
        let batch = |cases: &[Vec<DigitSet>]| {
            let mask = |lane: usize, at: usize| Some(cases.get(lane)?.get(at)?.bits() as Mask);
            let by_cell: [_; MOST_DIGITS] =
                from_fn(|at| u16x8::from_array(from_fn(|lane| mask(lane, at).unwrap_or(0))));
            (
                by_cell,
                by_cell.into_iter().fold(u16x8::ZERO, |all, own| all | own),
            )
        };
        let batches = cases.chunks(LANES).map(batch).collect();
        Self { cells, batches }
    }

    pub(super) fn narrow(&self, masks: &mut Masks, work: &mut u64) -> Result<(), DeadEnd> {
        let mut kept = [u16x8::ZERO; MOST_DIGITS];
        for (by_cell, digits) in &self.batches {
            try_sets(masks, &self.cells, *digits, |at| by_cell[at], &mut kept);
        }
        *work += 2 * self.batches.len() as u64;
        for (&cell, kept) in self.cells.iter().zip(kept) {
            masks[cell] = union(kept);
        }
        require(masks[self.cells[0]] != 0)
    }
}

/// Adds to `kept` what each cell can hold of each set. Returns ones in the lanes of the sets that fit.
/// `allowed` gives the digits of the sets that the cell at each place may take.
#[inline(always)]
fn try_sets(
    masks: &Masks,
    cells: &[u8],
    sets: u16x8,
    allowed: impl Fn(usize) -> u16x8,
    kept: &mut [u16x8; MOST_DIGITS],
) -> u16x8 {
    let is_zero = |digits: u16x8| digits.simd_eq(u16x8::ZERO);
    let rest = |digits: u16x8| digits & (digits - u16x8::ONE);
    let [mut once, mut twice, mut taken, mut flaws] = [u16x8::ZERO; 4];
    let mut own = [u16x8::ZERO; MOST_DIGITS];
    for (at, (own, &cell)) in own.iter_mut().zip(cells).enumerate() {
        *own = allowed(at) & u16x8::splat(masks[cell]);
        let single = *own & is_zero(rest(*own));
        flaws |= is_zero(*own) | (taken & single);
        twice |= once & *own;
        once |= *own;
        taken |= single;
    }
    flaws |= once ^ sets;
    for own in &mut own[..cells.len()] {
        let only_here = *own & !twice;
        let untaken = *own & (!taken | is_zero(rest(*own)));
        *own = only_here | (untaken & is_zero(only_here));
        flaws |= is_zero(*own) | rest(only_here);
    }
    let is_alive = is_zero(flaws);
    for (kept, own) in kept.iter_mut().zip(&own[..cells.len()]) {
        *kept |= *own & is_alive;
    }
    is_alive
}

#[inline(always)]
fn union(lanes: u16x8) -> Mask {
    lanes.to_array().into_iter().fold(0, |all, lane| all | lane)
}
