use std::num::NonZeroUsize;
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::ValueEnum;
use pencilmark_core::Budget;
use pencilmark_engine::bench::{Bench, Corpus, Goal, Order, Report};
use pencilmark_engine::{UnknownStrategy, parse_chain, strategies};
use pencilmark_formats::ReadOptions;
use pencilmark_jobs::Heading;

use crate::cli::batch::Inputs;
use crate::cli::exit::Exit;
use crate::cli::io::{Progress, Source, tell};
use crate::cli::options::{BatchArgs, budget_for, parse_seconds};

const EXAMPLES: &str = "\
Examples:
  pencilmark bench puzzles.txt                                compare the presets
  pencilmark bench puzzles.txt --order classic --order hidden-single,backtracking
  pencilmark bench puzzles.txt --ablate --sample 500          what each strategy earns
  pencilmark bench puzzles.txt --optimize time --budget 60    search for a faster order
  pencilmark bench puzzles.txt --format html -o report.html";

/// Compare orders of strategies on a corpus, drop each strategy in turn, or search for a better order
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Ids or presets, separated by commas. Repeat it to compare: the first is the baseline
    /// [default: the presets, and classic with its singles swapped]
    #[arg(long = "order", value_name = "LIST", value_parser = parse_order)]
    orders: Vec<Order>,

    /// Drop each strategy in turn from one order [default: human]
    #[arg(long, conflicts_with = "optimize")]
    ablate: bool,

    /// Rearrange the first order [default: human] to reduce this
    #[arg(long, alias = "optimise", value_name = "GOAL", num_args = 0..=1, default_missing_value = "time")]
    optimize: Option<Goal>,

    /// How long --optimize takes, with its final measurement
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = parse_seconds, requires = "optimize")]
    budget: Duration,

    /// With --format json or csv, give a row for each order on each puzzle
    #[arg(long)]
    per_puzzle: bool,
    /// Use at most this many of the puzzles, drawn at random
    #[arg(long, value_name = "N")]
    sample: Option<NonZeroUsize>,

    /// Time each order this often on each puzzle [default: 2 to 20, as fit in 5 seconds]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(2..=1000))]
    repeats: Option<u16>,

    /// Seed the sample, the turns that the orders take, and the search
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    /// [default: text]
    #[arg(long, value_enum)]
    format: Option<Format>,

    #[command(flatten)]
    batch: BatchArgs,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Format {
    Text,
    Json,
    Csv,
    Html,
}

impl Args {
    pub(crate) fn run(self) -> Result<Exit> {
        let orders = self.orders();
        ensure!(
            !self.ablate || orders.len() == 1,
            "--ablate takes one order at a time"
        );
        let (options, run) = (self.batch.read_options(), &self.batch.run);
        let (sources, format) = (self.batch.sources(), run.format("bench", self.format)?);
        let has_rows = matches!(format, Format::Json | Format::Csv);
        ensure!(
            has_rows || !self.per_puzzle,
            "--per-puzzle needs --format json or csv"
        );
        let mut output = run.open_output(&sources)?;
        run.start_threads();

        let (mut corpus, exit) = read_corpus(sources, options, || budget_for(run.timeout))?;
        if corpus.is_empty() {
            tell("There is no valid puzzle to measure on.");
            return Ok(Exit::Failed);
        }
        if let Some(count) = self.sample {
            corpus = corpus.sample(count.get(), self.seed);
        }
        let report = self.measure(&corpus, &orders)?;
        let text = match format {
            Format::Text => format!("{report}\n"),
            Format::Json if self.per_puzzle => report.per_puzzle_json_lines(),
            Format::Csv if self.per_puzzle => report.per_puzzle_csv(),
            Format::Json => report.to_json_lines(),
            Format::Csv => report.to_csv(),
            Format::Html => report.to_html(),
        };
        output.put(text.as_bytes())?;
        output.finish()?;

        // The optimiser stops slow orders of its own accord, which is no failure.
        let was_stopped = report
            .summaries
            .iter()
            .any(|summary| summary.unfinished > 0);
        if was_stopped && self.optimize.is_none() {
            tell("Some puzzles ran out of time: their counts and times are only those up to then.");
            return Ok(Exit::Failed);
        }
        Ok(exit)
    }

    /// `--strategies` names an order too, which comes first.
    fn orders(&self) -> Vec<Order> {
        let chain = self.batch.chain.strategies.clone();
        let mut orders: Vec<Order> = chain
            .map(Order::from)
            .into_iter()
            .chain(self.orders.clone())
            .collect();
        if orders.is_empty() && (self.ablate || self.optimize.is_some()) {
            orders.push(Order::new("human", strategies::human()));
        } else if orders.is_empty() {
            orders = Order::defaults();
        }
        let engine = self.batch.chain.engine();
        let as_allowed = |order: Order| {
            let engine = engine.clone().with_chain(order.chain);
            Order::new(order.name, engine.chain().clone())
        };
        orders.into_iter().map(as_allowed).collect()
    }

    fn measure(&self, corpus: &Corpus, orders: &[Order]) -> Result<Report> {
        let mut bench = with_progress(Bench::new().seed(self.seed));
        if let Some(repeats) = self.repeats {
            bench = bench.repeats(repeats.into());
        }
        if let Some(timeout) = self.batch.run.timeout {
            bench = bench.timeout(timeout);
        }
        Ok(match self.optimize {
            Some(goal) => bench.optimize(corpus, orders, goal, self.budget)?,
            None if self.ablate => bench.ablate(corpus, &orders[0])?,
            None => bench.compare(corpus, orders)?,
        })
    }
}

/// The order keeps the name that it was typed with.
pub(crate) fn parse_order(list: &str) -> Result<Order, UnknownStrategy> {
    let words: Vec<&str> = list.split(',').map(str::trim).collect();
    Ok(Order::new(words.join(","), parse_chain(list)?))
}

/// The bar leaves the screen when the benchmark is dropped.
pub(crate) fn with_progress(bench: Bench) -> Bench {
    let progress = Progress::of_share();
    bench.on_progress(move |share| progress.reach(share))
}

/// The good puzzles. Each bad one gets a message, and fails the run.
pub(crate) fn read_corpus(
    sources: Vec<Source>,
    options: ReadOptions,
    budget: impl Fn() -> Budget,
) -> Result<(Corpus, Exit)> {
    let (mut corpus, mut exit) = (Corpus::new(), Exit::Success);
    for input in Inputs::new(sources, options) {
        let (input, budget) = (input?, budget());
        budget.check()?;
        let heading = Heading::after(input.read(), |entry| corpus.add(entry.position(), &budget));
        if heading.error.is_some() {
            input.reply(&heading, ()).messages.iter().for_each(tell);
            exit = Exit::Failed;
        }
    }
    Ok((corpus, exit))
}
