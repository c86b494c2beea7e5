//! A hint as a client shows it.

use pencilmark_core::{Info, Step, Symbols};
use pencilmark_draw::render::{KeyEntry, Picture};
use pencilmark_engine::{Hint, HintLevel, strategy_info};
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct HintView {
    #[cfg_attr(test, schemars(with = "crate::tests::HintLevel"))]
    level: HintLevel,
    text: String,
    /// From the second degree on.
    technique: Option<TechniqueView>,
    /// At the last degree.
    #[cfg_attr(test, schemars(with = "Option<crate::tests::Step>"))]
    step: Option<Step>,
    /// What the marks in its picture mean.
    #[cfg_attr(test, schemars(with = "Vec<super::about::RuleView>"))]
    key: Vec<KeyEntry>,
    mistake: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct TechniqueView {
    id: &'static str,
    name: &'static str,
    summary: &'static str,
}

impl From<&Info> for TechniqueView {
    fn from(info: &Info) -> Self {
        Self {
            id: info.id(),
            name: info.name(),
            summary: info.summary(),
        }
    }
}

impl HintView {
    pub(super) fn new(
        hint: &Hint,
        level: HintLevel,
        picture: &Picture<'_>,
        symbols: &Symbols,
    ) -> Self {
        let step_from = |least| match hint {
            Hint::Step(step) if level >= least => Some(step),
            _ => None,
        };
        let info =
            step_from(HintLevel::Technique).and_then(|step| strategy_info(step.strategy()).ok());
        let mut step = step_from(HintLevel::Full).cloned();
        if let Some(step) = &mut step {
            step.spell_with(symbols);
        }
        Self {
            level,
            text: hint.words(level).render(symbols),
            technique: info.map(TechniqueView::from),
            key: picture.key(),
            step,
            mistake: matches!(hint, Hint::Mistake(_)),
        }
    }
}
