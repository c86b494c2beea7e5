//! All that is known of each kind: how it is drawn, and how setters put it in words.
//!
//! A cue is terms that one sentence must all have, in the words of the [lexicon](crate::words::lexicon).
//! In a term, `|` parts choices, `_` joins words that come in a row, `#` is a number, which becomes the
//! clue's own, `##` is several in a row, `@` is any colour, and a `!` in front forbids the term. So `line differ least_#` finds "Neighbours along a
//! green line must have a difference of at least five".

mod making;
mod rows;
mod twists;

pub(crate) use self::making::kind_of;
pub(crate) use self::rows::ASIDES;
use crate::layout::Layout;
use crate::sketch::Hue;

/// The kinds, and then the formulas.
pub(crate) fn rows() -> impl Iterator<Item = &'static Row> + Clone {
    rows::KINDS.iter().chain(twists::TWISTS)
}

pub(crate) struct Row {
    /// The id of a kind, or the name of the formula.
    pub(crate) kind: &'static str,
    formula: Option<Formula>,
    joining: Joining,
    pub(crate) layout: Layout,
    /// Any one of these names it.
    pub(crate) cues: &'static [&'static str],
    /// What else a sentence may say without changing the rule. Any further word may be a twist.
    pub(crate) words: &'static str,
    /// The colours that it usually has.
    pub(crate) hues: &'static [Hue],
    /// Whether players know it by its look alone.
    pub(crate) is_customary: bool,
    numbers: Numbers,
    /// Whether it adds to another rule of the same drawings, and is not their own.
    pub(crate) is_rider: bool,
    /// Other kinds that the same words are true of.
    pub(crate) kin: &'static [&'static str],
    /// A kind that these words take back, whatever other sentences say.
    pub(crate) overrules: Option<&'static str>,
}

/// The numbers of a row's clues, where the drawings show none.
#[derive(Clone, Copy)]
enum Numbers {
    /// The cue's, if it has one.
    Said,
    /// Each number from 1 that is less than the cue's.
    Below,
    /// Those of the cue's list.
    Listed,
    Fixed(&'static [u32]),
}

/// The parts of an [`OwnRule`](pencilmark_core::OwnRule).
#[derive(Clone, Copy)]
struct Formula {
    on: &'static str,
    holds: &'static str,
    sentence: &'static str,
}

/// Whether a whole group makes one clue.
#[derive(Clone, Copy)]
enum Joining {
    None,
    Cells,
    /// The clue's numbers say how many cells each drawing has.
    Lists,
}

impl Row {
    const fn new(kind: &'static str, layout: Layout, cues: &'static [&'static str]) -> Self {
        Self {
            kind,
            formula: None,
            joining: Joining::None,
            layout,
            cues,
            words: "",
            hues: &[],
            is_customary: false,
            numbers: Numbers::Said,
            is_rider: false,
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

    const fn valued(self, values: &'static [u32]) -> Self {
        Self {
            numbers: Numbers::Fixed(values),
            ..self
        }
    }

    const fn holds(self, on: &'static str, holds: &'static str, sentence: &'static str) -> Self {
        Self {
            formula: Some(Formula {
                on,
                holds,
                sentence,
            }),
            ..self
        }
    }

    const fn joined_in_one(self) -> Self {
        Self {
            joining: Joining::Cells,
            ..self
        }
    }

    const fn joined_as_lists(self) -> Self {
        Self {
            joining: Joining::Lists,
            ..self
        }
    }

    const fn with_those_below(self) -> Self {
        Self {
            numbers: Numbers::Below,
            ..self
        }
    }

    const fn with_those_listed(self) -> Self {
        Self {
            numbers: Numbers::Listed,
            ..self
        }
    }

    const fn rider(self) -> Self {
        Self {
            is_rider: true,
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

    pub(crate) fn is_formula(&self) -> bool {
        self.formula.is_some()
    }

    pub(crate) fn covers(&self, kind: &str) -> bool {
        self.kind == kind || self.kin.contains(&kind)
    }
}
