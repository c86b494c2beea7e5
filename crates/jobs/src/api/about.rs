//! A puzzle's rules, as a client tells them to a player.

use pencilmark_core::{Puzzle, Source, Symbols};
use pencilmark_draw::render::{Note, legend, rule_names};
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct About {
    /// The names of the rules beyond the usual ones.
    kind: String,
    /// Who set it.
    setter: Option<String>,
    /// The rules, in the setter's own words if it came with them.
    legend: Vec<RuleView>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct RuleView {
    text: String,
    /// A sample of what is drawn for it.
    svg: Option<String>,
}

impl About {
    pub(super) fn new(puzzle: &Puzzle, symbols: &Symbols) -> Self {
        let view = |note: &Note| RuleView {
            text: note.sentence().to_owned(),
            svg: note.sample_svg(),
        };
        let source = puzzle.source();
        let mut names = rule_names(puzzle.rules());
        names.extend(puzzle.fog().map(|_| "fog"));
        let has_own_rules = |it: &Source| it.has_unread() || it.rules_text.is_some();
        if names.is_empty() && source.is_some_and(has_own_rules) {
            names.push("the setter's rules");
        }
        Self {
            kind: names.join(", "),
            setter: source.and_then(|source| source.setter.clone()),
            legend: legend(puzzle, symbols).iter().map(view).collect(),
        }
    }
}
