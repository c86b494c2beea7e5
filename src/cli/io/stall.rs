//! Notices a write that does not return, as into a pipe that nobody reads.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

/// Counts the starts and the ends of writes, so it is odd during one.
static TURNS: AtomicU64 = AtomicU64::new(0);

pub(super) fn watched<T>(write: impl FnOnce() -> T) -> T {
    TURNS.fetch_add(1, Relaxed);
    let written = write();
    TURNS.fetch_add(1, Relaxed);
    written
}

/// Waits for `time`, and says whether one write took all of it.
pub(crate) fn is_stalled_for(time: Duration) -> bool {
    let before = TURNS.load(Relaxed);
    thread::sleep(time);
    before % 2 == 1 && TURNS.load(Relaxed) == before
}
