use anyhow::{Context, Result};
use clap::builder::PossibleValuesParser;
use pencilmark_draw::render::Language;

use crate::cli::exit::Exit;
use crate::cli::io::Output;

const EXAMPLES: &str = "\
Examples:
  pencilmark language en > it.ftl      then translate it, and give --language it.ftl";

/// Print the words of books and pictures, as a file of translations to start from
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[arg(value_parser = PossibleValuesParser::new(Language::TAGS), ignore_case = true)]
    language: String,
}

impl Args {
    pub(crate) fn run(self) -> Result<Exit> {
        let file = Language::file_of(&self.language).context("there is no such language")?;
        Output::Stdout.put(file.as_bytes())?;
        Ok(Exit::Success)
    }
}
