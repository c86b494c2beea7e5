//! The routes that answer for one puzzle. Their keys are those of the commands' JSON records.

use std::num::NonZeroU64;

use pencilmark_core::{Rules, Step, Trace};
use pencilmark_draw::render::{Picture, Walkthrough};
use pencilmark_engine::verify::SavedTrace;
use pencilmark_engine::{Engine, Hint, HintLevel, Status};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Failure;
use super::call::Call;
use super::hint::HintView;
use super::source::{Source, Subject};

/// The keys that every reply about a puzzle has, and then the route's own.
#[derive(Serialize)]
pub(super) struct Record {
    puzzle: String,
    status: Status,
    #[serde(skip_serializing_if = "Option::is_none")]
    label: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    warnings: Vec<String>,
    #[serde(flatten)]
    fields: Value,
}

impl Record {
    pub(super) fn new(subject: Subject, status: Status, fields: Value) -> Self {
        let mut warnings = subject.warnings;
        if subject.has_more {
            warnings.push("only the first of several puzzles is used".to_owned());
        }
        Self {
            puzzle: subject.position.puzzle().to_line(&subject.symbols),
            status,
            label: subject.label,
            warnings,
            fields,
        }
    }
}

pub(super) fn solve(source: Source, call: &Call<'_>) -> Result<Record, Failure> {
    let subject = source.read()?;
    let solution = subject.check(call.engine().solve(subject.position.puzzle()))?;
    let fields = json!({"solution": solution.to_line(&subject.symbols)});
    Ok(Record::new(subject, Status::Ok, fields))
}

#[derive(Deserialize)]
pub(super) struct CountRequest {
    #[serde(flatten)]
    source: Source,
    limit: Option<NonZeroU64>,
}

pub(super) fn count(request: CountRequest, call: &Call<'_>) -> Result<Record, Failure> {
    let limit = request.limit.map_or(1_000_000, u64::from);
    let subject = request.source.read()?;
    let puzzle = subject.position.puzzle();
    let count = subject.check(call.engine().count(puzzle, limit))?;
    let status = puzzle.clash().map_or(Status::Ok, |_| Status::Invalid);
    let fields = json!({"count": count, "limit_reached": count == limit});
    Ok(Record::new(subject, status, fields))
}

#[derive(Deserialize)]
pub(super) struct HintRequest {
    #[serde(flatten)]
    source: Source,
    level: Option<HintLevel>,
    strategies: Option<String>,
}

pub(super) fn hint(request: HintRequest, call: &Call<'_>) -> Result<Record, Failure> {
    let (subject, level) = (
        request.source.read()?,
        request.level.unwrap_or(HintLevel::Full),
    );
    let engine = call.engine_with(request.strategies.as_deref())?;
    let hint = subject.check(engine.hint(&subject.position))?;
    let picture = Picture::new(&subject.position).symbols(&subject.symbols);
    let fields = json!({
        "hint": HintView::new(&hint, level, &subject.symbols),
        "svg": picture.hint(&hint, level).to_string(),
    });
    let status = match hint {
        Hint::Mistake(_) => Status::NoSolution,
        Hint::Stuck => Status::Stuck,
        _ => Status::Ok,
    };
    Ok(Record::new(subject, status, fields))
}

#[derive(Deserialize)]
pub(super) struct ExplainRequest {
    #[serde(flatten)]
    source: Source,
    strategies: Option<String>,
    #[serde(default)]
    brief: bool,
    #[serde(default)]
    shortest: bool,
    #[serde(default)]
    candidates: bool,
    /// The place of a step to draw, from 0.
    draw: Option<usize>,
}

impl ExplainRequest {
    /// If time runs out on the way, the steps so far come back, and the trace says so.
    fn steps(self, engine: &Engine) -> Result<(Subject, Trace, Vec<Step>), Failure> {
        let subject = self.source.read()?;
        let trace = subject.check(engine.explain(&subject.position))?;
        let steps = if self.shortest {
            subject.check(engine.shortest(&trace))?
        } else if self.brief {
            pencilmark_engine::brief(&trace)
        } else {
            trace.steps().to_vec()
        };
        Ok((subject, trace, steps))
    }
}

/// `verify` holds a trace to the puzzle that its record names, so the record has the rules too.
#[derive(Serialize)]
struct Explained<'a> {
    #[serde(flatten)]
    rules: &'a Rules,
    #[serde(skip_serializing_if = "Option::is_none")]
    symbols: Option<String>,
    #[serde(flatten)]
    trace: SavedTrace,
    #[serde(skip_serializing_if = "Option::is_none")]
    svg: Option<String>,
}

pub(super) fn explain(request: ExplainRequest, call: &Call<'_>) -> Result<Record, Failure> {
    let (brief, candidates) = (request.brief || request.shortest, request.candidates);
    let drawn = request.draw;
    let engine = call.engine_with(request.strategies.as_deref())?;
    let (subject, trace, steps) = request.steps(&engine)?;
    let status = trace.outcome().into();
    let svg = drawn.map(|place| draw(&subject, &steps, place));
    let trace = SavedTrace::new(subject.position.clone(), steps)
        .brief(brief)
        .answers(&engine)
        .candidates(candidates);
    let symbols = &subject.symbols;
    let fields = json!(Explained {
        rules: subject.position.rules(),
        symbols: symbols.listed().map(|_| symbols.to_string()),
        trace: trace.symbols(symbols),
        svg: svg.transpose()?,
    });
    Ok(Record::new(subject, status, fields))
}

fn draw(subject: &Subject, steps: &[Step], place: usize) -> Result<String, Failure> {
    let missing = || Failure::bad_request(format!("draw: there are only {} steps", steps.len()));
    let step = steps.get(place).ok_or_else(missing)?;
    let mut position = subject.position.clone();
    for earlier in &steps[..place] {
        position.apply(earlier.effects());
    }
    let picture = Picture::new(&position).symbols(&subject.symbols);
    Ok(picture.step(step).captioned().to_string())
}

pub(super) fn walkthrough(request: ExplainRequest, call: &Call<'_>) -> Result<Record, Failure> {
    let engine = call.engine_with(request.strategies.as_deref())?;
    let opens_on_shortest = request.shortest;
    let (subject, trace, steps) = request.steps(&engine)?;
    let status = trace.outcome().into();
    let other_path = if opens_on_shortest {
        trace.into_steps()
    } else {
        engine.shortest(&trace).unwrap_or_default()
    };
    let title = subject.label.as_deref().unwrap_or("Walkthrough");
    let page = Walkthrough::new(title, &subject.position, &steps)
        .other_path(&other_path)
        .symbols(&subject.symbols);
    let fields = json!({"html": page.to_string()});
    Ok(Record::new(subject, status, fields))
}
