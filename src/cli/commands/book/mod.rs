mod chapter;
mod file;

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use pencilmark_core::Symbols;
use pencilmark_engine::equivalence::Dedupe;
use pencilmark_formats::Collection;
use pencilmark_jobs::Manuscript;

use self::chapter::{Chapter, Supply};
use super::generate::{Chance, Deadline, recall};
use crate::cli::exit::Exit;
use crate::cli::io::{Document, Journal, Progress, Source};
use crate::cli::options::RunArgs;
use crate::cli::print::{Binder, BookArgs, Lettering};

const EXAMPLES: &str = "\
A book file has the book's flags as keys, and then each chapter's:
  title = \"Sunday Puzzles\"
  paper = \"6x9\"

  [[chapter]]
  title = \"Killers\"
  count = 20                           # with any targets of generate
  with = \"killer\"

  [[chapter]]
  title = \"From our readers\"
  puzzles = [\"post.txt\"]               # read as convert does
  per-page = 1

Examples:
  pencilmark book sunday.toml -o sunday.pdf --keep volume-1.json
  pencilmark book sunday.toml -o next.pdf --avoid volume-1.json --paper a5";

const TIMEOUT_HELP: &str =
    "Stop making puzzles after this long [default: after 60 seconds with no new puzzle]";

/// Make a PDF from a book file, whose chapters each read puzzles or ask for new ones
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("timeout", |flag| flag.help(TIMEOUT_HELP)))]
pub(crate) struct Args {
    /// The book file. Flags that are given here take the place of its keys
    file: PathBuf,

    /// Also add the book's puzzles to this collection, for a later --avoid
    #[arg(long, value_name = "FILE")]
    keep: Option<PathBuf>,

    #[command(flatten)]
    settings: Settings,

    #[command(flatten)]
    run: RunArgs,
}

// The keys that come before the first chapter.
#[derive(Debug, clap::Args)]
struct Settings {
    #[command(flatten)]
    chance: Chance,

    #[command(flatten)]
    book: BookArgs,

    #[command(flatten)]
    lettering: Lettering,

    /// Draw the lines of variants in their usual colours, and not in grey
    #[arg(long, alias = "color")]
    colour: bool,
}

impl Settings {
    fn or(self, other: Self) -> Self {
        Self {
            chance: self.chance.or(other.chance),
            book: self.book.or(other.book),
            lettering: self.lettering.or(other.lettering),
            colour: self.colour || other.colour,
        }
    }
}

impl Args {
    pub(crate) fn run(self) -> Result<Exit> {
        let Self {
            file,
            keep,
            settings,
            run,
        } = self;
        run.start_threads();
        run.implied("book", &["pdf"])?;
        let document = Document::read(&file)?;
        let (front, tables) = file::tables(&document)?;
        let Settings {
            chance,
            book,
            lettering,
            colour,
        } = settings.or(front.parse("a book")?);
        ensure!(!tables.is_empty(), "{} has no [[chapter]]", file.display());
        let chapters = tables
            .iter()
            .map(|table| Chapter::new(table, &chance, &run));
        let mut chapters: Vec<Chapter> = chapters.collect::<Result<_>>()?;
        let path = run.output.as_deref();
        let binder = Binder::new(&book, &lettering, colour, path)?;
        let mut sources = [chance.archives(), vec![Source::File(file)]].concat();
        for chapter in &chapters {
            binder
                .check(&chapter.head.title)
                .context(chapter.place.clone())?;
            sources.extend(chapter.sources.iter().cloned());
        }
        let cannot_keep = |path: &PathBuf| format!("can't add to {}", path.display());
        if let Some(keep) = &keep {
            ensure!(path != Some(keep), "--keep must differ from --output");
            Collection::check_file(keep).with_context(|| cannot_keep(keep))?;
        }
        let mut output = run.open_output(&sources)?;
        let is_file = matches!(path, Some(path) if path.is_file() || !path.exists());
        let mut journal = path.filter(|_| is_file).map(Journal::beside).transpose()?;

        let mut known = Dedupe::default();
        for archive in chance.archives() {
            recall(&archive, &Symbols::default(), &mut known)?;
        }
        let exit = read(&mut chapters, &mut known)?;
        let deadline = Deadline::start(run.timeout);
        let exit = exit.max(make(&mut chapters, &mut known, &deadline, &mut journal)?);
        let puzzles = chapters.iter().flat_map(|chapter| &chapter.puzzles);
        if puzzles.clone().next().is_none() {
            return Ok(Exit::Failed);
        }
        output.put(&bind(&binder, &chapters)?)?;
        output.finish()?;
        if let Some(keep) = &keep {
            let collection = Collection::from_iter(puzzles.map(Manuscript::item));
            collection.add_to(keep).with_context(|| cannot_keep(keep))?;
        }
        journal.into_iter().for_each(Journal::close);
        Ok(exit)
    }
}

