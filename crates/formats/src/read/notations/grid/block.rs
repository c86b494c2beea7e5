//! Gathers the rows that may make up a grid.
//!
//! No line says where a grid ends, so the block takes more than one grid needs: rows, rules, and the
//! gaps between bands. The rules and gaps are then dropped, and leave a mark on the row below them.

use super::row::{Row, Style};
use crate::read::input::Input;
use crate::read::puzzle::Alphabet;
use crate::read::text::{SHORTEST_RUN, WIDEST_ROW, is_comment};

/// How far to look. Two framed 25×25 grids with a rule under every row fit.
pub(super) const REACH: usize = 128;

/// The rows ahead: enough for one grid, and to see whether it ends where it should.
pub(super) fn rows_ahead(input: &mut Input, from: usize, alphabet: &Alphabet) -> Vec<Row> {
    let mut block = Block::default();
    for distance in from..from + REACH {
        let Some(text) = input.peek(distance) else {
            break;
        };
        let is_gap = || text.trim().is_empty() || is_comment(text, alphabet);
        match Row::read(text, alphabet).or_else(|| block.sparse_row(text, alphabet)) {
            Some(row) if block.has_room_for(&row) => block.push(Row { distance, ..row }, alphabet),
            None if is_gap() && block.is_unfinished() => block.is_at_gap = true,
            _ => break,
        }
    }
    block.into_rows(alphabet)
}

#[derive(Default)]
struct Block {
    /// Rows and rules.
    lines: Vec<Row>,
    /// How many of them are rows with something in them.
    written: usize,
    widest: usize,
    is_at_gap: bool,
}

impl Block {
    fn rows(&self) -> impl Iterator<Item = &Row> {
        self.lines.iter().filter(|row| row.style != Style::Rule)
    }

    fn is_unfinished(&self) -> bool {
        self.written > 0 && self.rows().count() < self.widest
    }

    fn has_room_for(&self, row: &Row) -> bool {
        let is_small_puzzle =
            row.style != Style::Rule && row.cells.len() >= SHORTEST_RUN.max(self.widest + 4);
        self.written == 0 || (self.written <= 2 * self.widest + 1 && !is_small_puzzle)
    }

    /// A digit or two, which is a row only below others that leave their blanks as spaces.
    fn sparse_row(&self, text: &str, alphabet: &Alphabet) -> Option<Row> {
        let is_spaced = |row: &Row| {
            row.cells.len() < 9 && !row.spells_blank(alphabet) && !row.text.contains('|')
        };
        let is_sparse = text.len() <= WIDEST_ROW
            && !text.trim().is_empty()
            && text.chars().all(|c| matches!(c, ' ' | '1'..='9'));
        (is_sparse && self.written > 0 && self.lines.iter().all(is_spaced))
            .then(|| Row::of_characters(text, Style::Characters))
    }

    fn push(&mut self, mut row: Row, alphabet: &Alphabet) {
        let is_rule = |row: &Row| row.style == Style::Rule;
        let frames_meet = is_rule(&row) && self.lines.last().is_some_and(is_rule);
        row.follows_gap = std::mem::take(&mut self.is_at_gap) || frames_meet;
        if !is_rule(&row) && !row.is_hollow() {
            if self.written == 0 {
                // A grid that spells no blank may be wider than any row shows.
                self.widest = if row.spells_blank(alphabet) { 4 } else { 9 };
            }
            self.widest = self.widest.max(row.cells.len());
            self.written += 1;
        }
        self.lines.push(row);
    }

    /// Dashes are a row of blanks in a grid that spells its blanks so, and nothing is one in a grid that doesn't.
    fn is_row(&self, line: &Row, spells_blanks: bool) -> bool {
        match (line.style, &line.cells[..]) {
            (Style::Rule, strokes @ [stroke, ..]) => {
                let uses_it =
                    |row: &Row| row.cells.len() == strokes.len() && row.cells.contains(stroke);
                strokes.iter().all(|own| own == stroke) && self.rows().any(uses_it)
            }
            _ => !(line.is_hollow() && spells_blanks),
        }
    }

    fn into_rows(self, alphabet: &Alphabet) -> Vec<Row> {
        let has_marks = |row: &Row| row.style == Style::Tokens && row.cells.len() >= 9;
        let spells_blanks = (self.rows()).any(|row| has_marks(row) || row.spells_blank(alphabet));
        let (mut rows, mut follows_gap, mut follows_rule) = (Vec::new(), false, false);
        for line in &self.lines {
            follows_gap |= line.follows_gap;
            if self.is_row(line, spells_blanks) {
                rows.push(Row {
                    follows_gap: std::mem::take(&mut follows_gap),
                    follows_rule: std::mem::take(&mut follows_rule),
                    ..line.clone()
                });
            } else {
                follows_rule |= line.style == Style::Rule;
                follows_gap |= line.style != Style::Rule && !line.text.contains('|');
            }
        }
        rows
    }
}
