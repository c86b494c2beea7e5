//! Pictures of puzzles and steps, and books of puzzles.
//!
//! Most programs want the `pencilmark` crate, which re-exports what they need of this.

#[cfg(feature = "pdf")]
pub mod book;
mod language;
pub mod render;
