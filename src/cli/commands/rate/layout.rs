//! One record for each puzzle, and how to recognise it again when a run resumes.

use pencilmark_engine::Status;
use pencilmark_engine::rating::{Key, Scale};
use pencilmark_jobs::{Heading, Rate, Rated, Record};
use serde_json::{Map, Value};
use strum::VariantArray;

use super::table::Table;
use super::template::Template;
use crate::cli::batch::Input;
use crate::cli::io::{json, printable};

/// What stands in text for a value that does not apply.
pub(super) const ABSENT: &str = "-";

pub(super) enum Layout<'a> {
    Line(&'a Rate),
    Json(&'a Rate),
    Csv(Table<'a>),
    Template(&'a Template),
}

impl Layout<'_> {
    pub(super) fn header(&self) -> Option<String> {
        match self {
            Self::Csv(table) => Some(table.header()),
            _ => None,
        }
    }

    /// What the input says about the puzzle that its record has no room for.
    pub(super) fn loss(&self, input: &Input) -> Option<String> {
        match self {
            Self::Csv(table) => table.loss(input),
            _ => None,
        }
    }

    pub(super) fn write(&self, input: &Input, record: &Record<Rated>) -> String {
        match self {
            Self::Line(job) => line(job, record),
            Self::Json(_) => json(record),
            Self::Csv(table) => table.row(input, record),
            Self::Template(template) => template.fill(input, record),
        }
    }

    /// The status in `text`, if it could be what [`write`](Self::write) gave for this puzzle.
    pub(super) fn status_in(&self, text: &str, input: &Input) -> Option<Status> {
        let mut heading = Heading::of(input.read());
        // `ok` comes last, since a record that fits no other status may show none.
        Status::VARIANTS.iter().copied().rev().find(|&status| {
            heading.status = status;
            match self {
                Self::Line(_) => text.starts_with(&line_start(&heading)),
                Self::Json(job) => json_fits(text, job, &heading),
                Self::Csv(table) => text.starts_with(&table.row_start(input, &heading)),
                Self::Template(template) => {
                    (status == Status::Ok || template.shows_status())
                        && text.starts_with(&template.start(input, &heading))
                }
            }
        })
    }
}

fn json_fits(text: &str, job: &Rate, heading: &Heading) -> bool {
    serde_json::from_str::<Map<_, _>>(text).is_ok_and(|record| {
        let text_of = |key| record.get(key).and_then(Value::as_str);
        let is_as_asked = |key: &Key| record.contains_key(key.name()) == job.keys.contains(key);
        text_of("puzzle") == Some(&heading.puzzle)
            && text_of("status") == Some(heading.status.id())
            && Key::VARIANTS.iter().all(is_as_asked)
    })
}

fn line_start(heading: &Heading) -> String {
    let puzzle = printable(&heading.puzzle);
    match heading.status {
        Status::Ok => format!("{puzzle}  "),
        status => format!("{puzzle}  {status}"),
    }
}

/// The puzzle, then columns that line up from one puzzle to the next, then its label.
fn line(job: &Rate, Record { heading, answer }: &Record<Rated>) -> String {
    let text = |key| answer.scores.text(key).unwrap_or_else(|| ABSENT.to_owned());
    let mut columns = Vec::new();
    if heading.error.is_some() {
        columns.push(String::new());
    } else {
        if job.has(Scale::Grade) {
            let (grade, hardest) = (text(Key::Grade), text(Key::Hardest));
            columns.push(format!("{grade:<7}  {hardest:<19}"));
        }
        if job.has(Scale::Se) {
            let ratings = [Key::Er, Key::Ep, Key::Ed].map(text).join("/");
            columns.push(format!("ED={ratings:<14}"));
        }
        if job.has(Scale::Time) {
            let minutes = answer.scores.workload.map(|work| work.minutes());
            let minutes = minutes.map(|minutes| format!("{minutes:.1}"));
            columns.push(format!("{:>4} min", minutes.as_deref().unwrap_or(ABSENT)));
        }
        if job.has(Scale::Depth) {
            columns.push(format!("depth {}", text(Key::Depth)));
        }
        if let Some(step) = &answer.scores.break_in {
            columns.push(format!("break-in {}", step.strategy()));
        }
        if job.keys.contains(&Key::Required) {
            columns.push(format!("requires {}", text(Key::Required)));
        }
    }
    columns.extend(heading.label.as_deref().map(printable));
    line_start(heading) + columns.join("  ").trim_end()
}
