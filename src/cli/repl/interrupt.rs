//! Ctrl-C stops the command that is running, and keeps the shell.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};

use pencilmark_core::Budget;
use signal_hook::consts::SIGINT;

static IS_PENDING: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

pub(super) fn listen() -> io::Result<()> {
    signal_hook::flag::register(SIGINT, IS_PENDING.clone()).map(drop)
}

pub(super) fn is_pending() -> bool {
    IS_PENDING.load(Relaxed)
}

pub(super) fn clear() {
    IS_PENDING.store(false, Relaxed);
}

/// A budget that lasts until Ctrl-C.
pub(super) fn budget() -> Budget {
    Budget::unlimited().cancelled_when(is_pending)
}
