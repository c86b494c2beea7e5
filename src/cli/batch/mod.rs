//! Runs a command over every puzzle of the input, on all cores, with replies in input order.

mod bulk;
mod inputs;
mod ordered;
mod resume;
mod runner;

use std::time::Duration;

use anyhow::{Result, ensure};
use pencilmark_engine::Engine;

pub(crate) use inputs::{Input, Inputs};
pub(crate) use runner::{Reply, Runner};

use super::exit::Exit;
use super::io::{Output, Source};
use super::options::{BatchArgs, budget_for};

/// Runs a job on one input and formats its record, on any thread. The engine's time has just started.
pub(crate) type Answer<'a, T = String> = &'a (dyn Fn(&Input, &Engine) -> Reply<T> + Sync);

pub(crate) struct Batch {
    pub(crate) inputs: Inputs,
    runner: Runner,
    engine: Engine,
    timeout: Option<Duration>,
}

impl Batch {
    pub(crate) fn open(args: &BatchArgs) -> Result<Self> {
        let sources = args.sources();
        let output = args.run.open_output(&sources)?;
        Ok(Self::new(args, sources, output))
    }

    pub(crate) fn new(args: &BatchArgs, sources: Vec<Source>, output: Output) -> Self {
        Self {
            runner: Runner::new(&args.run, &sources, output),
            inputs: Inputs::new(sources, args.read_options()),
            engine: args.chain.engine(),
            timeout: args.run.timeout,
        }
    }

    pub(crate) fn output(&mut self) -> &mut Output {
        &mut self.runner.output
    }

    /// For a format that is one document about one puzzle.
    pub(crate) fn refuse_several(&mut self, format: &str) -> Result<()> {
        let is_single = self.inputs.peek(2).len() < 2;
        ensure!(is_single, "--format {format} takes one puzzle at a time");
        self.runner.is_document = true;
        Ok(())
    }

    /// Prints each reply as a line, and finishes.
    pub(crate) fn print(mut self, answer: Answer<'_>) -> Result<Exit> {
        self.for_each(answer, &mut |output, text| output.line(text))?;
        self.finish()
    }

    /// Hands `emit` the value of each reply, in order.
    pub(crate) fn for_each<T: Send>(
        &mut self,
        answer: Answer<'_, T>,
        emit: &mut (dyn FnMut(&mut Output, T) -> Result<()> + Send),
    ) -> Result<()> {
        let work = |input: Input| match self.timeout {
            None => answer(&input, &self.engine),
            timeout => answer(
                &input,
                &self.engine.clone().with_budget(budget_for(timeout)),
            ),
        };
        self.runner.for_each(&mut self.inputs, work, emit)
    }

    /// Whether some source could not be read.
    pub(crate) fn is_incomplete(&self) -> bool {
        self.runner.exit == Exit::Unusable
    }

    pub(crate) fn finish(self) -> Result<Exit> {
        self.runner.finish()
    }
}
