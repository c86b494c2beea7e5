//! What a record has besides its puzzle: things that may be rules, and things that are only not used.

use pencilmark_core::Rules;
use serde_json::{Value, json};

use super::{Content, Draft, Outcome};
use crate::came_with::SourceKeys;
use crate::read::text::{typed, unused};

impl Draft {
    /// Notes something that may be a rule and was not understood.
    pub(crate) fn doubt(&mut self, phrase: impl Into<String>) {
        let phrase = phrase.into();
        if self.source.unread.len() < unused::MOST && !self.source.unread.contains(&phrase) {
            self.source.unread.push(phrase);
        }
    }

    /// Notes each of the texts that stand `beside` it, if it is a rule that `rules` lack.
    pub(crate) fn doubt_typed(&mut self, beside: &[String], rules: &Rules) {
        for phrase in beside.iter().filter_map(|text| typed::unread(text, rules)) {
            self.doubt(phrase);
        }
    }

    /// Keeps the rules that its record has in words. A setter's link has its own, which they only describe.
    pub(crate) fn doubt_words(&mut self, words: &str) {
        let start = &words[..words.floor_char_boundary(60)];
        self.doubt(format!("the rules in words, {start:?}"));
        self.source.rules_text = Some(words.to_owned());
    }

    /// Keeps the solution that its record gives, if there is a doubt for that to settle.
    pub(crate) fn keep_solution(&mut self, read: impl FnOnce() -> Option<Outcome>) {
        if !self.source.is_in_doubt() || self.source.solution.is_some() {
            return;
        }
        let symbol = |own: &Content| own.digit().map_or(".".into(), |digit| digit.to_string());
        let solution = read().and_then(Result::ok);
        let solution = solution.filter(|solution| solution.size == self.size);
        self.source.solution = solution.map(|grid| grid.cells.iter().map(symbol).collect());
    }

    /// Says that something which is no rule was not used.
    pub(crate) fn warn_unused(&mut self, phrase: &str) {
        if self.warnings.len() < unused::MOST {
            self.warnings.push(format!("{phrase} was not used"));
        }
    }

    /// Lays `keys` over its source, and over that of the saved game that it came from.
    pub(crate) fn heed(&mut self, keys: &SourceKeys) {
        if *keys == SourceKeys::default() {
            return;
        }
        let ignored = keys.apply(&mut self.source).join("; ");
        if !ignored.is_empty() {
            self.warnings.push(format!("this was not read: {ignored}"));
        }
        if let Some(text) = &mut self.saved_game
            && let Ok(mut game) = serde_json::from_str::<Value>(text)
            && let Some(Value::Object(start)) = game.get_mut("start")
        {
            start.insert("came_with".into(), json!(self.source));
            *text = game.to_string().into();
        }
    }
}
