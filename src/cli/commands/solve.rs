use std::io::{BufWriter, Write};

use anyhow::Result;
use clap::ValueEnum;
use pencilmark_core::Solution;
use pencilmark_engine::Engine;
use pencilmark_formats::{self as formats, csv_row};
use pencilmark_jobs::{Heading, Job, Record, Solve, Solved};

use crate::cli::batch::{Answer, Batch, Input};
use crate::cli::exit::Exit;
use crate::cli::io::{Output, json};
use crate::cli::options::BatchArgs;

const EXAMPLES: &str = "\
Examples:
  pencilmark solve ....34....32....
  pencilmark solve puzzles.txt --output solutions.txt
  pencilmark solve --rules diagonal --format grid x-sudoku.sdk
  pencilmark solve --all --limit 10 ambiguous.txt";

/// Print each puzzle's solution, and prove that it is the only one
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Take the first solution found, without proving that it is the only one
    #[arg(long, conflicts_with = "all")]
    first: bool,

    /// Print every solution, up to the limit
    #[arg(long)]
    all: bool,

    /// The most solutions that --all prints for a puzzle
    #[arg(long, value_name = "N", requires = "all", default_value_t = 10_000,
          value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    limit: u32,

    /// [default: line]
    #[arg(long, value_enum)]
    format: Option<Format>,

    #[command(flatten)]
    batch: BatchArgs,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum Format {
    Line,
    Grid,
    Json,
    Csv,
}

impl Args {
    pub(crate) fn run(self) -> Result<Exit> {
        let format = self.batch.run.format("solve", self.format)?;
        let job = match &self.batch.chain.strategies {
            _ if self.all => Solve::All(self.limit as usize),
            _ if self.first => Solve::First,
            Some(_) => Solve::ByChain,
            None => Solve::Unique,
        };
        match job {
            Solve::ByChain => {}
            Solve::Unique => self.batch.chain.refuse("solve by itself")?,
            Solve::First | Solve::All(_) => {
                self.batch.chain.refuse("solve with --first or --all")?
            }
        }
        let mut batch = Batch::open(&self.batch)?;
        if format == Format::Csv {
            batch.output().line("puzzle,status,label,solution")?;
        }
        if self.all {
            let answer: Answer<'_, _> = &|input, engine| {
                let record = format.run(job, input, engine);
                input.reply(&record.heading, ()).with_value(record)
            };
            batch.for_each(answer, &mut |output, record| format.list(&record, output))?;
            return batch.finish();
        }
        let answer: Answer<'_> = &|input, engine| {
            let record = format.run(job, input, engine);
            input.reply(&record.heading, format.record(&record))
        };
        match format == Format::Line && job != Solve::ByChain {
            true => batch.print_in_bulk(&job, answer),
            false => batch.print(answer),
        }
    }
}

impl Format {
    fn run(self, job: Solve, input: &Input, engine: &Engine) -> Record<Solved> {
        let mut record = job.run(input.read(), engine);
        if self == Self::Csv {
            record.heading.puzzle = input.line();
        }
        record
    }
    fn record(self, record: &Record<Solved>) -> String {
        let (heading, solved) = (&record.heading, &record.answer);
        match (self, solved.grid.as_ref().zip(solved.solution.as_ref())) {
            (Self::Json, _) => json(record),
            (_, Some((grid, line))) => self.solution(heading, grid, line),
            (Self::Csv, None) => row(heading, ""),
            (Self::Grid, None) => format!("{}\n", heading.status),
            (Self::Line, None) => heading.status.to_string(),
        }
    }

    fn solution(self, heading: &Heading, grid: &Solution, line: &str) -> String {
        match (self, &heading.rules) {
            (Self::Csv, _) => row(heading, line),
            (Self::Grid, Some(rules)) => {
                let full = grid.to_puzzle(rules.clone()).into();
                formats::write(&full, formats::Format::Grid, &heading.symbols) + "\n"
            }
            _ => line.to_owned(),
        }
    }

    /// There may be a million solutions, so they are written as they come.
    fn list(self, record: &Record<Solved>, output: &mut Output) -> Result<()> {
        let (heading, mut output) = (&record.heading, BufWriter::with_capacity(1 << 16, output));
        match &record.answer.solutions {
            _ if self == Self::Json => {
                pencilmark_formats::write_json(&mut output, record)?;
                writeln!(output)?;
            }
            Some(all) if heading.error.is_none() => {
                all.try_each(|grid, line| {
                    writeln!(output, "{}", self.solution(heading, grid, line))
                })?;
            }
            _ => writeln!(output, "{}", self.record(record))?,
        }
        Ok(output.flush()?)
    }
}

/// A row of the table that `solve` and `count` write.
pub(super) fn row(heading: &Heading, answer: &str) -> String {
    let label = heading.label.as_deref().unwrap_or_default();
    csv_row([&heading.puzzle, heading.status.id(), label, answer])
}
