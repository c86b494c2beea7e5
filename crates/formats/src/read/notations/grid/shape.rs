//! Works out how wide a grid is, and where it ends.

use std::ops::Range;

use super::row::Row;

/// The sides that a grid with spare columns may have, the likeliest first.
const COMMON_SIDES: [usize; 7] = [9, 16, 6, 4, 12, 25, 8];

/// The index of the first row after `start` that follows a gap.
pub(super) fn paragraph_end(rows: &[Row], start: usize) -> usize {
    let next = (start + 1..rows.len()).find(|&at| rows[at].follows_gap);
    next.unwrap_or(rows.len())
}

/// The columns in which nothing is written.
pub(super) fn empty_columns<'a>(
    rows: impl Iterator<Item = &'a Row> + Clone,
    width: usize,
) -> Vec<usize> {
    let cells = |at: usize| rows.clone().filter_map(move |row| row.cells.get(at));
    Vec::from_iter((0..width).filter(|&at| cells(at).all(String::is_empty)))
}

/// The commonest width of the first rows, less any columns that are only a spreadsheet's margins.
pub(super) fn side(rows: &[Row]) -> usize {
    let rows = rows[..paragraph_end(rows, 0).max(3).min(rows.len())].iter();
    let rows = rows.filter(|row| !row.is_hollow());
    let widths = rows.clone().map(|row| row.cells.len());
    let votes = |width| widths.clone().filter(|&own| own == width).count();
    let standing = |&width: &usize| (votes(width), width == 9);
    let width = widths.clone().rev().max_by_key(standing).unwrap_or(9);
    let narrowest = width - empty_columns(rows.clone(), width).len();
    let count = rows.count();
    let is_possible = |side: &usize| (narrowest..=width).contains(side) && count != side + 1;
    COMMON_SIDES.into_iter().find(is_possible).unwrap_or(width)
}

/// Which of `rows` belong to the first grid, and why that is in doubt if it is.
pub(super) fn extent(
    rows: &[Row],
    side: usize,
    is_aligned: bool,
) -> (Range<usize>, Option<&'static str>) {
    let mut end = paragraph_end(rows, 0);
    if end <= side {
        // Empty lines may stand between the bands, or between all the rows.
        while end < rows.len()
            && paragraph_end(rows, end) <= side
            && (is_aligned || rows[end].cells.len().abs_diff(rows[0].cells.len()) <= 1)
        {
            end = paragraph_end(rows, end);
        }
        // A stray line or two are bad puzzles, each in its own place.
        return (0..if end < 3 { 1 } else { end }, None);
    }
    // In a spreadsheet, empty rows stand between the grids, and may be rows of a grid as well.
    let is_gap = |at: usize| at >= end || rows[at].is_hollow();
    let margin = (0..end).take_while(|&at| is_gap(at)).count();
    let mut starts = (0..=margin).filter(|start| start + side <= end && is_gap(start + side));
    match (starts.next(), starts.next()) {
        (Some(start), None) => (start..start + side, None),
        (Some(_), Some(last)) => {
            let doubt =
                "an empty row beside the grid could be part of it: type 0 in a blank of that row";
            (margin..last + side, Some(doubt))
        }
        // A row or two too many are a slip; more are the next grid.
        _ if end - side <= side / 3 => (0..end, None),
        _ => (0..side, None),
    }
}
