//! A puzzle's rules, as a client tells them to a player.

use pencilmark_core::{Rules, Symbols};
use pencilmark_draw::render::{Note, legend, rule_names};
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct About {
    /// The names of the rules beyond the usual ones.
    kind: String,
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
    pub(super) fn new(rules: &Rules, symbols: &Symbols) -> Self {
        let view = |note: &Note| RuleView {
            text: note.sentence().to_owned(),
            svg: note.sample_svg(),
        };
        Self {
            kind: rule_names(rules).join(", "),
            legend: legend(rules, symbols).iter().map(view).collect(),
        }
    }
}
