use std::num::NonZeroU64;

use anyhow::Result;
use clap::ValueEnum;
use pencilmark_jobs::{Count, Job};

use super::solve::row;
use crate::cli::batch::{Answer, Batch};
use crate::cli::exit::Exit;
use crate::cli::io::json;
use crate::cli::options::{BatchArgs, ChainArgs};

const EXAMPLES: &str = "\
Examples:
  pencilmark count ................        288 ways to fill a 4x4 grid
  pencilmark count --limit 2 puzzles.txt   0, 1 or 2+ for each puzzle";

/// Print each puzzle's number of solutions
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES, mut_args = ChainArgs::hide)]
pub(crate) struct Args {
    /// Stop counting here, and print N+
    #[arg(long, value_name = "N", default_value_t = Count::default().limit)]
    limit: NonZeroU64,

    /// [default: line]
    #[arg(long, value_enum)]
    format: Option<Format>,

    #[command(flatten)]
    batch: BatchArgs,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum Format {
    #[value(alias = "text")]
    Line,
    Json,
    Csv,
}

impl Args {
    pub(crate) fn run(self) -> Result<Exit> {
        let format = self.batch.run.format("count", self.format)?;
        self.batch.chain.refuse("count")?;
        let (job, mut batch) = (Count { limit: self.limit }, Batch::open(&self.batch)?);
        if format == Format::Csv {
            batch.output().line("puzzle,status,label,count")?;
        }
        let answer: Answer<'_> = &|input, engine| {
            let mut record = job.run(input.read(), engine);
            let more = if record.answer.limit_reached { "+" } else { "" };
            let number = record.answer.count.map(|count| format!("{count}{more}"));
            let text = match format {
                Format::Line => number.unwrap_or_else(|| record.heading.status.to_string()),
                Format::Json => json(&record),
                Format::Csv => {
                    record.heading.puzzle = input.line();
                    row(&record.heading, &number.unwrap_or_default())
                }
            };
            input.reply(&record.heading, text)
        };
        match format {
            Format::Line => batch.print_in_bulk(&job, answer),
            _ => batch.print(answer),
        }
    }
}
