//! Checks on large puzzle collections, which live outside the repository.
//!
//! `PENCILMARK_DATA=FOLDER cargo test --release --test data -- --ignored`
#![cfg(feature = "cli")]

mod explain;
mod ratings;
mod speed;
#[path = "../support/mod.rs"]
mod support;

mod bench;
mod deductions;
mod experts;
mod formats;
mod generate;
mod interplay;
mod links;
mod parallel;
mod pictures;
mod practice;
mod print;
mod se;
mod story;
mod techniques;
mod variants;
