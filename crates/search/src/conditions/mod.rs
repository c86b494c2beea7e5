//! What a primitive or a total rules out by itself. The searches and the strategies both use it.
//!
//! Each function takes *options*: for each cell in question, the digits that it may still hold.

mod area;
mod bounds;
mod combination;
mod counts;
mod either;
mod paths;
mod picked;
mod primitive;
mod rank;

pub(crate) use bounds::{closing_the_gap, narrow_to_bounds};
pub use combination::{combinations, narrow_to_combinations, sum_of_different};
pub(crate) use counts::{narrow as narrow_to_counts, splits};
pub use primitive::narrow_to_demand;
pub(crate) use primitive::widen_failure;

use pencilmark_core::DigitSet;

/// The options of a few cells, on the stack.
pub(crate) type Options = smallvec::SmallVec<[DigitSet; 24]>;
