//! The command's description of itself, for shells and for `man`.

use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result};
use clap::CommandFactory;
use clap_complete::Shell;
use pencilmark_formats::atomic;

use crate::cli::args::Cli;
use crate::cli::exit::Exit;
use crate::cli::io::Output;

const COMPLETIONS_EXAMPLES: &str = "\
Examples:
  pencilmark completions bash > ~/.local/share/bash-completion/completions/pencilmark
  pencilmark completions fish > ~/.config/fish/completions/pencilmark.fish";

const MAN_EXAMPLES: &str = "\
Examples:
  pencilmark man | man -l -
  pencilmark man --dir ~/.local/share/man/man1";

/// Print the completion script for a shell
#[derive(Debug, clap::Args)]
#[command(after_help = COMPLETIONS_EXAMPLES)]
pub(crate) struct CompletionsArgs {
    shell: Shell,
}

impl CompletionsArgs {
    pub(crate) fn run(self) -> Result<Exit> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "pencilmark", &mut script);
        Output::Stdout.put(&script)?;
        Ok(Exit::Success)
    }
}

/// Print the man page
#[derive(Debug, clap::Args)]
#[command(after_help = MAN_EXAMPLES)]
pub(crate) struct ManArgs {
    /// Instead, write it and a page for each command into this folder
    #[arg(long, value_name = "FOLDER")]
    dir: Option<PathBuf>,
}

fn write_pages(folder: &Path) -> io::Result<()> {
    let mut command = Cli::command().disable_help_subcommand(true);
    command.build();
    for command in command.get_subcommands().chain([&command]) {
        let (man, mut page) = (clap_mangen::Man::new(command.clone()), Vec::new());
        man.render(&mut page)?;
        atomic::write(&folder.join(man.get_filename()), &page)?;
    }
    Ok(())
}

impl ManArgs {
    pub(crate) fn run(self) -> Result<Exit> {
        if let Some(folder) = &self.dir {
            fs::create_dir_all(folder)
                .and_then(|()| write_pages(folder))
                .with_context(|| format!("can't write to {}", folder.display()))?;
        } else {
            let mut page = Vec::new();
            clap_mangen::Man::new(Cli::command()).render(&mut page)?;
            Output::Stdout.put(&page)?;
        }
        Ok(Exit::Success)
    }
}
