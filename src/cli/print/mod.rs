//! What `convert`, `generate` and `book` share: writing puzzles as text, books and pictures.

mod album;
mod book;
mod lettering;
mod picture;
mod sheet;

use anyhow::{Result, bail};
use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use pencilmark_formats::{Format, Writer};
use pencilmark_jobs::Medium;

pub(crate) use book::{Binder, BookArgs, LayoutArgs};
pub(crate) use lettering::{Lettering, needs_a_font};
pub(crate) use sheet::{Leaf, Press, Sheet};

use super::options::RunArgs;

#[derive(Debug, Args)]
pub(crate) struct PrintArgs {
    /// [default: by the extension of --output, or else line]
    #[arg(long, value_parser = media(), help_heading = None)]
    format: Option<Medium>,
    /// Write the digits alone, where a format would state the rules or refuse the puzzle for them.
    /// A link or iss keeps the rules that it can state
    #[arg(long, help_heading = None)]
    drop_rules: bool,

    #[command(flatten)]
    book: BookArgs,

    #[command(flatten)]
    picture: picture::PictureArgs,

    #[command(flatten)]
    lettering: Lettering,

    /// Draw the lines of variants in their usual colours, and not in grey
    #[arg(long, alias = "color", help_heading = "Book or picture")]
    colour: bool,
}

impl PrintArgs {
    pub(crate) fn medium(&self, command: &str, run: &RunArgs) -> Result<Option<Medium>> {
        if self.format.is_some() {
            return Ok(self.format);
        }
        let all = Vec::from_iter(Medium::all());
        let names = Vec::from_iter(all.iter().map(|medium| medium.id()));
        Ok(run.implied(command, &names)?.map(|place| all[place]))
    }

    pub(crate) fn draws_solution(&self) -> bool {
        self.picture.solution || self.picture.solution_output.is_some()
    }

    /// Fails if a flag was given that `medium` has no use for.
    fn refuse_idle_flags(&self, medium: Medium) -> Result<()> {
        use Medium::{Pdf, Png, Svg, Text};
        let is_link = matches!(medium, Text(Format::Fpuzzles | Format::Sudokupad));
        let is_text = matches!(medium, Text(_));
        refuse_idle(
            &self.book.credit_flags(),
            is_link || medium == Pdf,
            "pdf, sudokupad or fpuzzles",
        )?;
        refuse_idle(&self.book.layout_flags(), medium == Pdf, "pdf")?;
        refuse_idle(
            &self.picture.flags(),
            matches!(medium, Svg | Png),
            "svg or png",
        )?;
        self.lettering.refuse_idle_flags(medium)?;
        refuse_idle(&[("colour", self.colour)], !is_text, "pdf, svg or png")?;
        refuse_idle(
            &[("drop-rules", self.drop_rules)],
            is_text,
            "line, or another of text",
        )
    }

    fn writer(&self, format: Format) -> Writer {
        let writer =
            Writer::new(format).with_credits(self.book.title.clone(), self.book.author.clone());
        if self.drop_rules {
            writer.dropping_rules()
        } else {
            writer
        }
    }
}

/// Fails if one of `flags` was given, though it has no use but in these `formats`.
fn refuse_idle(flags: &[(&str, bool)], has_use: bool, formats: &str) -> Result<()> {
    match flags.iter().find(|(_, is_given)| *is_given && !has_use) {
        Some((flag, _)) => bail!("--{flag} needs --format {formats}"),
        None => Ok(()),
    }
}

fn media() -> impl TypedValueParser<Value = Medium> {
    let value = |medium: Medium| PossibleValue::new(medium.id()).help(medium.summary());
    let names = PossibleValuesParser::new(Medium::all().map(value));
    names.map(|name| Medium::named(&name).expect("it is one of those listed"))
}
