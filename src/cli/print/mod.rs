//! What `convert` and `generate` share: writing puzzles as text, books and pictures.

mod book;
mod picture;
mod sheet;

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use pencilmark_draw::render::Font;
use pencilmark_formats::{Format, Writer};
use pencilmark_jobs::Medium;

pub(crate) use sheet::{Leaf, Press, Sheet};

use super::options::RunArgs;

/// No font of a living script is larger.
const LARGEST_FONT_IN_MB: u64 = 64;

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
    book: book::BookArgs,

    #[command(flatten)]
    picture: picture::PictureArgs,

    /// A .ttf or .otf file for a PDF or a PNG [default: Noto Sans]
    #[arg(long, value_name = "FILE", help_heading = "Book or picture")]
    font: Option<PathBuf>,

    /// Its bold companion, for headings and the givens of solutions
    #[arg(long, value_name = "FILE", requires = "font")]
    #[arg(help_heading = "Book or picture")]
    bold_font: Option<PathBuf>,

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
        let refuse = |flags: &[(&str, bool)], has_use: bool, formats: &str| match flags
            .iter()
            .find(|(_, is_given)| *is_given && !has_use)
        {
            Some((flag, _)) => Err(anyhow!("--{flag} needs --format {formats}")),
            None => Ok(()),
        };
        let is_link = matches!(medium, Text(Format::Fpuzzles | Format::Sudokupad));
        let is_text = matches!(medium, Text(_));
        refuse(
            &self.book.credit_flags(),
            is_link || medium == Pdf,
            "pdf, sudokupad or fpuzzles",
        )?;
        refuse(&self.book.layout_flags(), medium == Pdf, "pdf")?;
        refuse(
            &self.picture.flags(),
            matches!(medium, Svg | Png),
            "svg or png",
        )?;
        refuse(
            &[("font", self.font.is_some())],
            matches!(medium, Pdf | Png),
            "pdf or png",
        )?;
        refuse(&[("colour", self.colour)], !is_text, "pdf, svg or png")?;
        refuse(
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

    fn font(&self) -> Result<Font> {
        let unusable = |path: &Path| format!("can't use the font {}", path.display());
        let Some(path) = &self.font else {
            return Ok(Font::default());
        };
        let regular = read_font(path).and_then(|file| Ok(Font::new(file)?));
        let regular = regular.with_context(|| unusable(path))?;
        let Some(path) = &self.bold_font else {
            return Ok(regular);
        };
        let both = read_font(path).and_then(|file| Ok(regular.with_bold(file)?));
        both.with_context(|| unusable(path))
    }
}

fn media() -> impl TypedValueParser<Value = Medium> {
    let value = |medium: Medium| PossibleValue::new(medium.id()).help(medium.summary());
    let names = PossibleValuesParser::new(Medium::all().map(value));
    names.map(|name| Medium::named(&name).expect("it is one of those listed"))
}

fn read_font(path: &Path) -> Result<Vec<u8>> {
    let (most, mut file) = (LARGEST_FONT_IN_MB << 20, Vec::new());
    let length = File::open(path)?.take(most + 1).read_to_end(&mut file)?;
    ensure!(length as u64 <= most, "it is over {LARGEST_FONT_IN_MB} MB");
    Ok(file)
}

/// What to tell a user whose `text` is more than `font` can print.
fn missing_letters(font: &Font, what: &str, text: &str, outcome: &str) -> Option<String> {
    (!font.can_print(text)).then(|| {
        format!("the font lacks some letters of the {what}, so {outcome}; --font takes another")
    })
}
