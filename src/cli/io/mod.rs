//! Where bytes come from and go to.

mod document;
mod file;
mod journal;
mod output;
mod progress;
mod source;
mod stall;
mod text;

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};

pub(crate) use document::Document;
pub(crate) use journal::Journal;
pub(crate) use output::Output;
pub(crate) use pencilmark_formats::json_line as json;
pub(crate) use progress::Progress;
pub(crate) use source::Source;
pub(crate) use stall::is_stalled_for;
pub(crate) use text::{counted, printable, title, wrap};

/// Writes a line to standard error.
pub(crate) fn tell(message: impl Display) {
    // With standard error gone there is nobody left to tell.
    let line = format!("{message}\n");
    let _ = stall::watched(|| io::stderr().write_all(line.as_bytes()));
}

/// Reports what is no one puzzle's fault.
pub(crate) fn complain(message: impl Display) {
    tell(format_args!("error: {message}"));
}

pub(crate) fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut causes = error
        .chain()
        .filter_map(|cause| cause.downcast_ref::<io::Error>());
    causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}

/// Goes on even if another thread panicked with the lock, so that the run can still end.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The keys that end what is typed at a terminal.
pub(crate) const END_OF_INPUT: &str = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
