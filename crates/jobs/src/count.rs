//! How many solutions a puzzle has.

use std::num::NonZeroU64;

use pencilmark_engine::Engine;
use pencilmark_formats::Entry;
use serde::{Deserialize, Serialize};

use crate::{Fault, Finding, Job};

/// Counts solutions.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Count {
    /// Where to stop counting.
    #[serde(deserialize_with = "pencilmark_core::whole::one")]
    pub limit: NonZeroU64,
}

impl Default for Count {
    fn default() -> Self {
        let limit = NonZeroU64::new(1_000_000).expect("it is not zero");
        Self { limit }
    }
}

/// The answer to [`Count`].
#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Counted {
    /// Clashing givens count 0.
    #[cfg_attr(test, schemars(with = "u64"))]
    pub count: Option<u64>,
    /// Whether there may be more.
    pub limit_reached: bool,
}

impl Job for Count {
    type Answer = Counted;

    fn work(&self, entry: &Entry, engine: &Engine) -> Result<Finding<Counted>, Fault> {
        let count = engine.count(entry.puzzle(), self.limit.get())?;
        let found = Finding::of(Counted {
            count: Some(count),
            limit_reached: count == self.limit.get(),
        });
        // No solution is a good answer, but clashing givens are a fault of the input.
        Ok(match count {
            0 => found.despite(Fault::of_clash(entry)),
            _ => found,
        })
    }
}
