//! The names of things on a board: cells, digits, houses and sizes, and sets of cells and digits.

mod cell;
mod cell_set;
mod digit;
mod house;
mod large;
mod operators;
mod size;
mod small;
mod symbols;

pub use cell::{Candidate, Cell};
pub use cell_set::{CellSet, Cells};
pub use digit::{Digit, DigitSet, Digits};
pub use house::{House, HouseKind};
pub use large::Large;
pub use size::{Size, SizeError};
pub use small::Small;
pub use symbols::Symbols;

/// Text that does not spell what was expected of it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{found:?} is not {expected}")]
pub struct ParseError {
    found: String,
    expected: &'static str,
}

impl ParseError {
    pub(crate) fn new(found: &str, expected: &'static str) -> Self {
        const LONGEST_QUOTE: usize = 40;
        Self {
            found: found.chars().take(LONGEST_QUOTE).collect(),
            expected,
        }
    }
}

/// Stores a type as the string that its `Display` writes and its `FromStr` reads.
macro_rules! serde_as_text {
    ($name:ty) => {
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let text = <String as serde::Deserialize>::deserialize(deserializer)?;
                text.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}
pub(crate) use serde_as_text;
