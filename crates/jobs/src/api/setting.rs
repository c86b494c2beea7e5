//! The routes of a setter's tools. Their keys are those of the commands' JSON records.

use pencilmark_draw::render::Picture;
use pencilmark_engine::Status;
use serde_json::json;

use super::Failure;
use super::call::Call;
use super::puzzles::Record;
use super::source::Source;

pub(super) fn candidates(source: Source, call: &Call<'_>) -> Result<Record, Failure> {
    let subject = source.read()?;
    let found = subject.check(call.engine().true_candidates(subject.position.puzzle()))?;
    let position = found.position();
    let fields = json!({
        "candidates": found.spell(&subject.symbols),
        "unique": found.is_unique(),
        "svg": Picture::new(&position).symbols(&subject.symbols).to_string(),
    });
    Ok(Record::new(subject, Status::Ok, fields))
}

/// A broken puzzle is no failure here: what is wrong with it is the answer.
pub(super) fn check(source: Source, call: &Call<'_>) -> Result<Record, Failure> {
    let subject = source.read()?;
    let review = call.engine().review(subject.position.puzzle());
    let (mut fields, mut status) = (review.to_json(&subject.symbols), Status::Ok);
    if let Err(error) = review.checkup().solution() {
        fields["error"] = error.sentence().render(&subject.symbols).into();
        status = error.status();
    }
    Ok(Record::new(subject, status, fields))
}
