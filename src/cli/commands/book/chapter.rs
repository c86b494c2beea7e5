//! A chapter of a book file, and the puzzles that it reads or asks for.

use std::ffi::OsString;

use anyhow::{Context, Result, ensure};
use pencilmark_jobs::{Convert, Generate, Job, Manuscript, Medium, Record};

use super::file::Table;
use crate::cli::batch::{Answer, Batch};
use crate::cli::commands::generate::{Chance, Order};
use crate::cli::exit::Exit;
use crate::cli::io::{Output, Source};
use crate::cli::options::{BatchArgs, ChainArgs, ReadArgs, RunArgs};
use crate::cli::print::LayoutArgs;

pub(super) struct Chapter {
    /// `FILE:LINE`.
    pub(super) place: String,
    pub(super) head: Head,
    pub(super) supply: Supply,
    /// The files that it reads or avoids.
    pub(super) sources: Vec<Source>,
    /// Whether its puzzles go from easy to hard, and not in the order that they come.
    pub(super) is_sorted: bool,
    pub(super) puzzles: Vec<Manuscript>,
}

pub(super) enum Supply {
    Read(Box<BatchArgs>),
    Made(Box<Generate>),
}

#[derive(Debug, clap::Args)]
pub(super) struct Head {
    #[arg(long)]
    pub(super) title: String,

    #[command(flatten)]
    pub(super) layout: LayoutArgs,
}

/// The keys of a chapter that reads its puzzles, as `convert` does.
#[derive(Debug, clap::Args)]
struct Read {
    #[command(flatten)]
    head: Head,

    #[arg(long, required = true)]
    puzzles: Vec<OsString>,

    #[arg(long)]
    sort: bool,

    #[command(flatten)]
    chain: ChainArgs,

    #[command(flatten)]
    rules: ReadArgs,
}

/// The keys of a chapter that asks for them, as `generate` does.
#[derive(Debug, clap::Args)]
struct Made {
    #[command(flatten)]
    head: Head,

    #[command(flatten)]
    order: Order,
}

impl Chapter {
    pub(super) fn new(table: &Table<'_>, book: &Chance, run: &RunArgs) -> Result<Self> {
        let place = table.place();
        let (head, is_sorted, sources, supply) = if table.has("puzzles") {
            let Read {
                head,
                puzzles,
                sort,
                chain,
                rules,
            } = table.parse("a chapter with puzzles")?;
            let batch = BatchArgs {
                inputs: puzzles,
                chain,
                rules,
                run: run.clone(),
            };
            (head, sort, batch.sources(), Supply::Read(Box::new(batch)))
        } else {
            let Made { head, mut order } = table.parse("a chapter")?;
            ensure!(
                table.has("count"),
                "{place}: a chapter needs puzzles to read, or a count to make"
            );
            order.chance.inherit_seed(book);
            let job = order.job(Medium::Pdf).context(place.clone())?;
            (
                head,
                !job.family,
                order.chance.archives(),
                Supply::Made(Box::new(job)),
            )
        };
        Ok(Self {
            place,
            head,
            supply,
            sources,
            is_sorted,
            puzzles: Vec::new(),
        })
    }
}

/// The good puzzles of `sources`, solved and rated. The others are reported.
pub(super) fn read(
    args: &BatchArgs,
    sources: &[Source],
    puzzles: &mut Vec<Manuscript>,
) -> Result<Exit> {
    let job = Convert {
        transform: None,
        with_solution: true,
        with_difficulty: true,
    };
    let answer: Answer<'_, _> = &|input, engine| {
        let Record { heading, answer } = job.run(input.read(), engine);
        input.reply(&heading, answer.filter(|_| heading.error.is_none()))
    };
    let mut batch = Batch::new(args, sources.to_vec(), Output::Stdout);
    batch.for_each(answer, &mut |_, puzzle| {
        puzzles.extend(puzzle);
        Ok(())
    })?;
    batch.finish()
}
