//! How hard a puzzle is, on four scales: a grade, the Sudoku Explainer rating, minutes, and the depth of trial and error.

pub mod se;

mod break_in;
mod depth;
mod difficulty;
mod grade;
mod minutes;
mod profile;
mod scores;

pub use difficulty::Difficulty;
pub use grade::Grading;
pub(crate) use minutes::effort;
pub use minutes::{Term, Workload};
pub use profile::{Point, Profile};
pub use scores::{Key, Scale, Scores};
