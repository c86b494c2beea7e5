//! A route for each job. A reply is the job's record, with anything more that a client needs to show it.

use std::collections::BTreeMap;

use pencilmark_core::{Cell, Position, Step};
use pencilmark_draw::render::Picture;
use pencilmark_engine::Status;
use pencilmark_engine::rating::{Grading, Scale};
use pencilmark_engine::verify::TraceReader;
use pencilmark_formats::{Entry, Writer};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Call;
use super::hint::HintView;
use super::source::{Question, Source};
use crate::{
    Advise, Candidates, Check, Checked, Convert, Count, Counted, Explain, Failure, Medium,
    Possible, Rate, Rated, Record, Solve, Solved, Story, Verified, Verify, Walkthrough,
    WalkthroughPage,
};

type Reply<T> = Result<T, Failure>;

/// The keys of two values in one object.
#[derive(Serialize)]
pub(crate) struct Both<T, U> {
    #[serde(flatten)]
    first: T,
    #[serde(flatten)]
    second: U,
}

fn both<T, U>(first: T, second: U) -> Reply<Both<T, U>> {
    Ok(Both { first, second })
}

pub(super) fn solve(question: Question, call: &Call<'_>) -> Reply<Record<Solved>> {
    let job = match question.strategies {
        Some(_) => Solve::ByChain,
        None => Solve::Unique,
    };
    Ok(question.put(&job, call)?.1)
}

pub(super) fn count(question: Question, job: Count, call: &Call<'_>) -> Reply<Record<Counted>> {
    Ok(question.put(&job, call)?.1)
}

pub(super) fn check(question: Question, call: &Call<'_>) -> Reply<Record<Checked>> {
    Ok(question.put(&Check, call)?.1)
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Drawing {
    /// A picture of it.
    svg: String,
}

fn picture<'a>(position: &'a Position, entry: &Entry) -> Picture<'a> {
    Picture::new(position).symbols(entry.symbols())
}

pub(super) fn candidates(
    question: Question,
    call: &Call<'_>,
) -> Reply<Both<Record<Possible>, Drawing>> {
    let (entry, record) = question.put(&Candidates, call)?;
    let found = record.answer.position.iter();
    let svg = found.map(|it| picture(it, &entry).to_string()).collect();
    both(record, Drawing { svg })
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Hinted {
    hint: HintView,
    /// The position, with the hint drawn on it.
    svg: String,
}

pub(super) fn hint(question: Question, job: Advise, call: &Call<'_>) -> Reply<Record<Hinted>> {
    let (entry, Record { heading, answer }) = question.put(&job, call)?;
    let (hint, level, position) = (&answer.hint, job.level, &entry.position());
    let picture = picture(position, &entry).hint(hint, level);
    let answer = Hinted {
        hint: HintView::new(hint, level, &picture, entry.symbols()),
        svg: picture.to_string(),
    };
    Ok(Record { heading, answer })
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Scales {
    /// Any of `grade`, `se`, `time` and `depth`, separated by commas.
    scale: Option<String>,
    /// Whether each scale gets all the work that it needs, as it does by default if `scale` names it.
    patient: Option<bool>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Names {
    /// The name of each strategy that was used, by its id.
    names: BTreeMap<&'static str, &'static str>,
}

pub(super) fn rate(
    question: Question,
    asked: Scales,
    call: &Call<'_>,
) -> Reply<Both<Record<Rated>, Names>> {
    let scale = |name: &str| {
        let error = format!("`{name}` is not a scale: choose from grade, se, time and depth");
        name.trim()
            .parse::<Scale>()
            .map_err(|_| Failure::bad_request(error))
    };
    let names = asked.scale.iter().flat_map(|list| list.split(','));
    let mut job = Rate::new(&names.map(scale).collect::<Reply<Vec<_>>>()?, false);
    job.is_patient = asked.patient.unwrap_or(job.is_patient);

    let (_, record) = question.put(&job, call)?;
    let grading = record.answer.scores.grading.as_ref();
    let used = grading.into_iter().flat_map(Grading::strategies);
    let names = used.map(|(info, _)| (info.id(), info.name())).collect();
    both(record, Names { names })
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Drawn {
    /// The place of a step to draw, from 0.
    #[serde(default, deserialize_with = "pencilmark_core::whole::optional")]
    draw: Option<usize>,
}

pub(super) fn explain(
    question: Question,
    job: Explain,
    drawn: Drawn,
    call: &Call<'_>,
) -> Reply<Both<Record<Story>, Option<Drawing>>> {
    let (entry, record) = question.put(&job, call)?;
    let drawing = drawn.draw.map(|at| draw(&entry, &record.answer.steps, at));
    both(record, drawing.transpose()?)
}

fn draw(entry: &Entry, steps: &[Step], place: usize) -> Reply<Drawing> {
    let missing = || Failure::bad_request(format!("draw: there are only {} steps", steps.len()));
    let step = steps.get(place).ok_or_else(missing)?;
    let mut position = entry.position();
    for earlier in &steps[..place] {
        position.apply(earlier.effects());
    }
    let svg = picture(&position, entry).step(step).captioned().to_string();
    Ok(Drawing { svg })
}

pub(super) fn walkthrough(
    question: Question,
    path: Explain,
    _: Drawn,
    call: &Call<'_>,
) -> Reply<Record<WalkthroughPage>> {
    Ok(question.put(&Walkthrough(path), call)?.1)
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Unchecked {
    /// What `explain` gave, as it is or as text.
    trace: Value,
}

pub(super) fn verify(Unchecked { trace }: Unchecked, call: &Call<'_>) -> Reply<Record<Verified>> {
    let text = trace.as_str().map_or(trace.to_string(), String::from);
    match TraceReader::new(text.as_bytes()).find_map(Result::ok) {
        Some(trace) => Verify::default().run(&trace, &call.budget()).answered(),
        None => Err(Failure::of_puzzle(Status::Invalid, "there is no trace")),
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Target {
    /// `svg`, or one of the command's text formats; `line` by default.
    format: Option<String>,
    /// Whether to write the digits alone, where the format would refuse the puzzle for its rules.
    #[serde(default)]
    drop_rules: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Converted {
    text: String,
    /// The givens, with 0 for a blank.
    rows: Vec<Vec<u8>>,
    /// The puzzle, as any route takes it.
    source: Source,
}

pub(super) fn convert(
    question: Question,
    target: Target,
    call: &Call<'_>,
) -> Reply<Record<Converted>> {
    let name = target.format.as_deref().unwrap_or("line");
    let (entry, Record { heading, answer }) = question.put(&Convert::default(), call)?;
    let position = entry.position();
    let text = match Medium::named(name) {
        Some(Medium::Svg) => picture(&position, &entry).to_string(),
        _ => {
            let mut writer = Writer::new(name.parse().map_err(Failure::bad_request)?);
            if target.drop_rules {
                writer = writer.dropping_rules();
            }
            let file = writer.file(&Vec::from_iter(answer.map(|it| it.item())));
            file.map_err(|cause| Failure::of_puzzle(Status::Invalid, cause.advising("drop_rules")))?
        }
    };
    let number = |cell: &Cell| entry.puzzle().given(*cell).map_or(0, u8::from);
    let cells = Vec::from_iter(position.size().cells());
    let rows = cells.chunk_by(|a, b| a.row() == b.row());
    let answer = Converted {
        text,
        rows: rows.map(|row| row.iter().map(number).collect()).collect(),
        source: Source::of(entry.puzzle(), entry.symbols(), None),
    };
    Ok(Record { heading, answer })
}
