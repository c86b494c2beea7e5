use super::entry::Origin;

const LONGEST_QUOTE: usize = 100;
const LONGEST_CAUSE: usize = 400;

/// A record that is not a puzzle, or input that cannot be read any further.
///
/// It displays as the cause alone, so that the caller can put the file and [`line`](Self::line) first.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct ReadError {
    cause: String,
    text: String,
    origin: Origin,
    is_fatal: bool,
}

impl ReadError {
    /// One bad record. The reader goes on after it.
    pub(super) fn record(line: usize, text: &str, cause: impl Into<String>) -> Self {
        Self::at(
            Origin {
                line,
                ..Origin::default()
            },
            text,
            cause.into(),
        )
    }

    pub(super) fn at(origin: Origin, text: &str, mut cause: String) -> Self {
        // They can't be seen, and their digits pass for cells.
        if text.contains("\x1b[") {
            cause.push_str("; the text has a terminal's colour codes in it");
        }
        Self {
            cause: printable(&cause, LONGEST_CAUSE),
            text: printable(text, LONGEST_QUOTE),
            origin,
            is_fatal: false,
        }
    }

    pub(super) fn fatal(line: usize, cause: impl Into<String>) -> Self {
        Self {
            is_fatal: true,
            ..Self::record(line, "", cause)
        }
    }

    /// The line on which the record starts, counted from 1.
    pub fn line(&self) -> usize {
        self.origin.line
    }

    /// Whether reading stopped here: the input failed, is not text, or is past a limit.
    pub fn is_fatal(&self) -> bool {
        self.is_fatal
    }

    /// The start of the record, on one line and safe to print.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The record's name or id in the input.
    pub fn label(&self) -> Option<&str> {
        self.origin.label.as_deref()
    }

    /// The name and value of each field in the record's row, if it came from a table with a header.
    pub fn columns(&self) -> impl Iterator<Item = (&str, &str)> {
        self.origin.columns()
    }
}

fn printable(text: &str, longest: usize) -> String {
    let start = text.trim().chars().take(longest);
    start
        .map(|c| if c.is_control() { ' ' } else { c })
        .collect()
}
