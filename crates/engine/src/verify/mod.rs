//! Checks that each step of a trace follows from its proof, and saves traces to be checked later.
//!
//! The [`Checker`] shares no code with the strategies and never sees a solution, so it
//! vouches for a strategy of your own just as it does for a built-in one.

mod earlier;
mod names;
mod reader;
mod rejection;
mod replay;
mod saved;
mod unchecked;

pub use pencilmark_check::{Checker, Flaw};

pub use reader::TraceReader;
pub use rejection::Rejection;
pub use replay::Report;
pub use saved::{Answers, SavedTrace};
pub use unchecked::UncheckedTrace;

use pencilmark_core::{Budget, Trace};

use replay::Replay;

/// The version of the trace format that is written.
const VERSION: u32 = 3;

/// Checks every step of `trace`.
///
/// ```
/// use pencilmark::{ Engine, Puzzle, verify};
///
/// let puzzle: Puzzle = "....34....32....".parse()?;
/// let trace = Engine::new().explain(&puzzle.into())?;
/// assert!(verify::trace(&trace)?.fills_grid());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// Names the first step that doesn't follow.
pub fn trace(trace: &Trace) -> Result<Report, Rejection> {
    let mut replay = Replay::new(trace.start(), &Budget::unlimited())?;
    for step in trace.steps() {
        replay.check(step)?;
        replay.apply(step);
    }
    Ok(replay.finish())
}
