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
    let named = named.filter(|_| text.len() > 60).map(|own| own.1);
    let what = named.or_else(|| tatham_game(word.text(), text))?;
    word.end = word.end.max(word.start + text.len());
    Some(Err(format!(
        "{what} is not read: paste the grid, or a link to SudokuPad"
    )))
}

/// Towers has a clue for each end of each line, with slashes between them. Unequal has a comma after each cell.
fn tatham_game(word: &str, id: &str) -> Option<&'static str> {
    let (side, parts) = id
        .strip_prefix(word.rsplit_once('#').map_or("", |link| link.0))?
        .split_once(':')?;
    let side: usize = side.trim_start_matches('#').parse::<u8>().ok()?.into();
    let is_sign = |c: char| c.is_ascii_digit() || ",URDL".contains(c);
    match parts.split(',').next()?.split('/').count() {
        _ if side < 3 => None,
        clues if clues == 4 * side => Some("a game ID of Tatham's Towers"),
        _ if parts.matches(',').count() == side * side && parts.chars().all(is_sign) => {
            Some("a game ID of Tatham's Unequal")
        }
        _ => None,
    }
}
