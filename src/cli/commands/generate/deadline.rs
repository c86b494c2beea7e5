//! When to stop looking: on Ctrl-C or SIGTERM, after `--timeout`, or else after a long wait for nothing.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};
use std::{process, thread};

use anyhow::Result;
use pencilmark_core::Budget;
use pencilmark_engine::generate::Stop;
use pencilmark_jobs::Mix;
use signal_hook::consts::{SIGINT, SIGTERM};

use crate::cli::exit::Exit;
use crate::cli::io::is_stalled_for;

const LONGEST_WAIT: Duration = Duration::from_secs(60);

/// How long a signal waits for a reader that takes no more.
const LONGEST_STALL: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub(crate) struct Deadline {
    started: Instant,
    timeout: Option<Duration>,
    /// When the latest puzzle came, in seconds from the start.
    latest: Arc<AtomicU64>,
    is_interrupted: Arc<AtomicBool>,
}

impl Deadline {
    pub(crate) fn start(timeout: Option<Duration>) -> Self {
        Self {
            started: Instant::now(),
            timeout,
            latest: Arc::default(),
            is_interrupted: Arc::default(),
        }
    }

    /// From here on a signal ends the search and not the process, so that what was found can be written.
    pub(super) fn catch_signals(&self) -> Result<()> {
        let deadline = self.clone();
        thread::Builder::new().spawn(move || {
            while !(is_stalled_for(LONGEST_STALL) && deadline.is_interrupted()) {}
            process::exit(Exit::Failed as i32)
        })?;
        for signal in [SIGINT, SIGTERM] {
            signal_hook::flag::register(signal, Arc::clone(&self.is_interrupted))?;
        }
        Ok(())
    }

    pub(super) fn is_interrupted(&self) -> bool {
        self.is_interrupted.load(Relaxed)
    }

    pub(crate) fn budget(&self) -> Budget {
        let deadline = self.clone();
        Budget::unlimited().cancelled_when(move || deadline.has_passed())
    }

    pub(crate) fn note_progress(&self) {
        self.latest.store(self.started.elapsed().as_secs(), Relaxed);
    }

    fn has_passed(&self) -> bool {
        let patience = Duration::from_secs(self.latest.load(Relaxed)) + LONGEST_WAIT;
        self.is_interrupted() || self.started.elapsed() >= self.timeout.unwrap_or(patience)
    }

    /// What to tell of a `mix` that has ended with fewer puzzles than were `wanted`.
    pub(crate) fn shortfall(&self, mix: &Mix<'_>, wanted: usize) -> Option<String> {
        let reason = match mix.stop {
            _ if mix.found == wanted => return None,
            Some(stop @ Stop::Exhausted) => stop.to_string(),
            _ => self.reason().to_owned(),
        };
        Some(format!("found {} of {wanted} puzzles: {reason}", mix.found))
    }

    fn reason(&self) -> &'static str {
        match self.timeout {
            _ if self.is_interrupted() => "interrupted",
            Some(_) => "the time ran out",
            None => {
                "the time ran out after a minute with no new one; --timeout SECONDS allows longer"
            }
        }
    }
}
