//! Cells that differ and share out one of a list of digit sets, such as the ways to make a cage's sum.
//!
//! Each set has a lane of a vector, so eight are tried at once: the cells keep only its
//! digits, and a round of naked and hidden singles is played among them.

use std::array::from_fn;
use std::sync::LazyLock;

use pencilmark_core::DigitSet;
use wide::u16x8;

use crate::small::mask::{self, ANY, MASKS, MOST_DIGITS, Mask, facts};
use crate::small::masks::{DeadEnd, Masks, require};
use crate::small::peers::Peers;

const LANES: usize = 8;
/// How many sets are sifted together. A cage has fewer, and room for more is slow to clear.
const AT_A_TIME: usize = 32;
const SUMS: usize = MOST_DIGITS * (MOST_DIGITS + 1) / 2 + 1;

/// Every set of digits, by size and then by sum.
pub(super) struct Combinations {
    sets: Vec<Mask>,
    /// By size and sum: the place of the first set that is no smaller.
    starts: [[u16; SUMS + 1]; MOST_DIGITS + 1],
}

pub(super) static COMBINATIONS: LazyLock<Combinations> = LazyLock::new(|| {
    let key = |&set: &Mask| (facts(set).count as usize, facts(set).sum as usize);
    let mut sets: Vec<Mask> = (0..MASKS as Mask).collect();
    sets.sort_by_cached_key(key);
    let start = |size, sum| sets.partition_point(|set| key(set) < (size, sum)) as u16;
    let starts = from_fn(|size| from_fn(|sum| start(size, sum)));
    Combinations { sets, starts }
});

impl Combinations {
    /// The sets of `size` digits whose sum is from `least` to `most`.
    #[inline]
    pub(super) fn making(&self, size: usize, least: i32, most: i32) -> &[Mask] {
        let start = |sum: i32| usize::from(self.starts[size][sum.clamp(0, SUMS as i32) as usize]);
        &self.sets[start(least)..start(most + 1).max(start(least))]
    }
}

/// Narrows `cells` to what some of `sets` allows, and lets the digits that all of those have point.
#[inline]
pub(super) fn share_out(
    masks: &mut Masks,
    peers: &Peers,
    cells: &[u8],
    sets: &[Mask],
) -> Result<(), DeadEnd> {
    let pool = cells.iter().fold(0, |pool, &cell| pool | masks[cell]);
    let mut kept = [u16x8::ZERO; MOST_DIGITS];
    let mut spared = u16x8::ZERO;
    for sets in sets.chunks(AT_A_TIME) {
        let (mut fitting, mut count) = ([0; AT_A_TIME + LANES], 0);
        for &set in sets {
            fitting[count] = set;
            count += usize::from(set & !pool == 0);
        }
        fitting[count] = 0;
        for first in (0..count).step_by(LANES) {
            let sets = u16x8::from_array(from_fn(|lane| fitting[first + lane]));
            let is_alive = try_sets(masks, cells, sets, |_| sets, &mut kept);
            spared |= is_alive & !sets;
        }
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

/// The ways to fill a house, each with a set of digits for every cell.
#[derive(Debug)]
pub(in crate::small) struct Cases {
    house: Vec<u8>,
    /// Eight cases each, cell by cell.
    batches: Vec<[u16x8; MOST_DIGITS]>,
}

impl Cases {
    pub(in crate::small) fn new(house: Vec<u8>, cases: &[Vec<DigitSet>]) -> Self {
        let batch = |cases: &[Vec<DigitSet>]| {
            let mask = |lane: usize, at: usize| Some(cases.get(lane)?.get(at)?.bits() as Mask);
            from_fn(|at| u16x8::from_array(from_fn(|lane| mask(lane, at).unwrap_or(0))))
        };
        let batches = cases.chunks(LANES).map(batch).collect();
        Self { house, batches }
    }

    pub(super) fn narrow(&self, masks: &mut Masks) -> Result<(), DeadEnd> {
        let digits = u16x8::splat(mask::up_to(self.house.len() as i32));
        let mut kept = [u16x8::ZERO; MOST_DIGITS];
        for batch in &self.batches {
            try_sets(masks, &self.house, digits, |at| batch[at], &mut kept);
        }
        for (&cell, kept) in self.house.iter().zip(kept) {
            masks[cell] = union(kept);
        }
        require(masks[self.house[0]] != 0)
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
