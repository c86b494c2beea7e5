//! Gathers the rows that may make up a grid.
//!
//! No line says where a grid ends, so the block takes more than one grid needs: rows, rules, and the
//! gaps between bands. The rules and gaps are then dropped, and leave a mark on the row below them.

use std::mem::take;

use super::row::{Row, Style, characters};
use crate::read::input::Input;
use crate::read::puzzle::Alphabet;
use crate::read::text::{SHORTEST_RUN, WIDEST_ROW, is_comment};

/// How far to look. Two framed 25×25 grids with a rule under every row fit.
pub(super) const REACH: usize = 128;

/// The rows ahead: enough for one grid, and to see whether it ends where it should.
pub(super) fn rows_ahead(input: &mut Input, from: usize, alphabet: &Alphabet) -> Vec<Row> {
    let is_rule = |row: &Row| row.style == Style::Rule;
    let (mut lines, mut is_at_gap) = (Vec::<Row>::new(), false);
    // How many rows have something in them, and how wide the grid may be.
    let (mut written, mut widest) = (0, 0);
    for distance in from..from + REACH {
        let row = Row::at(input, distance, alphabet);
        let text = input.peek(distance).unwrap_or("the end");
        let row = remarked_row(text, distance, row.as_ref(), &lines, alphabet).or(row);
        let Some(mut row) = row.or_else(|| sparse_row(text, distance, &lines, alphabet)) else {
            is_at_gap = text.trim().is_empty() || is_comment(text, alphabet);
            if is_at_gap && lines.iter().filter(|row| !is_rule(row)).count() < widest {
                continue;
            }
            break;
        };
        let is_small_puzzle = !is_rule(&row) && row.cells.len() >= SHORTEST_RUN.max(widest + 4);
        if written > 0 && (written > 2 * widest + 1 || is_small_puzzle) {
            break;
        }
        if !is_rule(&row) && !row.is_hollow() {
            // A grid that spells no blank may be wider than any row shows.
            let least = if written > 0 || row.spells_blank(alphabet) {
                4
            } else {
                9
            };
            widest = widest.max(least).max(row.cells.len());
            written += 1;
        }
        let frames_meet = is_rule(&row) && lines.last().is_some_and(is_rule);
        row.follows_gap = take(&mut is_at_gap) || frames_meet;
        lines.push(row);
    }
    without_rules(&lines, alphabet)
}

/// The last row of a grid, if a remark after it has made it no `row`, or one unlike those above.
fn remarked_row(
    text: &str,
    distance: usize,
    row: Option<&Row>,
    lines: &[Row],
    alphabet: &Alphabet,
) -> Option<Row> {
    let mut above = lines.iter().filter(|own| own.style != Style::Rule);
    let (count, last) = (above.clone().count(), above.next_back()?);
    let width = last.cells.iter().rposition(|cell| !cell.is_empty());
    let is_last = count >= 3 && (width.unwrap_or(0)..last.cells.len()).contains(&count);
    let is_alike = |row: &Row| (row.style, row.cells.len()) == (last.style, last.cells.len());
    (is_last && !row.is_some_and(is_alike)).then(|| last.before_remark(text, distance, alphabet))?
}

/// A digit or two, which is a row only below others that leave their blanks as spaces.
fn sparse_row(text: &str, distance: usize, above: &[Row], alphabet: &Alphabet) -> Option<Row> {
    let is_spaced =
        |row: &Row| row.cells.len() < 9 && !row.spells_blank(alphabet) && !row.text.contains('|');
    let is_sparse = (1..=WIDEST_ROW).contains(&text.trim_end().len())
        && text.chars().all(|c| matches!(c, ' ' | '1'..='9'));
    (is_sparse && !above.is_empty() && above.iter().all(is_spaced))
        .then(|| Row::new(Style::Characters, characters(text), text, distance))
}

/// Dashes are a row of blanks in a grid that spells its blanks so, and nothing is one in a grid that doesn't.
fn without_rules(lines: &[Row], alphabet: &Alphabet) -> Vec<Row> {
    let sure_rows = || lines.iter().filter(|row| row.style != Style::Rule);
    let has_marks = |row: &Row| row.style == Style::Tokens && row.cells.len() >= 9;
    let spells_blanks = sure_rows().any(|row| has_marks(row) || row.spells_blank(alphabet));
    let is_row = |line: &Row| match (line.style, &line.cells[..]) {
        (Style::Rule, strokes @ [stroke, ..]) => {
            let uses_it =
                |row: &Row| row.cells.len() == strokes.len() && row.cells.contains(stroke);
            strokes.iter().all(|own| own == stroke) && sure_rows().any(uses_it)
        }
        _ => !(line.is_hollow() && spells_blanks),
    };
    let (mut rows, mut follows_gap, mut follows_rule) = (Vec::new(), false, false);
    for line in lines {
        follows_gap |= line.follows_gap;
        if is_row(line) {
            let (follows_gap, follows_rule) = (take(&mut follows_gap), take(&mut follows_rule));
            rows.push(Row {
                follows_gap,
                follows_rule,
                ..line.clone()
            });
        } else {
            follows_rule |= line.style == Style::Rule;
            follows_gap |= line.style != Style::Rule && !line.text.contains('|');
        }
    }
    rows
}
