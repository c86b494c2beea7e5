//! Works out how wide a grid is, and where it ends.
//!
//! The first rows vote on the side, and the grid takes that many rows. A spreadsheet adds empty rows and
//! columns. They are margins if the grid fits among them in only one way, and otherwise it is refused.

use super::Fault;
use super::row::Row;
use crate::read::puzzle::cells::uneven_row;

/// The sides that a grid with spare columns may have, the likeliest first.
const COMMON_SIDES: [usize; 7] = [9, 16, 6, 4, 12, 25, 8];

/// The rows up to the first gap.
pub(super) fn paragraph(rows: &[Row]) -> &[Row] {
    rows.chunk_by(|_, next| !next.follows_gap)
        .next()
        .unwrap_or(rows)
}

/// The commonest width of the first rows, less any columns that are only margins.
pub(super) fn side(block: &[Row]) -> usize {
    let first = &block[..paragraph(block).len().max(3).min(block.len())];
    let widths = Vec::from_iter(
        first
            .iter()
            .filter(|row| !row.is_hollow())
            .map(|row| row.cells.len()),
    );
    let votes = |width: &usize| {
        (
            widths.iter().filter(|&own| own == width).count(),
            *width == 9,
        )
    };
    let width = widths.iter().rev().copied().max_by_key(votes).unwrap_or(9);
    let narrowest = width - empty_columns(first, width).len();
    let is_possible = |side: &usize| (narrowest..=width).contains(side) && widths.len() != side + 1;
    COMMON_SIDES.into_iter().find(is_possible).unwrap_or(width)
}

/// The rows of the first grid, and why they are in doubt if they are.
pub(super) fn first_grid(block: &[Row], side: usize, is_aligned: bool) -> (&[Row], Option<String>) {
    let mut end = paragraph(block).len();
    if end > side {
        return among_margins(&block[..end], side);
    }
    // Gaps may stand between the bands, or between all the rows.
    while let more @ [next, ..] = paragraph(&block[end..])
        && end + more.len() <= side
        && (is_aligned || next.cells.len().abs_diff(block[0].cells.len()) <= 1)
    {
        end += more.len();
    }
    // A stray line or two are bad puzzles, each in its own place.
    (&block[..if end < 3 { 1 } else { end }], None)
}

/// The same, where there are more rows than the grid needs.
fn among_margins(rows: &[Row], side: usize) -> (&[Row], Option<String>) {
    let margin = rows.iter().take_while(|row| row.is_hollow()).count();
    let ends_well = |start: &usize| rows.get(start + side).is_none_or(Row::is_hollow);
    let starts = Vec::from_iter((0..=margin.min(rows.len() - side)).filter(ends_well));
    match starts[..] {
        [start] => (&rows[start..start + side], None),
        [_, second, ..] => (&rows[margin.min(second)..second + side], Some(doubt("row"))),
        // A row or two too many are a slip; more are the next grid.
        [] if rows.len() - side <= side / 3 => (rows, None),
        [] => (&rows[..side], None),
    }
}

/// The cells in reading order, without the margins.
pub(super) fn cells(rows: &[Row]) -> Result<Vec<String>, Fault> {
    let side = rows.len();
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(side);
    let mut margins = empty_columns(rows, width);
    if margins.len() > width.saturating_sub(side) {
        if width > side && margins[0] == 0 {
            return Err((0, doubt("column")));
        }
        margins.retain(|&column| column >= side);
    }
    let mut cells = Vec::with_capacity(side * side);
    for (at, row) in rows.iter().enumerate() {
        let kept = (0..row.cells.len()).filter(|column| !margins.contains(column));
        cells.extend(kept.map(|column| row.cells[column].clone()));
        if cells.len() != (at + 1) * side {
            return Err((at, uneven_row(at, cells.len() - at * side, side)));
        }
    }
    Ok(cells)
}

fn empty_columns(rows: &[Row], width: usize) -> Vec<usize> {
    let is_empty = |&at: &usize| {
        rows.iter()
            .all(|row| row.cells.get(at).is_none_or(String::is_empty))
    };
    (0..width).filter(is_empty).collect()
}

fn doubt(line: &str) -> String {
    format!("an empty {line} beside the grid could be part of it: type 0 in a blank of that {line}")
}
