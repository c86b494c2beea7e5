//! A puzzle's [`Source`] under the keys `came_with` and `unread`.
//!
//! In JSON the first is an object. A column or a link has it packed into one word.

use pencilmark_core::Source;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::links;

/// What the keys of a record or a request say of a puzzle's source.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct SourceKeys {
    pub(crate) came_with: Option<Source>,
    /// A record lists what its source has unread, and may have lost the source on its way.
    pub(crate) unread: Vec<String>,
    pub(crate) ignores_unread: bool,
}

impl SourceKeys {
    pub(crate) fn add(&mut self, name: &str, value: &Value) -> Result<(), String> {
        let wrong = |error: serde_json::Error| format!("{name:?} is wrong: {error}");
        match (name, value) {
            ("unread", Value::String(phrase)) => self.unread.push(phrase.clone()),
            ("unread", _) => self.unread.extend(Vec::deserialize(value).map_err(wrong)?),
            (_, Value::String(word)) => {
                let parse = |text: &str| serde_json::from_str(text).ok().filter(Value::is_object);
                self.add(name, &links::unpack(&word.replace('_', "+"), parse)?)?;
            }
            _ => self.came_with = Some(Source::deserialize(value).map_err(wrong)?),
        }
        Ok(())
    }

    /// In letters, digits, `-` and `_`, which no link or spreadsheet changes.
    pub(crate) fn packed(&self) -> Option<String> {
        let packed = links::pack(&json!(self.came_with.as_ref()?));
        let packed = packed.trim_end_matches('=');
        Some(packed.replace('+', "_").replace('/', "-"))
    }

    /// Lays them over `source`, and gives what was ignored.
    pub(crate) fn apply(&self, source: &mut Source) -> Vec<String> {
        if let Some(own) = &self.came_with {
            source.clone_from(own);
        }
        let known = std::collections::HashSet::<String>::from_iter(source.all_unread());
        let new = self.unread.iter().filter(|&own| !known.contains(own));
        source.unread.extend(new.cloned());
        if !self.ignores_unread {
            return Vec::new();
        }
        let ignored = source.all_unread();
        source.ignore_unread();
        ignored
    }
}
