//! What a job gives for one puzzle.

use pencilmark_core::{Cell, Doubt, Rules, Source, Symbols};
use pencilmark_engine::Status;
use pencilmark_formats::{Entry, ReadError};
use serde::{Serialize, Serializer};

use crate::Failure;

/// A job's result. In JSON, the keys of the answer follow those of the heading.
#[derive(Debug, Serialize)]
pub struct Record<T> {
    /// The puzzle, and how the job went.
    #[serde(flatten)]
    pub heading: Heading,
    /// It is [blank](crate::Job::blank) if the job had none.
    #[serde(flatten)]
    pub answer: T,
}

/// What every record has.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Heading {
    /// The puzzle on one line, or the start of the text that failed to be one.
    pub puzzle: String,
    /// How the job went.
    #[cfg_attr(test, schemars(with = "crate::tests::Status"))]
    pub status: Status,
    /// The puzzle's name or id.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    /// The cause, unless the status is `ok`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
    /// What the input had that was not used.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub warnings: Vec<String>,
    /// What may be a rule and was not understood.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unread: Vec<String>,
    /// The cells of a picture that need a look.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, schemars(with = "Vec<String>"))]
    pub doubtful: Vec<Cell>,
    /// The rules, if it was read.
    #[serde(flatten)]
    #[cfg_attr(test, schemars(with = "crate::tests::Rules"))]
    pub rules: Option<Rules>,
    /// The characters that stand for the digits.
    #[serde(skip_serializing_if = "are_usual", serialize_with = "spell")]
    #[cfg_attr(test, schemars(with = "String"))]
    pub symbols: Symbols,
    /// The setter's words, drawings and solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(with = "serde_json::Map<String, serde_json::Value>"))]
    pub came_with: Option<Source>,
    /// Remarks for a person, such as how to get what was left out.
    #[serde(skip)]
    pub notes: Vec<String>,
    #[serde(skip)]
    pub(crate) is_answered: bool,
}

impl<T> Record<T> {
    /// The record, if it has an answer. Its status may still be other than `ok`.
    pub(crate) fn answered(self) -> Result<Self, Failure> {
        match self.heading.is_answered {
            true => Ok(self),
            false => Err(self.heading.into()),
        }
    }
}

impl Heading {
    /// The heading of what was read, before any job has been done.
    pub fn of(read: Result<&Entry, &ReadError>) -> Self {
        match read {
            Ok(entry) => Self {
                warnings: entry.warnings().to_vec(),
                unread: entry.unread(),
                doubtful: Doubt::cells_of(entry.puzzle().doubts()),
                came_with: entry.puzzle().source().cloned(),
                rules: Some(entry.puzzle().rules().clone()),
                symbols: entry.symbols().clone(),
                ..Self::new(entry.puzzle().to_line(entry.symbols()), entry.label())
            },
            Err(error) => Self::new(error.text().to_owned(), error.label()),
        }
    }

    pub(crate) fn new(puzzle: String, label: Option<&str>) -> Self {
        Self {
            puzzle,
            status: Status::Ok,
            label: label.map(String::from),
            error: None,
            warnings: Vec::new(),
            unread: Vec::new(),
            doubtful: Vec::new(),
            came_with: None,
            rules: None,
            symbols: Symbols::default(),
            notes: Vec::new(),
            is_answered: true,
        }
    }

    /// Says what is wrong.
    pub fn fail(&mut self, status: Status, cause: impl Into<String>) {
        (self.status, self.error) = (status, Some(cause.into()));
    }

    /// The status and its cause, if something is wrong.
    pub fn complaint(&self) -> Option<String> {
        Some(format!("{}: {}", self.status, self.error.as_ref()?))
    }
}

fn are_usual(symbols: &Symbols) -> bool {
    symbols.listed().is_none()
}

fn spell<S: Serializer>(symbols: &Symbols, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(symbols)
}
