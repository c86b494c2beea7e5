//! The digits that each cell has in some solution.

use pencilmark_core::Position;
use pencilmark_engine::Engine;
use pencilmark_formats::Entry;
use serde::Serialize;

use crate::{Fault, Finding, Job};

/// Finds the true candidates, however many solutions there are.
#[derive(Clone, Copy, Debug)]
pub struct Candidates;

/// The answer to [`Candidates`].
#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Possible {
    /// For each cell in reading order, the symbols that some solution puts there.
    #[cfg_attr(test, schemars(with = "Vec<String>"))]
    pub candidates: Option<Vec<String>>,
    /// Whether there is just one solution.
    pub unique: bool,
    /// The puzzle with those candidates.
    #[serde(skip)]
    pub position: Option<Position>,
}

impl Job for Candidates {
    type Answer = Possible;

    fn work(&self, entry: &Entry, engine: &Engine) -> Result<Finding<Possible>, Fault> {
        let found = engine.true_candidates(entry.puzzle())?;
        let symbol = |digit| entry.symbols().symbol(digit);
        let spell = |cell| found.possible(cell).iter().map(symbol).collect();
        Ok(Finding::of(Possible {
            candidates: Some(found.size().cells().map(spell).collect()),
            unique: found.is_full(),
            position: Some(found),
        }))
    }
}
