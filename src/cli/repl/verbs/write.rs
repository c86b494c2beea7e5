//! `save` and `export`.

use std::fs::File;
use std::io::{ErrorKind, Write};
use std::path::Path;

use anyhow::{Context, Result, bail};
use pencilmark_draw::render::Picture;
use pencilmark_engine::Engine;
use pencilmark_formats::Writer;
use pencilmark_jobs::{Convert, Walkthrough};

use crate::cli::io::{printable, tell};
use crate::cli::repl::command::{Misuse, vocabulary};
use crate::cli::repl::screen::{print, say};
use crate::cli::repl::sitting::Sitting;
use crate::cli::repl::storage;

impl Sitting {
    pub(crate) fn save(&mut self, name: &str) -> Result<()> {
        let file = match name {
            "" => self
                .file
                .clone()
                .context("name a file, as in `save monday.json`")?,
            name => storage::typed_path(name),
        };
        storage::save(&file, &self.game)?;
        say(format!(
            "Saved to {}.",
            printable(&self.file.insert(file).display().to_string())
        ))
    }

    pub(crate) fn export(&self, words: &[String], engine: &Engine) -> Result<()> {
        let (format, file) = match words {
            [] => ("line", None),
            [file] if file.contains(['.', '/']) => (format_of(file), Some(file)),
            [format, rest @ ..] => (format.as_str(), rest.first()),
        };
        let text = match format {
            "svg" => self.picture(),
            "html" => self.ask(&Walkthrough::default(), engine)?.answer.html,
            name => self.text(name, engine)?,
        };
        let Some(name) = file else {
            return print(text);
        };
        let written = File::create_new(storage::typed_path(name))
            .and_then(|mut file| writeln!(file, "{text}"));
        match written {
            Ok(()) => say(format!("Wrote {}.", printable(name))),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                bail!("{name} exists and is left untouched, so choose another name")
            }
            Err(error) => Err(error).with_context(|| format!("can't write {name}")),
        }
    }

    /// The board as it is being shown.
    fn picture(&self) -> String {
        let position = self.game.working_position();
        let seen = position.uncovered();
        let notes = |cell| self.notes(&seen, cell);
        let picture = Picture::new(&position).symbols(&self.game.symbols);
        picture.notes(notes).to_string()
    }

    fn text(&self, name: &str, engine: &Engine) -> Result<String> {
        let unknown = |_| Misuse::unknown("format", name, vocabulary("FORMAT"));
        let format = name.parse().map_err(unknown)?;
        let puzzle = self.ask(&Convert::default(), engine)?.answer;
        if let Some(note) = puzzle.as_ref().and_then(|it| it.loss_in(format)) {
            tell(format_args!("note: {}", note.replace("--format", "export")));
        }
        Ok(Writer::new(format).file(&Vec::from_iter(puzzle.map(|it| it.item())))?)
    }
}

/// The format that a file's ending names, or else `line`.
fn format_of(file: &str) -> &'static str {
    let ending = Path::new(file).extension().unwrap_or_default();
    vocabulary("FORMAT")
        .into_iter()
        .find(|id| ending.eq_ignore_ascii_case(id))
        .unwrap_or("line")
}
