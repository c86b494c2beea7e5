//! Puzzles on one line that are not one unbroken run of cells.

use crate::read::notations::Found;
use crate::read::puzzle::{Alphabet, Draft, cells, tokens};
use crate::read::text::words::{is_separator, words};
use crate::read::text::{SHORTEST_RUN, WIDEST_ROW, fields};

const CLASSIC_CELLS: usize = 81;

/// The boxes' rows in a classic grid: the most groups of cells that a line is likely to have.
const MOST_GROUPS: usize = 27;

/// A classic puzzle with spaces for blanks, or one that has lost some of its last blanks.
pub(super) fn spaced(text: &str, alphabet: &Alphabet) -> Option<Found> {
    let is_cell = |c: char| c == ' ' || alphabet.digit(c, 9).is_some();
    let stretch = text.split(|c| !is_cell(c)).next().unwrap_or_default();
    let end = stretch.char_indices().nth(CLASSIC_CELLS);
    let (cells, rest) = text.split_at(end.map_or(stretch.len(), |(at, _)| at));
    let has_name = stretch.len() < text.len() && rest.starts_with(is_separator);
    if !rest.trim().is_empty() && !has_name {
        return None;
    }

    // Rows of pencil marks, and cells with spaces between them, are digits and spaces too.
    let groups = || cells.split_whitespace();
    let is_marks = groups().count() == 9 && groups().all(|group| group.chars().is_sorted());
    let is_listed = stretch.len() > 100 && stretch.split(' ').all(|group| group.len() <= 1);
    let is_long_enough = match cells.chars().count() {
        CLASSIC_CELLS => cells.contains(' ') && groups().next().is_some(),
        count => count > 50 && groups().count() > 9 && cells.contains("  "),
    };
    let is_puzzle = is_long_enough && !is_marks && !is_listed;
    is_puzzle.then(|| Found::between(cells::from_run(cells, alphabet), ["", rest]))
}

/// Cells with separators between them, or between their rows or boxes.
pub(super) fn separated(text: &str, alphabet: &Alphabet) -> Option<Found> {
    let fields = fields::delimiter(text).map(|delimiter| fields::split(text, delimiter));
    let mut all: Vec<&str> = match fields.as_ref().filter(|fields| fields.len() > MOST_GROUPS) {
        Some(fields) => fields.iter().map(|field| field.trim()).collect(),
        None => words(text).collect(),
    };
    // A dot may stand for the comma at the end of each row: `…,0,0.4,6,…`.
    if all.len() == CLASSIC_CELLS - 8 && !all.contains(&".") {
        all = all.iter().flat_map(|cell| cell.split('.')).collect();
    }
    let side = all.len().isqrt();
    let is_cells = |token: &&str| {
        tokens::is_blank_word(token) || token.chars().all(|c| alphabet.is_cell(c, side))
    };
    let start = all.iter().position(is_cells)?;
    let end = all.iter().rposition(is_cells)? + 1;
    let own = match &all[start..end] {
        // A delimiter after the last cell.
        own @ [rest @ .., ""] if cells::size_of(own.len()).is_err() => rest,
        own => own,
    };
    let slips = own.iter().filter(|token| !is_cells(token)).count();
    if slips > own.len() / 16 {
        return None;
    }
    let draft = if own.len() > MOST_GROUPS || own.iter().all(|token| token.len() <= 1) {
        (own.len() >= SHORTEST_RUN).then(|| tokens::from_tokens(own, alphabet))?
    } else {
        from_groups(own, alphabet)?
    };
    let (before, after) = (all[..start].join(" "), all[end..].join(" "));
    Some(Found::between(draft, [&before, &after]))
}

/// The puzzle that `groups` make together, unless they look more like a date or a list of figures.
fn from_groups(groups: &[&str], alphabet: &Alphabet) -> Option<Result<Draft, String>> {
    let run = groups.concat();
    let (count, width) = (groups.len(), groups[0].len());
    let is_even = groups.iter().all(|group| group.len().abs_diff(width) <= 1);
    let has_blanks = run.contains(|c| alphabet.is_blank(c));
    let is_puzzle = match run.chars().count() {
        ..SHORTEST_RUN => false,
        cells @ SHORTEST_RUN..=WIDEST_ROW => is_even && cells == count * count,
        CLASSIC_CELLS => count > 1,
        _ => count > 2 && width < SHORTEST_RUN && (is_even || has_blanks),
    };
    is_puzzle.then(|| cells::from_run(&run, alphabet))
}
