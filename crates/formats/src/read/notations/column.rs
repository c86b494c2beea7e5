//! One cell on each line. Lists of clues look much the same, and are refused as one.

use super::{Found, Notation, Reading};
use crate::read::input::Input;
use crate::read::puzzle::{Alphabet, cells, tokens};
use crate::read::text::{SHORTEST_RUN, WIDEST_ROW};

/// Past the largest grid with an empty line after each row, and a multiple of 81.
const REACH: usize = 9 * 81;

pub(super) struct Column;

impl Notation for Column {
    fn read(&self, input: &mut Input, alphabet: &Alphabet) -> Option<Reading> {
        let is_cell = |text: &str| {
            text.parse().is_ok_and(|c| alphabet.is_cell(c, WIDEST_ROW))
                || tokens::number(text).is_some()
                || tokens::is_blank_word(text)
        };
        let (draft, lines) = if let Some(mut lines) = ahead(input, is_cell) {
            // Classic puzzles may follow one another with nothing between them.
            if cells::size_of(lines.len()).is_err() && lines.len() >= 2 * 81 {
                lines.truncate(81);
            }
            let cells = Vec::from_iter(lines.iter().map(|(_, text)| text.as_str()));
            let advice = |cause| format!("{cause} (with a cell on each line, type 0 for a blank)");
            (tokens::from_tokens(&cells, alphabet).map_err(advice), lines)
        } else {
            let cause =
                "a list of clues by row, column and digit is not read: write the whole grid";
            (Err(cause.into()), ahead(input, is_clue)?)
        };
        let reading = Reading::new(input.number(), &lines[0].1, vec![Found::unnamed(draft)]);
        input.skip(lines.last()?.0 + 1);
        Some(reading)
    }
}

/// `119`, `1 1 9` or `r1c1=9`, perhaps with a flag after it.
fn is_clue(text: &str) -> bool {
    let words = text.split([' ', '\t', ',', ';', '=', ':', 'r', 'c', 'R', 'C', '(', ')']);
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let are_digits = words.iter().all(|word| word.parse::<u16>().is_ok());
    let lengths: Vec<usize> = words.iter().map(|word| word.len()).collect();
    are_digits && matches!(lengths[..], [3] | [3, 1] | [1, 1, 1])
}

/// The next lines, each with its distance, if many in a row are `wanted`. Empty ones may part them.
fn ahead(input: &mut Input, wanted: impl Fn(&str) -> bool) -> Option<Vec<(usize, String)>> {
    let mut lines = Vec::new();
    for distance in 0..REACH {
        let is_padding = |c: char| c.is_whitespace() || ",;\"".contains(c);
        let is_whole_grid = distance == lines.len() && cells::size_of(distance).is_ok();
        match input.peek(distance).map(|own| own.trim_matches(is_padding)) {
            Some("") if !lines.is_empty() && !is_whole_grid && distance < 9 * lines.len() + 9 => {}
            Some(text) if !text.is_empty() && wanted(text) => lines.push((distance, text.into())),
            _ => break,
        }
    }
    (lines.len() >= SHORTEST_RUN).then_some(lines)
}
