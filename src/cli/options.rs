//! The flags that several commands share.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, ensure};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use pencilmark_core::{Budget, Chain, Clue, RuleKeys, Size, Symbols};
use pencilmark_engine::{Engine, parse_chain};
use pencilmark_formats::{Notation, ReadOptions};
use rand::{TryRngCore, rngs::OsRng};

use super::io::{Output, Source};

/// The flags of every command that reads puzzles.
#[derive(Debug, Args)]
pub(crate) struct BatchArgs {
    /// Files, `-` for standard input, or puzzles typed out [default: standard input]
    #[arg(value_name = "INPUT")]
    pub(crate) inputs: Vec<OsString>,

    #[command(flatten)]
    pub(crate) chain: ChainArgs,

    #[command(flatten)]
    pub(crate) rules: ReadArgs,

    #[command(flatten)]
    pub(crate) run: RunArgs,
}

impl BatchArgs {
    pub(crate) fn read_options(&self) -> ReadOptions {
        self.rules.read_options()
    }

    pub(crate) fn sources(&self) -> Vec<Source> {
        Source::all(&self.inputs, &self.read_options())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub(crate) enum TextOrJson {
    Text,
    Json,
}

#[derive(Debug, Default, Args)]
pub(crate) struct ChainArgs {
    /// Strategy ids or presets (human, classic, se), separated by commas, to try in that order
    #[arg(long, value_name = "LIST", value_parser = parse_chain, help_heading = "Strategies")]
    pub(crate) strategies: Option<Chain>,

    /// Leave out the strategies that assume one solution
    #[arg(long, help_heading = "Strategies")]
    pub(crate) no_uniqueness: bool,
}

impl ChainArgs {
    /// Keeps these flags out of the help of a command that always refuses them.
    pub(crate) fn hide(flag: clap::Arg) -> clap::Arg {
        let is_own = flag.get_help_heading() == Some("Strategies");
        flag.hide(is_own)
    }

    /// For a `task` that they would have no effect on.
    pub(crate) fn refuse(&self, task: &str) -> Result<()> {
        let flag = match self.strategies {
            Some(_) => "--strategies",
            None if self.no_uniqueness => "--no-uniqueness",
            None => return Ok(()),
        };
        Err(anyhow!(
            "{task} uses no strategies, so {flag} would do nothing"
        ))
    }
    pub(crate) fn engine(&self) -> Engine {
        let mut engine = Engine::new();
        if let Some(chain) = &self.strategies {
            engine = engine.with_chain(chain.clone());
        }
        if self.no_uniqueness {
            engine = engine.without_uniqueness();
        }
        engine
    }
}

/// How puzzles are read: in which format, and under which rules.
#[derive(Debug, Default, Args)]
pub(crate) struct ReadArgs {
    /// Read the input in this format only [default: each record's own]
    #[arg(long, value_name = "FORMAT", value_parser = notations(), ignore_case = true)]
    from: Option<Notation>,

    /// Answer for the puzzle as it was read, even if a rule may be missing or a picture is unclear
    #[arg(long)]
    ignore_unread: bool,

    /// Say what a group of a link's drawings means, by its number in `check`: 2=renban, 3=whisper=4, 1=decoration
    #[arg(long, value_name = "N=MEANING", value_parser = parse_group)]
    group: Vec<(usize, String)>,

    #[command(flatten)]
    rules: RuleArgs,
}

impl ReadArgs {
    pub(crate) fn read_options(&self) -> ReadOptions {
        let mut options = self.rules.read_options();
        if self.ignore_unread {
            options = options.ignoring_unread();
        }
        for (index, meaning) in &self.group {
            options = options.correcting(*index, meaning);
        }
        self.from.into_iter().fold(options, ReadOptions::notation)
    }
}

fn parse_group(text: &str) -> Result<(usize, String), &'static str> {
    let parts = text.split_once('=').and_then(|(number, meaning)| {
        Some((
            number.trim().parse::<usize>().ok()?.checked_sub(1)?,
            meaning.to_owned(),
        ))
    });
    parts.ok_or("expected a group's number from 1 and its meaning, such as 2=renban")
}

fn notations() -> impl TypedValueParser<Value = Notation> {
    PossibleValuesParser::new(Notation::all().map(Notation::id)).try_map(|name| name.parse())
}

#[derive(Debug, Default, Args)]
pub(crate) struct RuleArgs {
    /// Rules such as diagonal, windoku, anti-knight, anti-king, disjoint-groups, latin and non-consecutive
    #[arg(long, value_name = "LIST", value_parser = Clue::parse_list, help_heading = "Rules")]
    rules: Vec<Clues>,

    /// Jigsaw regions: a letter for each cell, in reading order
    #[arg(long, value_name = "LETTERS", help_heading = "Rules")]
    pub(crate) regions: Option<String>,

    /// Killer cages, as in '15:r1c1,r1c2 7:r1c3,r2c3'
    #[arg(long, value_parser = parse_cages, help_heading = "Rules")]
    cages: Option<Clues>,

