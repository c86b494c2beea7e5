//! A puzzle's ratings as JSON.

use pencilmark_core::{Grade, Info, Rating};
use pencilmark_engine::rating::{Key, Scale};
use serde::Serialize;
use serde_json::{Map, Value};

use super::Rated;

/// A scale that was not asked for has no keys. One that does not apply, or was not found, has nulls.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(test, schemars(transform = crate::tests::require_usual_scales))]
pub(crate) struct RatingKeys {
    /// It is null if the chain can't finish the puzzle.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(with = "Option<Option<crate::tests::Grade>>"))]
    grade: Asked<Grade>,
    /// The id of the hardest strategy needed.
    #[serde(skip_serializing_if = "Option::is_none")]
    hardest: Asked<&'static str>,
    /// How often each strategy was used.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(with = "std::collections::BTreeMap<String, u64>"))]
    strategies: Asked<Map<String, Value>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(skip))]
    required: Asked<Vec<&'static str>>,
    /// The Sudoku Explainer rating, for a classic puzzle.
    #[serde(skip_serializing_if = "Option::is_none")]
    er: Asked<f64>,
    /// The same, up to the first placement.
    #[serde(skip_serializing_if = "Option::is_none")]
    ep: Asked<f64>,
    /// The same, of the first step.
    #[serde(skip_serializing_if = "Option::is_none")]
    ed: Asked<f64>,
    /// The time that a person is expected to take.
    #[serde(skip_serializing_if = "Option::is_none")]
    minutes: Asked<f64>,
    /// The trial-and-error depth, if `scale` names it.
    #[serde(skip_serializing_if = "Option::is_none")]
    depth: Asked<usize>,
    /// The step that opens a variant.
    #[serde(skip_serializing_if = "Option::is_none")]
    break_in: Option<BreakIn>,
}

/// Whether a key was asked for, and then whether it is known.
type Asked<T> = Option<Option<T>>;

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct BreakIn {
    strategy: String,
    text: String,
}

impl From<Rated> for RatingKeys {
    fn from(Rated { keys, scores, .. }: Rated) -> Self {
        let (has_grade, has_se) = (Scale::Grade.is_among(&keys), Scale::Se.is_among(&keys));
        let (grading, se) = (scores.grading.as_ref(), scores.ratings);
        let number = |rating: Rating| f64::from(rating.tenths()) / 10.0;
        let uses = grading.map(|grading| {
            let named = |(info, count): (&Info, u64)| (info.id().into(), count.into());
            grading.strategies().map(named).collect()
        });
        let required = scores.required.as_ref();
        let required = required.map(|all| all.iter().map(Info::id).collect());
        Self {
            grade: has_grade.then(|| grading?.grade()),
            hardest: has_grade.then(|| grading?.hardest().map(Info::id)),
            strategies: has_grade.then_some(uses),
            required: keys.contains(&Key::Required).then_some(required),
            er: has_se.then(|| Some(number(se?.er()))),
            ep: has_se.then(|| Some(number(se?.ep()))),
            ed: has_se.then(|| Some(number(se?.ed()))),
            minutes: keys.contains(&Key::Minutes).then(|| scores.minutes()),
            depth: keys.contains(&Key::Depth).then_some(scores.depth),
            break_in: scores.break_in.map(|step| BreakIn {
                strategy: step.strategy().to_owned(),
                text: step.to_string(),
            }),
        }
    }
}
