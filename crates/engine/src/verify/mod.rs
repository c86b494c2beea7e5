//! Checks that each step of a trace follows from its proof, and saves traces to be checked later.
//!
//! The [`Checker`] shares no code with the strategies and never sees a solution, so it
//! vouches for a strategy of your own just as it does for a built-in one.
//!
//! ```
//! use pencilmark::{Budget, Engine, Puzzle, verify};
//!
//! let puzzle: Puzzle = "....34....32....".parse()?;
//! let trace = Engine::new().explain(&puzzle.into())?;
//! assert!(verify::trace(&trace)?.fills_grid());
//!
//! let saved = serde_json::to_string(&verify::SavedTrace::from(trace))?;
//! for record in verify::Records::new(saved.as_bytes()) {
//!     assert_eq!(record?.verify(&Budget::unlimited())?.steps(), 12);
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod earlier;
mod record;
mod records;
mod rejection;
mod replay;
mod saved;

pub use pencilmark_check::{Checker, Flaw};

pub use record::Record;
pub use records::Records;
pub use rejection::Rejection;
pub use replay::Report;
pub use saved::SavedTrace;

use pencilmark_core::{Budget, Position, Step, Trace};

use replay::Replay;

/// The version of the trace format that is written.
const VERSION: u32 = 3;

/// Checks every step of `trace`.
///
/// # Errors
/// Names the first step that doesn't follow.
pub fn trace(trace: &Trace) -> Result<Report, Rejection> {
    steps(trace.start(), trace.steps())
}

/// Checks `steps`, each in the position that those before it lead to from `start`.
///
/// # Errors
/// Names the first step that doesn't follow.
pub fn steps(start: &Position, steps: &[Step]) -> Result<Report, Rejection> {
    let mut replay = Replay::new(start, &Budget::unlimited())?;
    for step in steps {
        replay.check(step)?;
        replay.apply(step);
    }
    Ok(replay.finish())
}