/// Reads every chapter's files. That comes first, so that no puzzle is made which a later chapter has.
fn read(chapters: &mut [Chapter], known: &mut Dedupe) -> Result<Exit> {
    let mut exit = Exit::Success;
    for Chapter {
        place,
        supply,
        sources,
        puzzles,
        ..
    } in chapters
    {
        match supply {
            Supply::Read(args) => exit = exit.max(chapter::read(args, sources, puzzles)?),
            Supply::Made(job) => {
                let recalled = sources
                    .iter()
                    .try_for_each(|it| recall(it, &job.symbols, known));
                recalled.context(place.clone())?;
            }
        }
        ensure!(
            exit != Exit::Unusable,
            "{place}: the chapter's puzzles can't all be read"
        );
        for puzzle in puzzles {
            known.insert(puzzle.entry.puzzle());
        }
    }
    Ok(exit)
}

/// Makes the puzzles that chapters ask for, once it is plain that every request is possible.
fn make(
    chapters: &mut [Chapter],
    known: &mut Dedupe,
    deadline: &Deadline,
    journal: &mut Option<Journal>,
) -> Result<Exit> {
    let (mut orders, mut exit) = (Vec::new(), Exit::Success);
    for Chapter {
        place,
        supply,
        puzzles,
        ..
    } in chapters
    {
        if let Supply::Made(job) = supply {
            let mix = job.start(&deadline.budget());
            let mix = mix.with_context(|| format!("{place}: no such puzzle exists"))?;
            orders.push((place, job.count, mix, puzzles));
        }
    }
    let total = orders
        .iter()
        .map(|order| order.1 as u64)
        .fold(0, u64::saturating_add);
    let progress = Progress::of_puzzles(Some(total));
    for (place, wanted, mix, puzzles) in orders {
        // A chapter that found nothing for a minute must not use up the next one's minute.
        deadline.note_progress();
        let mut mix = mix.avoiding(known);
        while let Some(puzzle) = mix.next().transpose()? {
            deadline.note_progress();
            progress.advance(1);
            if let Some(journal) = journal {
                journal.add(puzzle.item().to_json())?;
            }
            puzzles.push(puzzle);
        }
        if let Some(shortfall) = deadline.shortfall(&mix, wanted) {
            progress.tell(format_args!("{place}: {shortfall}"));
            exit = Exit::Failed;
        }
    }
    Ok(exit)
}

fn bind(binder: &Binder, chapters: &[Chapter]) -> Result<Vec<u8>> {
    binder.bind_chapters(chapters.iter().map(|chapter| {
        let mut puzzles = Vec::from_iter(&chapter.puzzles);
        if chapter.is_sorted {
            puzzles.sort_by_key(|puzzle| (puzzle.difficulty.is_none(), puzzle.difficulty));
        }
        let problems = puzzles.into_iter().map(|puzzle| binder.problem(puzzle));
        (
            chapter.head.layout.chapter(&chapter.head.title),
            problems.collect(),
        )
    }))
}
