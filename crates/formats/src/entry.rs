use std::sync::Arc;

use pencilmark_core::{Position, Puzzle, Source, Symbols};

use crate::{CorrectionError, correct};

/// One puzzle of the input, with whatever the input said about it.
#[derive(Clone, Debug)]
pub struct Entry {
    pub(super) state: State,
    pub(super) origin: Origin,
    pub(super) symbols: Symbols,
    pub(super) warnings: Vec<String>,
}

/// Most input is bare puzzles, which should not pay for a position.
#[derive(Clone, Debug)]
pub(super) enum State {
    Start(Puzzle),
    /// With the text of the saved game, if it came from one.
    UnderWay(Box<Position>, Option<Box<str>>),
}

/// Where a record, good or bad, stood in the input.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Origin {
    pub(super) line: usize,
    pub(super) label: Option<String>,
    pub(super) columns: Option<Box<Columns>>,
}

/// A row of a table, and the header that names its fields.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Columns {
    pub(super) names: Arc<[String]>,
    pub(super) values: Vec<String>,
}

impl Entry {
    pub(super) fn new(state: State) -> Self {
        let entry = Self {
            state,
            origin: Origin::default(),
            symbols: Symbols::default(),
            warnings: Vec::new(),
        };
        entry.with_symbols(Symbols::default())
    }

    /// Gives it a name, or takes its name away.
    #[must_use]
    pub fn with_label(mut self, label: Option<String>) -> Self {
        self.origin.label = label;
        self
    }

    /// Spells its digits with `symbols`. The default ones are the numbers of its board.
    #[must_use]
    pub fn with_symbols(self, symbols: Symbols) -> Self {
        let symbols = symbols.on(self.puzzle().size());
        Self { symbols, ..self }
    }

    /// Puts another puzzle in the place of this one and its progress.
    #[must_use]
    pub fn with_puzzle(self, puzzle: Puzzle) -> Self {
        let state = State::Start(puzzle);
        Self { state, ..self }
    }

    /// With another meaning for a group of its drawings. A player's digits stay, and their history does not.
    pub(super) fn corrected(self, index: usize, meaning: &str) -> Result<Self, CorrectionError> {
        let (old, puzzle) = (self.position(), correct(self.puzzle(), index, meaning)?);
        if old.is_start() {
            return Ok(self.with_puzzle(puzzle));
        }
        let mut position = Position::from(puzzle);
        for cell in old
            .size()
            .cells()
            .filter(|&cell| old.puzzle().given(cell).is_none())
        {
            if let Some(digit) = old.digit(cell) {
                position.place(cell, digit);
            }
        }
        let state = State::UnderWay(position.into(), None);
        Ok(Self { state, ..self })
    }

    /// The givens and rules, without any progress.
    pub fn puzzle(&self) -> &Puzzle {
        match &self.state {
            State::Start(puzzle) => puzzle,
            State::UnderWay(position, _) => position.puzzle(),
        }
    }

    /// The puzzle with the progress that the input recorded, if any.
    pub fn position(&self) -> Position {
        match &self.state {
            State::Start(puzzle) => puzzle.clone().into(),
            State::UnderWay(position, _) => (**position).clone(),
        }
    }

    /// The same as [`position`](Self::position), without a copy.
    pub fn into_position(self) -> Position {
        match self.state {
            State::Start(puzzle) => puzzle.into(),
            State::UnderWay(position, _) => *position,
        }
    }

    /// The record's JSON, if it is a saved game. `Game::restore` takes that up with its history.
    pub fn saved_game(&self) -> Option<&str> {
        match &self.state {
            State::Start(_) => None,
            State::UnderWay(_, text) => text.as_deref(),
        }
    }

    /// The puzzle's name or id in the input.
    pub fn label(&self) -> Option<&str> {
        self.origin.label.as_deref()
    }

    /// The line on which the puzzle starts, counted from 1.
    pub fn line(&self) -> usize {
        self.origin.line
    }

    /// The symbols that the input used for the digits.
    pub fn symbols(&self) -> &Symbols {
        &self.symbols
    }

    /// What the input had that may be a rule and was not understood: a phrase each, safe to print.
    pub fn unread(&self) -> Vec<String> {
        self.puzzle()
            .source()
            .map_or_else(Vec::new, Source::all_unread)
    }

    /// What else it had that was not used, such as an unknown key: a sentence each, safe to print.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// The name and value of each field in the puzzle's row, if it came from a table with a header.
    pub fn columns(&self) -> impl Iterator<Item = (&str, &str)> {
        self.origin.columns()
    }
}

impl From<Puzzle> for Entry {
    fn from(puzzle: Puzzle) -> Self {
        Self::new(State::Start(puzzle))
    }
}

impl From<Position> for Entry {
    fn from(position: Position) -> Self {
        Self::new(State::UnderWay(Box::new(position), None))
    }
}

impl Origin {
    pub(super) fn columns(&self) -> impl Iterator<Item = (&str, &str)> {
        let pairs = self
            .columns
            .iter()
            .flat_map(|row| row.names.iter().zip(&row.values));
        pairs.map(|(name, value)| (name.as_str(), value.as_str()))
    }
}
