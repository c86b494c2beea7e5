//! Going on from what an interrupted run wrote.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use pencilmark_engine::Status;

use super::{Answer, Batch, Input};
use crate::cli::io::Output;
use crate::cli::options::{BatchArgs, budget_for};

const MISMATCH: &str = "the output was not written for this input with these flags";

/// How long the kept records are worked out again for: some thousands of ordinary puzzles.
const TIME_TO_CONFIRM: Duration = Duration::from_secs(3);

/// The records that are in the output already.
pub(crate) struct Kept {
    reader: Option<BufReader<File>>,
    /// Whether a line ending between quotes belongs to its record.
    is_csv: bool,
    length: u64,
}

impl Kept {
    /// The next whole record. One that a kill cut short is left out.
    fn next_record(&mut self) -> Result<Option<String>> {
        let Some(reader) = &mut self.reader else {
            return Ok(None);
        };
        let mut record = Vec::new();
        while reader.read_until(b'\n', &mut record)? > 0 {
            let quotes = record.iter().filter(|&&byte| byte == b'"').count();
            let is_quoted = self.is_csv && quotes % 2 == 1;
            if !is_quoted && let Some(text) = record.strip_suffix(b"\n") {
                self.length += record.len() as u64;
                return Ok(Some(String::from_utf8_lossy(text).into_owned()));
            }
        }
        Ok(None)
    }
}

impl Batch {
    /// Like [`open`](Self::open), but keeps what `--output` holds. [`resume`](Self::resume) comes next.
    pub(crate) fn reopen(args: &BatchArgs, is_csv: bool) -> Result<(Self, Option<Kept>)> {
        let path = args.run.output.as_deref();
        let path = path.context("there is nothing to resume without --output")?;
        ensure!(
            !args.run.force,
            "--resume keeps the output, so --force can't go with it"
        );
        Output::refuse_stored_at(path)?;
        let sources = args.sources();
        let (output, file) = Output::reopen(path, &sources)?;
        let kept = Kept {
            reader: file.map(BufReader::new),
            is_csv,
            length: 0,
        };
        Ok((Self::new(args, sources, output), Some(kept)))
    }

    /// Skips the puzzles that are answered, and writes `header` unless it is there.
    ///
    /// `status_in` reads a puzzle's status from a record, or gives `None` if the record is not that
    /// puzzle's. A record doesn't say which flags made it, so `answer` works the first ones and the
    /// last one out again, and they must come out the same.
    pub(crate) fn resume(
        &mut self,
        mut kept: Kept,
        mut header: Option<String>,
        status_in: impl Fn(&Input, &str) -> Option<Status>,
        answer: Answer<'_>,
    ) -> Result<()> {
        let (progress, started) = (self.runner.progress(), Instant::now());
        let mut unconfirmed = None;
        let mut number = 0;
        while let Some(record) = kept.next_record()? {
            if let Some(header) = header.take() {
                ensure!(record == header, "can't resume: {MISMATCH}");
                continue;
            }
            number += 1;
            let input = self.inputs.next().with_context(|| mismatch_at(number))??;
            let status = status_in(&input, &record).with_context(|| mismatch_at(number))?;
            self.runner
                .count(status != Status::Ok, status == Status::Ok);
            progress.advance(1);
            match status {
                Status::Timeout => {}
                _ if started.elapsed() < TIME_TO_CONFIRM => {
                    self.confirm(&input, &record, answer)?
                }
                _ => unconfirmed = Some((input, record)),
            }
        }
        if let Some((input, record)) = unconfirmed {
            self.confirm(&input, &record, answer)?;
        }
        drop(progress);
        if kept.reader.is_some() {
            self.output().keep(kept.length)?;
        }
        header.map_or(Ok(()), |header| self.output().line(header))
    }

    /// Running out of time proves nothing either way.
    fn confirm(&self, input: &Input, record: &str, answer: Answer<'_>) -> Result<()> {
        let engine = self.engine.clone().with_budget(budget_for(self.timeout));
        let is_same = answer(input, &engine).value == record;
        ensure!(
            is_same || engine.budget().check().is_err(),
            mismatch_at(input.number)
        );
        Ok(())
    }
}

fn mismatch_at(number: usize) -> String {
    format!("can't resume at puzzle {number}: {MISMATCH}")
}
