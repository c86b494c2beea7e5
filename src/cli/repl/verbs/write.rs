//! `save` and `export`.

use std::fs::File;
use std::io::{ErrorKind, Write};
use std::path::Path;

use anyhow::{Context, Result, bail};
use pencilmark::formats::{self, Format, Item};
use pencilmark::render::{Picture, Walkthrough};
use pencilmark::{Engine, Position};

use crate::cli::io::{printable, tell};
use crate::cli::notes::on_dropped_rules;
use crate::cli::repl::command::{Look, Misuse};
use crate::cli::repl::screen::{print, say};
use crate::cli::repl::sitting::Sitting;
use crate::cli::repl::storage;

/// Everything that `export` writes.
pub(crate) fn export_formats() -> impl Iterator<Item = &'static str> {
    let texts = Format::ALL.iter().map(|format| format.id());
    texts.chain(["svg", "html"])
}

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
        let text = self.written_as(format, &self.game.working_position(), engine)?;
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

    fn written_as(&self, format: &str, position: &Position, engine: &Engine) -> Result<String> {
        let symbols = self.game.symbols();
        Ok(match format {
            "json" => Item::new(position.clone())
                .with_symbols(symbols.clone())
                .to_json(),
            "svg" => {
                let notes = |cell| match self.look {
                    Look::Digits => pencilmark::DigitSet::EMPTY,
                    Look::Notes => self.game.notes(cell),
                    Look::Marks => position.candidates(cell),
                };
                Picture::new(position)
                    .symbols(symbols)
                    .notes(notes)
                    .to_string()
            }
            "html" => {
                let trace = engine
                    .explain(position)
                    .map_err(|error| self.refusal(&error))?;
                Walkthrough::new(
                    self.game.label().unwrap_or("Walkthrough"),
                    position,
                    trace.steps(),
                )
                .other_path(&engine.shortest(&trace).unwrap_or_default())
                .symbols(symbols)
                .to_string()
            }
            _ => {
                let unknown = |_| Misuse::unknown("format", format, export_formats());
                self.written_as_text(format.parse().map_err(unknown)?, position)?
            }
        })
    }

    fn written_as_text(&self, format: Format, position: &Position) -> Result<String> {
        if let Some(link) = format.share(position.puzzle(), self.game.label()) {
            return Ok(link?);
        }
        if let Some(note) = on_dropped_rules(format, position.rules()) {
            tell(format_args!("note: {}", note.replace("--format", "export")));
        }
        Ok(formats::write(position, format, self.game.symbols()))
    }
}

/// The format that a file's ending names, or else `line`.
fn format_of(file: &str) -> &'static str {
    let ending = Path::new(file).extension().unwrap_or_default();
    export_formats()
        .find(|id| ending.eq_ignore_ascii_case(id))
        .unwrap_or("line")
}
