//! `rate`: each puzzle's record in one of four [layouts](layout), one puzzle's reasons, or a summary.

mod layout;
mod summary;
mod table;
mod template;
mod why;

use anyhow::{Result, ensure};
use clap::ValueEnum;
use pencilmark_engine::Engine;
use pencilmark_engine::rating::{Key, Scale};
use pencilmark_jobs::{Job, Rate, Summary};

use crate::cli::batch::{Answer, Batch, Input};
use crate::cli::exit::Exit;
use crate::cli::io::title;
use crate::cli::options::BatchArgs;
use layout::Layout;
use table::Table;
use template::Template;
pub(crate) use why::reasons;

const EXAMPLES: &str = "\
Template fields:
  %g puzzle   %r ER   %p EP   %d ED   %R %P %D their techniques
  %n the puzzle's number   %t tab   %l new line   %% percent sign
  %{KEY} for label, status, grade, hardest, strategies, required, minutes or depth

Examples:
  pencilmark rate one.sdk                          its ratings, and why
  pencilmark rate --scale grade --summary book.txt
  pencilmark rate --template '%g ED=%r/%p/%d' hard.txt
  pencilmark rate --format csv --output rated.csv --resume bank.csv";

/// Print each puzzle's grade, hardest strategy, Sudoku Explainer rating and expected minutes
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The scales to use, however long they take [default: all that apply but depth, with a few seconds' work each]
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    scale: Vec<Scale>,

    /// Add the strategies that the puzzle can't do without
    #[arg(long)]
    required: bool,

    /// [default: text]
    #[arg(long, value_enum)]
    format: Option<Format>,

    /// Print this for each puzzle, with its fields filled in as serate does
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true,
          conflicts_with_all = ["format", "summary", "required"])]
    template: Option<Template>,

    /// Print histograms of the whole collection instead
    #[arg(long)]
    summary: bool,

    /// Keep the results that --output holds, and go on from the next puzzle
    #[arg(long, requires = "output", conflicts_with = "summary")]
    resume: bool,

    #[command(flatten)]
    batch: BatchArgs,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum Format {
    #[value(alias = "line")]
    Text,
    Json,
    Csv,
}

impl Args {
    pub(crate) fn run(self) -> Result<Exit> {
        let mut job = Rate::new(&self.scale, self.required);
        let format = match &self.template {
            Some(template) => {
                ensure!(
                    !(self.resume && template.is_multiline()),
                    "--resume needs a template of one line"
                );
                (job.keys, job.is_patient) = (template.keys(), true);
                Format::Text
            }
            None => self.batch.run.format("rate", self.format)?,
        };
        if !(job.has(Scale::Grade) || job.keys.contains(&Key::Required)) {
            self.batch.chain.refuse("a rating without the grade")?;
        }
        let (mut batch, kept) = match self.resume {
            true => Batch::reopen(&self.batch, format == Format::Csv)?,
            false => (Batch::open(&self.batch)?, None),
        };
        let layout = match (&self.template, format) {
            _ if self.summary => return self.summarise(batch, &job, format),
            (Some(template), _) => Layout::Template(template),
            (None, Format::Text) if !self.resume && batch.inputs.peek(2).len() == 1 => {
                return tell_why(batch, job);
            }
            (None, Format::Text) => Layout::Line(&job),
            (None, Format::Json) => Layout::Json(&job),
            (None, Format::Csv) => {
                Layout::Csv(Table::new(&mut batch, &job, &self.batch.read_options()))
            }
        };
        let answer: Answer<'_> = &|input, engine| {
            let mut record = job.run(input.read(), engine);
            record.heading.notes.extend(layout.loss(input));
            input.reply(&record.heading, layout.write(input, &record))
        };
        let status_in = |input: &Input, text: &str| layout.status_in(text, input);
        match (kept, layout.header()) {
            (Some(kept), header) => batch.resume(kept, header, status_in, answer)?,
            (None, Some(header)) => batch.output().line(header)?,
            (None, None) => {}
        }
        batch.print(answer)
    }

    fn summarise(&self, mut batch: Batch, job: &Rate, format: Format) -> Result<Exit> {
        let mut summary = Summary::new(job, self.batch.chain.engine().chain());
        let answer = |input: &Input, engine: &Engine| {
            let record = job.run(input.read(), engine);
            input.reply(&record.heading, ()).with_value(record)
        };
        batch.for_each(&answer, &mut |_, record| {
            summary.add(&record);
            Ok(())
        })?;
        batch.output().line(match format {
            Format::Text => summary::text(&summary),
            Format::Json => summary::json(&summary),
            Format::Csv => summary::csv(&summary),
        })?;
        batch.finish()
    }
}

fn tell_why(mut batch: Batch, mut job: Rate) -> Result<Exit> {
    job.with_reasons = true;
    let has_colour = batch.output().has_colour();
    batch.print(&|input, engine| {
        let record = job.run(input.read(), engine);
        let mut lines = vec![title(&record.heading)];
        lines.extend(reasons(&job, &record, has_colour));
        input.reply(&record.heading, lines.join("\n"))
    })
}
