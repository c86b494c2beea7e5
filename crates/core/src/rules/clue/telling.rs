//! A clue's rule in words, in any language and any ink.

use std::fmt::Display;

use super::Site;
use crate::say;
use crate::words::{Term, Words};

impl<'a> Site<'a> {
    /// The same clue as black ink alone shows it, which its sentence then describes.
    #[must_use]
    pub fn in_grey(mut self) -> Self {
        self.is_grey = true;
        self
    }

    /// The same clue, whose sentence is then in these words and not in English.
    #[must_use]
    pub fn in_words(mut self, words: &'a dyn Words) -> Self {
        self.words = words;
        self
    }

    /// Its rule in a sentence, for players.
    pub fn sentence(&self) -> String {
        let rule = self.clue().kind.sentence(self);
        if self.cells().iter().all(|&cell| self.size().contains(cell)) {
            return rule;
        }
        let name = |&cell| self.board().cell_name_in(self.words, cell);
        let cells = self.list("and", self.cells().iter().map(name));
        say!(self, "not-drawn", rule, cells)
    }

    /// The id of its kind's message.
    pub(in crate::rules) fn message(&self) -> String {
        format!("rule-{}", self.clue().kind())
    }

    /// A [list](Words::list) in its language.
    pub(in crate::rules) fn list(
        &self,
        conjunction: &str,
        items: impl IntoIterator<Item: Display>,
    ) -> String {
        let items = items.into_iter().map(|item| item.to_string());
        self.words.list(conjunction, items.collect())
    }
}

/// A clue's messages are also told what any rule may speak of.
impl Words for Site<'_> {
    fn say(&self, id: &str, terms: &[(&str, Term)]) -> String {
        let usual = [
            ("ink", if self.is_grey { "grey" } else { "colour" }.into()),
            ("number", self.value().into()),
            ("marked", (!self.values().is_empty()).into()),
            ("lowest", self.bottom().into()),
            ("highest", self.top().into()),
        ];
        self.words.say(id, &[terms, &usual].concat())
    }
}
