//! The search for every size and rule: conflict-driven clause learning over candidates.
//!
//! Each candidate is a variable. Cells and houses are groups with exactly one true member, kept
//! as bit masks, and clues narrow their cells and say why only when asked.
//! Each dead end teaches a clause. The clauses are about candidates alone, so they
//! are also the lemmas of a proof that the checker can follow. After each solution the last guess is
//! reversed, so memory does not grow with a count.

mod backtracker;
mod choose;
mod clauses;
mod condition;
mod explain;
mod formula;
mod journal;
mod learn;
mod letters;
mod literal;
mod model;
mod propagate;
mod random;
mod schedule;
mod solver;
mod trail;

pub use backtracker::Backtracker;
pub(crate) use random::random_solution;
pub(crate) use solver::Solver;
