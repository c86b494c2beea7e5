//! The names that people write above a grid's columns and beside its rows.

use super::row::Row;
use super::shape::paragraph_end;
use crate::read::puzzle::tokens;

/// Drops a first row that numbers the columns, or is a title made of figures.
pub(super) fn drop_column_names(rows: &mut Vec<Row>) {
    let first = &rows[0];
    let names = || first.cells.iter().filter(|cell| !cell.is_empty());
    let is_header = names().count() + 1 == paragraph_end(rows, 0) && is_sequence(names());

    let body = &rows[1..paragraph_end(rows, 1)];
    let is_square = body.len() >= 4 && are_all_as_wide_as(body, body.len());
    let is_title = is_square && first.cells.len() != body.len() && !first.text.contains(['.', '|']);
    if is_header || is_title {
        rows.remove(0);
    }
}

/// Drops a first column that numbers the rows.
pub(super) fn drop_row_names(rows: &mut [Row]) {
    let count = paragraph_end(rows, 0);
    let body = &mut rows[..count];
    let names = body.iter().filter_map(|row| row.cells.first());
    if are_all_as_wide_as(body, count + 1) && is_sequence(names) {
        for row in body {
            row.cells.remove(0);
        }
    }
}

fn are_all_as_wide_as(rows: &[Row], width: usize) -> bool {
    rows.iter().all(|row| row.cells.len() == width)
}

/// Whether these count up, as `1 2 3`, `0 1 2`, `A B C` or `r1 r2 r3` do.
fn is_sequence<'a>(names: impl Iterator<Item = &'a String>) -> bool {
    let rank = |name: &String| match name.parse::<char>() {
        Ok(letter) if letter.is_ascii_alphabetic() => Some(letter as usize),
        _ => tokens::number(name.trim_start_matches(['r', 'R', 'c', 'C'])),
    };
    let ranks: Option<Vec<usize>> = names.map(rank).collect();
    ranks.is_some_and(|ranks| ranks.len() >= 4 && ranks.is_sorted_by(|a, b| a + 1 == *b))
}
