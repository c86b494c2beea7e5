//! What a notation takes off the input.

use super::bare::table::Table;
use super::input::Input;
use super::puzzle::{Alphabet, Outcome};
use super::signed::{iss, json, xml};
use super::text::names;
use crate::entry::Columns;

/// Takes a record off the front of the input, or leaves the input alone if it is in another notation.
pub(super) type Take = fn(&mut Input, &Alphabet) -> Option<Reading>;

/// A puzzle or the cause of there being none, and its name.
pub(super) struct Found {
    pub(super) draft: Outcome,
    pub(super) label: Option<String>,
}

impl Found {
    pub(super) fn unnamed(draft: Outcome) -> Self {
        Self { draft, label: None }
    }

    pub(super) fn fault(cause: impl Into<String>) -> Self {
        Self::unnamed(Err(cause.into()))
    }

    /// Named by the text before it or after it.
    pub(super) fn between(draft: Outcome, around: [&str; 2]) -> Self {
        let label = around.into_iter().find_map(names::label_in);
        Self { draft, label }
    }
}

/// One record. By default, it held no puzzle.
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

/// What becomes of the container that the input is in.
#[derive(Default)]
pub(super) enum Then {
    #[default]
    Stay,
    Enter(Container),
    Leave,
}

/// Something that holds many records, and is entered rather than held so that it may be of any length.
pub(super) enum Container {
    Table(Table),
    List(json::List),
    /// An XML document, and the name of its root element.
    Xml(String),
    /// ISS's text with a puzzle on each line.
    IssList,
}

impl Container {
    pub(super) fn next(&self, input: &mut Input, alphabet: &Alphabet) -> Option<Reading> {
        match self {
            Self::Table(table) => table.next(input, alphabet),
            Self::List(list) => Some(list.next(input, alphabet)),
            Self::Xml(root) => Some(xml::next(input, Some(root.clone()))),
            Self::IssList => iss::next(input, alphabet),
        }
    }
}

impl Reading {
    pub(super) fn new(line: usize, text: &str, found: Vec<Found>) -> Self {
        Self {
            found,
            line,
            text: names::shortened(text.trim_start()).to_owned(),
            ..Self::default()
        }
    }

    pub(super) fn of_one(line: usize, text: &str, draft: Outcome) -> Self {
        Self::new(line, text, vec![Found::unnamed(draft)])
    }

    /// Takes the next line, if anything was found in it.
    pub(super) fn of_line(input: &mut Input, found: Vec<Found>) -> Option<Self> {
        found.first()?;
        let mut reading = Self::new(input.number, input.peek_long(0)?, found);
        reading.is_one_line = true;
        input.skip(1);
        Some(reading)
    }

    pub(super) fn then(self, then: Then) -> Self {
        Self { then, ..self }
    }
}
