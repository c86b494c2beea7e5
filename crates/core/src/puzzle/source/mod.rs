//! What came with a puzzle besides its givens and rules. It stays with the puzzle wherever that goes.

mod doubt;
mod drawing;
mod fog;
mod places;

use serde::{Deserialize, Serialize};

pub use doubt::Doubt;
pub use drawing::{Drawing, Rgba, Spot};
pub use fog::{Fog, Trigger};

use crate::Clue;

/// The setter's words, drawings and solution, and what of them was not understood.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Source {
    /// The puzzle's title.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// Who set it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub setter: Option<String>,
    /// The rules as the setter wrote them for players.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rules_text: Option<String>,
    /// The setter's solution, a symbol a cell in reading order, with `.` where it says nothing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<String>,
    /// What is drawn, and what it was taken for.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub groups: Vec<Group>,
    /// What may be a rule, is not drawn, and was not understood: a phrase each.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unread: Vec<String>,
    /// Where the picture that it was read from is unclear.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub doubts: Vec<Doubt>,
    /// What hides the clues at the start.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fog: Option<Fog>,
}

impl Source {
    /// Whether the rules rest on a guess at what drawings or words mean.
    pub fn has_guess(&self) -> bool {
        self.groups.iter().any(|group| group.is_guess)
    }
}

/// Drawings of one style, which stand for one rule. A rule that is only in words has none.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Group {
    /// What a person sees, such as "5 green lines".
    pub look: String,
    /// The shapes, as the setter drew them.
    pub drawings: Vec<Drawing>,
    /// What they were taken for.
    pub meaning: Meaning,
    /// The clues that they add to the puzzle's rules.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub clues: Vec<Clue>,
    /// Whether the meaning is a guess, which neither the link nor a person has stated.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_guess: bool,
}

/// What a [`Group`] was taken for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Meaning {
    /// Clues of the kind with this id, which are among the puzzle's rules.
    Rule(String),
    /// No rule.
    Decoration,
    /// It may be a rule, but none was recognised.
    Unread,
}