    /// A clue of a modern rule, as in thermo:r1c1,r1c2,r1c3. Repeat it for more
    #[arg(long, value_name = "SPEC", value_parser = Clue::parse_list, help_heading = "Rules")]
    constraint: Vec<Clues>,

    /// Rows and columns of a box, as in 2x3 [default: the squarest]
    #[arg(long, value_name = "SHAPE", value_parser = parse_boxes, help_heading = "Rules")]
    pub(crate) boxes: Option<Size>,

    /// The characters that stand for the digits [default: 1-9, then A-P]
    #[arg(long, help_heading = "Rules")]
    pub(crate) symbols: Option<Symbols>,
}

/// Under its own name, so that clap takes a list as one value.
type Clues = Vec<Clue>;

impl RuleArgs {
    pub(crate) fn keys(&self) -> RuleKeys {
        RuleKeys {
            boxes: self.boxes.map(|size| (size.box_rows(), size.box_columns())),
            rules: self.rules.concat(),
            regions: self.regions.clone(),
            cages: self.cages.clone().unwrap_or_default(),
            constraints: self.constraint.concat(),
            ..RuleKeys::default()
        }
    }

    pub(crate) fn read_options(&self) -> ReadOptions {
        let symbols = self.symbols.clone().unwrap_or_default();
        ReadOptions::new().rule_keys(self.keys()).symbols(symbols)
    }
}

#[derive(Clone, Debug, Args)]
pub(crate) struct RunArgs {
    /// Write to this file, in the format that its extension names unless --format is given.
    /// One that exists is replaced only once the run is complete
    #[arg(short, long, value_name = "FILE", help_heading = "Running")]
    pub(crate) output: Option<PathBuf>,

    /// Replace --output even if it is a collection or a saved game
    #[arg(long, requires = "output", help_heading = "Running")]
    pub(crate) force: bool,

    /// Use this many threads [default: all cores]
    #[arg(long, value_name = "N", value_parser = parse_threads, help_heading = "Running")]
    threads: Option<NonZeroUsize>,

    /// Give up on a puzzle after this long
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, help_heading = "Running")]
    pub(crate) timeout: Option<Duration>,
}

impl RunArgs {
    /// Where the results of a run on `sources` go.
    pub(crate) fn open_output(&self, sources: &[Source]) -> Result<Output> {
        let path = self.output.as_deref();
        if let (Some(path), false) = (path, self.force) {
            Output::refuse_stored_at(path)?;
        }
        Output::create(path, sources)
    }
    /// The number of threads to use. The library's own parallel work is held to it from here on.
    pub(crate) fn start_threads(&self) -> usize {
        let Some(threads) = self.threads else {
            return thread::available_parallelism().map_or(1, usize::from);
        };
        let mut pool = rayon::ThreadPoolBuilder::new().num_threads(threads.get());
        if threads.get() == 1 {
            pool = pool.use_current_thread();
        }
        // This fails only if the pool is running already.
        let _ = pool.build_global();
        threads.get()
    }
}

/// A budget that ends `timeout` from now.
pub(crate) fn budget_for(timeout: Option<Duration>) -> Budget {
    match timeout.and_then(|timeout| Instant::now().checked_add(timeout)) {
        Some(deadline) => Budget::unlimited().cancelled_when(move || Instant::now() >= deadline),
        None => Budget::unlimited(),
    }
}

/// A random one is short enough to type, and exact as a JSON number.
pub(crate) fn seed_or_random(seed: Option<u64>) -> Result<u64> {
    Ok(seed.map_or_else(|| OsRng.try_next_u64().map(|seed| seed >> 16), Ok)?)
}

pub(crate) fn parse_seconds(text: &str) -> Result<Duration> {
    let seconds = text.parse().ok().filter(|&seconds: &f64| seconds > 0.0);
    seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .context("expected a number of seconds above 0, such as 10 or 0.5")
}

fn parse_threads(text: &str) -> Result<NonZeroUsize> {
    const MOST: usize = 1024;
    let threads = text.parse::<NonZeroUsize>().ok();
    threads
        .filter(|threads| threads.get() <= MOST)
        .ok_or_else(|| anyhow!("expected a number from 1 to {MOST}"))
}

fn parse_boxes(text: &str) -> Result<Size> {
    let boxes = parse_key("boxes", text)?.boxes;
    let (rows, columns) = boxes.context("expected rows and columns, such as 2x3")?;
    Ok(Size::with_boxes(rows, columns)?)
}

fn parse_cages(text: &str) -> Result<Clues> {
    let cages = parse_key("cages", text)?.cages;
    ensure!(!cages.is_empty(), "expected cages such as 15:r1c1,r1c2");
    Ok(cages)
}

fn parse_key(name: &str, text: &str) -> Result<RuleKeys> {
    Ok(ReadOptions::new()
        .with_key(name, text)?
        .as_rule_keys()
        .clone())
}
