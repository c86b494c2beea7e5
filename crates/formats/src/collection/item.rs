use pencilmark_core::{Position, Source, Symbols};
use serde_json::{Map, Value, json};

use super::{PUZZLE_FORMAT, VERSION};
use crate::{Entry, ReadOptions};

/// A puzzle with its rules and whatever else is worth keeping, ready to be written.
///
/// ```
/// use pencilmark::Puzzle;
/// use pencilmark::formats::{self, Item};
///
/// let puzzle: Puzzle = "...34......41...".parse()?;
/// let json = Item::new(puzzle.clone()).with_label("Monday").with_key("grade", "easy").to_json();
/// assert_eq!(formats::parse(&json)?.puzzle(), &puzzle);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Item {
    pub(crate) position: Position,
    pub(crate) symbols: Symbols,
    keys: Map<String, Value>,
}

impl Item {
    /// A [`Puzzle`](pencilmark_core::Puzzle), or a [`Position`] with its progress.
    pub fn new(position: impl Into<Position>) -> Self {
        Self {
            position: position.into(),
            symbols: Symbols::default(),
            keys: Map::new(),
        }
    }

    /// Names the puzzle.
    pub fn with_label(self, label: impl Into<String>) -> Self {
        self.with_key("label", label.into())
    }

    /// Spells the digits with `symbols`.
    pub fn with_symbols(self, symbols: Symbols) -> Self {
        Self { symbols, ..self }
    }

    /// Adds a key, such as `grade` or `solution`. It can't replace one that describes the puzzle itself.
    pub fn with_key(mut self, key: impl Into<String>, value: impl Into<Value>) -> Self {
        self.keys.insert(key.into(), value.into());
        self
    }

    /// A puzzle file: one line of JSON with its format and version.
    pub fn to_json(&self) -> String {
        let mut head = Map::new();
        head.insert("format".into(), PUZZLE_FORMAT.into());
        head.insert("version".into(), VERSION.into());
        self.record(head)
    }

    pub(crate) fn label(&self) -> Option<&str> {
        self.keys.get("label")?.as_str()
    }

    /// The name and text of each field in its row of a table.
    pub(crate) fn fields(&self) -> Vec<(String, String)> {
        let puzzle = self.position.puzzle();
        let mut fields = vec![("puzzle".into(), puzzle.to_line(&self.symbols))];
        for (key, value) in &self.keys {
            let text = match value {
                Value::String(text) => text.clone(),
                Value::Null => String::new(),
                other => other.to_string(),
            };
            fields.push((key.clone(), text));
        }
        let rules = ReadOptions::of_puzzle(puzzle, &self.symbols).spelled();
        let stated = rules.filter(|(_, text)| !text.is_empty());
        fields.extend(stated.map(|(key, text)| (key.into(), text)));
        fields
    }

    /// The item's keys after those of `record`, on one line.
    pub(super) fn record(&self, mut record: Map<String, Value>) -> String {
        let puzzle = self.position.puzzle();
        record.insert("puzzle".into(), puzzle.to_line(&self.symbols).into());
        if let Value::Object(rules) = json!(puzzle.rules()) {
            record.extend(rules);
        }
        if self.symbols.listed().is_some() {
            record.insert("symbols".into(), self.symbols.to_string().into());
        }
        if puzzle.has_marks() || !self.position.is_start() {
            record.insert("start".into(), json!(self.position));
        } else if let Some(source) = puzzle.source() {
            record.insert("came_with".into(), json!(source));
        }
        let unread = puzzle.source().map(Source::all_unread);
        if let Some(unread) = unread.filter(|unread| !unread.is_empty()) {
            record.insert("unread".into(), unread.into());
        }
        for (key, value) in &self.keys {
            record.entry(key).or_insert_with(|| value.clone());
        }
        crate::json_line(&record)
    }
}

impl From<Entry> for Item {
    fn from(entry: Entry) -> Self {
        let item = Self::new(entry.position()).with_symbols(entry.symbols().clone());
        let item = entry.label().into_iter().fold(item, Self::with_label);
        match entry.warnings() {
            [] => item,
            warnings => item.with_key("warnings", warnings),
        }
    }
}
