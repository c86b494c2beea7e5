//! SudokuPad's shortened JSON, such as `{ce:[[,{v:5},]],ca:[{ce:[[0,0]],v:'rules: none',unique:t}]}`.
//!
//! Keys are bare and mostly abbreviated, `t` and `f` are booleans, and an empty place in a list is `{}`.

use serde_json::{Map, Value};

use crate::MAX_DEPTH;

/// The abbreviations of the keys.
const KEYS: &[(&str, &str)] = &[
    ("ce", "cells"),
    ("re", "regions"),
    ("ca", "cages"),
    ("v", "value"),
    ("l", "lines"),
    ("a", "arrows"),
    ("o", "overlays"),
    ("u", "underlays"),
    ("t", "title"),
    ("cs", "cellSize"),
    ("vd", "videos"),
    ("d", "duration"),
    ("wp", "wayPoints"),
    ("ct", "center"),
    ("c", "color"),
    ("c1", "borderColor"),
    ("c2", "backgroundColor"),
    ("w", "width"),
    ("h", "height"),
    ("r", "rounded"),
    ("th", "thickness"),
    ("te", "text"),
    ("fs", "fontSize"),
];

pub(crate) fn parse(text: &str) -> Option<Value> {
    let mut rest = Rest(text);
    rest.value(0).filter(|_| rest.0.trim().is_empty())
}

/// The text that is still to be read.
struct Rest<'a>(&'a str);

impl<'a> Rest<'a> {
    fn take(&mut self, sign: char) -> bool {
        let rest = self.0.trim_start().strip_prefix(sign);
        rest.inspect(|rest| self.0 = rest).is_some()
    }

    fn value(&mut self, depth: usize) -> Option<Value> {
        if depth > MAX_DEPTH {
            None
        } else if self.take('[') {
            self.list(depth + 1).map(Value::Array)
        } else if self.take('{') {
            self.object(depth + 1).map(Value::Object)
        } else if let Some(text) = self.quoted() {
            Some(text.into())
        } else {
            Some(match self.word() {
                "" => Map::new().into(),
                "t" => true.into(),
                "f" => false.into(),
                // Six digits are a colour, and more are a solution.
                word if word.len() >= 6 && word.bytes().all(|own| own.is_ascii_hexdigit()) => {
                    word.into()
                }
                word => serde_json::from_str(word).unwrap_or_else(|_| word.into()),
            })
        }
    }

    fn list(&mut self, depth: usize) -> Option<Vec<Value>> {
        let mut items = vec![self.value(depth)?];
        while self.take(',') {
            items.push(self.value(depth)?);
        }
        self.take(']').then_some(items)
    }

    fn object(&mut self, depth: usize) -> Option<Map<String, Value>> {
        let mut members = Map::new();
        while !self.take('}') {
            let key = self.quoted().unwrap_or_else(|| self.word().into());
            let whole = KEYS.iter().find(|own| own.0 == key);
            self.take(':').then_some(())?;
            members.insert(whole.map_or(key, |own| own.1.into()), self.value(depth)?);
            self.take(',');
        }
        Some(members)
    }

    fn word(&mut self) -> &'a str {
        let end = self.0.find([',', ':', '[', ']', '{', '}']);
        let (word, rest) = self.0.split_at(end.unwrap_or(self.0.len()));
        self.0 = rest;
        word.trim()
    }

    /// A string that never ends takes all the text, so that what it is in fails.
    fn quoted(&mut self) -> Option<String> {
        let quote = ['\'', '"'].into_iter().find(|&quote| self.take(quote))?;
        let (mut text, mut symbols) = (String::new(), self.0.chars());
        while let Some(symbol) = symbols.next().filter(|&symbol| symbol != quote) {
            text.extend(match symbol {
                '\\' => symbols.next().map(|own| match own {
                    'n' => '\n',
                    'r' | 't' => ' ',
                    _ => own,
                }),
                _ => Some(symbol),
            });
        }
        self.0 = symbols.as_str();
        Some(text)
    }
}
