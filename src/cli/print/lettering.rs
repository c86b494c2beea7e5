//! The language and the fonts of a book or a picture.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Error, Result, anyhow, ensure};
use clap::Args;
use pencilmark_draw::render::{Font, FontError, Language, MissingLetter};
use pencilmark_jobs::Medium;

use super::refuse_idle;
use crate::cli::io::{Document, counted, tell};

/// No font of a living script is larger.
const LARGEST_FONT_IN_MB: u64 = 64;

#[derive(Debug, Args)]
pub(crate) struct Lettering {
    /// en, de, es, fr, or a file of translations such as `pencilmark language` prints [default: en]
    #[arg(long, value_name = "TAG|FILE", help_heading = "Book or picture")]
    language: Option<PathBuf>,

    /// A .ttf or .otf file for a PDF or a PNG. Repeat it for letters that the first lacks [default: Noto Sans]
    #[arg(long, value_name = "FILE", help_heading = "Book or picture")]
    font: Vec<PathBuf>,

    /// Its bold companion, for headings and the givens of solutions
    #[arg(long, value_name = "FILE", requires = "font")]
    #[arg(help_heading = "Book or picture")]
    bold_font: Vec<PathBuf>,
}

impl Lettering {
    /// With what it leaves open taken from `other`.
    pub(crate) fn or(mut self, other: Self) -> Self {
        if self.font.is_empty() {
            (self.font, self.bold_font) = (other.font, other.bold_font);
        }
        self.language = self.language.or(other.language);
        self
    }

    /// Fails if a flag was given that `medium` has no use for.
    pub(crate) fn refuse_idle_flags(&self, medium: Medium) -> Result<()> {
        let has_letters = matches!(medium, Medium::Pdf | Medium::Png);
        let is_drawn = has_letters || medium == Medium::Svg;
        refuse_idle(
            &[("font", !self.font.is_empty())],
            has_letters,
            "pdf or png",
        )?;
        refuse_idle(
            &[("language", self.language.is_some())],
            is_drawn,
            "pdf, svg or png",
        )
    }

    pub(crate) fn language(&self) -> Result<Language> {
        let Some(path) = &self.language else {
            return Ok(Language::default());
        };
        if let Some(language) = path.to_str().and_then(Language::named) {
            return Ok(language);
        }
        let (name, tags) = (path.display(), Language::TAGS.join(", "));
        ensure!(
            path.exists(),
            "the language {name} is not a file, nor one of {tags}"
        );
        let language = Language::from_fluent(&Document::read(path)?.text);
        let language =
            language.map_err(|error| anyhow!("{name}:{}: {}", error.line, error.cause))?;
        if let lacking @ [first, ..] = &language.untranslated()[..] {
            let count = counted(lacking.len(), "message");
            tell(format_args!(
                "warning: {name} leaves {count} in English, such as {first:?}"
            ));
        }
        Ok(language)
    }

    pub(crate) fn font(&self) -> Result<Font> {
        let regular = with_files(Font::default(), &self.font, Font::or)?;
        with_files(regular, &self.bold_font, Font::with_bold)
    }
}

fn with_files(
    font: Font,
    paths: &[PathBuf],
    add: fn(Font, Vec<u8>) -> Result<Font, FontError>,
) -> Result<Font> {
    paths.iter().try_fold(font, |font, path| {
        let font = read_font(path).and_then(|file| Ok(add(font, file)?));
        font.with_context(|| format!("can't use the font {}", path.display()))
    })
}

fn read_font(path: &Path) -> Result<Vec<u8>> {
    let (most, mut file) = (LARGEST_FONT_IN_MB << 20, Vec::new());
    let length = File::open(path)?.take(most + 1).read_to_end(&mut file)?;
    ensure!(length as u64 <= most, "it is over {LARGEST_FONT_IN_MB} MB");
    Ok(file)
}

/// The error, with what to do about it.
pub(crate) fn needs_a_font(missing: MissingLetter) -> Error {
    anyhow!("{missing}: give --font one that has it")
}
