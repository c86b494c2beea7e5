//! The fast way through a batch: runs of plain 9×9 lines go to the solver thousands at a time.
//!
//! Whatever else the input holds, and any puzzle that needs a message, gets the command's usual
//! answer. So the bytes are those of [`Batch::print`], however the input falls into runs.

use std::iter;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use anyhow::Result;
use pencilmark_jobs::Bulk;

use super::inputs::{Portion, Run};
use super::{Answer, Batch, Input, Reply};
use crate::cli::exit::Exit;
use crate::cli::io::{Output, Progress, lock};

/// Runs in hand, beyond one for each thread. This bounds the memory.
const SPARE_RUNS: usize = 48;

impl Batch {
    /// Like [`print`](Self::print), for an `answer` that `job` agrees with.
    pub(crate) fn print_in_bulk(mut self, job: &dyn Bulk, answer: Answer<'_>) -> Result<Exit> {
        // Puzzles that share a vector have no time of their own.
        if self.timeout.is_some() {
            return self.print(answer);
        }
        let is_interleaved = self.runner.output.is_shared_with_messages();
        let (pace, spare_lines, spare_runs) = (Pace::new(), Spares::default(), Spares::default());
        let (inputs, answer) = (&mut self.inputs, |input| answer(&input, &self.engine));
        let next = || inputs.next_portion(pace.run_length(), || spare_runs.take());
        let work = |portion| {
            let (mut page, mut lines) = (Reply::<Page>::default(), spare_lines.take());
            match portion {
                Portion::Input(input) => page.add(answer(input), &mut lines),
                Portion::Run(run) => {
                    let fill = || page.add_run(&run, job, answer, &mut lines);
                    pace.time(run.puzzles.cells().len(), fill);
                    spare_runs.put(run.puzzles);
                }
            }
            page.value.lines = lines;
            page
        };
        let emit = |output: &mut Output, progress: &Progress, mut page: Reply<Page>| {
            page.print(output, progress, is_interleaved)?;
            page.value.lines.clear();
            spare_lines.put(page.value.lines);
            Ok(())
        };
        let window = self.runner.threads + SPARE_RUNS;
        self.runner.drive(iter::from_fn(next), window, work, emit)?;
        self.finish()
    }
}

/// The lines of many puzzles, gathered to be written at once.
#[derive(Default)]
struct Page {
    lines: Vec<u8>,
    /// For each message, where the line that it is about begins.
    offsets: Vec<usize>,
    puzzles: usize,
}

impl Reply<Page> {
    fn add_run(
        &mut self,
        run: &Run,
        job: &dyn Bulk,
        answer: impl Fn(Input) -> Reply,
        lines: &mut Vec<u8>,
    ) {
        let long_way = &mut |index, lines: &mut _| self.add(answer(run.input(index)), lines);
        job.write_lines(run.puzzles.cells(), lines, long_way);
        // Each puzzle that took the short way has a result.
        self.is_result |= self.value.puzzles < run.puzzles.cells().len();
        self.value.puzzles = run.puzzles.cells().len();
    }
    fn add(&mut self, reply: Reply, lines: &mut Vec<u8>) {
        self.messages.extend(reply.messages);
        self.value.offsets.resize(self.messages.len(), lines.len());
        self.value.puzzles += 1;
        self.is_failure |= reply.is_failure;
        self.is_result |= reply.is_result;
        lines.extend_from_slice(reply.value.as_bytes());
        lines.push(b'\n');
    }

    /// If `is_interleaved`, each message comes just before its line, at the cost of more writes.
    fn print(&self, output: &mut Output, progress: &Progress, is_interleaved: bool) -> Result<()> {
        let (lines, mut written) = (&self.value.lines, 0);
        if is_interleaved {
            for (&offset, message) in self.value.offsets.iter().zip(&self.messages) {
                progress.around(|| output.put(&lines[written..offset]))?;
                written = offset;
                progress.tell(message);
            }
        } else if !self.messages.is_empty() {
            progress.tell(self.messages.join("\n"));
        }
        progress.advance(self.value.puzzles as u64);
        progress.around_if(is_interleaved, || output.put(&lines[written..]))
    }
}

/// Buffers to use again. The system would have to map fresh ones, which adds a third to an easy puzzle's time.
#[derive(Default)]
struct Spares<T>(Mutex<Vec<T>>);

impl<T: Default> Spares<T> {
    fn take(&self) -> T {
        lock(&self.0).pop().unwrap_or_default()
    }

    fn put(&self, buffer: T) {
        lock(&self.0).push(buffer);
    }
}

/// Keeps runs long enough to fill the vectors, and short enough to share out and to keep results flowing.
struct Pace(AtomicUsize);

impl Pace {
    const FIRST: usize = 4;
    const LONGEST: usize = 4096;
    const AIM: Duration = Duration::from_millis(20);

    fn new() -> Self {
        Self(AtomicUsize::new(Self::FIRST))
    }

    fn run_length(&self) -> usize {
        self.0.load(Ordering::Relaxed)
    }

    /// Learns from how long `work` takes on this many puzzles.
    fn time(&self, puzzles: usize, work: impl FnOnce()) {
        let start = Instant::now();
        work();
        let fitting = puzzles as f64 * Self::AIM.div_duration_f64(start.elapsed());
        let longest = Self::LONGEST.min(4 * self.run_length());
        self.0
            .store((fitting as usize).clamp(1, longest), Ordering::Relaxed);
    }
}
