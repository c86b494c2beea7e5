//! Reasoning from clues, in two layers.
//!
//! [`named`] has each rule's own deductions, in a setter's words. The rest knows only primitives,
//! and so serves any kind of clue, another crate's too:
//!
//! | on | it finds |
//! |---|---|
//! | tables of two cells | [`partner`] support, and the [`shared_partner`] |
//! | totals | [`sums`]: combinations, bounds by sight, and house arithmetic |
//! | a whole clue | [`parts`]: pointing, the last resort, and the links that chains and nets follow |
//!
//! The named deductions come first, so a step gets the plainest reason that fits.

mod classes;
mod grid;
mod named;
mod obstacles;
mod partner;
mod parts;
mod reason;
mod shared_partner;
mod sums;
mod view;

use pencilmark_core::Chain;

pub(crate) use grid::{AnyGrid, Few};
pub(crate) use parts::{ClueFilling, CluePointing, CommonVictim, Part, Tie, Ties};
pub(crate) use shared_partner::SharedPartner;
pub(crate) use sums::{CrossingSums, HouseArithmetic, RuleOf45};

/// What one clue says by itself: the deductions that every solver of its rule knows.
pub fn single_clues() -> Chain {
    let generic = [partner::STRATEGY, sums::STRATEGY];
    let all = named::ALL.iter().copied().chain(generic);
    all.fold(Chain::new(), Chain::with)
}
