//! Tells the notation of each record as it comes, so one input may mix several.
//!
//! `input` turns bytes into lines. Whatever has a signature is known by it, and `signed` parses it
//! exactly. Only a `bare` grid is guessed at, and what is neither is `prose`. Each finds its cells with
//! the help of `text`, and `puzzle` makes an entry of them.

mod bare;
mod input;
mod notation;
mod prose;
mod puzzle;
mod reader;
mod reading;
mod signed;
mod text;

pub use self::bare::plain::PlainRun;
pub use self::input::decode::{Decoded, decoded};
pub use self::notation::Notation;
pub(crate) use self::puzzle::cells::groups;
pub use self::reader::Reader;
pub use self::signed::has_signature;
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
