//! Tests that run the `pencilmark` command.
#![cfg(feature = "cli")]

#[path = "../support/mod.rs"]
mod support;

mod bench;
mod book;
mod bulk;
mod coach;
mod convert;
mod explain;
mod faults;
mod flags;
mod front_ends;
mod generate;
mod lessons;
mod links;
mod manual;
mod output;
mod photos;
mod pictures;
mod print;
mod rate;
mod readme;
mod repl;
mod serve;
mod setting;
mod solve;
mod terminal;
mod variants;
mod verify;
mod workbooks;
mod writing;
