//! What a format would lose of a puzzle.

use pencilmark_core::{Digit, Puzzle};

use super::Format;

/// A part of a puzzle that a [`Format`] has no way to state.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{format} can't hold {part}")]
pub struct CannotHold {
    pub(super) format: Format,
    pub(super) part: String,
    pub(super) is_rule: bool,
}

impl CannotHold {
    /// The message, and what to do about it where `switch` makes a writer
    /// [drop rules](super::Writer::dropping_rules).
    pub fn advising(&self, switch: &str) -> String {
        match self.is_rule {
            true => format!("{self}: json keeps everything, and {switch} writes the rest"),
            false => format!("{self}: json keeps everything"),
        }
    }
}

/// As much of a puzzle as a setter's format can state.
pub(crate) struct Shared {
    pub(crate) text: String,
    /// The name of each part that is not in the text.
    pub(crate) left_out: Vec<String>,
}

/// The parts of the puzzle that are in none of its rules: what was not read, and fog.
pub(crate) fn beyond_rules(puzzle: &Puzzle) -> Vec<String> {
    let Some(source) = puzzle.source() else {
        return Vec::new();
    };
    let unread = source.all_unread().into_iter();
    let mut parts = Vec::from_iter(unread.map(|part| format!("what was not read ({part})")));
    if source
        .solution
        .as_ref()
        .is_some_and(|own| !fits(own, puzzle))
    {
        parts.push("whatever makes the solution that came with it fit".into());
    }
    parts.extend(source.fog.iter().map(|_| "fog".into()));
    parts
}

fn fits(solution: &str, puzzle: &Puzzle) -> bool {
    let mut filled = puzzle.clone();
    for (cell, symbol) in puzzle.size().cells().zip(solution.chars()) {
        match Digit::from_symbol(symbol) {
            Some(digit) if !puzzle.allowed(cell).contains(digit) => return false,
            Some(digit) => filled.set_given(cell, Some(digit)),
            None => {}
        }
    }
    filled.clash().is_none()
}
