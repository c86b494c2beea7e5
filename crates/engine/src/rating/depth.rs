//! The trial-and-error depth: how deep trials must nest to solve a puzzle.

use pencilmark_core::{Driver, Outcome, Pace, Position};

use crate::engine::classic_solution;
use crate::{Engine, Error};

impl Engine {
    /// The trial-and-error depth of a classic 9×9 puzzle, from `position` on.
    ///
    /// It is 0 if singles solve the puzzle, and `n + 1` if it takes trials that are refuted at depth
    /// `n`. No known puzzle of givens is deeper than 3. The engine's strategies play no part.
    ///
    /// ```
    /// let puzzle: pencilmark::Puzzle =
    ///     "3..5..2..1..67..9..62..9.........1.3........5....3146.7..12..54..........5...362.".parse()?;
    /// assert_eq!(pencilmark::Engine::new().depth(&puzzle.into())?, 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As for [`grade`](Self::grade), or if the puzzle is not classic 9×9.
    pub fn depth(&self, position: &Position) -> Result<usize, Error> {
        let budget = self.fresh_budget();
        let solution = classic_solution(position, &budget)?;
        let chain = pencilmark_strategies::trial_and_error(position.size().cell_count());
        let driver = Driver::new(&chain)
            .budget(&budget)
            .unique_solution(&solution);
        let run = driver.run(position, Pace::AllAtOnce);
        if let Outcome::Halted(halt) = run.outcome() {
            return Err(halt.into());
        }
        let reached = chain.infos().take(run.hardest().map_or(0, |last| last + 1));
        Ok(reached.filter(|info| !info.is_single()).count())
    }
}
