use anyhow::Result;
use pencilmark_engine::Status;
use pencilmark_engine::equivalence::Dedupe;
use pencilmark_formats::Format;
use pencilmark_jobs::{Convert, Heading, Job, Manuscript, Medium, Record, Transform};

use crate::cli::batch::{Answer, Batch, Input};
use crate::cli::exit::Exit;
use crate::cli::io::{self, counted, json};
use crate::cli::options::{BatchArgs, seed_or_random};
use crate::cli::print::{Leaf, Press, PrintArgs, Sheet};

const EXAMPLES: &str = "\
Examples:
  pencilmark convert --format grid ...34......41...
  pencilmark convert forum-post.txt -o puzzles.sdm
  pencilmark convert --canonical --dedupe old.txt new.txt
  pencilmark convert --shuffle --seed 7 puzzles.txt
  pencilmark convert puzzles.json --per-page 6 --title 'Week 12' -o book.pdf
  pencilmark convert puzzles.txt --sort --paper 6x9 --large-print -o book.pdf
  pencilmark convert week.txt --width 80mm -o 'day-{nn}.png' --solution-output 'answer-{nn}.png'";

/// Write each puzzle in another format, in disguise, or in its canonical form
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Give the minimal-lexicographic form, which equivalent puzzles share
    #[arg(long, conflicts_with = "shuffle")]
    canonical: bool,

    /// Relabel the digits, reorder the lines and transpose, at random
    #[arg(long)]
    shuffle: bool,

    /// The same seed gives the same shuffles [default: a random one]
    #[arg(long, value_name = "N", requires = "shuffle")]
    seed: Option<u64>,

    /// Drop each puzzle that is equivalent to an earlier one
    #[arg(long)]
    dedupe: bool,

    /// Write the puzzles from easy to hard: by grade, then by the time that they take
    #[arg(long)]
    sort: bool,

    #[command(flatten)]
    batch: BatchArgs,

    #[command(flatten)]
    print: PrintArgs,
}

impl Args {
    pub(crate) fn run(self) -> Result<Exit> {
        let medium = self.print.medium("convert", &self.batch.run)?;
        let medium = medium.unwrap_or(Medium::Text(Format::Line));
        if !(self.sort || medium == Medium::Pdf) {
            self.batch
                .chain
                .refuse("convert without --sort or a book")?;
        }
        let seed = seed_or_random(self.seed)?;
        let (path, sources) = (self.batch.run.output.as_deref(), self.batch.sources());
        let press = Press::new(medium, &self.print, path)?;
        let (mut sheet, output) = Sheet::open(&press, &self.batch.run, &sources)?;
        let mut batch = Batch::new(&self.batch, sources, output);
        sheet.expect(|| batch.inputs.peek(2).len() > 1)?;
        sheet.begin(&press);

        let answer: Answer<'_, _> = &|input, engine| {
            let job = self.job(medium, seed, input);
            let Record {
                mut heading,
                answer,
            } = job.run(input.read(), engine);
            let leaf = leaf(&press, input, answer.as_ref(), &mut heading);
            let good = answer.filter(|_| heading.error.is_none());
            input.reply(&heading, (leaf, good))
        };
        let (mut seen, mut dropped, mut held) = (Dedupe::default(), 0, Vec::new());
        batch.for_each(answer, &mut |output, (leaf, good)| {
            match good {
                Some(puzzle) if self.dedupe && !seen.insert(puzzle.entry.puzzle()) => dropped += 1,
                _ if self.sort => held.push((good.and_then(|puzzle| puzzle.difficulty), leaf)),
                _ => sheet.add(&press, leaf)?,
            }
            sheet.flush(output)
        })?;

        held.sort_by_key(|&(difficulty, _)| (difficulty.is_none(), difficulty));
        held.into_iter()
            .try_for_each(|(_, leaf)| sheet.add(&press, leaf))?;
        if dropped > 0 {
            io::tell(format_args!("dropped {}", counted(dropped, "duplicate")));
        }
        // A collection, like any file, is left alone unless every source could be read.
        if !(matches!(press, Press::Collection(_)) && path.is_some() && batch.is_incomplete()) {
            sheet.close(&press, batch.output(), self.sort)?;
        }
        batch.finish()
    }

    fn job(&self, medium: Medium, seed: u64, input: &Input) -> Convert {
        // In the high bits, so that the next seed is not this one a puzzle later.
        let shuffle = Transform::Shuffle(seed ^ (input.number as u64).reverse_bits());
        let canonical = self.canonical.then_some(Transform::Canonical);
        Convert {
            transform: canonical.or(self.shuffle.then_some(shuffle)),
            with_solution: medium == Medium::Pdf || self.print.draws_solution(),
            with_difficulty: medium == Medium::Pdf || self.sort,
        }
    }
}

/// The puzzle's leaf, or else what keeps its place.
fn leaf(
    press: &Press<'_>,
    input: &Input,
    puzzle: Option<&Manuscript>,
    heading: &mut Heading,
) -> Leaf {
    let good = puzzle.filter(|_| heading.error.is_none());
    match good.map(|puzzle| press.print(puzzle)) {
        Some(Ok(leaf)) => return leaf,
        Some(Err(cause)) => heading.fail(Status::Invalid, cause.to_string()),
        None => {}
    }
    let text = match press {
        Press::Stream(writer) if writer.format() == Format::Json => Some(json(heading)),
        Press::Stream(writer) => writer.stand_in(heading.status.id(), input.read()),
        _ => None,
    };
    text.map_or(Leaf::Pictures(Vec::new()), Leaf::Text)
}
