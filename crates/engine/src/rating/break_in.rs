//! The break-in: the deduction that opens a variant puzzle.

use pencilmark_core::{Position, Step};

use crate::engine::{Replay, break_in};
use crate::{Engine, Error};

impl Engine {
    /// The step of the [story](Self::story) that opens the puzzle: the hardest on the way to the first
    /// digit that takes more than one clue at a time. If no early digit does, it is the first step
    /// that does more than restate a rule.
    ///
    /// There is none if singles solve the puzzle, or if only a guess gets past them.
    ///
    /// # Errors
    /// As for [`grade`](Self::grade).
    pub fn break_in(&self, position: &Position) -> Result<Option<Step>, Error> {
        let story = self.story(&self.explain(position)?);
        Ok(break_in(&Replay::new(self), position, &story).cloned())
    }
}
