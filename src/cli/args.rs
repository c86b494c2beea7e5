//! The list of commands. Each has its own flags and examples, in its file under `commands/`.

use anyhow::Result;
use clap::{Parser, Subcommand};

use super::exit::Exit;
use super::{commands, repl};

const EXAMPLES: &str = "\
Examples:
  pencilmark                           open the shell
  pencilmark solve puzzles.txt         solve a collection
  pencilmark rate puzzles.txt          grade, Sudoku Explainer rating and minutes
  pencilmark explain --brief one.sdk   how a person would solve it
  pencilmark generate --grade hard     make a puzzle

Exit status:
  0  all is well
  1  a puzzle was invalid, unsolvable, ambiguous, stuck or out of time, or a check failed
  2  wrong usage, or a file that can't be read or written";

/// Solves, rates, explains, generates and plays Sudoku.
#[derive(Debug, Parser)]
#[command(name = "pencilmark", version, after_help = EXAMPLES)]
pub(crate) struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Debug, Subcommand)]
enum Command {
    Solve(commands::solve::Args),
    Count(commands::count::Args),
    Check(commands::check::Args),
    Candidates(commands::candidates::Args),
    Rate(commands::rate::Args),
    Explain(commands::explain::Args),
    Hint(commands::hint::Args),
    Verify(commands::verify::Args),
    Generate(Box<commands::generate::Args>),
    Bench(commands::bench::Args),
    Convert(commands::convert::Args),
    Book(commands::book::Args),
    Language(commands::language::Args),
    Strategies(commands::strategies::Args),
    Repl(repl::Args),
    Serve(super::serve::Args),
    Completions(commands::manual::CompletionsArgs),
    Man(commands::manual::ManArgs),
}

impl Cli {
    pub(crate) fn run(self) -> Result<Exit> {
        let Some(command) = self.command else {
            return repl::Args::default().run();
        };
        match command {
            Command::Solve(args) => args.run(),
            Command::Count(args) => args.run(),
            Command::Check(args) => args.run(),
            Command::Candidates(args) => args.run(),
            Command::Rate(args) => args.run(),
            Command::Explain(args) => args.run(),
            Command::Hint(args) => args.run(),
            Command::Verify(args) => args.run(),
            Command::Generate(args) => args.run(),
            Command::Bench(args) => args.run(),
            Command::Convert(args) => args.run(),
            Command::Book(args) => args.run(),
            Command::Language(args) => args.run(),
            Command::Strategies(args) => args.run(),
            Command::Repl(args) => args.run(),
            Command::Serve(args) => args.run(),
            Command::Completions(args) => args.run(),
            Command::Man(args) => args.run(),
        }
    }
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;

    #[test]
    fn every_command_is_consistent_and_has_examples() {
        Cli::command().debug_assert();
        for command in Cli::command().get_subcommands() {
            let name = command.get_name();
            let help = command.get_after_help().map(ToString::to_string);
            let example = format!("pencilmark {name}");
            assert!(help.is_some_and(|help| help.contains(&example)), "{name}");
        }
    }
}
