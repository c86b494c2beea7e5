//! The checks that take digits from a board: one for each primitive.
//!
//! A check may leave a cell with no digits, or find one so. That is seen after its tier has run.

mod few;
mod group;
mod paths;
mod sets;
mod sum;

use std::sync::Arc;

use pencilmark_core::DigitSet;
use pencilmark_core::clues::Demand;
use wide::u16x8;

pub(super) use paths::Paths;
pub(super) use sets::{Cases, in_vectors};
pub(super) use sum::Sum;

use super::mask::{self, Mask};
use super::masks::{DeadEnd, Masks, require};
use super::peers::Peers;
use crate::conditions::{Options, narrow_to_counts, narrow_to_demand};

/// Room for a check to work in.
#[derive(Clone, Default)]
pub(super) struct Scratch {
    reaches: Vec<group::Reach>,
    visits: Vec<paths::Visit>,
    /// What the rarer checks have cost, beyond the usual charge for a check.
    pub(super) work: u64,
}

#[derive(Debug)]
pub(super) enum Check {
    Sum(Sum),
    Sets(Vec<u8>, Vec<u16x8>),
    Paths(Paths),
    Cases(Cases),
    /// The cells hold this digit.
    Contains(Vec<u8>, Mask),
    /// The counts that each digit may have, and some ways to split the cells into groups of peers.
    Counts(Vec<u8>, Arc<[Vec<usize>]>, Vec<Vec<u8>>),
    /// One that the searches share.
    Other(Vec<u8>, Demand),
}

impl Check {
    #[inline]
    pub(super) fn narrow(
        &self,
        masks: &mut Masks,
        peers: &Peers,
        scratch: &mut Scratch,
    ) -> Result<(), DeadEnd> {
        match self {
            Self::Sum(sum) => sum.narrow(masks, peers, &mut scratch.reaches),
            Self::Sets(cells, sets) => sets::share_out(masks, peers, cells, sets),
            Self::Cases(cases) => cases.narrow(masks, &mut scratch.work),
            Self::Contains(cells, digit) => {
                place_hidden_singles(masks, cells, *digit)?;
                peers.point(masks, cells, *digit);
                Ok(())
            }
            Self::Paths(paths) => paths.narrow(masks, &mut scratch.visits),
            Self::Counts(cells, allowed, splits) => narrow_slowly(masks, cells, |options| {
                narrow_to_counts(allowed, splits, options);
                scratch.work += (options.len() * allowed.len()) as u64;
            }),
            Self::Other(cells, demand) => narrow_slowly(masks, cells, |options| {
                scratch.work += narrow_to_demand(demand, options);
            }),
        }
    }
}

/// `cells` hold each of `needed`.
#[inline]
pub(super) fn place_hidden_singles(
    masks: &mut Masks,
    cells: &[u8],
    needed: Mask,
) -> Result<(), DeadEnd> {
    let (mut once, mut twice, mut placed) = (0, 0, 0);
    for &cell in cells {
        let own = masks[cell];
        twice |= once & own;
        once |= own;
        placed |= own * Mask::from(!mask::is_open(own));
    }
    require(needed & !once == 0)?;
    let hidden = needed & !twice & !placed;
    if hidden != 0 {
        for &cell in cells {
            let own = masks[cell] & hidden;
            require(!mask::is_open(own))?;
            masks[cell] = if own == 0 { masks[cell] } else { own };
        }
    }
    Ok(())
}

fn narrow_slowly(
    masks: &mut Masks,
    cells: &[u8],
    narrow: impl FnOnce(&mut [DigitSet]),
) -> Result<(), DeadEnd> {
    let options = cells
        .iter()
        .map(|&cell| DigitSet::from_bits(masks[cell].into()));
    let mut options: Options = options.collect();
    narrow(&mut options);
    for (&cell, digits) in cells.iter().zip(&options) {
        masks[cell] &= digits.bits() as Mask;
    }
    require(!options.contains(&DigitSet::EMPTY))
}
