//! The break-in: the deduction that opens a variant puzzle.

use pencilmark_core::{Grade, Position, Step};

use crate::{Engine, Error, chains, steps_for_cell};

impl Engine {
    /// The hardest step on the way to the first digit that singles can't place by themselves.
    ///
    /// There is none if singles solve the puzzle, or if only a guess gets past them.
    ///
    /// # Errors
    /// As for [`grade`](Self::grade).
    pub fn break_in(&self, position: &Position) -> Result<Option<Step>, Error> {
        let logic = chains::logic(self.chain());
        let trace = self.clone().with_chain(logic.clone()).explain(position)?;
        let rank = |step: &Step| logic.position(step.strategy());
        let is_single = |step: &Step| {
            let info = rank(step).and_then(|rank| logic.info(rank));
            info.is_some_and(|info| info.grade() == Some(Grade::Easy))
        };
        let past_singles = trace.steps().iter().skip_while(|step| is_single(step));
        let Some(first) = past_singles.flat_map(Step::placements).next() else {
            return Ok(None);
        };
        let needed = steps_for_cell(&trace, first.cell).into_iter();
        Ok(needed.max_by_key(rank))
    }
}
