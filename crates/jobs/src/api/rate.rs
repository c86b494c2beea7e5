//! The route that rates a puzzle.

use pencilmark_engine::rating::{Key, Scores};
use pencilmark_engine::{Status, strategy_name};
use serde::Deserialize;
use serde_json::Value;

use super::Failure;
use super::call::Call;
use super::puzzles::Record;
use super::source::Source;

#[derive(Deserialize)]
pub(super) struct RateRequest {
    #[serde(flatten)]
    source: Source,
    strategies: Option<String>,
    scale: Option<String>,
    /// Whether the Explainer scale may take all the time there is, as it does by default.
    patient: Option<bool>,
}

/// The keys of the scales in a list such as `grade,time`.
fn keys_of(scales: &str) -> Result<Vec<Key>, Failure> {
    let mut keys = Vec::new();
    for scale in scales.split(',').map(str::trim) {
        keys.extend_from_slice(match scale {
            "grade" => Key::GRADE,
            "se" => Key::SE,
            "time" | "minutes" => &[Key::Minutes],
            "depth" => &[Key::Depth],
            _ => {
                let error =
                    format!("`{scale}` is not a scale: choose from grade, se, time and depth");
                return Err(Failure::bad_request(error));
            }
        });
    }
    Ok(keys)
}

pub(super) fn rate(request: RateRequest, call: &Call<'_>) -> Result<Record, Failure> {
    let keys = keys_of(request.scale.as_deref().unwrap_or("grade,se,time"))?;
    let engine = call.engine_with(request.strategies.as_deref())?;
    let se_work = match request.patient {
        Some(false) => Scores::BRIEF_SE_WORK,
        _ => u64::MAX,
    };
    let subject = request.source.read()?;
    let scores = subject.check(Scores::of(&engine, &subject.position, &keys, se_work))?;

    let (mut fields, mut status) = (scores.record(&keys), Status::Ok);
    if let Some(grading) = &scores.grading {
        let ids = grading.strategies().map(|(info, _)| info.id());
        fields["names"] = Value::from_iter(ids.map(|id| (id, strategy_name(id))));
        if !grading.is_solved() {
            status = Status::Stuck;
        }
    }
    Ok(Record::new(subject, status, fields))
}
