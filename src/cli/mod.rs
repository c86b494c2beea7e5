//! The command line: arguments in, records out. All Sudoku knowledge is in the library.
//!
//! A command that reads puzzles opens a `Batch` and gives it a function that runs
//! a job on one puzzle and formats its record. The batch does the rest: reading, threads, order, messages and exit status.

mod args;
mod batch;
mod board;
mod commands;
mod exit;
mod extension;
mod io;
mod options;
mod print;
mod repl;
mod serve;
mod steps;

use std::ffi::OsString;

use clap::Parser;
use exit::Exit;

/// Runs the command on `arguments`, of which the first is its own name, and gives its exit status.
pub fn main(arguments: Vec<OsString>) -> u8 {
    let exit = match args::Cli::parse_from(arguments).run() {
        Ok(exit) => exit,
        Err(error) if io::is_closed_pipe(&error) => Exit::Success,
        Err(error) => {
            io::complain(format_args!("{error:#}"));
            Exit::Unusable
        }
    };
    exit as u8
}
