//! The commonest line by far: 81 digits and dots. Runs of them are read at the pace of the classic solver.
//!
//! Only shapes that leave no doubt are taken. Anything else is read the slower way, to the same result.

use pencilmark_core::{Digit, Puzzle, Rules, Size};

use crate::Entry;
use crate::entry::State;
use crate::read::puzzle::{Alphabet, cells};
use crate::read::reading::Found;
use crate::read::text::typed;

/// The digit of each cell in reading order, with 0 for a blank.
type Cells = [u8; 81];

/// Text beside a puzzle that is any longer could hold a second grid.
const LONGEST_ASIDE: usize = 40;

/// Spares such a text every other notation's look.
pub(crate) fn find(text: &str, alphabet: &Alphabet) -> Option<Found> {
    let cells = before_remark(text.as_bytes());
    let is_classic = alphabet.is_usual() && alphabet.board.is_none();
    let cells = cells.filter(|cells| is_classic && !may_count_from_zero(cells))?;
    let givens = values(cells).map(|value| Digit::new(value).into());
    Some(Found::between(
        cells::classic(givens.into()),
        ["", &text[cells.len()..]],
    ))
}

/// Classic 9×9 puzzles, one from each of several lines, without their labels.
///
/// See [`Reader::next_plain_run`](crate::Reader::next_plain_run).
#[derive(Clone, Debug, Default)]
pub struct PlainRun {
    cells: Vec<Cells>,
    lines: Vec<usize>,
}

impl PlainRun {
    /// The same memory, with no puzzles and room for this many.
    pub(crate) fn emptied(mut self, puzzles: usize) -> Self {
        self.cells.clear();
        self.cells.reserve(puzzles);
        self.lines.clear();
        self.lines.reserve(puzzles);
        self
    }

    #[inline]
    pub(crate) fn push(&mut self, text: &[u8; 81], line: usize) {
        self.cells.push(values(text));
        self.lines.push(line);
    }

    pub(crate) fn pop(&mut self) {
        self.cells.pop();
        self.lines.pop();
    }

    /// The puzzles, as the classic solver takes them.
    pub fn cells(&self) -> &[Cells] {
        &self.cells
    }

    /// One of the puzzles, with its line.
    ///
    /// # Panics
    /// If `index` is past the end of [`cells`](Self::cells).
    pub fn entry(&self, index: usize) -> Entry {
        let givens = self.cells[index].map(Digit::new);
        let puzzle = Puzzle::new(Rules::plain(Size::CLASSIC), givens);
        let mut entry = Entry::new(State::Start(puzzle));
        entry.origin.line = self.lines[index];
        entry
    }
}

/// Where on a line the puzzle is.
#[derive(Clone, Copy)]
pub(crate) enum Layout {
    /// Alone, or with an id before it, or with its solution or a remark after it.
    Free,
    /// In one column of a table, whose rows are too short for a second puzzle.
    Table {
        delimiter: u8,
        column: usize,
        columns: usize,
        longest: usize,
    },
}

impl Layout {
    #[inline]
    pub(crate) fn read(self, line: &str) -> Option<&[u8; 81]> {
        let bytes = line.as_bytes();
        let cells = match self {
            Self::Free => {
                let cells = before_remark(bytes).or_else(|| among_fields(bytes));
                cells.filter(|_| bytes.len() == 81 || !has_rule(line))
            }
            Self::Table { longest, .. } if bytes.len() > longest => None,
            Self::Table {
                delimiter,
                column,
                columns,
                ..
            } => in_column(bytes, delimiter, column, columns),
        };
        cells.filter(|cells| !may_count_from_zero(cells))
    }
}

/// Whether the text around the digits of a line is a rule.
fn has_rule(line: &str) -> bool {
    let is_aside = |c: char| c.is_alphabetic() || c == ':';
    let Some((first, last)) = line.find(is_aside).zip(line.rfind(is_aside)) else {
        return false;
    };
    typed::has_cells(&line[first..]) || line.get(first..=last).is_some_and(typed::is_rule)
}

#[inline]
fn before_remark(line: &[u8]) -> Option<&[u8; 81]> {
    let (cells, rest) = split_cells(line)?;
    let is_set_off = matches!(rest, [] | [b' ' | b'\t' | b',' | b';' | b'#', ..]);
    let has_key = || {
        rest.windows(2)
            .any(|pair| matches!(pair, [b'a'..=b'z', b'=']))
    };
    (is_set_off && rest.len() <= LONGEST_ASIDE && !has_key()).then_some(cells)
}

/// An optional id, a puzzle with blanks, an optional solution, and perhaps a few words and numbers.
fn among_fields(line: &[u8]) -> Option<&[u8; 81]> {
    let is_gap = |byte: u8| matches!(byte, b' ' | b'\t' | b',' | b';');
    let mut start = line.iter().take(LONGEST_ASIDE);
    let after_id = match start.position(|byte| !byte.is_ascii_alphanumeric()) {
        Some(id @ 1..) if is_gap(line[id]) => &line[id + 1..],
        _ => line,
    };
    let (cells, mut rest) = split_cells(after_id)?;
    if let [gap, more @ ..] = rest
        && let Some((solution, more)) = split_cells(more)
        && is_gap(*gap)
        && is_full(solution)
    {
        rest = more;
    }
    let is_simple = |byte: u8| is_gap(byte) || byte.is_ascii_alphanumeric() || byte == b'.';
    let ends_simply = rest.first().is_none_or(|&byte| is_gap(byte))
        && rest.len() <= LONGEST_ASIDE
        && all(rest, is_simple);
    (ends_simply && !is_full(cells)).then_some(cells)
}

fn in_column(line: &[u8], delimiter: u8, column: usize, columns: usize) -> Option<&[u8; 81]> {
    let is_row = !matches!(line.first()?, b'#' | b'{' | b'[')
        && all(line, |byte| byte != b'"')
        && memchr::memchr_iter(delimiter, line).count() + 1 == columns;
    let start = match column.checked_sub(1) {
        Some(before) => memchr::memchr_iter(delimiter, line).nth(before)? + 1,
        None => 0,
    };
    let (cells, rest) = split_cells(&line[start..])?;
    (is_row && rest.first().is_none_or(|&byte| byte == delimiter)).then_some(cells)
}

/// The 81 digits and dots that `text` starts with, and the rest.
#[inline]
fn split_cells(text: &[u8]) -> Option<(&[u8; 81], &[u8])> {
    let (cells, rest) = text.split_first_chunk()?;
    all(cells, |byte| byte.is_ascii_digit() | (byte == b'.')).then_some((cells, rest))
}

#[inline]
fn values(text: &[u8; 81]) -> Cells {
    text.map(|byte| byte.saturating_sub(b'0'))
}

/// Such a puzzle is in doubt, which a run has no room to say.
#[inline]
fn may_count_from_zero(cells: &[u8; 81]) -> bool {
    let lacks = |symbol| all(cells, |byte| byte != symbol);
    lacks(b'9') && !lacks(b'0') && !lacks(b'.')
}

#[inline]
pub(crate) fn is_full(cells: &[u8; 81]) -> bool {
    // Most puzzles have a blank among their first cells.
    all(&cells[..8], |byte| byte > b'0') && all(cells, |byte| byte > b'0')
}

/// With no early exit, this compiles to a few vector instructions.
#[inline]
fn all(bytes: &[u8], test: impl Fn(u8) -> bool) -> bool {
    bytes.iter().fold(true, |all, &byte| all & test(byte))
}
