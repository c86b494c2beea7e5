//! The shell: a workbench and a game.
//!
//! The [`console`] reads a line, [`command`] parses it, and the [`shell`] hands it to one of the
//! [`verbs`]. They work on a [`sitting`], which is the library's game and how it is being shown.

mod command;
mod console;
mod editor;
mod help;
mod interrupt;
mod screen;
mod shelf;
mod shell;
mod sitting;
mod storage;
mod verbs;

use anyhow::Result;

use super::exit::Exit;
use super::options::{ChainArgs, ReadArgs};
use console::Console;
use shell::Shell;

const EXAMPLES: &str = "\
Examples:
  pencilmark repl                          open the shell, as `pencilmark` alone does
  pencilmark repl puzzle.sdk               start with a puzzle or a saved game
  pencilmark repl --echo < commands.txt    run a script, and show its commands too

A script has no clock, keeps no game and is offered none. It carries on after an error,
and then ends with status 1.";

/// Play or study puzzles in a shell, or run its commands from a pipe
#[derive(Debug, Default, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// A file, a saved game or a puzzle typed out, to load first
    input: Option<String>,

    /// Print each line of a script before its answer
    #[arg(long)]
    echo: bool,

    #[command(flatten)]
    chain: ChainArgs,

    #[command(flatten)]
    rules: ReadArgs,
}

impl Args {
    pub(crate) fn run(self) -> Result<Exit> {
        let console = Console::open(self.echo)?;
        let mut shell = Shell::new(console, self.chain.engine(), self.rules.read_options());
        match &self.input {
            Some(input) => shell.load(input)?,
            None => shell.greet()?,
        }
        shell.run()
    }
}
