//! The formats that keep every rule of a puzzle, or else say which they can't.

use pencilmark_core::Puzzle;

use super::Format;
use super::links::{fpuzzles, iss, sudokupad};

/// A part of a puzzle that a [`Format`] has no way to state.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{format} can't hold {part}")]
pub struct CannotHold {
    format: Format,
    part: String,
}

impl Format {
    /// The puzzle with all its rules, if this is a format in which setters share them. A link also takes a title.
    ///
    /// ```
    /// use pencilmark::formats::{self, Format};
    ///
    /// let entry = formats::parse(".Shape~4x4.Thermo~R1C1~R1C2~R1C3")?;
    /// let link = Format::Sudokupad.share(entry.puzzle(), Some("Monday")).unwrap()?;
    /// assert_eq!(formats::parse(&link)?.puzzle(), entry.puzzle());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn share(self, puzzle: &Puzzle, title: Option<&str>) -> Option<Result<String, CannotHold>> {
        let written = match self {
            Self::Fpuzzles => fpuzzles::link(puzzle, title),
            Self::Sudokupad => sudokupad::link(puzzle, title),
            Self::Iss => iss::write(puzzle),
            _ => return None,
        };
        Some(written.map_err(|part| CannotHold { format: self, part }))
    }
}
