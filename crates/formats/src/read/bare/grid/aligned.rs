//! Grids that leave their blanks as spaces, so that only its column tells a digit's cell.
//!
//! Every even spacing of the cells is tried. The grid is read only if all that fit its digits agree.

use super::row::{Row, Style};
use super::shape::paragraph;
use crate::read::puzzle::Alphabet;

/// The most columns of text from one cell to the next, and the most that a wall adds to that.
const WIDEST_PITCH: usize = 4;

/// The side of the grid, if its blanks are spaces: none is written, and many rows are short of digits.
pub(super) fn side(block: &[Row], alphabet: &Alphabet) -> Option<usize> {
    let (rows, count) = (paragraph(block), paragraph(block).len());
    let digits = |row: &Row| row.text.matches(char::is_alphanumeric).count();
    let short = rows.iter().filter(|row| digits(row) < count.min(9)).count();
    let is_full =
        |row: &Row| digits(row) >= 4 && row.values(alphabet).all(|own| own <= digits(row));
    let shows_blanks = |row: &Row| row.style == Style::Fields || row.spells_blank(alphabet);
    match (stacks(rows), count) {
        _ if count < 4 || short * 3 < count => None,
        _ if rows.iter().any(shows_blanks) || rows.iter().all(is_full) => None,
        (1, _) => Some(9),
        (2, 6 | 8) | (3, 12) => Some(count),
        (stacks, _) => Some(stacks * stacks),
    }
}

/// How many stacks the bars mark out.
pub(super) fn stacks(rows: &[Row]) -> usize {
    let count = |row: &Row| {
        row.text
            .trim()
            .split('|')
            .filter(|part| !part.is_empty())
            .count()
    };
    rows.iter().map(count).max().unwrap_or(0).max(1)
}

/// The cells in reading order.
pub(super) fn cells(rows: &[Row]) -> Result<Vec<String>, String> {
    let (side, stacks) = (rows.len(), stacks(rows));
    let width = side / stacks;
    let margin = rows
        .iter()
        .filter_map(|row| row.text.find(char::is_alphanumeric))
        .min();
    let mut readings = Vec::new();
    for pitch in 1..=WIDEST_PITCH {
        for wall in 0..=if stacks > 1 { WIDEST_PITCH } else { 0 } {
            for start in 0..=margin.unwrap_or(0).min(100) {
                let column = |at: usize| start + at * pitch + at / width * wall;
                readings.extend(read(rows, &Vec::from_iter((0..side).map(column)), width));
            }
        }
    }
    readings.dedup();
    let doubt = "the blanks are spaces, and the columns do not show which cell each digit is in: \
                 type '.' for each blank";
    // A bar out of line shows that a row has slipped.
    let bars = |row: &Row| Vec::from_iter(row.text.match_indices('|').map(|(at, _)| at));
    readings.retain(|_| rows.iter().all(|row| bars(row) == bars(&rows[0])));
    let [cells] = readings.try_into().map_err(|_| doubt)?;
    Ok(cells)
}

/// The cells, if each digit is in one of these columns, and each bar between two stacks of this width.
fn read(rows: &[Row], columns: &[usize], width: usize) -> Option<Vec<String>> {
    let mut cells = vec![String::new(); columns.len() * rows.len()];
    for (row, cells) in rows.iter().zip(cells.chunks_mut(columns.len())) {
        for (at, c) in row.text.chars().enumerate() {
            match (c, columns.binary_search(&at)) {
                (' ', _) => {}
                ('|', place) => place.err().filter(|before| before % width == 0).map(drop)?,
                (_, place) => cells[place.ok()?].push(c),
            }
        }
    }
    Some(cells)
}
