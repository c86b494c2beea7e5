//! Why a trace fails.

use crate::Status;

/// Why a trace was not accepted.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct Rejection {
    /// The number of the step at fault, from 1. Every step before it follows.
    /// There is none if this is not a trace, or it disagrees with itself about the puzzle.
    pub step: Option<usize>,
    /// [`Status::Timeout`] if the trace is undecided, and [`Status::Invalid`] if it is wrong.
    pub status: Status,
    cause: String,
}

impl Rejection {
    /// Of the trace as a whole.
    pub fn malformed(cause: impl ToString) -> Self {
        Self {
            step: None,
            status: Status::Invalid,
            cause: cause.to_string(),
        }
    }

    pub(super) fn of_step(number: usize, status: Status, what: String) -> Self {
        Self {
            step: Some(number),
            status,
            cause: format!("step {number} {what}"),
        }
    }
}
