//! Why a request has no answer, in one shape for every front end.

use pencilmark_core::{Cell, Doubt, Halt};
use pencilmark_engine::game::SaveError;
use pencilmark_engine::{Error, Status};
use serde::Serialize;

use crate::Heading;

/// Why a call has no reply. In JSON it is `error`, with any `status`, `warnings`, `unread` and `doubtful`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[error("{error}")]
pub struct Failure {
    error: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(with = "crate::tests::Status"))]
    status: Option<Status>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    warnings: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    unread: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, schemars(with = "Vec<String>"))]
    doubtful: Vec<Cell>,
}

impl Failure {
    /// A failure that is no puzzle's fault.
    pub fn bad_request(error: impl ToString) -> Self {
        Self {
            error: error.to_string(),
            status: None,
            warnings: Vec::new(),
            unread: Vec::new(),
            doubtful: Vec::new(),
        }
    }

    /// What the command line would call it, if the trouble is with the puzzle or the time.
    /// It is `None` if the request itself is malformed.
    pub fn status(&self) -> Option<Status> {
        self.status
    }

    pub(crate) fn of_puzzle(status: Status, error: impl ToString) -> Self {
        Self {
            status: Some(status),
            ..Self::bad_request(error)
        }
    }

    pub(crate) fn none_in_time() -> Self {
        let error = "no such puzzle turned up in time: try an easier grade or another grid";
        Self::of_puzzle(Status::Timeout, error)
    }
}

impl From<Heading> for Failure {
    fn from(heading: Heading) -> Self {
        let error = heading.error.unwrap_or_default();
        Self {
            warnings: heading.warnings,
            unread: heading.unread,
            doubtful: heading.doubtful,
            ..Self::of_puzzle(heading.status, error)
        }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let failure = Self::of_puzzle(error.status(), &error);
        match error {
            Error::Unread(unread) => Self { unread, ..failure },
            Error::Unsure(doubts) => Self {
                doubtful: Doubt::cells_of(&doubts),
                ..failure
            },
            _ => failure,
        }
    }
}

impl From<Halt> for Failure {
    fn from(halt: Halt) -> Self {
        Self::of_puzzle(Status::Timeout, halt)
    }
}

impl From<SaveError> for Failure {
    fn from(error: SaveError) -> Self {
        match error {
            SaveError::Halted(halt) => halt.into(),
            error => Self::of_puzzle(Status::Invalid, error),
        }
    }
}
