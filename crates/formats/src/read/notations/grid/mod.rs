//! A grid that takes a line for each row: bare or framed, typed or saved from a spreadsheet.

mod aligned;
mod block;
mod headings;
mod row;
mod sequel;
mod shape;
mod small;
mod walls;

use pencilmark_core::Size;

use self::row::Style;
pub(super) use self::row::{Row, is_rule};
use super::{Found, Notation, Reading};
use crate::read::input::Input;
use crate::read::puzzle::{Alphabet, Draft, cells, tokens};
use crate::read::text::SHORTEST_RUN;

pub(super) struct Grid;

impl Notation for Grid {
    fn read(&self, input: &mut Input, alphabet: &Alphabet) -> Option<Reading> {
        let first = Row::read(input.peek(0)?, alphabet)?;
        if first.style == Style::Rule {
            let below = input.peek(1).and_then(|text| Row::read(text, alphabet));
            let below = below.map(|row| Row { distance: 1, ..row });
            if below.is_some_and(|row| {
                row.style != Style::Rule && small::is_puzzle(&row, input, alphabet)
            }) {
                input.skip(1);
                return Some(Reading::default());
            }
        } else if small::is_puzzle(&first, input, alphabet) {
            let is_separated = first.style != Style::Characters && !first.is_hollow();
            let found = is_separated.then(|| Found::unnamed(draft(&first.cells, alphabet)))?;
            return Some(Reading::of_line(input, vec![found]));
        } else if is_numeric_title(&first, input, alphabet) {
            return None;
        }
        let Some(grid) = ahead(input, 0, alphabet) else {
            let hollow = block::rows_ahead(input, 0, alphabet);
            input.skip(hollow.last().map_or(0, |row| row.distance) + 1);
            return Some(Reading::default());
        };
        let line = input.number() + grid.at_fault.distance;
        input.skip(grid.end);
        let draft = (grid.draft).and_then(|own| sequel::take(own, input, alphabet));
        Some(Reading {
            is_one_line: grid.rows == 1,
            ..Reading::new(line, &grid.at_fault.text, vec![Found::unnamed(draft)])
        })
    }
}

/// A grid among the lines ahead, good or bad.
pub(super) struct Ahead {
    pub(super) draft: Result<Draft, String>,
    pub(super) rows: usize,
    /// How many lines it takes to pass it.
    pub(super) end: usize,
    /// The first row, unless the fault is in another.
    at_fault: Row,
}

/// Why rows are not a grid, and which of them is at fault.
type Fault = (usize, String);

/// The distance of the first line from `from` on that is neither empty nor a rule, if one is near.
pub(super) fn beyond_gaps(input: &mut Input, from: usize) -> Option<usize> {
    let is_gap = |text: &str| text.trim().trim_matches([',', ';']).is_empty() || is_rule(text);
    let at = (from..from + 12).find(|&at| !input.peek(at).is_some_and(is_gap))?;
    input.peek(at).map(|_| at)
}

/// The grid that starts `from` lines on, unless nothing is written there.
pub(super) fn ahead(input: &mut Input, from: usize, alphabet: &Alphabet) -> Option<Ahead> {
    let mut ahead = block::rows_ahead(input, from, alphabet);
    if ahead.iter().all(Row::is_hollow) {
        return None;
    }
    headings::drop_column_names(&mut ahead);
    headings::drop_row_names(&mut ahead);
    let is_aligned = aligned::is_aligned(&ahead, alphabet);
    let side = match is_aligned {
        true => aligned::side(&ahead),
        false => shape::side(&ahead),
    };
    let (range, doubt) = shape::extent(&ahead, side, is_aligned);
    let rows = &ahead[range];
    let cells = match doubt {
        Some(doubt) => Err((0, doubt.into())),
        None if rows.len() != side || Size::new(side).is_err() => Err((0, miscount(rows, side))),
        None if is_aligned => aligned::cells(rows).map_err(|cause| (0, cause)),
        None => regular_cells(rows),
    };
    let at_fault = rows[cells.as_ref().map_or_else(|&(at, _)| at, |_| 0)].clone();
    let cells = cells.map_err(|(_, cause)| cause);
    let mut draft = cells.and_then(|cells| draft(&cells, alphabet));
    if let Ok(draft) = &mut draft {
        walls::apply(rows, is_aligned, draft);
    }
    Some(Ahead {
        draft,
        rows: rows.len(),
        end: rows.last()?.distance + 1,
        at_fault,
    })
}

fn draft(cells: &[String], alphabet: &Alphabet) -> Result<Draft, String> {
    tokens::from_tokens(&Vec::from_iter(cells.iter().map(String::as_str)), alphabet)
}

/// Whether the next line is a number that names a grid, such as a date, and no row of it.
fn is_numeric_title(first: &Row, input: &mut Input, alphabet: &Alphabet) -> bool {
    let title = first.text.trim();
    let is_unlike = |next: &str| {
        next.contains(['|', '+'])
            || (next.len() > title.len() && next.contains(['.', '-']))
            || (next.len() > SHORTEST_RUN && next.contains(' '))
    };
    title.len() < SHORTEST_RUN
        && title.bytes().all(|byte| byte.is_ascii_digit())
        && (input.peek(1))
            .is_some_and(|next| is_unlike(next.trim()) && Row::read(next, alphabet).is_some())
}

fn miscount(rows: &[Row], side: usize) -> String {
    match (rows, Size::new(side)) {
        ([row], _) => cells::miscount(row.cells.len()),
        (_, Err(error)) => error.to_string(),
        _ => format!(
            "the grid has {} rows, but a row has {side} cells",
            rows.len()
        ),
    }
}

/// The cells in reading order, without a spreadsheet's margins.
fn regular_cells(rows: &[Row]) -> Result<Vec<String>, Fault> {
    let side = rows.len();
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(side);
    let mut spare = shape::empty_columns(rows.iter(), width);
    if spare.len() > width.saturating_sub(side) {
        if width > side && spare[0] == 0 {
            let doubt = "an empty column beside the grid could be part of it: \
                         type 0 in a blank of that column";
            return Err((0, doubt.into()));
        }
        spare.retain(|&column| column >= side);
    }
    let mut cells = Vec::with_capacity(side * side);
    for (at, row) in rows.iter().enumerate() {
        let kept = (0..row.cells.len()).filter(|column| !spare.contains(column));
        cells.extend(kept.map(|column| row.cells[column].clone()));
        let count = cells.len() - at * side;
        if count != side {
            let number = at + 1;
            let cause = format!("row {number} has {count} cells, but the grid has {side} rows");
            return Err((at, cause));
        }
    }
    Ok(cells)
}
