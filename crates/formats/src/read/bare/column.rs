//! One cell on each line. Lists of clues look much the same, and are refused as one.

use crate::read::input::Input;
use crate::read::puzzle::{Alphabet, cells, tokens};
use crate::read::reading::Reading;
use crate::read::text::{SHORTEST_RUN, WIDEST_ROW};

/// Past the largest grid with an empty line after each row, and a multiple of 81.
const REACH: usize = 9 * 81;

pub(crate) fn take(input: &mut Input, alphabet: &Alphabet) -> Option<Reading> {
    let (draft, lines) = match ahead(input, &|text| tokens::is_cell(text, WIDEST_ROW, alphabet)) {
        Some(mut lines) => {
            // Classic puzzles may follow one another with nothing between them.
            if cells::size_of(lines.len()).is_err() && lines.len() >= 2 * 81 {
                lines.truncate(81);
            }
            let cells = Vec::from_iter(lines.iter().map(|(_, text)| text.clone()));
            let advice = |cause| format!("{cause} (with a cell on each line, type 0 for a blank)");
            (tokens::from_tokens(&cells, alphabet).map_err(advice), lines)
        }
        None => {
            let lines = ahead(input, &is_clue)?;
            let cause =
                "a list of clues by row, column and digit is not read: write the whole grid";
            (Err(cause.into()), lines)
        }
    };
    let reading = Reading::of_one(input.number, &lines[0].1, draft);
    input.skip(lines.last()?.0 + 1);
    Some(reading)
}

/// `119`, `1 1 9` or `r1c1=9`, perhaps with a flag after it.
fn is_clue(text: &str) -> bool {
    let words = text
        .split(|c| " \t,;=:rcRC()".contains(c))
        .filter(|word| !word.is_empty());
    let lengths = words.map(|word| word.parse::<u16>().ok().map(|_| word.len()));
    matches!(
        lengths.collect::<Option<Vec<_>>>().as_deref(),
        Some([3] | [3, 1] | [1, 1, 1])
    )
}

/// The next lines, each with its distance, if many in a row are `wanted`. Empty ones may part them.
fn ahead(input: &mut Input, wanted: &dyn Fn(&str) -> bool) -> Option<Vec<(usize, String)>> {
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
