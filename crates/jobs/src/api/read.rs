//! The route that splits a file or a picture into its puzzles, so that it is read only once.

use pencilmark_core::{Cell, Doubt};
use pencilmark_formats::Entry;
use serde::Serialize;
use serde_json::json;

use super::source::Subject;
use super::{Call, Failure};

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Contents {
    puzzles: Vec<Found>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Found {
    /// The puzzle with its rules and progress, as text for the `puzzle` of any route.
    puzzle: String,
    /// The cells of a picture that need a look.
    #[cfg_attr(test, schemars(with = "Vec<String>"))]
    doubtful: Vec<Cell>,
    warnings: Vec<String>,
}

pub(super) fn read(subject: Subject, _: &Call<'_>) -> Result<Contents, Failure> {
    let found = |entry: Entry| {
        let symbols = entry
            .symbols()
            .listed()
            .map(|_| entry.symbols().to_string());
        let record =
            json!({ "start": entry.position(), "symbols": symbols, "label": entry.label() });
        Found {
            puzzle: record.to_string(),
            doubtful: Doubt::cells_of(entry.puzzle().doubts()),
            warnings: entry.warnings().to_vec(),
        }
    };
    let puzzles = subject.entries()?.into_iter().map(found).collect();
    Ok(Contents { puzzles })
}
