use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

/// Why work stopped early.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub enum Halt {
    /// The budget's work limit was reached.
    #[error("the work budget ran out")]
    OutOfWork,
    /// The budget's cancel test said so.
    #[error("the time ran out")]
    Cancelled,
}

/// A limit on work, and a way to cancel it. Threads can share one.
///
/// Work is counted rather than timed, so a limit gives the same result on every machine.
/// A unit is roughly ten nanoseconds of search.
///
/// ```
/// use std::time::{Duration, Instant};
/// use pencilmark_core::Budget;
///
/// let deadline = Instant::now() + Duration::from_secs(5);
/// let budget = Budget::unlimited().cancelled_when(move || Instant::now() >= deadline);
/// assert!(budget.spend(100).is_ok());
/// ```
pub struct Budget {
    limit: u64,
    spent: AtomicU64,
    cancel: Option<Arc<dyn Fn() -> bool + Send + Sync>>,
    cancelled: AtomicBool,
    pub(super) is_thorough: bool,
}

impl Budget {
    /// The cancel test may read a clock, so it is asked only once in this much work.
    const POLL_INTERVAL: u64 = 1 << 13;

    /// No limit.
    pub const fn unlimited() -> Self {
        Self::of(u64::MAX)
    }

    /// At most `units` of work.
    pub const fn of(units: u64) -> Self {
        Self {
            limit: units,
            spent: AtomicU64::new(0),
            cancel: None,
            cancelled: AtomicBool::new(false),
            is_thorough: false,
        }
    }

    /// Also stops once `test` returns true, as for a deadline or Ctrl-C.
    #[must_use]
    pub fn cancelled_when(mut self, test: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        self.cancel = Some(Arc::new(test));
        self
    }

    /// Lets every strategy finish every scan, where a driver would [hurry](crate::Run::has_searched_early).
    #[must_use]
    pub fn thorough(mut self) -> Self {
        self.is_thorough = true;
        self
    }

    /// A fresh budget of at most `units`, and no more than is left of this one, that is cancelled with it.
    #[must_use]
    pub fn portion(&self, units: u64) -> Self {
        Self {
            cancel: self.cancel.clone(),
            is_thorough: self.is_thorough,
            ..Self::of(units.min(self.limit.saturating_sub(self.spent())))
        }
    }

    /// Counts `units` of work.
    ///
    /// # Errors
    /// If the work should stop. From then on it always should.
    #[inline]
    pub fn spend(&self, units: u64) -> Result<(), Halt> {
        let before = self.spent.fetch_add(units, Relaxed);
        if before / Self::POLL_INTERVAL != before.wrapping_add(units) / Self::POLL_INTERVAL {
            return self.check();
        }
        self.halt().map_or(Ok(()), Err)
    }

    /// Asks the cancel test now.
    ///
    /// # Errors
    /// If the work should stop.
    pub fn check(&self) -> Result<(), Halt> {
        if self.cancel.as_ref().is_some_and(|test| test()) {
            self.cancelled.store(true, Relaxed);
        }
        self.halt().map_or(Ok(()), Err)
    }

    /// Why the work was told to stop, if it was.
    #[inline]
    pub fn halt(&self) -> Option<Halt> {
        if self.cancelled.load(Relaxed) {
            Some(Halt::Cancelled)
        } else {
            (self.spent() > self.limit).then_some(Halt::OutOfWork)
        }
    }

    /// The work counted so far.
    #[inline]
    pub fn spent(&self) -> u64 {
        self.spent.load(Relaxed)
    }
}

impl Default for Budget {
    fn default() -> Self {
        Self::unlimited()
    }
}

impl fmt::Debug for Budget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Budget")
            .field("limit", &self.limit)
            .field("spent", &self.spent)
            .finish_non_exhaustive()
    }
}
