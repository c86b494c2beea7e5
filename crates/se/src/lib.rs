//! The Sudoku Explainer scale: its techniques as a [`chain`], and its numbers from a [`Rater`].
//!
//! The scale rates a puzzle by one particular solving path, so each finder here meets its
//! instances in the scale's order. Rating and explaining use the same finders, and a
//! deduction becomes words and a proof only when a step is wanted.
//!
//! ```
//! use pencilmark_core::{Budget, Position, Puzzle};
//! use pencilmark_se::Rater;
//!
//! let puzzle: Puzzle =
//!     "7.8..6...1.6..59..3....862.4..792...............581..2.638....4..76..3.8...2..7.1".parse()?;
//! let start = Position::from(puzzle);
//! let solution = pencilmark_search::random_solution(&start, 0, &Budget::unlimited())?.unwrap();
//! assert_eq!(Rater::new(&solution).rate(&start)?.er().to_string(), "4.2");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// A guide to the modules, from the top down:
//
// rater, preset     walk the path: for the numbers alone, or as a chain of strategies
// downhill          spares the rater the end of a path
// technique         the order in which the finders are tried
// patterns, chains  the finders, which report a `deduction`
// explain, title    a deduction in words with a proof, and its name in `serate`
// board, layout     the position and the grid, indexed the way that the scale scans them
//
// The scale rates the first derivation that its search meets, not the shortest. So the finders keep its
// order, where the catalogue's have another, and gain their speed from filters that can't change the winner.
mod chains;
mod changes;
mod convert;
mod deduction;
mod downhill;
mod explain;
mod layout;
mod meter;
mod patterns;
mod preset;
mod rater;
mod ratings;
mod sheet;
mod technique;
mod title;

pub use preset::chain;
pub use rater::{Rater, Unrated};
pub use ratings::Ratings;
