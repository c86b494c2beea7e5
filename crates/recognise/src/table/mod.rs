//! All that is known of each kind: how it is drawn, and how setters put it in words.
//!
//! A cue is terms that one sentence must all have, in the words of the [lexicon](crate::words::lexicon).
//! In a term, `|` parts choices, `_` joins words that come in a row, `#` is a number, which becomes the
//! clue's own, and a `!` in front forbids the term. So `line differ least_#` finds "Neighbours along a
//! green line must have a difference of at least five".

mod rows;

pub(crate) use self::rows::{ASIDES, ROWS};
use crate::layout::Layout;
use crate::sketch::Hue;

pub(crate) struct Row {
    pub(crate) kind: &'static str,
    pub(crate) layout: Layout,
    /// Any one of these names it.
    pub(crate) cues: &'static [&'static str],
    /// What else a sentence may say without changing the rule. Any further word may be a twist.
    pub(crate) words: &'static str,
    /// The colours that it usually has.
    pub(crate) hues: &'static [Hue],
    /// Whether players know it by its look alone.
    pub(crate) is_customary: bool,
    /// Its number, if the cue has none.
    pub(crate) value: Option<u32>,
    /// Other kinds that the same words are true of.
    pub(crate) kin: &'static [&'static str],
    /// A kind that these words take back, whatever other sentences say.
    pub(crate) overrules: Option<&'static str>,
}

impl Row {
    const fn new(kind: &'static str, layout: Layout, cues: &'static [&'static str]) -> Self {
        Self {
            kind,
            layout,
            cues,
            words: "",
            hues: &[],
            is_customary: false,
            value: None,
            kin: &[],
            overrules: None,
        }
    }

    /// A sentence that adds no rule.
    const fn aside(cues: &'static [&'static str]) -> Self {
        Self::new("", Layout::Undrawn, cues)
    }

    const fn with(self, words: &'static str) -> Self {
        Self { words, ..self }
    }

    const fn often(self, hues: &'static [Hue]) -> Self {
        Self { hues, ..self }
    }

    const fn customary(self, hues: &'static [Hue]) -> Self {
        Self {
            hues,
            is_customary: true,
            ..self
        }
    }

    const fn valued(self, value: u32) -> Self {
        Self {
            value: Some(value),
            ..self
        }
    }

    const fn or(self, kin: &'static [&'static str]) -> Self {
        Self { kin, ..self }
    }

    const fn overruling(self, kind: &'static str) -> Self {
        Self {
            overrules: Some(kind),
            ..self
        }
    }

    pub(crate) fn covers(&self, kind: &str) -> bool {
        self.kind == kind || self.kin.contains(&kind)
    }
}
