//! A grid that takes a line for each row: bare or framed, typed or saved from a spreadsheet.
//!
//! Each line is split into a `row`, and the rows ahead are gathered into a `block`. Their `shape` says
//! which of them make one grid. Its cells are those of its rows, unless they are `aligned` by column.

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
pub(crate) use self::row::{Row, is_rule};
use crate::read::input::Input;
use crate::read::puzzle::{Alphabet, Outcome, cells, tokens};
use crate::read::reading::Reading;
use crate::read::text::SHORTEST_RUN;

/// Takes a grid, unless the next line is more likely a small puzzle or a title.
pub(crate) fn guess(input: &mut Input, alphabet: &Alphabet) -> Option<Reading> {
    let first = Row::at(input, 0, alphabet)?;
    let is_rule = first.style == Style::Rule;
    if small::is_puzzle(input, usize::from(is_rule), alphabet) {
        // A rule above it is only an ornament.
        return is_rule.then(|| pass(input, 1));
    }
    (!is_numeric_title(&first, input, alphabet)).then(|| take(input, alphabet))?
}

pub(crate) fn take(input: &mut Input, alphabet: &Alphabet) -> Option<Reading> {
    Row::at(input, 0, alphabet)?;
    let Some(grid) = ahead(input, 0, alphabet) else {
        // Nothing but rules and empty fields is near.
        let is_void = |row: Row| row.style == Style::Rule || row.is_hollow();
        let mut near = 1..block::REACH / 2;
        let end = near.find(|&at| !Row::at(input, at, alphabet).is_some_and(is_void));
        return Some(pass(input, end.unwrap_or(near.end)));
    };
    let line = input.number + grid.at_fault.distance;
    input.skip(grid.end);
    let draft = (grid.draft).and_then(|own| sequel::take(own, input, alphabet));
    let mut reading = Reading::of_one(line, &grid.at_fault.text, draft);
    reading.is_one_line = grid.rows == 1;
    Some(reading)
}

fn pass(input: &mut Input, lines: usize) -> Reading {
    input.skip(lines);
    Reading::default()
}

/// A grid among the lines ahead, good or bad.
pub(super) struct Ahead {
    pub(super) draft: Outcome,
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
    let mut block = block::rows_ahead(input, from, alphabet);
    block.iter().find(|row| !row.is_hollow())?;
    headings::remove(&mut block);
    let aligned_side = aligned::side(&block, alphabet);
    let (side, is_aligned) = (
        aligned_side.unwrap_or_else(|| shape::side(&block)),
        aligned_side.is_some(),
    );
    let (rows, doubt) = shape::first_grid(&block, side, is_aligned);
    let cells = match (doubt, rows, Size::new(side)) {
        (Some(doubt), ..) => Err((0, doubt)),
        (_, [row], _) => Err((0, cells::miscount(row.cells.len()))),
        (_, _, Err(error)) => Err((0, error.to_string())),
        _ if rows.len() != side => Err((0, cells::oblong(rows.len(), side))),
        _ if is_aligned => aligned::cells(rows).map_err(|cause| (0, cause)),
        _ => shape::cells(rows),
    };
    let at_fault = rows[cells.as_ref().map_or_else(|&(at, _)| at, |_| 0)].clone();
    let cells = cells.map_err(|(_, cause)| cause);
    let draft = cells.and_then(|cells| tokens::from_tokens(&cells, alphabet));
    Some(Ahead {
        draft: draft.map(|draft| walls::apply(rows, is_aligned, draft)),
        rows: rows.len(),
        end: rows.last()?.distance + 1,
        at_fault,
    })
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
        && title.parse::<u64>().is_ok()
        && Row::at(input, 1, alphabet).is_some_and(|next| is_unlike(next.text.trim()))
}
