//! How a request names a puzzle: text in any format, and the command line's options for rules.

use base64::prelude::{BASE64_STANDARD, Engine as _};
use encoding_rs::UTF_8;
use pencilmark_core::{Position, Puzzle, Symbols};
use pencilmark_engine::game::is_saved_game;
use pencilmark_engine::{Error, Status};
use pencilmark_formats::{ReadOptions, Reader};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::Failure;

/// As it is written, every value is a string, so the same keys serve as the parameters of a link.
#[derive(Debug, Deserialize, Serialize)]
pub(super) struct Source {
    pub(super) puzzle: String,
    /// A file in base64, to be read in place of `puzzle`.
    #[serde(skip_serializing)]
    bytes: Option<String>,
    /// Those of [`ReadOptions`].
    #[serde(flatten)]
    keys: Map<String, Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) label: Option<String>,
}

/// A puzzle that has been read.
pub(super) struct Subject {
    pub(super) position: Position,
    pub(super) symbols: Symbols,
    pub(super) label: Option<String>,
    /// What the text had that was not used.
    pub(super) warnings: Vec<String>,
    /// Whether the text went on to another puzzle.
    pub(super) has_more: bool,
}

impl Source {
    /// The keys that read back as `puzzle`.
    pub(super) fn of(puzzle: &Puzzle, symbols: &Symbols) -> Self {
        let keys = ReadOptions::of(puzzle.rules(), symbols).spelled();
        let keys = keys.filter(|(_, text)| !text.is_empty());
        Self {
            puzzle: puzzle.to_line(symbols),
            bytes: None,
            keys: keys.map(|(key, text)| (key.into(), text.into())).collect(),
            label: None,
        }
    }

    /// The text, if it is meant as a saved game. Those are Unicode, so there is no encoding to guess.
    pub(super) fn saved_game(&self) -> Option<String> {
        let text = match &self.bytes {
            Some(file) => UTF_8
                .decode(&BASE64_STANDARD.decode(file).ok()?)
                .0
                .into_owned(),
            None => self.puzzle.clone(),
        };
        is_saved_game(&text).then_some(text)
    }

    /// The first puzzle of the text.
    pub(super) fn read(self) -> Result<Subject, Failure> {
        let mut options = ReadOptions::new();
        for (key, value) in &self.keys {
            options = options
                .with_json(key, value)
                .map_err(Failure::bad_request)?;
        }
        let bytes = self.bytes.map(|file| BASE64_STANDARD.decode(file));
        let bytes = bytes.transpose().map_err(Failure::bad_request)?;
        let bytes = bytes.unwrap_or(self.puzzle.into_bytes());
        let invalid = |cause: String| Failure::of_puzzle(Status::Invalid, cause);
        let mut reader = Reader::new(&bytes[..], options);
        let entry = reader
            .next()
            .ok_or_else(|| invalid("there is no puzzle here".into()))?
            .map_err(|error| invalid(format!("line {}: {error}", error.line())))?;
        Ok(Subject {
            symbols: entry.symbols().clone(),
            label: self.label.or(entry.label().map(String::from)),
            warnings: entry.warnings().to_vec(),
            has_more: reader.next().is_some_and(|next| next.is_ok()),
            position: entry.into_position(),
        })
    }
}

impl Subject {
    /// Words an engine's error in the puzzle's own symbols.
    pub(super) fn check<T>(&self, result: Result<T, Error>) -> Result<T, Failure> {
        result.map_err(|error| Failure::of_engine(&error, &self.symbols).despite(&self.warnings))
    }
}
