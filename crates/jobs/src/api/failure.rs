//! Every error that a route gives, in one shape.

use pencilmark_core::{Halt, Symbols};
use pencilmark_engine::game::SaveError;
use pencilmark_engine::{Error, Status};
use serde::Serialize;

/// Why a call has no reply. In JSON it is `error`, with any `status` and `warnings`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[error("{error}")]
pub struct Failure {
    error: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    status: Option<Status>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    warnings: Vec<String>,
}

impl Failure {
    /// What the command line would call it, if the trouble is with the puzzle or the time.
    /// It is `None` if the request itself is malformed.
    pub fn status(&self) -> Option<Status> {
        self.status
    }

    pub(super) fn bad_request(error: impl ToString) -> Self {
        Self {
            error: error.to_string(),
            status: None,
            warnings: Vec::new(),
        }
    }

    pub(super) fn of_puzzle(status: Status, error: impl ToString) -> Self {
        Self {
            error: error.to_string(),
            status: Some(status),
            warnings: Vec::new(),
        }
    }

    pub(super) fn none_in_time() -> Self {
        let error = "no such puzzle turned up in time: try an easier grade or another grid";
        Self::of_puzzle(Status::Timeout, error)
    }

    /// Goes on to say what was left unread, which may be why the puzzle seems to be broken.
    pub(super) fn despite(mut self, warnings: &[String]) -> Self {
        if self.status != Some(Status::Timeout) {
            self.error
                .extend(warnings.iter().flat_map(|warning| ["; ", warning]));
        }
        self.warnings = warnings.to_vec();
        self
    }

    pub(super) fn of_engine(error: &Error, symbols: &Symbols) -> Self {
        Self::of_puzzle(error.status(), error.sentence().render(symbols))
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
