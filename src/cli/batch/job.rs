//! One puzzle of a batch, and what a command answers to it.

use std::sync::Arc;

use pencilmark::formats::{Entry, ReadError};
use pencilmark::{Error, Outcome, Rules, Status, Symbols, Trace};
use serde::Serialize;

use crate::cli::io::{Source, printable};

/// A record of the input, which may have failed to be a puzzle.
#[derive(Debug)]
pub(crate) struct Job {
    pub(super) source: Arc<Source>,
    pub(super) number: usize,
    pub(super) read: Result<Entry, ReadError>,
}

impl Job {
    pub(crate) fn entry(&self) -> Result<&Entry, Problem> {
        let unreadable = |error: &ReadError| Problem::new(Status::Invalid, error.to_string());
        self.read.as_ref().map_err(unreadable)
    }

    pub(crate) fn read(&self) -> Result<&Entry, &ReadError> {
        self.read.as_ref()
    }

    /// Asks the library about the puzzle. A refusal is worded in the puzzle's own symbols.
    pub(crate) fn attempt<T>(
        &self,
        ask: impl FnOnce(&Entry) -> Result<T, Error>,
    ) -> Result<T, Problem> {
        ask(self.entry()?).map_err(|error| self.problem(&error))
    }

    pub(crate) fn problem(&self, error: &Error) -> Problem {
        Problem::new(error.status(), error.sentence().render(&self.symbols()))
    }

    /// Its place among the records of all the inputs, from 1.
    pub(crate) fn number(&self) -> usize {
        self.number
    }

    pub(crate) fn label(&self) -> Option<&str> {
        self.read
            .as_ref()
            .map_or_else(ReadError::label, Entry::label)
    }

    /// What its input had that was not used.
    pub(crate) fn warnings(&self) -> &[String] {
        self.read.as_ref().map_or(&[], Entry::warnings)
    }

    /// The name and value of each field in its row, if it came from a table with a header.
    pub(crate) fn columns(&self) -> Vec<(&str, &str)> {
        match &self.read {
            Ok(entry) => entry.columns().collect(),
            Err(error) => error.columns().collect(),
        }
    }

    pub(crate) fn symbols(&self) -> Symbols {
        let entry = self.read.as_ref();
        entry.map_or_else(|_| Symbols::default(), |entry| entry.symbols().clone())
    }

    /// The puzzle on one line, or the start of the text that failed to be one.
    pub(crate) fn puzzle_line(&self) -> String {
        match &self.read {
            Ok(entry) => entry.puzzle().to_line(entry.symbols()),
            Err(error) => error.text().to_owned(),
        }
    }

    /// What to call the puzzle in text for people.
    pub(crate) fn title(&self) -> String {
        self.label().map_or_else(|| self.puzzle_line(), printable)
    }

    /// Its file and line.
    pub(crate) fn place(&self) -> String {
        let line = self.read.as_ref().map_or_else(ReadError::line, Entry::line);
        format!("{}:{line}", self.source)
    }

    /// A line of JSON: the keys that every record has, then those of `fields`.
    pub(crate) fn json(&self, problem: Option<&Problem>, fields: impl Serialize) -> String {
        let entry = self.read.as_ref().ok();
        let symbols = entry.map(Entry::symbols);
        let record = Record {
            puzzle: self.puzzle_line(),
            status: Problem::status_of(problem),
            label: self.label(),
            error: problem.map(|problem| problem.message.as_str()),
            warnings: self.warnings(),
            rules: entry.map(|entry| entry.puzzle().rules()),
            symbols: symbols
                .filter(|own| own.listed().is_some())
                .map(Symbols::to_string),
            fields,
        };
        serde_json::to_string(&record).expect("a record has only text for keys")
    }
}

#[derive(Serialize)]
struct Record<'a, T> {
    puzzle: String,
    status: Status,
    #[serde(skip_serializing_if = "Option::is_none")]
    label: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<&'a str>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    warnings: &'a [String],
    #[serde(flatten)]
    rules: Option<&'a Rules>,
    #[serde(skip_serializing_if = "Option::is_none")]
    symbols: Option<String>,
    #[serde(flatten)]
    fields: T,
}

/// What is wrong with a puzzle. It is said on standard error, and fails the run.
#[derive(Clone, Debug)]
pub(crate) struct Problem {
    pub(crate) status: Status,
    pub(crate) message: String,
}

impl Problem {
    pub(crate) fn new(status: Status, message: impl Into<String>) -> Self {
        let message = message.into();
        Self { status, message }
    }

    /// Why `trace` stops short of the solution, if it does.
    pub(crate) fn of_trace(trace: &Trace) -> Option<Self> {
        let end = trace.end();
        let empty = end.size().cells().filter(|&cell| end.digit(cell).is_none());
        let cause = match trace.outcome() {
            Outcome::Solved => return None,
            Outcome::Halted(halt) => halt.to_string(),
            _ => "these strategies find nothing more".to_owned(),
        };
        let message = format!("{cause}, with {} cells left", empty.count());
        Some(Self::new(trace.outcome().into(), message))
    }

    pub(crate) fn status_of(problem: Option<&Self>) -> Status {
        problem.map_or(Status::Ok, |problem| problem.status)
    }
}

/// What a command makes of one puzzle.
#[derive(Debug)]
pub(crate) struct Reply<T = String> {
    pub(crate) value: T,
    pub(crate) problem: Option<Problem>,
    /// Said on standard error without failing the run.
    pub(crate) remark: Option<String>,
    /// Whether the value says more than that the puzzle failed.
    pub(super) is_result: bool,
}

impl<T> Reply<T> {
    pub(crate) fn new(value: T, problem: Option<Problem>) -> Self {
        Self {
            is_result: problem.is_none(),
            value,
            problem,
            remark: None,
        }
    }

    /// If `is_result`, the value is worth a file even though the puzzle has a problem.
    pub(crate) fn with_result(mut self, is_result: bool) -> Self {
        self.is_result |= is_result;
        self
    }

    pub(crate) fn with_remark(self, remark: Option<String>) -> Self {
        Self { remark, ..self }
    }
}
