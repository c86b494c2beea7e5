mod deadline;
mod targets;

use anyhow::{Context, Result, anyhow};
use pencilmark_engine::generate::Stop;
use pencilmark_formats::Format;
use pencilmark_jobs::{Generate, Medium, Mix};

use self::deadline::Deadline;
use self::targets::Targets;
use crate::cli::exit::Exit;
use crate::cli::io::{Journal, Progress, tell};
use crate::cli::options::{RunArgs, seed_or_random};
use crate::cli::print::{Press, PrintArgs, Sheet};

const EXAMPLES: &str = "\
Examples:
  pencilmark generate --grade hard --format grid
  pencilmark generate --count 10 --requires x-wing --seed 7
  pencilmark generate --count 120 --grade easy,medium,hard --paper 6x9 -o book.pdf
  pencilmark generate --count 7 --grade medium --symmetry rotational -o 'day-{nn}.png'
  pencilmark generate --se 8.5..9.5 --timeout 30
  pencilmark generate --size 6 --rules diagonal --format json
  pencilmark generate --with killer --grade hard --format json
  pencilmark generate --family -o puzzles.json";

const TIMEOUT_HELP: &str =
    "Stop after this long, and keep what was found [default: after 60 seconds with no new puzzle]";

/// Make new puzzles, each with exactly one solution and no two equivalent
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("timeout", |flag| flag.help(TIMEOUT_HELP)))]
pub(crate) struct Args {
    /// How many to make
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1)]
    count: usize,

    /// The same seed gives the same puzzles [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    #[command(flatten)]
    targets: Targets,

    /// Give each grade as many givens as a reader expects, as a book always does
    #[arg(long, requires = "grade", help_heading = "Targets")]
    for_readers: bool,

    #[command(flatten)]
    run: RunArgs,

    #[command(flatten)]
    print: PrintArgs,
}

impl Args {
    pub(crate) fn run(self) -> Result<Exit> {
        self.run.start_threads();
        let medium = self.medium()?;
        let (job, deadline) = (self.job(medium)?, Deadline::start(self.run.timeout));
        let mix = job.start(&deadline.budget());
        let mut mix = mix.context("no such puzzle exists")?;
        self.write(&job, &mut mix, medium, &deadline)?;

        let (found, wanted) = (mix.found, job.count);
        let reason = match mix.stop {
            _ if found == wanted => return Ok(Exit::Success),
            Some(stop @ Stop::Exhausted) => stop.to_string(),
            _ => deadline.reason().to_owned(),
        };
        tell(format_args!("found {found} of {wanted} puzzles: {reason}"));
        Ok(Exit::Failed)
    }

    /// Writes the puzzles as they come. If the file is written only at the end, a journal has them until then.
    fn write(
        &self,
        job: &Generate,
        mix: &mut Mix,
        medium: Medium,
        deadline: &Deadline,
    ) -> Result<()> {
        let path = self.run.output.as_deref();
        let mut press = Press::new(medium, &self.print, path)?;
        let has_old_file = path.is_some_and(|path| path.metadata().is_ok_and(|old| old.len() > 0));
        let (mut sheet, mut output) = Sheet::open(&press, &self.run, &[])?;
        sheet.expect(|| job.count > 1)?;
        let is_written_last = matches!(press, Press::Collection(_) | Press::Book(_));
        let file = path.filter(|path| is_written_last && (path.is_file() || !path.exists()));
        let mut journal = file.map(Journal::beside).transpose()?;

        deadline.catch_signals()?;
        let progress = Progress::of_puzzles(Some(job.count as u64));
        let (is_on_screen, mut held) = (path.is_none() && output.is_terminal(), Vec::new());
        while let Some(puzzle) = mix.next().transpose()? {
            deadline.note_progress();
            progress.advance(1);
            if let Some(journal) = &mut journal {
                journal.add(puzzle.item().to_json())?;
            }
            let is_first = mix.found == 1;
            if is_first && let Press::Stream(writer) = press {
                press = Press::Stream(writer.with_columns_of(&puzzle.item()));
            }
            let printed = press.print(&puzzle);
            let (leaf, remark) =
                printed.map_err(|cause| anyhow!(cause.advising("--drop-rules")))?;
            if is_first {
                sheet.begin(&press);
                remark.inspect(|remark| progress.tell(format_args!("note: {remark}")));
            }
            match puzzle.difficulty.filter(|_| !job.family) {
                Some(difficulty) => held.push((difficulty, leaf)),
                None => progress.around_if(is_on_screen, || sheet.add(leaf))?,
            }
            if !mix.has_one_ready() {
                progress.around_if(is_on_screen, || sheet.flush(&mut output))?;
            }
        }
        drop(progress);
        if has_old_file && deadline.is_interrupted() && mix.found < job.count {
            // As they are dropped, the output or the journal says where the puzzles are.
            return sheet.flush(&mut output);
        }

        // A book goes from easy to hard, but the three of a family stay together.
        held.sort_by_key(|&(difficulty, _)| difficulty);
        held.into_iter().try_for_each(|(_, leaf)| sheet.add(leaf))?;
        sheet.close(&press, &mut output, job.grades.len() > 1)?;
        output.finish()?;
        journal.into_iter().for_each(Journal::close);
        Ok(())
    }

    fn job(&self, medium: Medium) -> Result<Generate> {
        use Format::{Collection, Csv, Json};

        let mut job = self.targets.job()?;
        job.count = self.count.saturating_mul(if job.family { 3 } else { 1 });
        job.seed = seed_or_random(self.seed)?;
        job.with_difficulty = medium == Medium::Pdf;
        job.for_readers = medium == Medium::Pdf || self.for_readers;
        if !matches!(medium, Medium::Pdf | Medium::Text(Json | Csv | Collection)) {
            job.keys.clear();
        }
        Ok(job)
    }

    /// A family is a collection, unless records are asked for by the name of their file.
    fn medium(&self) -> Result<Medium> {
        let extension = self.run.output.as_ref().and_then(|path| path.extension());
        let is_jsonl = extension.is_some_and(|own| own.eq_ignore_ascii_case("jsonl"));
        Ok(match self.print.medium("generate", &self.run)? {
            None | Some(Medium::Text(Format::Json)) if self.targets.family && !is_jsonl => {
                Medium::Text(Format::Collection)
            }
            medium => medium.unwrap_or(Medium::Text(Format::Line)),
        })
    }
}
