//! A setter's tools: what a draft still allows, what it can spare, and why it is broken.
//!
//! ```
//! use pencilmark::{Cell, Engine, Puzzle};
//!
//! let draft: Puzzle = "12343412.1.3.3.1".parse()?;
//! let candidates = Engine::new().true_candidates(&draft)?;
//! assert_eq!(candidates.of(Cell::new(2, 0)).len(), 2);
//!
//! let review = Engine::new().review(&draft);
//! assert_eq!(review.suggestions.map(|givens| givens.len()), Some(1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod backdoors;
mod candidates;
mod conflict;
pub mod edit;
mod piece;
mod review;
mod suggestions;

use pencilmark_core::{Budget, Halt, Position, Solution};

pub use candidates::TrueCandidates;
pub use conflict::Conflict;
pub use piece::Piece;
pub use review::Review;

/// The first `limit` solutions that agree with `position`, or as many as there are.
fn solutions(position: &Position, limit: usize, budget: &Budget) -> Result<Vec<Solution>, Halt> {
    let solutions = pencilmark_search::solutions(position, limit, budget)?;
    // A quick search reports no work of its own, and many of them must still end.
    budget.spend(1000).map(|()| solutions)
}
