//! Reads puzzles in the formats that people exchange, and writes them.
//!
//! A [`Reader`] detects the format and streams the puzzles of a file; [`parse`] reads a single one.
//!
//! ```
//! use pencilmark::formats::{self, Format};
//!
//! let entry = formats::parse("...34......41... Monday")?;
//! assert_eq!(entry.label(), Some("Monday"));
//! let rows = formats::write(&entry.position(), Format::Sdk, entry.symbols());
//! assert_eq!(rows, "...3\n4...\n...4\n1...");
//! # Ok::<(), formats::ReadError>(())
//! ```

pub mod atomic;

mod came_with;
mod collection;
mod csv;
mod entry;
mod error;
mod keys;
mod links;
mod options;
#[cfg(feature = "pictures")]
pub mod picture;
mod read;
mod write;

pub use collection::{Collection, CollectionError, Item, stored_at};
pub use csv::csv_row;
pub use entry::Entry;
pub use error::ReadError;
pub use keys::KeyError;
pub use options::ReadOptions;
pub use pencilmark_recognise::{CorrectionError, correct, kinds_for};
pub use read::{Decoded, Notation, PlainRun, Reader, decoded, has_signature, parse};
pub use write::{CannotHold, Format, UnknownFormat, Writer, json_line, write, write_json};

/// The size in bytes past which a line or a JSON record stops a [`Reader`].
const MAX_RECORD_BYTES: usize = 32 << 20;

/// The longest line outside JSON and XML. The pencil marks of a 25×25 grid take 15,625 characters.
const MAX_TEXT_BYTES: usize = 128 << 10;

/// The name of the saved games' format, and its newest version.
pub const GAME_FORMAT: &str = "pencilmark-game";
/// The version of the saved games that are written.
pub const GAME_VERSION: u32 = 3;

/// The depth past which nested brackets are refused.
const MAX_DEPTH: usize = 100;
