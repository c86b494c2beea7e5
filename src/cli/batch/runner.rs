//! Works through a stream on all cores, and sees to the order, the messages and the exit status.

use std::io::{IsTerminal, stdin};

use anyhow::Result;
use pencilmark_jobs::Heading;

use super::ordered::map_in_order;
use crate::cli::exit::Exit;
use crate::cli::io::{self, Output, Progress, Source};
use crate::cli::options::RunArgs;

/// How far the work may run ahead of the oldest puzzle that is not finished.
const WINDOW: usize = 256;

/// What a command makes of a record.
#[derive(Debug, Default)]
pub(crate) struct Reply<T = String> {
    pub(crate) value: T,
    /// For standard error.
    pub(crate) messages: Vec<String>,
    pub(crate) is_failure: bool,
    /// Whether the value says more than that the puzzle failed.
    pub(super) is_result: bool,
}

impl<T> Reply<T> {
    pub(crate) fn new(source: &Source, line: usize, heading: &Heading, value: T) -> Self {
        let mut messages = Vec::new();
        for (kind, texts) in [
            ("warning", &heading.warnings[..]),
            ("note", &heading.notes),
            (heading.status.id(), heading.error.as_slice()),
        ] {
            let message = |text| format!("{source}:{line}: {kind}: {text}");
            messages.extend(texts.iter().map(message));
        }
        Self {
            value,
            messages,
            is_failure: heading.error.is_some(),
            is_result: heading.error.is_none(),
        }
    }

    pub(crate) fn with_value<U>(self, value: U) -> Reply<U> {
        Reply {
            value,
            messages: self.messages,
            is_failure: self.is_failure,
            is_result: self.is_result,
        }
    }

    /// If `is_result`, the value is worth a file even though the puzzle has a problem.
    pub(crate) fn with_result(mut self, is_result: bool) -> Self {
        self.is_result |= is_result;
        self
    }
}

pub(crate) struct Runner {
    pub(crate) output: Output,
    pub(super) threads: usize,
    pub(super) exit: Exit,
    /// Whether any reply was more than a failure. If none was, no file is replaced.
    pub(super) has_result: bool,
    /// Whether the output is one document, which a word such as `invalid` can't stand for.
    pub(super) is_document: bool,
    /// Whether the puzzles are being typed, which a bar would disturb.
    reads_terminal: bool,
}

impl Runner {
    pub(crate) fn new(args: &RunArgs, sources: &[Source], output: Output) -> Self {
        Self {
            output,
            threads: args.start_threads(),
            exit: Exit::Success,
            has_result: false,
            is_document: false,
            reads_terminal: sources.contains(&Source::Stdin) && stdin().is_terminal(),
        }
    }

    /// Calls `work` on any thread, and then `emit` in order. An error stands for a source that can't be read.
    pub(crate) fn for_each<I, T: Send>(
        &mut self,
        items: impl Iterator<Item = Result<I>> + Send,
        work: impl Fn(I) -> Reply<T> + Sync,
        mut emit: impl FnMut(&mut Output, T) -> Result<()> + Send,
    ) -> Result<()> {
        let is_on_screen = self.output.is_terminal();
        let writes_failures = !self.is_document || matches!(self.output, Output::Stdout);
        self.drive(items, WINDOW, work, |output, progress, reply| {
            reply.messages.iter().for_each(|it| progress.tell(it));
            progress.advance(1);
            match reply.is_result || writes_failures {
                true => progress.around_if(is_on_screen, || emit(output, reply.value)),
                false => Ok(()),
            }
        })
    }

    /// The same, with at most `window` replies in hand, whose messages are left to `emit`.
    pub(super) fn drive<I, T: Send>(
        &mut self,
        items: impl Iterator<Item = Result<I>> + Send,
        window: usize,
        work: impl Fn(I) -> Reply<T> + Sync,
        mut emit: impl FnMut(&mut Output, &Progress, Reply<T>) -> Result<()> + Send,
    ) -> Result<()> {
        let (progress, threads) = (self.progress(), self.threads);
        let report = |done: Result<Reply<T>>| match done {
            Ok(reply) => {
                self.count(reply.is_failure, reply.is_result);
                emit(&mut self.output, &progress, reply)
            }
            Err(unreadable) => {
                progress.around(|| io::complain(unreadable));
                self.exit = Exit::Unusable;
                Ok(())
            }
        };
        map_in_order(items, threads, window, |item| item.map(&work), report)
    }

    pub(super) fn count(&mut self, is_failure: bool, is_result: bool) {
        if is_failure {
            self.exit = self.exit.max(Exit::Failed);
        }
        self.has_result |= is_result;
    }

    pub(super) fn progress(&self) -> Progress {
        match self.reads_terminal {
            true => Progress::hidden(),
            false => Progress::of_puzzles(None),
        }
    }

    /// Puts the output in its place, unless some source could not be read or nothing was made.
    pub(crate) fn finish(self) -> Result<Exit> {
        match self.exit {
            Exit::Unusable => {}
            _ if self.has_result => self.output.finish()?,
            _ => self.output.discard()?,
        }
        Ok(self.exit)
    }
}
