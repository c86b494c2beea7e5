//! Times a run without the spells in which another program had the processor.
//!
//! The wall clock also counts those spells, and the process's own clock also counts its other
//! threads. Each can only overstate, so the lesser of the two is the better reading.

use std::sync::LazyLock;
use std::time::{Duration, Instant};

pub(super) struct Stopwatch {
    processor: Option<Duration>,
    wall: Instant,
}

impl Stopwatch {
    pub(super) fn start() -> Self {
        Self {
            processor: IS_FINE_GRAINED.then(processor_time).flatten(),
            wall: Instant::now(),
        }
    }

    pub(super) fn stop(self) -> Duration {
        let wall = self.wall.elapsed();
        let used = self
            .processor
            .and_then(|began| processor_time()?.checked_sub(began));
        used.map_or(wall, |used| used.min(wall))
    }
}

/// Some systems advance the process's clock only in long ticks, which would understate short runs.
static IS_FINE_GRAINED: LazyLock<bool> = LazyLock::new(|| {
    let readings: [_; 8] = std::array::from_fn(|_| processor_time());
    readings.is_sorted_by(|earlier, later| earlier < later)
});

#[cfg(unix)]
fn processor_time() -> Option<Duration> {
    use rustix::time::{ClockId, clock_gettime};
    clock_gettime(ClockId::ProcessCPUTime).try_into().ok()
}

#[cfg(not(unix))]
fn processor_time() -> Option<Duration> {
    None
}
