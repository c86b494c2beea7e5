//! One file or folder for each way of writing a puzzle, and the order in which they are tried.

mod brackets;
mod column;
mod exchange;
mod grid;
mod hodoku;
mod killer;
mod line;
mod maps;
mod opensudoku;
mod own_link;
pub(super) mod plain;
mod setters;
mod sudokuwiki;
mod table;
mod tatham;
mod wrapped;

use self::plain::Layout;
use super::input::Input;
use super::puzzle::{Alphabet, Draft};
use super::text::{is_comment, names};
use crate::entry::Columns;

/// The first that takes the input has it, so the surer ones come before the more lenient.
const NOTATIONS: &[&dyn Notation] = &[
    &plain::Plain,
    &opensudoku::OpenSudoku,
    &setters::Iss::Unknown,
    &killer::KillerCode,
    &tatham::Tatham,
    &column::Column,
    &maps::Maps,
    &wrapped::Wrapped,
    &grid::Grid,
    &brackets::Brackets,
    &setters::Link,
    &own_link::OwnLink,
    &hodoku::Hodoku,
    &sudokuwiki::SudokuWiki,
    &exchange::SudokuExchange,
    &line::Line,
    &table::Header,
];

/// A way of writing puzzles. One that needs only a line has `find`, and any other has `read`.
pub(super) trait Notation: Send + Sync {
    /// The puzzles, good or bad, that a line, a field or a string has in this notation.
    fn find(&self, _text: &str, _alphabet: &Alphabet) -> Vec<Found> {
        Vec::new()
    }

    /// Takes a record off the front of the input, or leaves the input alone if it is another's.
    fn read(&self, input: &mut Input, alphabet: &Alphabet) -> Option<Reading> {
        let found = self.find(input.peek(0)?, alphabet);
        (!found.is_empty()).then(|| Reading::of_line(input, found))
    }

    /// Where the lines hold plain puzzles while this is [open](Then::Open), if they can.
    fn plain_layout(&self) -> Option<Layout> {
        None
    }
}

/// Takes the next record, in whichever notation it is.
pub(super) fn read(input: &mut Input, alphabet: &Alphabet) -> Option<Reading> {
    if input.peek(0).is_some_and(|text| is_comment(text, alphabet)) {
        return None;
    }
    NOTATIONS.iter().find_map(|own| own.read(input, alphabet))
}

/// Whether `text` could start a grid of several lines.
pub(super) fn is_grid_row(text: &str, alphabet: &Alphabet) -> bool {
    grid::Row::read(text, alphabet).is_some_and(|row| row.cells.len() != 16)
}

/// The puzzles in a piece of text. Nearly always there is one; a title has none.
fn find(text: &str, alphabet: &Alphabet) -> Vec<Found> {
    let mut finds = NOTATIONS.iter().map(|own| own.find(text, alphabet));
    finds.find(|found| !found.is_empty()).unwrap_or_default()
}

/// A puzzle or the cause of there being none, and its name.
pub(super) struct Found {
    pub(super) draft: Result<Draft, String>,
    pub(super) label: Option<String>,
}

impl Found {
    fn unnamed(draft: Result<Draft, String>) -> Self {
        Self { draft, label: None }
    }

    pub(super) fn fault(cause: impl Into<String>) -> Self {
        Self::unnamed(Err(cause.into()))
    }

    /// Named by the text before it or after it.
    fn between(draft: Result<Draft, String>, around: [&str; 2]) -> Self {
        let label = around.into_iter().find_map(names::label_in);
        Self { draft, label }
    }
}

/// What a notation took off the input. By default, that held no puzzle.
#[derive(Default)]
pub(super) struct Reading {
    pub(super) found: Vec<Found>,
    /// Where it starts, or where its fault is.
    pub(super) line: usize,
    /// The start of the text there.
    pub(super) text: String,
    /// Whether it is one of a list that has a line for each puzzle.
    pub(super) is_one_line: bool,
    pub(super) columns: Option<Box<Columns>>,
    pub(super) then: Then,
}

/// Who is asked first about the input that follows a reading.
#[derive(Default)]
pub(super) enum Then {
    #[default]
    Stay,
    /// The rows under a header, or the rest of a list or a document.
    Open(Box<dyn Notation>),
    Close,
}

impl Reading {
    fn new(line: usize, text: &str, found: Vec<Found>) -> Self {
        let text = names::shortened(text.trim_start()).to_owned();
        Self {
            found,
            line,
            text,
            ..Self::default()
        }
    }

    /// Takes the next line, which held these puzzles.
    pub(super) fn of_line(input: &mut Input, found: Vec<Found>) -> Self {
        let line = input.number();
        let mut reading = Self::new(line, input.peek_long(0).unwrap_or_default(), found);
        reading.is_one_line = true;
        input.skip(1);
        reading
    }

    fn then(self, then: Then) -> Self {
        Self { then, ..self }
    }
}
