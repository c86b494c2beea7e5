//! Ways to take a line apart that several notations share.

pub(super) mod fields;
pub(super) mod names;
pub(super) mod typed;
pub(super) mod unused;
pub(super) mod words;

use super::puzzle::{Alphabet, tokens};

/// More cells than this are too many for the row of a grid.
pub(super) const WIDEST_ROW: usize = 25;

/// The fewest cells that are taken for a puzzle: a 4×4 with two missing.
pub(super) const SHORTEST_RUN: usize = 14;

pub(super) fn is_comment(text: &str, alphabet: &Alphabet) -> bool {
    let text = text.trim();
    if let Some(rest) = text.strip_prefix('#') {
        // Neither a numbered puzzle, `#12 7.8..`, nor a row of pencil marks that starts `#579`.
        let mut words = rest.split_whitespace();
        let is_numbered = rest.starts_with(|c: char| c.is_ascii_digit())
            && words.next().is_some_and(|number| number.len() <= 9);
        let is_marks = |word: &str| word == "|" || tokens::marks(word, 9, alphabet).is_some();
        let has_cells = words.clone().any(|word| words::is_run(word, alphabet))
            || (words.clone().count() >= 8 && words.all(is_marks));
        return !(is_numbered && has_cells);
    }
    // `[Puzzle]`, or a forum's `[code]`.
    let tag = text.strip_prefix('[').and_then(|tag| tag.strip_suffix(']'));
    let is_word = |tag: &str| !tag.is_empty() && tag.chars().all(|c| c.is_alphabetic() || c == '/');
    tag.is_some_and(is_word) || ["%", "//", "```"].iter().any(|mark| text.starts_with(mark))
}
