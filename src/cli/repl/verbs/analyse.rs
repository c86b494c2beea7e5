//! Questions about the puzzle as a whole.

use std::ffi::OsString;
use std::num::NonZeroU64;

use anyhow::Result;
use pencilmark_core::Position;
use pencilmark_engine::Engine;
use pencilmark_engine::bench::{Bench, Corpus, Order};
use pencilmark_jobs::{Candidates, Count, Rate, Solve};

use crate::cli::board::TextGrid;
use crate::cli::commands::{bench, rate};
use crate::cli::io::{Source, counted};
use crate::cli::repl::screen::{print, say};
use crate::cli::repl::shell::Shell;
use crate::cli::repl::sitting::Sitting;
use crate::cli::repl::{interrupt, storage};

impl Sitting {
    pub(crate) fn rate(&self, engine: &Engine) -> Result<()> {
        let mut job = Rate::new(&[], false);
        job.with_reasons = true;
        print(rate::reasons(&job, &self.ask(&job, engine)?, true).join("\n"))
    }

    pub(crate) fn solve(&mut self, engine: &Engine) -> Result<()> {
        let solved = self.ask(&Solve::Unique, engine)?.answer;
        self.game.peek();
        if let Some(solution) = solved.grid {
            let mut full = Position::from(self.game.puzzle().without_fog());
            for cell in full.size().all_cells() {
                full.place(cell, solution.digit(cell));
            }
            print(TextGrid::new(&full, &self.game.symbols))?;
        }
        print(solved.solution.unwrap_or_default())
    }

    /// On a puzzle with one solution they are that solution, which costs what `solve` does.
    pub(crate) fn true_candidates(&mut self, engine: &Engine) -> Result<()> {
        let found = self.ask(&Candidates, engine)?.answer;
        self.game.peek();
        if let Some(position) = &found.position {
            print(TextGrid::new(position, &self.game.symbols).marks())?;
        }
        say(match found.unique {
            true => "The puzzle has exactly one solution.",
            false => "Each of these digits is in at least one solution.",
        })
    }

    pub(crate) fn count(&self, limit: u64, engine: &Engine) -> Result<()> {
        let limit = NonZeroU64::try_from(limit)?;
        let found = self.ask(&Count { limit }, engine)?.answer;
        let bound = if found.limit_reached { "At least " } else { "" };
        let count = counted(found.count.unwrap_or_default(), "solution");
        say(format!("{bound}{count}."))
    }
}

impl Shell {
    pub(crate) fn bench(&mut self, words: &[String]) -> Result<()> {
        let file = words.first().map(|word| storage::typed_path(word));
        let file = file.filter(|file| file.is_file() || file.extension().is_some());
        let lists = &words[usize::from(file.is_some())..];
        let orders = self.orders(lists)?;
        let corpus = match file {
            Some(file) => {
                let sources = Source::all(&[OsString::from(file)], &self.read_options);
                bench::read_corpus(sources, self.read_options.clone(), interrupt::budget)?.0
            }
            None => {
                let mut corpus = Corpus::new();
                let puzzle = self.sitting()?.game.puzzle().clone();
                corpus.add(puzzle.into(), &interrupt::budget())?;
                corpus
            }
        };
        let bench = Bench::new().cancelled_when(interrupt::is_pending);
        if self.console.is_terminal() {
            let report = bench::with_progress(bench).compare(&corpus, &orders)?;
            print(report)
        } else {
            let report = bench.repeats(2).compare(&corpus, &orders)?;
            print(report.to_untimed_text())
        }
    }

    /// With no lists, the presets and any chain of the player's own.
    fn orders(&self, lists: &[String]) -> Result<Vec<Order>> {
        if !lists.is_empty() {
            return lists
                .iter()
                .map(|list| Ok(bench::parse_order(list)?))
                .collect();
        }
        let (mut orders, own) = (Order::defaults(), self.engine.chain());
        if orders
            .iter()
            .all(|order| order.chain.to_string() != own.to_string())
        {
            orders.insert(0, Order::new("yours", own.clone()));
        }
        Ok(orders)
    }
}
