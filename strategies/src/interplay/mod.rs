//! Clues that work together, which is what setters build on. Nothing here knows a kind of clue.
//!
//! | family | it finds |
//! |---|---|
//! | [`joint`] | what two or three clues, or a house and its clues, can't hold at once |
//! | [`totals`] | totals that add up to one with little to spare, or with a telling remainder |
//! | [`leftovers`] | cells that hold the same digits as some others |
//! | [`supposing`] | a class of digits, a colour or a candidate that fails in a few inferences |
//!
//! They share each clue's [`worksheet`], and the [`inference`]s that one clue or house allows.

mod inference;
mod joint;
mod leftovers;
mod names;
mod supposing;
mod totals;
mod worksheet;

pub(crate) use joint::JointFilling;
pub(crate) use leftovers::LawOfLeftovers;
pub(crate) use supposing::{DigitClasses, EqualCells, WhatIf};
pub(crate) use totals::{Remainders, WeightedTotals};
