use anyhow::{Result, ensure};
use clap::ValueEnum;
use pencilmark_engine::forum_notation;
use pencilmark_formats::Entry;
use pencilmark_jobs::{Explain, Job, Record, Story, Walkthrough};

use crate::cli::batch::Batch;
use crate::cli::exit::Exit;
use crate::cli::io::{counted, json, title};
use crate::cli::options::BatchArgs;
use crate::cli::steps::Narrator;

const EXAMPLES: &str = "\
Examples:
  pencilmark explain puzzle.sdk
  pencilmark explain --brief puzzle.sdk              only what the placements need
  pencilmark explain --shortest puzzle.sdk           the least to read that it can find
  pencilmark explain --format notation puzzle.sdk    a line a step, as the forums write it
  pencilmark explain --cell r4c5 puzzle.sdk          only what one cell needs
  pencilmark explain --strategies se puzzle.sdk      the path behind its rating
  pencilmark explain --format html puzzle.sdk -o walkthrough.html";

/// Solve each puzzle as a person would, and say every step in plain words
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(flatten)]
    job: Explain,

    /// Say each single in full, instead of folding a run of them into one line
    #[arg(long)]
    unfold: bool,

    /// [default: text]
    #[arg(long, value_enum)]
    format: Option<Format>,

    #[command(flatten)]
    batch: BatchArgs,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum Format {
    Text,
    Notation,
    Json,
    Html,
}

fn notation(Record { heading, answer }: &Record<Story>, entry: Option<&Entry>) -> String {
    let path = entry.map(|entry| forum_notation(&entry.position(), &answer.steps));
    let path = path.into_iter().flatten();
    let mut lines = vec![title(heading)];
    lines.extend(path.map(|line| line.render(&heading.symbols)));
    lines.extend(heading.complaint());
    lines.join("\n") + "\n"
}

impl Args {
    pub(crate) fn run(self) -> Result<Exit> {
        let format = self.batch.run.format("explain", self.format)?;
        ensure!(
            format == Format::Text || !self.unfold,
            "--unfold needs --format text"
        );
        let has_room = format == Format::Json || !self.job.candidates;
        ensure!(has_room, "--candidates needs --format json");
        let job = Explain {
            is_for_reading: format != Format::Json,
            ..self.job
        };
        let mut batch = Batch::open(&self.batch)?;
        if format == Format::Html {
            batch.refuse_several("html")?;
            return batch.print(&|input, engine| {
                let Record { heading, answer } = Walkthrough(job).run(input.read(), engine);
                let page = Some(answer.html).filter(|html| !html.is_empty());
                let page = page.unwrap_or_else(|| heading.status.to_string());
                input.reply(&heading, page).with_result(answer.length > 0)
            });
        }
        let has_colour = batch.output().has_colour();
        batch.print(&|input, engine| {
            let record = job.run(input.read(), engine);
            let text = match format {
                Format::Json => json(&record),
                Format::Notation => notation(&record, input.read().ok()),
                _ => self.text(&record, has_colour),
            };
            let has_steps = !record.answer.steps.is_empty();
            input.reply(&record.heading, text).with_result(has_steps)
        })
    }

    fn text(&self, Record { heading, answer }: &Record<Story>, has_colour: bool) -> String {
        let narrator = Narrator::new(heading.symbols.clone(), has_colour);
        let mut lines = vec![title(heading)];
        lines.extend(narrator.numbered(&answer.steps, !self.unfold && self.job.cell.is_none()));
        lines.push(
            match (heading.complaint(), self.job.cell, answer.steps.len()) {
                (Some(complaint), ..) => complaint,
                (None, Some(cell), 0) => format!("{cell} is filled already."),
                (None, None, 0) => "Every cell is filled already.".to_owned(),
                (None, Some(cell), steps) => format!("{cell} takes {}.", counted(steps, "step")),
                (None, None, steps) => format!("Solved in {}.", counted(steps, "step")),
            },
        );
        lines.join("\n") + "\n"
    }
}
