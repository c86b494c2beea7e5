//! The words of a line, and which of them are meant as cells.

use std::ops::Range;

use super::SHORTEST_RUN;
use crate::read::puzzle::Alphabet;

/// A word this long may still be a hash or an id.
pub(crate) const LONGEST_ID: usize = 64;

pub(crate) fn is_separator(c: char) -> bool {
    // Cells are most of the input, and need no search.
    let is_cell = c.is_ascii_alphanumeric() || c == '.';
    !is_cell && (c.is_whitespace() || ",;#|:/&=\"'`“”‘’<>()[]{}".contains(c))
}

/// The stretches of `text` between separators.
pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_separator).filter(|word| !word.is_empty())
}

/// Where `word`, which is a part of `text`, lies in it.
pub(crate) fn place(word: &str, text: &str) -> Range<usize> {
    let start = word.as_ptr().addr() - text.as_ptr().addr();
    start..start + word.len()
}

/// Whether `word` is meant as cells, even if it has slips in it.
pub(crate) fn is_run(word: &str, alphabet: &Alphabet) -> bool {
    let count = word.chars().count();
    let cells = word.chars().filter(|&c| alphabet.is_cell(c, count.isqrt()));
    match count {
        ..SHORTEST_RUN => false,
        // Hashes and UUIDs have more letters.
        SHORTEST_RUN..=LONGEST_ID => {
            cells.count() * 10 >= count * 9 || word.matches('.').count() * 2 >= count
        }
        _ => true,
    }
}
