use std::ffi::OsString;

use anyhow::{Result, anyhow};
use clap::ValueEnum;
use pencilmark::Status;
use pencilmark::verify::{Record, Records, Rejection, Report};
use serde::Serialize;

use crate::cli::batch::map_in_order;
use crate::cli::exit::Exit;
use crate::cli::io::{self, Output, Progress, Source, printable};
use crate::cli::options::{RuleArgs, RunArgs, budget_for};

const EXAMPLES: &str = "\
Examples:
  pencilmark explain --format json puzzles.txt | pencilmark verify
  pencilmark hint --all --format json game.sdx | pencilmark verify
  pencilmark verify --format json traces.jsonl";

/// Check that each step of a saved trace follows from its proof, and name the first that doesn't
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Files of JSON from `explain` or `hint`, or `-` for standard input [default: standard input]
    #[arg(value_name = "INPUT")]
    inputs: Vec<OsString>,

    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,

    #[command(flatten)]
    rules: RuleArgs,

    #[command(flatten)]
    run: RunArgs,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum Format {
    Text,
    Json,
}

#[derive(Serialize)]
struct Fields<'a> {
    puzzle: Option<&'a str>,
    status: Status,
    #[serde(skip_serializing_if = "Option::is_none")]
    label: Option<&'a str>,
    verified: bool,
    #[serde(flatten)]
    report: Option<&'a Report>,
    #[serde(skip_serializing_if = "Option::is_none")]
    failed_step: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

/// The line to print, and what to say on standard error if the trace fails.
struct Answer {
    line: String,
    complaint: Option<String>,
    /// Whether the record was a trace at all.
    is_about_trace: bool,
}

impl Args {
    pub(crate) fn run(self) -> Result<Exit> {
        let sources = Source::all(&self.inputs, &self.rules.read_options());
        let mut output = Output::create(self.run.output.as_deref(), &sources)?;
        let (mut exit, mut has_trace) = (Exit::Success, false);
        let (progress, is_on_screen) = (Progress::of_puzzles(None), output.is_terminal());

        let records = sources.iter().flat_map(records_of);
        let work = |read: Result<_>| read.map(|(source, record)| self.answer(source, &record));
        map_in_order(records, self.run.start_threads(), work, |done| match done {
            Ok(answer) => {
                if let Some(complaint) = answer.complaint {
                    progress.tell(complaint);
                    exit = exit.max(Exit::Failed);
                }
                has_trace |= answer.is_about_trace;
                progress.advance(1);
                progress.around_if(is_on_screen, || output.line(answer.line))
            }
            Err(unreadable) => {
                progress.around(|| io::complain(unreadable));
                exit = Exit::Unusable;
                Ok(())
            }
        })?;
        drop(progress);
        match exit {
            Exit::Unusable => {}
            _ if has_trace => output.finish()?,
            _ => output.discard()?,
        }
        Ok(exit)
    }

    /// A trace carries its own rules, so the flags can only say what those must include.
    fn missing_rule(&self, record: &Record) -> Option<String> {
        let (asked, rules) = (self.rules.keys(), record.rules()?);
        let own = pencilmark::RuleKeys::from(&rules);
        if let Some(clue) = asked.clues().find(|&clue| own.clues().all(|it| it != clue)) {
            return Some(format!("the rule {clue}"));
        }
        if let Some(letters) = &asked.regions
            && rules.board().jigsaw() != Some(&letters.split_whitespace().collect::<String>())
        {
            return Some("those regions".to_owned());
        }
        let has_other_boxes = self.rules.boxes.is_some_and(|size| size != rules.size());
        has_other_boxes.then(|| "those boxes".to_owned())
    }

    fn answer(&self, source: &Source, record: &Record) -> Answer {
        let verdict = match self.missing_rule(record) {
            Some(rule) => Err(Rejection::Malformed(format!(
                "its puzzle doesn't have {rule}"
            ))),
            None => record.verify(&budget_for(self.run.timeout)),
        };
        let words = match &verdict {
            Ok(report) => format!("ok: {}", describe(report)),
            Err(rejection) => printable(&format!("{}: {rejection}", rejection.status())),
        };
        Answer {
            is_about_trace: !matches!(verdict, Err(Rejection::Malformed(_))),
            complaint: verdict
                .is_err()
                .then(|| format!("{source}:{}: {words}", record.line())),
            line: match self.format {
                Format::Text => words,
                Format::Json => json(record, verdict.as_ref()),
            },
        }
    }
}

/// An error stands for an input that can't be read any further, and comes last.
fn records_of(source: &Source) -> impl Iterator<Item = Result<(&Source, Record)>> + Send {
    let unreadable = move |error| anyhow!("can't read {source}: {error}");
    let mut input = Some(source.open().map(Records::new));
    let mut is_empty = true;
    std::iter::from_fn(move || {
        let mut records = match input.take()? {
            Ok(records) => records,
            Err(error) => return Some(Err(unreadable(error))),
        };
        let Some(read) = records.next() else {
            return is_empty.then(|| Err(anyhow!("{source} has no trace")));
        };
        is_empty = false;
        input = read.is_ok().then_some(Ok(records));
        Some(read.map(|record| (source, record)).map_err(unreadable))
    })
}

fn describe(report: &Report) -> String {
    let mut words = match report.steps() {
        0 => return "there are no steps to check".to_owned(),
        1 => "1 step follows".to_owned(),
        steps => format!("{steps} steps follow"),
    };
    words += if report.is_from_givens() {
        " from the puzzle"
    } else {
        " from the position"
    };
    if report.fills_grid() {
        words += ", to a full grid";
    }
    match report.assuming_one_solution() {
        0 => words,
        1 => words + "; 1 relies on its having one solution",
        steps => format!("{words}; {steps} rely on its having one solution"),
    }
}

fn json(record: &Record, verdict: Result<&Report, &Rejection>) -> String {
    let rejection = verdict.err();
    let fields = Fields {
        puzzle: record.puzzle(),
        status: rejection.map_or(Status::Ok, Rejection::status),
        label: record.label(),
        verified: verdict.is_ok(),
        report: verdict.ok(),
        failed_step: rejection.and_then(Rejection::step),
        error: rejection.map(Rejection::to_string),
    };
    serde_json::to_string(&fields).expect("a record has only text for keys")
}
