use anyhow::Result;
use clap::ValueEnum;
use pencilmark_draw::render::Picture;
use pencilmark_formats as formats;
use pencilmark_jobs::{Candidates, Job};

use crate::cli::batch::Batch;
use crate::cli::exit::Exit;
use crate::cli::io::json;
use crate::cli::options::{BatchArgs, ChainArgs};

const EXAMPLES: &str = "\
Examples:
  pencilmark candidates 12343412........
  pencilmark candidates --constraint thermo:r1c1,r1c2,r1c3 ................
  pencilmark candidates draft.json -o draft.svg";

/// Print the digits that each cell has in some solution, however many solutions there are
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES, mut_args = ChainArgs::hide)]
pub(crate) struct Args {
    /// [default: grid]
    #[arg(long, value_enum)]
    format: Option<Format>,

    #[command(flatten)]
    batch: BatchArgs,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum Format {
    /// A grid of pencil marks
    #[value(aliases = ["text", "marks"])]
    Grid,
    Json,
    Svg,
}

impl Args {
    pub(crate) fn run(self) -> Result<Exit> {
        let format = self.batch.run.format("candidates", self.format)?;
        self.batch.chain.refuse("candidates")?;
        let mut batch = Batch::open(&self.batch)?;
        if format == Format::Svg {
            batch.refuse_several("svg")?;
        }
        batch.print(&|input, engine| {
            let record = Candidates.run(input.read(), engine);
            let symbols = &record.heading.symbols;
            let text = match (format, &record.answer.position) {
                (Format::Json, _) => json(&record),
                (_, None) => format!("{}\n", record.heading.status),
                (Format::Svg, Some(found)) => Picture::new(found).symbols(symbols).to_string(),
                (_, Some(found)) => formats::write(found, formats::Format::Marks, symbols) + "\n",
            };
            input.reply(&record.heading, text)
        })
    }
}
