//! What Pencilmark does with puzzles: an [`Engine`] solves, explains and rates them, and the
//! modules build on it.
//!
//! Most programs want the `pencilmark` crate, which re-exports what they need of this.

pub mod bench;
pub mod chains;
pub mod equivalence;
pub mod game;
pub mod generate;
pub mod rating;
pub mod setting;
pub mod strategies;
pub mod verify;

mod catalogue;
mod engine;
mod lesson;
mod symmetry;

pub use catalogue::{
    UnknownStrategy, catalogue, is_single, parse_chain, strategy_info, strategy_name,
};
pub use engine::{
    Engine, Error, Hint, HintLevel, Mistake, Repair, Status, brief, forum_notation, ranked_repairs,
    solve, steps_for_cell,
};
pub use lesson::{Lesson, lesson};
pub use symmetry::{Symmetry, UnknownSymmetry};
