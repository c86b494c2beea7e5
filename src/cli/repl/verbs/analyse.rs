//! Questions about the puzzle as a whole.

use std::ffi::OsString;

use anyhow::Result;
use pencilmark::bench::{Bench, Corpus, Order};
use pencilmark::{Engine, Position};

use crate::cli::board::TextGrid;
use crate::cli::commands::{bench, rate};
use crate::cli::io::{Source, counted};
use crate::cli::repl::screen::{print, say};
use crate::cli::repl::shell::Shell;
use crate::cli::repl::sitting::Sitting;
use crate::cli::repl::{interrupt, storage};

impl Sitting {
    pub(crate) fn rate(&self, engine: &Engine) -> Result<()> {
        let rating = rate::describe(engine, self.game.puzzle(), self.game.symbols());
        print(rating.map_err(|error| self.refusal(&error))?)
    }

    pub(crate) fn solve(&mut self, engine: &Engine) -> Result<()> {
        let solution = match self.game.peek().cloned() {
            Some(solution) => solution,
            None => engine
                .solve(self.game.puzzle())
                .map_err(|error| self.refusal(&error))?,
        };
        let mut solved = Position::from(self.game.puzzle().clone());
        for cell in solved.size().cells() {
            solved.place(cell, solution.digit(cell));
        }
        print(TextGrid::new(&solved, self.game.symbols()))?;
        print(solution.to_line(self.game.symbols()))
    }

    /// On a puzzle with one solution they are that solution, which costs what `solve` does.
    pub(crate) fn true_candidates(&mut self, engine: &Engine) -> Result<()> {
        let found = engine.true_candidates(self.game.puzzle());
        let found = found.map_err(|error| self.refusal(&error))?;
        self.game.peek();
        print(TextGrid::new(&found.position(), self.game.symbols()).marks())?;
        say(match found.is_unique() {
            true => "The puzzle has exactly one solution.",
            false => "Each of these digits is in at least one solution.",
        })
    }

    pub(crate) fn count(&self, limit: u64, engine: &Engine) -> Result<()> {
        let count = engine.count(self.game.puzzle(), limit)?;
        let bound = if count == limit { "At least " } else { "" };
        say(format!("{bound}{}.", counted(count, "solution")))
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
            print(
                bench
                    .repeats(2)
                    .compare(&corpus, &orders)?
                    .to_untimed_text(),
            )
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
            .all(|order| order.chain().to_string() != own.to_string())
        {
            orders.insert(0, Order::new("yours", own.clone()));
        }
        Ok(orders)
    }
}
