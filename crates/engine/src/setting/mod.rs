//! A setter's tools: what a draft still allows, what it can spare, and why it is broken.

mod backdoors;
mod candidates;
mod conflict;
pub mod edit;
mod piece;
mod review;
mod suggestions;

use pencilmark_core::{Budget, Halt, Position, Solution};

pub use conflict::Conflict;
pub use piece::Piece;
pub use review::Review;

/// The first `limit` solutions that agree with `position`, or as many as there are.
fn solutions(position: &Position, limit: usize, budget: &Budget) -> Result<Vec<Solution>, Halt> {
    let solutions = pencilmark_search::solutions(position, limit, budget)?;
    // A quick search reports no work of its own, and many of them must still end.
    budget.spend(1000).map(|()| solutions)
}
