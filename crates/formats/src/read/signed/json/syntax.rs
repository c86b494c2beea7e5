//! The values in JSON, and in a list as Python, C and numpy write one.
//!
//! `serde_json` reads every object's keys and values. But it can't pause inside one, as a collection needs,
//! and it knows no program's list. So those two are stepped through here.

use serde::de::IgnoredAny;
use serde_json::{Deserializer, Map, Value};

use crate::MAX_DEPTH;
use crate::read::bare::list::OPENERS;
use crate::read::puzzle::tokens;

pub(super) const CLOSERS: [char; 3] = [']', '}', ')'];
const QUOTES: [char; 2] = ['"', '\''];

/// The size in bytes past which a value is taken as null. As a tree it would need many times that.
const LARGEST_VALUE: usize = 8 << 20;
/// The most keys of an object, and the most values or puzzles in anything that is not streamed.
pub(super) const MOST_ITEMS: usize = 100_000;

pub(super) enum Flaw {
    /// More of the input may mend it.
    CutShort,
    Damaged(String),
}

/// The text that is still to be read. After a flaw, it starts on the flaw's line.
#[derive(Clone)]
pub(super) struct Rest<'a> {
    pub(super) text: &'a str,
    items: usize,
}

impl<'a> Rest<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { text, items: 0 }
    }

    /// The length of the spaces, commas and comments that `text` starts with.
    pub(super) fn gap_before(text: &'a str) -> usize {
        let mut rest = Self::new(text);
        let _ = rest.peek();
        text.len() - rest.text.len()
    }

    /// Moves past spaces, commas and comments, to the character that it returns.
    fn peek(&mut self) -> Result<char, Flaw> {
        loop {
            self.text = self.text.trim_start_matches(is_gap);
            let end = match self.text.as_bytes() {
                [b'/', b'*', ..] => "*/",
                [b'/', b'/', ..] | [b'#', ..] => "\n",
                _ => return self.text.chars().next().ok_or(Flaw::CutShort),
            };
            self.text = self.text.split_once(end).ok_or(Flaw::CutShort)?.1;
        }
    }

    /// Moves past the next character, if it is one of `signs`.
    pub(super) fn take(&mut self, signs: &[char]) -> Result<bool, Flaw> {
        let is_next = signs.contains(&self.peek()?);
        self.text = &self.text[usize::from(is_next)..];
        Ok(is_next)
    }

    /// Whether an object comes next, and not a list in C's braces.
    pub(super) fn is_at_object(&self) -> Result<bool, Flaw> {
        let mut ahead = self.clone();
        Ok(ahead.take(&['{'])?
            && (ahead.take(&['}'])?
                || (QUOTES.contains(&ahead.peek()?)
                    && ahead.word().is_ok()
                    && ahead.take(&[':'])?)))
    }

    /// Adds an object's members to `keys`, and says whether it paused inside the list under `puzzles`.
    pub(super) fn members(&mut self, keys: &mut Map<String, Value>) -> Result<bool, Flaw> {
        while !self.take(&['}'])? {
            let (Value::String(key), true) = (self.json()?, self.take(&[':'])?) else {
                return Err(Flaw::Damaged("expected a key and a colon".into()));
            };
            if key == "puzzles" && !keys.contains_key(&key) && self.take(&['['])? {
                keys.insert(key, Value::Null);
                return Ok(true);
            }
            self.count()?;
            keys.insert(key, self.json()?);
        }
        Ok(false)
    }

    /// An object, or a list of any language's. Its words and numbers become strings, and its blanks null.
    pub(super) fn value(&mut self, depth: usize) -> Result<Value, Flaw> {
        self.count()?;
        if depth > MAX_DEPTH {
            return Err(Flaw::Damaged(format!(
                "its brackets nest more than {MAX_DEPTH} deep"
            )));
        } else if self.is_at_object()? {
            return self.json();
        } else if !self.take(&OPENERS)? {
            return self.word();
        }
        let mut items = Vec::new();
        while !self.take(&CLOSERS)? {
            items.push(self.value(depth + 1)?);
        }
        Ok(items.into())
    }

    fn count(&mut self) -> Result<(), Flaw> {
        self.items += 1;
        let flaw = || Flaw::Damaged(format!("it has more than {MOST_ITEMS} items"));
        (self.items <= MOST_ITEMS).then_some(()).ok_or_else(flaw)
    }

    fn word(&mut self) -> Result<Value, Flaw> {
        if self.text.starts_with('"') {
            return self.json();
        }
        let (word, rest) = if let Some(quoted) = self.text.strip_prefix('\'') {
            let (word, rest) = quoted.split_at(quoted.find(['\'', '\n']).unwrap_or(0));
            let unclosed = || Flaw::Damaged("a quotation mark is not closed".into());
            (word, rest.strip_prefix('\'').ok_or_else(unclosed)?)
        } else {
            let end = self.text.find(|c| is_gap(c) || "[]{}()".contains(c));
            let (word, rest) = self.text.split_at(end.unwrap_or(self.text.len()));
            // numpy prints a float as `7.`.
            let whole = word
                .strip_suffix('.')
                .filter(|own| tokens::number(own).is_some());
            (whole.unwrap_or(word), rest)
        };
        self.text = rest;
        Ok(if tokens::is_blank_word(word) {
            Value::Null
        } else {
            word.into()
        })
    }

    fn json(&mut self) -> Result<Value, Flaw> {
        let mut values = Deserializer::from_str(self.text).into_iter::<IgnoredAny>();
        let parsed = values.next().ok_or(Flaw::CutShort)?.and_then(|_| {
            let (json, rest) = self.text.split_at(values.byte_offset());
            let value = serde_json::from_str(if json.len() > LARGEST_VALUE {
                "null"
            } else {
                json
            })?;
            self.text = rest;
            Ok(value)
        });
        parsed.map_err(|error| self.flaw(&error))
    }

    /// Its line and column count from the start of the value, so they are left out.
    fn flaw(&mut self, error: &serde_json::Error) -> Flaw {
        if error.is_eof() {
            return Flaw::CutShort;
        }
        // In column 0, the flaw is that the line before has ended.
        let line = error.line().saturating_sub((error.column() == 0).into());
        let lines = self.text.splitn(line, '\n');
        self.text = lines.last().unwrap_or(self.text);
        let message = error.to_string();
        Flaw::Damaged(match message.split_once(" at line ") {
            Some((cause, _)) if !cause.starts_with("control") => cause.into(),
            _ => "a quotation mark is not closed".into(),
        })
    }
}

/// A mail quotes each line with `>`.
fn is_gap(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '>')
}
