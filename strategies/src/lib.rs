//! Pencilmark's catalogue of Sudoku solving strategies, and its named orders.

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
