//! Pencilmark's catalogue of Sudoku solving strategies, and its named orders.
//!
//! Chains and nets first find whether, and only then how. One pass over the links follows 128 assumptions at
//! once, one to each bit of a word, and finds every candidate that some chain refutes. That set does not depend on
//! the order of scanning, and is all that grading needs. Only for a step that will be read is its simplest chain
//! traced. Ties go to the step that uncovers the most singles.
//!
//! The solution is a shortcut, never a reason. When it is known its digits are not tried, since nothing
//! refutes them, and the conclusions and the proofs are the same without it.

pub mod shared;

mod als;
mod backtracking;
mod catalogue;
mod chains;
mod clues;
mod exocet;
mod firework;
mod fish;
mod forcing;
mod impossible;
mod interplay;
mod intersections;
mod links;
mod scan;
mod sectors;
mod sieves;
mod single_digit;
mod singles;
mod subsets;
mod uniqueness;
mod wings;
mod words;

pub use catalogue::{classic, human, trial_and_error};
pub use clues::single_clues;
pub use links::cell_list;
