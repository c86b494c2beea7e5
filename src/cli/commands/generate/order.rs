//! What to make and what to avoid, for `generate` and for a chapter of a book alike.

use std::path::PathBuf;

use anyhow::{Result, bail};
use pencilmark_core::Symbols;
use pencilmark_engine::equivalence::Dedupe;
use pencilmark_formats::Format::{Collection, Csv, Json};
use pencilmark_formats::{ReadOptions, Reader};
use pencilmark_jobs::{Generate, Medium};

use super::targets::Targets;
use crate::cli::io::{Source, tell};
use crate::cli::options::seed_or_random;

#[derive(Debug, clap::Args)]
pub(crate) struct Order {
    /// How many to make
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1)]
    count: usize,

    #[command(flatten)]
    pub(crate) chance: Chance,

    #[command(flatten)]
    pub(super) targets: Targets,

    /// Give each grade as many givens as a reader expects, as a book always does
    #[arg(long, requires = "grade", help_heading = "Targets")]
    for_readers: bool,
}

/// What decides which of the possible puzzles are made.
#[derive(Clone, Debug, clap::Args)]
pub(crate) struct Chance {
    /// The same seed gives the same puzzles [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Make nothing that is equivalent to a puzzle in this file. Repeat it for more
    #[arg(long, value_name = "FILE")]
    avoid: Vec<PathBuf>,
}

impl Order {
    pub(crate) fn job(&self, medium: Medium) -> Result<Generate> {
        let mut job = self.targets.job()?;
        job.count = self.count.saturating_mul(if job.family { 3 } else { 1 });
        job.seed = seed_or_random(self.chance.seed)?;
        job.with_difficulty = medium == Medium::Pdf;
        job.for_readers = medium == Medium::Pdf || self.for_readers;
        if !matches!(medium, Medium::Pdf | Medium::Text(Json | Csv | Collection)) {
            job.keys.clear();
        }
        Ok(job)
    }
}

impl Chance {
    /// With the seed of `other`, if it has none, and the archives of both.
    pub(crate) fn or(mut self, other: Self) -> Self {
        self.avoid.extend(other.avoid);
        self.seed = self.seed.or(other.seed);
        self
    }

    /// Takes the seed of its `book`, if it has none.
    pub(crate) fn inherit_seed(&mut self, book: &Self) {
        self.seed = self.seed.or(book.seed);
    }

    pub(crate) fn archives(&self) -> Vec<Source> {
        self.avoid.iter().cloned().map(Source::File).collect()
    }
}

/// Adds the puzzles of `archive` to those that are `known`. A feed starts from an empty one.
pub(crate) fn recall(archive: &Source, symbols: &Symbols, known: &mut Dedupe) -> Result<()> {
    for read in Reader::new(archive.open()?, ReadOptions::new().symbols(symbols.clone())) {
        match read {
            Ok(entry) => drop(known.insert(entry.puzzle())),
            Err(error) if error.is_fatal() => bail!("{archive}:{}: {error}", error.line()),
            Err(error) => tell(format_args!(
                "{archive}:{}: warning: this can't be read, and so is not avoided: {error}",
                error.line()
            )),
        }
    }
    Ok(())
}
