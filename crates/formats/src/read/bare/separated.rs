//! Puzzles on one line that are not one unbroken run of cells.
//!
//! A space in such a line is a blank, or else it parts the cells as a comma or a slash may.

use crate::read::puzzle::{Alphabet, cells, tokens};
use crate::read::reading::Found;
use crate::read::text::words::{is_separator, words};
use crate::read::text::{SHORTEST_RUN, WIDEST_ROW, fields};

const CLASSIC_CELLS: usize = 81;

/// The boxes' rows in a classic grid: the most groups of cells that a line is likely to have.
const MOST_GROUPS: usize = 27;

/// A classic puzzle with spaces for blanks: 81 digits and spaces, and then nothing or a name.
pub(super) fn spaced(text: &str, alphabet: &Alphabet) -> Option<Found> {
    let is_cell = |c: char| c == ' ' || alphabet.digit(c, 9).is_some();
    let stretch = text.split(|c| !is_cell(c)).next()?;
    let end = stretch.char_indices().nth(CLASSIC_CELLS);
    let (cells, rest) = text.split_at(end.map_or(stretch.len(), |(at, _)| at));
    let groups = || cells.split_whitespace();

    let is_whole =
        cells.chars().count() == CLASSIC_CELLS && cells.contains(' ') && groups().count() > 0;
    // An editor may have trimmed its last blanks, which is worth a message.
    let is_trimmed = cells.len() > 50 && groups().count() > 9 && cells.contains("  ");
    let ends_there = rest.trim().is_empty() || (stretch != text && rest.starts_with(is_separator));
    let is_marks_row = groups().count() == 9 && groups().all(|group| group.chars().is_sorted());
    let is_parted = stretch.len() > 100 && stretch.split(' ').all(|group| group.len() <= 1);
    ((is_whole || is_trimmed) && ends_there && !is_marks_row && !is_parted)
        .then(|| Found::between(cells::from_run(cells, alphabet), ["", rest]))
}

/// Cells with separators between them, or between their rows or boxes. Words at either end are a name.
pub(super) fn separated(text: &str, alphabet: &Alphabet) -> Option<Found> {
    let pieces = pieces(text);
    let side = pieces.len().isqrt();
    let is_cells = |piece: &String| {
        tokens::is_cell(piece, side, alphabet) || piece.chars().all(|c| alphabet.is_cell(c, side))
    };
    let (start, last) = (
        pieces.iter().position(is_cells)?,
        pieces.iter().rposition(is_cells)?,
    );
    let mut own = &pieces[start..=last];
    if pieces[last].is_empty() && cells::size_of(own.len()).is_err() {
        // A delimiter follows the last cell.
        own = &pieces[start..last];
    }
    let slips = own.iter().filter(|piece| !is_cells(piece)).count();
    let is_a_piece_each = own.len() > MOST_GROUPS || own.iter().all(|piece| piece.len() <= 1);
    let draft = match is_a_piece_each {
        _ if slips > own.len() / 16 => return None,
        true => (own.len() >= SHORTEST_RUN).then(|| tokens::from_tokens(own, alphabet))?,
        false => are_groups(own, alphabet).then(|| cells::from_run(&own.concat(), alphabet))?,
    };
    let (before, after) = (pieces[..start].join(" "), pieces[last + 1..].join(" "));
    Some(Found::between(draft, [&before, &after]))
}

/// The fields of a line that has one for each cell, since those may be empty. Otherwise its words.
fn pieces(text: &str) -> Vec<String> {
    let fields = fields::delimiter(text).map(|delimiter| fields::split(text, delimiter));
    let is_small =
        |fields: &[String]| cells::size_of(fields.len()).is_ok() && fields.contains(&String::new());
    let pieces: Vec<String> = match fields {
        Some(fields) if fields.len() > MOST_GROUPS || is_small(&fields) => fields
            .iter()
            .map(|field| field.trim_matches(is_separator).into())
            .collect(),
        _ => words(text).map(String::from).collect(),
    };
    // A dot may stand for the comma at the end of each row: `…,0,0.4,6,…`.
    if pieces.len() == CLASSIC_CELLS - 8 && !pieces.contains(&".".into()) {
        return pieces
            .iter()
            .flat_map(|own| own.split('.'))
            .map(String::from)
            .collect();
    }
    pieces
}

/// Whether these are the rows or boxes of a puzzle, rather than a date or a list of figures.
fn are_groups(groups: &[String], alphabet: &Alphabet) -> bool {
    let (run, count, width) = (groups.concat(), groups.len(), groups[0].len());
    let is_even = groups.iter().all(|group| group.len().abs_diff(width) <= 1);
    match run.chars().count() {
        ..SHORTEST_RUN => false,
        cells @ SHORTEST_RUN..=WIDEST_ROW => is_even && cells == count * count,
        CLASSIC_CELLS => count > 1,
        _ => count > 2 && width < SHORTEST_RUN && (is_even || alphabet.has_blank(&run)),
    }
}
