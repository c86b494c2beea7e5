//! Why a trace fails.

use pencilmark_core::Halt;

use super::Flaw;
use crate::Status;

/// Why a trace was not accepted. Steps are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Rejection {
    /// It is not a trace, or it disagrees with itself about the puzzle.
    #[error("{0}")]
    Malformed(String),
    /// A step can't be read.
    #[error("step {number} can't be read: {cause}")]
    UnreadableStep {
        /// Its place in the trace.
        number: usize,
        /// What is wrong with it.
        cause: String,
    },
    /// A step doesn't follow from its proof.
    #[error("step {number} ({strategy}) fails: {flaw}")]
    FlawedStep {
        /// Its place in the trace.
        number: usize,
        /// The id of the strategy that it names.
        strategy: String,
        /// What the checker found.
        flaw: Flaw,
    },
    /// A step assumes one solution, and the puzzle has none or several.
    #[error(
        "step {number} ({strategy}) assumes one solution, but the puzzle has {}",
        if *is_solvable { "several" } else { "none" }
    )]
    NotUnique {
        /// Its place in the trace.
        number: usize,
        /// The id of the strategy that it names.
        strategy: String,
        /// Whether it has any.
        is_solvable: bool,
    },
    /// The budget stopped the work between two checks.
    #[error("step {number} could not be checked: {halt}")]
    Halted {
        /// The place of the step that was next.
        number: usize,
        /// What stopped it.
        halt: Halt,
    },
}

impl Rejection {
    /// The number of the step at fault. Every step before it follows.
    pub fn step(&self) -> Option<usize> {
        match self {
            Self::Malformed(_) => None,
            Self::UnreadableStep { number, .. }
            | Self::FlawedStep { number, .. }
            | Self::NotUnique { number, .. }
            | Self::Halted { number, .. } => Some(*number),
        }
    }

    /// [`Status::Timeout`] if the trace is undecided, and [`Status::Invalid`] if it is wrong.
    pub fn status(&self) -> Status {
        match self {
            Self::Halted { .. }
            | Self::FlawedStep {
                flaw: Flaw::Undecided { .. },
                ..
            } => Status::Timeout,
            _ => Status::Invalid,
        }
    }
}
