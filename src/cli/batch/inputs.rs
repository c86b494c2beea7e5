//! The puzzles of every source, as one stream.

use std::collections::VecDeque;
use std::io::Read;
use std::sync::Arc;

use anyhow::{Result, anyhow};
use pencilmark_formats::{Entry, PlainRun, ReadError, ReadOptions, Reader};
use pencilmark_jobs::Heading;

use super::Reply;
use crate::cli::io::Source;

/// One record of a source, which may have failed to be a puzzle.
#[derive(Debug)]
pub(crate) struct Input {
    source: Arc<Source>,
    /// Its place among the records of all the sources, from 1.
    pub(crate) number: usize,
    read: Result<Entry, ReadError>,
}

impl Input {
    pub(crate) fn read(&self) -> Result<&Entry, &ReadError> {
        self.read.as_ref()
    }

    /// The name and value of each field in its row, if it came from a table with a header.
    pub(crate) fn columns(&self) -> Vec<(&str, &str)> {
        match &self.read {
            Ok(entry) => entry.columns().collect(),
            Err(error) => error.columns().collect(),
        }
    }

    /// For a table's `puzzle` column: the puzzle with its rules, or the text that failed to be one.
    pub(crate) fn line(&self) -> String {
        self.read()
            .map_or_else(|error| error.text().into(), Entry::to_line)
    }

    pub(crate) fn reply<T>(&self, heading: &Heading, value: T) -> Reply<T> {
        let line = self.read().map_or_else(ReadError::line, Entry::line);
        Reply::new(&self.source, line, heading, value)
    }
}

/// An error stands for a source that can't be read any further. The next source follows it.
pub(crate) struct Inputs {
    sources: VecDeque<Source>,
    options: ReadOptions,
    current: Option<OpenSource>,
    peeked: VecDeque<Result<Input>>,
    count: usize,
}

/// What [`Inputs::next_portion`] reads.
pub(super) enum Portion {
    Input(Input),
    Run(Run),
}

/// Plain lines, which become inputs only where that is needed.
pub(super) struct Run {
    source: Arc<Source>,
    first_number: usize,
    pub(super) puzzles: PlainRun,
}

impl Run {
    pub(super) fn input(&self, index: usize) -> Input {
        Input {
            source: self.source.clone(),
            number: self.first_number + index,
            read: Ok(self.puzzles.entry(index)),
        }
    }
}

struct OpenSource {
    source: Arc<Source>,
    reader: Reader<Box<dyn Read + Send>>,
    is_empty: bool,
}

impl OpenSource {
    fn new(source: Source, options: &ReadOptions) -> Result<Self> {
        Ok(Self {
            reader: Reader::new(source.open()?, options.clone()),
            source: Arc::new(source),
            is_empty: true,
        })
    }
}

impl Inputs {
    pub(crate) fn new(sources: Vec<Source>, options: ReadOptions) -> Self {
        Self {
            sources: sources.into(),
            options,
            current: None,
            peeked: VecDeque::new(),
            count: 0,
        }
    }

    /// Up to `count` of the next inputs, which stay in the stream.
    pub(crate) fn peek(&mut self, count: usize) -> Vec<&Input> {
        while self.peeked.iter().flatten().count() < count
            && let Some(next) = self.read()
        {
            self.peeked.push_back(next);
        }
        self.peeked.iter().flatten().take(count).collect()
    }

    /// A run of up to `most` plain lines if one comes next, or else the next input.
    pub(super) fn next_portion(
        &mut self,
        most: usize,
        spare: impl FnOnce() -> PlainRun,
    ) -> Option<Result<Portion>> {
        if self.peeked.is_empty()
            && let Some(open) = &mut self.current
            && let Some(puzzles) = open.reader.next_plain_run_in(most, spare)
        {
            let run = Run {
                source: open.source.clone(),
                first_number: self.count + 1,
                puzzles,
            };
            self.count += run.puzzles.cells().len();
            return Some(Ok(Portion::Run(run)));
        }
        self.next().map(|input| input.map(Portion::Input))
    }

    fn read(&mut self) -> Option<Result<Input>> {
        loop {
            let mut open = match self.current.take() {
                Some(open) => open,
                None => match OpenSource::new(self.sources.pop_front()?, &self.options) {
                    Ok(open) => open,
                    Err(error) => return Some(Err(error)),
                },
            };
            let source = open.source.clone();
            match open.reader.next() {
                None if open.is_empty => return Some(Err(anyhow!("{source} has no puzzle"))),
                None => {}
                Some(Err(error)) if error.is_fatal() => {
                    return Some(Err(anyhow!("{source}:{}: {error}", error.line())));
                }
                Some(read) => {
                    open.is_empty = false;
                    self.current = Some(open);
                    self.count += 1;
                    let number = self.count;
                    return Some(Ok(Input {
                        source,
                        number,
                        read,
                    }));
                }
            }
        }
    }
}

impl Iterator for Inputs {
    type Item = Result<Input>;

    fn next(&mut self) -> Option<Result<Input>> {
        self.peeked.pop_front().or_else(|| self.read())
    }
}
