//! Detects the format of each record as it comes, so one input may mix several.
//!
//! `input` turns bytes into lines. The `reader` offers the next of them to each of the `notations` in
//! turn, and what none takes is `prose`. A notation finds the cells with the help of `text`, and
//! `puzzle` makes an entry of them.

mod input;
mod notations;
mod prose;
mod puzzle;
mod reader;
mod text;

pub use notations::plain::PlainRun;
pub use reader::Reader;

use super::{Entry, ReadError, ReadOptions};

/// Reads text that holds exactly one puzzle.
///
/// # Errors
/// If it holds none, a bad one, or several.
pub fn parse(text: &str) -> Result<Entry, ReadError> {
    let mut reader = Reader::new(text.as_bytes(), ReadOptions::default());
    let none = || Err(ReadError::record(1, text, "there is no puzzle here"));
    let entry = reader.next().unwrap_or_else(none)?;
    match reader.next() {
        None => Ok(entry),
        Some(second) => {
            let cause = "there is more than one puzzle here";
            Err(ReadError::record(second?.line(), text, cause))
        }
    }
}
