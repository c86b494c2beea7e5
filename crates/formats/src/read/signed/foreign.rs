//! The codes and links of programs whose puzzles are not read. Each gets a refusal that names it.

use super::Word;
use crate::read::puzzle::{Alphabet, Outcome};

/// A part of the code or link in small letters, and what that makes it.
const SIGNATURES: &[(&str, &str)] = &[
    ("scv7_", "a code of sudoku.coach"),
    ("sudokustudio.github.io/", "a link to Sudoku Studio"),
    ("/penpa-edit", "a link to Penpa+"),
    ("sumocuev1", "SumoCue's code"),
];

pub(crate) fn read(word: &mut Word<'_>, _: &Alphabet) -> Option<Outcome> {
    let text = word.line[word.start..].split_whitespace().next()?;
    // Every one is long, which also keeps a site's name in a title from being one.
    let small = word.text().to_ascii_lowercase();
    let named = SIGNATURES.iter().find(|own| small.contains(own.0));
    let (_, what) = named.filter(|_| text.len() > 60)?;
    word.end = word.end.max(word.start + text.len());
    Some(Err(format!(
        "{what} is not read: paste the grid, or a link to SudokuPad"
    )))
}
