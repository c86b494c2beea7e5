//! Grids that leave their blanks as spaces, so that only its column tells a digit's cell.

use super::row::{Row, Style};
use super::shape::paragraph_end;
use crate::read::puzzle::Alphabet;

/// Whether the blanks are spaces: none is written, and many rows are short of digits.
pub(super) fn is_aligned(rows: &[Row], alphabet: &Alphabet) -> bool {
    let paragraph = &rows[..paragraph_end(rows, 0)];
    let rows = || paragraph.iter();
    let count = rows().count();
    let digits = |row: &Row| row.text.chars().filter(|c| c.is_alphanumeric()).count();
    let short = rows().filter(|row| digits(row) < count.min(9)).count();
    let is_full =
        |row: &Row| digits(row) >= 4 && row.values(alphabet).all(|value| value <= digits(row));
    count >= 4
        && short * 3 >= count
        && !rows().any(|row| row.style == Style::Fields || row.spells_blank(alphabet))
        && !rows().all(is_full)
}

pub(super) fn side(rows: &[Row]) -> usize {
    let rows = &rows[..paragraph_end(rows, 0)];
    let stacks = stacks(rows);
    match (stacks, rows.len()) {
        (1, _) => 9,
        (2, side @ (6 | 8)) | (3, side @ 12) => side,
        _ => stacks * stacks,
    }
}

/// How many stacks the bars of `rows` mark out.
fn stacks(rows: &[Row]) -> usize {
    let count = |row: &Row| row.text.trim().trim_matches('|').split('|').count();
    rows.iter().map(count).max().unwrap_or(1)
}

/// The cells in reading order, if the digits line up in exactly one way.
pub(super) fn cells(rows: &[Row]) -> Result<Vec<String>, String> {
    let bars = |row: &Row| -> Vec<usize> {
        let columns = row.text.chars().enumerate();
        Vec::from_iter(columns.filter_map(|(at, c)| (c == '|').then_some(at)))
    };
    let first_bars = bars(&rows[0]);
    let mut readings: Vec<Vec<String>> = Vec::new();
    if rows.iter().all(|row| bars(row) == first_bars) {
        let layouts = layouts(&first_bars, stacks(rows), rows.len());
        readings.extend(layouts.iter().filter_map(|columns| read(rows, columns)));
    }
    readings.dedup();
    let doubt = "the blanks are spaces, and the columns do not show which cell each digit is in: \
                 type '.' for each blank";
    let [cells] = readings.try_into().map_err(|_| doubt)?;
    Ok(cells)
}

/// Every evenly spaced choice of a text column for each column of the grid.
fn layouts(bars: &[usize], stacks: usize, side: usize) -> Vec<Vec<usize>> {
    const WIDEST_PITCH: usize = 4;
    let width = side / stacks;
    // From the start of one stack to the start of the next.
    let periods = match *bars {
        [] => 100..=100,
        [bar] => bar + 1..=bar + 2,
        [first, second, ..] => second - first..=second - first,
    };
    let mut layouts = Vec::new();
    for period in periods {
        // Without a frame the first stack may start left of the margin, where its padding would be.
        let end_of_first = match bars.len() {
            0 => period - 1,
            count if count < stacks => bars[0],
            _ => bars[0] + period,
        };
        for pitch in 1..=WIDEST_PITCH {
            for offset in 0..(period - 1).saturating_sub(pitch * (width - 1)) {
                let column = |at: usize| {
                    let within = offset + at % width * pitch;
                    (end_of_first + 1 + at / width * period + within).checked_sub(period)
                };
                layouts.extend((0..side).map(column).collect::<Option<Vec<_>>>());
            }
        }
    }
    layouts
}

fn read(rows: &[Row], columns: &[usize]) -> Option<Vec<String>> {
    let mut cells = vec![String::new(); columns.len() * rows.len()];
    for (row, cells) in rows.iter().zip(cells.chunks_mut(columns.len())) {
        let characters = row.text.chars().enumerate();
        for (at, c) in characters.filter(|&(_, c)| c != ' ' && c != '|') {
            cells[columns.binary_search(&at).ok()?].push(c);
        }
    }
    Some(cells)
}
