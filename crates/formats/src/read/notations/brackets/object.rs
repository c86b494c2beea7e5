//! A JSON object whose values have not been read yet.

use std::fmt;
use std::io::Read;

use serde::de::{Deserialize, Deserializer as _, Error as _, MapAccess, Visitor};
use serde_json::Deserializer;
use serde_json::value::RawValue;

use crate::read::input::Cursor;

/// The most keys of an object, and the most puzzles inside one that is not a collection.
pub(super) const MOST_ITEMS: usize = 100_000;

#[derive(Clone, Default)]
pub(super) struct Object {
    /// In order, with the keys in lower case.
    members: Vec<(String, Box<RawValue>)>,
    /// Reading stops at this key, and then forgets it.
    stop: Option<&'static str>,
}

impl<'a> Visitor<'a> for &mut Object {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "an object of at most {MOST_ITEMS} keys")
    }

    fn visit_map<M: MapAccess<'a>>(self, mut map: M) -> Result<(), M::Error> {
        while let Some(key) = map.next_key::<String>()? {
            if self.stop.take_if(|stop| *stop == key).is_some() {
                break;
            }
            if self.members.len() == MOST_ITEMS {
                return Err(M::Error::invalid_length(MOST_ITEMS + 1, &self));
            }
            self.members.push((key.to_lowercase(), map.next_value()?));
        }
        Ok(())
    }
}

impl Object {
    pub(super) fn parse(json: &str) -> Result<Self, String> {
        Self::default().and(json.as_bytes())
    }

    /// Moves past the object that comes next, if one does and it is sound JSON.
    pub(super) fn stream(cursor: &mut Cursor) -> Option<Self> {
        let object = Self::default().and(&mut *cursor);
        object.inspect_err(|_| cursor.rewind()).ok()
    }

    /// Moves past the key `puzzles` of the object that comes next, if it has one.
    pub(super) fn before_puzzles(cursor: &mut Cursor) -> Option<Self> {
        let (members, stop) = (Vec::new(), Some("puzzles"));
        let mut head = Self { members, stop };
        // Stopping short of the closing brace is an error too, so only `stop` tells.
        let _ = Deserializer::from_reader(cursor).deserialize_map(&mut head);
        head.stop.is_none().then_some(head)
    }

    /// Adds the keys that come after the list of puzzles.
    pub(super) fn with_rest(&self, cursor: &mut Cursor) -> Result<Self, String> {
        self.clone().and(b"{\"puzzles\":[]".chain(cursor))
    }

    fn and(mut self, json: impl Read) -> Result<Self, String> {
        let read = Deserializer::from_reader(json).deserialize_map(&mut self);
        read.map(|()| self).map_err(|error| damaged(&error))
    }

    /// Each key and the JSON of its value, unless that is null.
    pub(super) fn members(&self) -> impl Iterator<Item = (&str, &str)> {
        let members = self.members.iter();
        let members = members.map(|(key, value)| (key.as_str(), value.get()));
        members.filter(|&(_, value)| value != "null")
    }

    pub(super) fn get(&self, name: &str) -> Option<&str> {
        let mut members = self.members();
        members.find_map(|(key, value)| (key == name).then_some(value))
    }

    /// A string, or a number as it was written.
    pub(super) fn text(&self, name: &str) -> Option<String> {
        let value = self.get(name).filter(|own| !own.starts_with(['[', '{']))?;
        Some(parse(value).unwrap_or_else(|_| value.to_owned()))
    }
}

pub(super) fn parse<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T, String> {
    serde_json::from_str(json).map_err(|error| damaged(&error))
}

/// The error without its line and column, which count from the start of the record.
fn damaged(error: &serde_json::Error) -> String {
    let text = error.to_string();
    let cause = text.rsplit_once(" at line ").map(|(cause, _)| cause);
    format!("the JSON is damaged: {}", cause.unwrap_or(&text))
}
