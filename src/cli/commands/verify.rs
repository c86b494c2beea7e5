use std::ffi::OsString;

use anyhow::{Result, anyhow, ensure};
use pencilmark_engine::verify::{Report, TraceReader, UncheckedTrace};
use pencilmark_jobs::Verify;

use crate::cli::batch::{Reply, Runner};
use crate::cli::exit::Exit;
use crate::cli::io::{Output, Source, json, printable};
use crate::cli::options::{RuleArgs, RunArgs, TextOrJson, budget_for};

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

    /// [default: text]
    #[arg(long, value_enum)]
    format: Option<TextOrJson>,

    #[command(flatten)]
    rules: RuleArgs,

    #[command(flatten)]
    run: RunArgs,
}

impl Args {
    pub(crate) fn run(self) -> Result<Exit> {
        let (format, rules) = (self.run.format("verify", self.format)?, self.rules.keys());
        ensure!(
            self.rules.symbols.is_none(),
            "a trace names its own symbols, so --symbols would do nothing"
        );
        let sources = Source::all(&self.inputs, &self.rules.read_options());
        let output = self.run.open_output(&sources)?;
        let (job, mut runner) = (Verify { rules }, Runner::new(&self.run, &sources, output));
        let work = |(source, trace): (&Source, UncheckedTrace)| {
            let mut record = job.run(&trace, &budget_for(self.run.timeout));
            // It may quote the trace.
            record.heading.error = record.heading.error.as_deref().map(printable);
            let text = match (format, &record.answer.report) {
                (TextOrJson::Json, _) => json(&record),
                (_, Some(report)) => format!("ok: {}", describe(report)),
                (_, None) => record.heading.complaint().unwrap_or_default(),
            };
            let is_trace = record.answer.failed_step.is_some();
            Reply::new(source, trace.line, &record.heading, text).with_result(is_trace)
        };
        runner.for_each(sources.iter().flat_map(traces_of), work, Output::line)?;
        runner.finish()
    }
}

/// An error stands for an input that can't be read any further, and comes last.
fn traces_of(source: &Source) -> impl Iterator<Item = Result<(&Source, UncheckedTrace)>> + Send {
    let unreadable = move |error| anyhow!("can't read {source}: {error}");
    let mut input = Some(source.open().map(TraceReader::new));
    let mut is_empty = true;
    std::iter::from_fn(move || {
        let mut records = match input.take()? {
            Ok(records) => records,
            Err(error) => return Some(Err(error)),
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
