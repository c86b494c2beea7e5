use std::sync::Arc;

use pencilmark_core::{Position, Puzzle, Symbols};

/// One puzzle of the input, with whatever the input said about it.
#[derive(Clone, Debug)]
pub struct Entry {
    pub(super) state: State,
    pub(super) line: usize,
    pub(super) label: Option<String>,
    pub(super) symbols: Symbols,
    pub(super) columns: Option<Box<Columns>>,
    pub(super) warnings: Vec<String>,
}

/// Most input is bare puzzles, which should not pay for a position.
#[derive(Clone, Debug)]
pub(super) enum State {
    Start(Puzzle),
    UnderWay(Box<Position>),
}

/// A row of a table, and the header that names its fields.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Columns {
    pub(super) names: Arc<[String]>,
    pub(super) values: Vec<String>,
}

impl Entry {
    pub(super) fn new(state: State, symbols: Symbols, warnings: Vec<String>) -> Self {
        Self {
            state,
            line: 0,
            label: None,
            symbols,
            columns: None,
            warnings,
        }
    }

    /// The entry as one record of an input.
    pub(super) fn placed(
        self,
        line: usize,
        label: Option<String>,
        columns: Option<Box<Columns>>,
    ) -> Self {
        Self {
            line,
            label,
            columns,
            ..self
        }
    }

    /// Gives it a name, or takes its name away.
    #[must_use]
    pub fn with_label(self, label: Option<String>) -> Self {
        Self { label, ..self }
    }

    /// Spells its digits with `symbols`.
    #[must_use]
    pub fn with_symbols(self, symbols: Symbols) -> Self {
        Self { symbols, ..self }
    }

    /// Puts another puzzle in the place of this one and its progress.
    #[must_use]
    pub fn with_puzzle(self, puzzle: Puzzle) -> Self {
        let state = State::Start(puzzle);
        Self { state, ..self }
    }

    /// The givens and rules, without any progress.
    pub fn puzzle(&self) -> &Puzzle {
        match &self.state {
            State::Start(puzzle) => puzzle,
            State::UnderWay(position) => position.puzzle(),
        }
    }

    /// The puzzle with the progress that the input recorded, if any.
    pub fn position(&self) -> Position {
        self.state.clone().into_position()
    }

    /// The same as [`position`](Self::position), without a copy.
    pub fn into_position(self) -> Position {
        self.state.into_position()
    }

    /// The puzzle's name or id in the input.
    pub fn label(&self) -> Option<&str> {
        self.label.as_deref()
    }

    /// The line on which the puzzle starts, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The symbols that the input used for the digits.
    pub fn symbols(&self) -> &Symbols {
        &self.symbols
    }

    /// What the input had that was not used, such as an unknown key: a sentence each, safe to print.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// The name and value of each field in the puzzle's row, if it came from a table with a header.
    pub fn columns(&self) -> impl Iterator<Item = (&str, &str)> {
        self.columns.iter().flat_map(|row| row.pairs())
    }
}

impl From<Puzzle> for Entry {
    fn from(puzzle: Puzzle) -> Self {
        Self::new(State::Start(puzzle), Symbols::default(), Vec::new())
    }
}

impl From<Position> for Entry {
    fn from(position: Position) -> Self {
        let state = State::UnderWay(Box::new(position));
        Self::new(state, Symbols::default(), Vec::new())
    }
}

impl Columns {
    pub(super) fn pairs(&self) -> impl Iterator<Item = (&str, &str)> {
        let pairs = self.names.iter().zip(&self.values);
        pairs.map(|(name, value)| (name.as_str(), value.as_str()))
    }
}

impl State {
    fn into_position(self) -> Position {
        match self {
            Self::Start(puzzle) => puzzle.into(),
            Self::UnderWay(position) => *position,
        }
    }
}
