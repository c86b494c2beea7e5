//! The keys that describe a puzzle as text: in a flag, a column, a link or a request.

use pencilmark_core::{Clue, RuleKeys, Size};
use serde_json::{Value, json};

use super::ReadOptions;

/// A value that its key can't have.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct KeyError(String);

impl From<KeyError> for String {
    fn from(error: KeyError) -> Self {
        error.0
    }
}

fn wrong(cause: impl ToString) -> KeyError {
    KeyError(cause.to_string())
}

impl ReadOptions {
    /// The names of the keys, in the order of [`spelled`](Self::spelled).
    pub const KEYS: &'static [&'static str] = &[
        "boxes",
        "rules",
        "regions",
        "cages",
        "symbols",
        "constraints",
        "came_with",
    ];

    /// Whether [`with_json`](Self::with_json) reads a key of this name.
    pub(crate) fn has_key(name: &str) -> bool {
        Self::KEYS.contains(&name)
            || matches!(name, "box" | "constraint" | "custom_rules" | "unread")
    }

    /// Adds a key, spelled as its command-line flag is. Any other name, or an empty text, adds nothing.
    ///
    /// ```
    /// use pencilmark::formats::ReadOptions;
    ///
    /// let options = ReadOptions::new().with_key("rules", "Diagonal, anti-king")?;
    /// assert!(options.spelled().any(|key| key == ("rules", "diagonal,anti-king".into())));
    /// # Ok::<(), pencilmark::formats::KeyError>(())
    /// ```
    ///
    /// # Errors
    /// If the text does not suit the key.
    pub fn with_key(self, name: &str, text: &str) -> Result<Self, KeyError> {
        let (mut keys, text) = (RuleKeys::default(), text.trim());
        let clues = || Clue::parse_list(text).map_err(wrong);
        let is_none = |word: &&str| text.eq_ignore_ascii_case(word);
        match name {
            _ if ["", "-", "classic", "standard"].iter().any(is_none) => {}
            "boxes" | "box" => return Ok(self.boxes(boxes(text)?)),
            "symbols" => return Ok(self.symbols(text.parse().map_err(wrong)?)),
            "came_with" | "unread" => return self.with_source_key(name, &text.into()),
            "regions" => keys.regions = Some(text.into()),
            "rules" => keys.rules = clues()?,
            "cages" => keys.cages = clues()?,
            "constraints" | "constraint" => keys.constraints = clues()?,
            _ => {}
        }
        Ok(self.rule_keys(keys))
    }

    /// Adds a key of a JSON object: a text as for [`with_key`](Self::with_key), or what [`RuleKeys`] stores.
    ///
    /// # Errors
    /// If the value does not suit the key.
    pub fn with_json(self, name: &str, value: &Value) -> Result<Self, KeyError> {
        match value {
            Value::String(text) => self.with_key(name, text),
            Value::Array(_) if name == "box" => self.with_json("boxes", value),
            _ if value.is_null() || !Self::has_key(name) => Ok(self),
            _ if matches!(name, "came_with" | "unread") => self.with_source_key(name, value),
            _ if name == "symbols" => Err(wrong("\"symbols\" is wrong: it must be a text")),
            _ => match serde_json::from_value(json!({ name: value })) {
                Ok(keys) => Ok(self.rule_keys(keys)),
                Err(error) => Err(wrong(format!("{name:?} is wrong: {error}"))),
            },
        }
    }

    fn with_source_key(mut self, name: &str, value: &Value) -> Result<Self, KeyError> {
        self.source.add(name, value).map_err(wrong)?;
        Ok(self)
    }

    /// Each key and its text, which is empty where there is nothing to say.
    pub fn spelled(&self) -> impl Iterator<Item = (&'static str, String)> + use<> {
        self.spelled_with(" ")
    }

    /// The same, with `between` after each clue that has cells.
    pub(crate) fn spelled_with(
        &self,
        between: &str,
    ) -> impl Iterator<Item = (&'static str, String)> + use<> {
        let keys = &self.keys;
        let boxes = keys
            .boxes
            .map(|(rows, columns)| format!("{rows}x{columns}"));
        let symbols = self.symbols.listed().map(|_| self.symbols.to_string());
        let texts = [
            boxes.unwrap_or_default(),
            joined(&keys.rules, ","),
            keys.regions.clone().unwrap_or_default(),
            joined(&keys.cages, between),
            symbols.unwrap_or_default(),
            joined(&keys.constraints, between),
            self.source.packed().unwrap_or_default(),
        ];
        Self::KEYS.iter().copied().zip(texts)
    }

    /// The keys that describe the rules.
    pub fn as_rule_keys(&self) -> &RuleKeys {
        &self.keys
    }
}

fn boxes(text: &str) -> Result<Size, KeyError> {
    let shape = text.split_once(['x', 'X', '×']);
    let shape = shape.and_then(|(rows, columns)| rows.parse().ok().zip(columns.parse().ok()));
    let (rows, columns) = shape.ok_or_else(|| wrong("expected rows and columns, such as 2x3"))?;
    Size::with_boxes(rows, columns).map_err(wrong)
}

fn joined(items: &[Clue], between: &str) -> String {
    Vec::from_iter(items.iter().map(|clue| format!("{clue:#}"))).join(between)
}
