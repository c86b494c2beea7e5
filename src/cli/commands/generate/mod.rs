mod deadline;
mod order;
mod targets;

use anyhow::{Context, Result};
use pencilmark_engine::equivalence::Dedupe;
use pencilmark_formats::Format;
use pencilmark_jobs::{Generate, Medium, Mix};

pub(crate) use self::deadline::Deadline;
pub(crate) use self::order::{Chance, Order, recall};
use crate::cli::exit::Exit;
use crate::cli::io::{Journal, Output, Progress, Source, tell};
use crate::cli::options::RunArgs;
use crate::cli::print::{Press, PrintArgs, Sheet};

const EXAMPLES: &str = "\
Examples:
  pencilmark generate --grade hard --format grid
  pencilmark generate --count 10 --requires x-wing --seed 7
  pencilmark generate --count 120 --grade easy,medium,hard --paper 6x9 -o book.pdf
  pencilmark generate --count 7 --grade medium --symmetry rotational -o 'day-{nn}.png'
  pencilmark generate --count 7 --avoid printed.txt -o 'day-{nn}.pdf'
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
    #[command(flatten)]
    order: Order,

    #[command(flatten)]
    run: RunArgs,

    #[command(flatten)]
    print: PrintArgs,
}

impl Args {
    pub(crate) fn run(self) -> Result<Exit> {
        self.run.start_threads();
        let medium = self.medium()?;
        let (job, deadline) = (self.order.job(medium)?, Deadline::start(self.run.timeout));
        let mut known = Dedupe::default();
        let mut mix = job
            .start(&deadline.budget())
            .context("no such puzzle exists")?;
        let press = Press::new(medium, &self.print, self.run.output.as_deref())?;
        let (sheet, output) = Sheet::open(&press, &self.run, &[])?;
        sheet.expect(|| job.count > 1)?;
        for archive in self.archives(&sheet)? {
            recall(&archive, &job.symbols, &mut known)?;
        }
        if known.count() > 0 {
            mix = mix.avoiding(&mut known);
        }
        self.write(&job, &mut mix, press, sheet, output, &deadline)?;
        let shortfall = deadline.shortfall(&mix, job.count);
        Ok(shortfall
            .inspect(|it| tell(it))
            .map_or(Exit::Success, |_| Exit::Failed))
    }

    /// The files to avoid, and any collection that is added to. No other output may be one of them.
    fn archives(&self, sheet: &Sheet) -> Result<Vec<Source>> {
        let mut archives = self.order.chance.archives();
        match (sheet.library(), &self.run.output) {
            (Some(path), _) if path.exists() => archives.push(Source::File(path.to_owned())),
            (None, Some(path)) => Output::refuse_input_at(path, &archives)?,
            _ => {}
        }
        Ok(archives)
    }

    /// Writes the puzzles as they come. If the file is written only at the end, a journal has them until then.
    fn write(
        &self,
        job: &Generate,
        mix: &mut Mix,
        mut press: Press<'_>,
        mut sheet: Sheet,
        mut output: Output,
        deadline: &Deadline,
    ) -> Result<()> {
        let path = self.run.output.as_deref();
        let has_old_file = path.is_some_and(|path| path.metadata().is_ok_and(|old| old.len() > 0));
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
            let leaf = press.print(&puzzle)?;
            if is_first {
                sheet.begin(&press);
            }
            match puzzle.difficulty.filter(|_| is_written_last && !job.family) {
                Some(difficulty) => held.push((difficulty, leaf)),
                None => progress.around_if(is_on_screen, || sheet.add(&press, leaf))?,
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
        held.into_iter()
            .try_for_each(|(_, leaf)| sheet.add(&press, leaf))?;
        sheet.close(&press, &mut output, job.grades.len() > 1)?;
        output.finish()?;
        journal.into_iter().for_each(Journal::close);
        Ok(())
    }

    /// A family is a collection, unless records are asked for by the name of their file.
    fn medium(&self) -> Result<Medium> {
        let extension = self.run.output.as_ref().and_then(|path| path.extension());
        let is_jsonl = extension.is_some_and(|own| own.eq_ignore_ascii_case("jsonl"));
        Ok(match self.print.medium("generate", &self.run)? {
            None | Some(Medium::Text(Format::Json)) if self.order.targets.family && !is_jsonl => {
                Medium::Text(Format::Collection)
            }
            medium => medium.unwrap_or(Medium::Text(Format::Line)),
        })
    }
}
