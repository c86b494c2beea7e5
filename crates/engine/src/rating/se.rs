//! The Sudoku Explainer scale, 1.0 to 11.9, for classic 9×9 puzzles.
//!
//! [`Engine::rate_se`] rates any position. Where the solution is known already, as in a
//! generator, a [`Rater`] saves proving it again and can give up at a ceiling:
//!
//! ```
//! use pencilmark::rating::se::Rater;
//! use pencilmark::{Position, Puzzle};
//!
//! let puzzle: Puzzle =
//!     "7.8..6...1.6..59..3....862.4..792...............581..2.638....4..76..3.8...2..7.1".parse()?;
//! let solution = pencilmark::solve(&puzzle)?;
//! let (rater, start) = (Rater::new(&solution), Position::from(puzzle));
//! assert!(rater.rate_up_to(&start, "4.2".parse()?)?.is_some());
//! assert!(rater.rate_up_to(&start, "4.1".parse()?)?.is_none());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub use pencilmark_se::{Rater, Ratings, Unrated};

use pencilmark_core::Position;

use crate::engine::classic_solution;
use crate::{Engine, Error};

impl Engine {
    /// ER, EP and ED on the Sudoku Explainer scale, from `position` on.
    ///
    /// The scale has its own techniques, so the engine's chain plays no part. Its budget does.
    ///
    /// ```
    /// use pencilmark::{Engine, Puzzle};
    ///
    /// let puzzle: Puzzle =
    ///     "7.8..6...1.6..59..3....862.4..792...............581..2.638....4..76..3.8...2..7.1".parse()?;
    /// let ratings = Engine::new().rate_se(&puzzle.into())?;
    /// assert_eq!(ratings.er().to_string(), "4.2");
    /// assert_eq!(ratings.er_technique(), "XY-Wing");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the puzzle is not classic 9×9 or has no single solution, if the position
    /// departs from that solution, or if the budget stops the work.
    pub fn rate_se(&self, position: &Position) -> Result<Ratings, Error> {
        let budget = self.fresh_budget();
        let solution = classic_solution(position, &budget)?;
        Ok(Rater::new(&solution).budget(&budget).rate(position)?)
    }
}

impl From<Unrated> for Error {
    fn from(unrated: Unrated) -> Self {
        match unrated {
            Unrated::Halted(halt) => Self::Halted(halt),
            _ => Self::NotClassic,
        }
    }
}
