//! Whether each step of a saved trace follows from its proof.

use pencilmark_core::{Budget, RuleKeys, Rules};
use pencilmark_engine::verify::{Rejection, Report, UncheckedTrace};
use serde::Serialize;

use crate::{Heading, Record};

/// Checks traces.
#[derive(Clone, Debug, Default)]
pub struct Verify {
    /// A trace carries its own rules, so these can only say what those must include.
    pub rules: RuleKeys,
}

/// The answer to [`Verify`].
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Verified {
    /// Whether every step follows.
    pub verified: bool,
    /// What the trace shows, if so.
    #[serde(flatten)]
    #[cfg_attr(test, schemars(with = "crate::tests::Report"))]
    pub report: Option<Report>,
    /// The first step that does not follow, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub failed_step: Option<usize>,
}

impl Verify {
    /// The record of one trace. It has no answer only if this is no trace at all.
    pub fn run(&self, trace: &UncheckedTrace, budget: &Budget) -> Record<Verified> {
        // Finding its rules takes a pass over the whole trace.
        let rules = (self.rules != RuleKeys::default()).then(|| trace.rules());
        let missing = rules.flatten().and_then(|rules| self.missing_from(&rules));
        let verdict = match missing.map(|rule| format!("its puzzle doesn't have {rule}")) {
            Some(cause) => Err(Rejection::malformed(cause)),
            None => trace.verify(budget),
        };
        let mut heading = Heading::new(trace.puzzle().unwrap_or_default().into(), trace.label());
        if let Err(rejection) = &verdict {
            heading.fail(rejection.status, rejection.to_string());
            heading.is_answered = rejection.step.is_some();
        }
        let answer = Verified {
            verified: verdict.is_ok(),
            failed_step: verdict.as_ref().err().and_then(|rejection| rejection.step),
            report: verdict.ok(),
        };
        Record { heading, answer }
    }

    fn missing_from(&self, rules: &Rules) -> Option<String> {
        let (asked, size) = (&self.rules, rules.size());
        let own = RuleKeys::from(rules);
        if let Some(clue) = asked.clues().find(|&clue| own.clues().all(|it| it != clue)) {
            return Some(format!("the rule {clue}"));
        }
        if let Some(letters) = &asked.regions
            && rules.board().jigsaw() != Some(&letters.split_whitespace().collect::<String>())
        {
            return Some("those regions".to_owned());
        }
        let is_other = |boxes| boxes != (size.box_rows(), size.box_columns());
        let has_other_boxes = asked.boxes.is_some_and(is_other);
        has_other_boxes.then(|| "those boxes".to_owned())
    }
}
