//! `save` and `export`.

use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use pencilmark_draw::render::Picture;
use pencilmark_engine::Engine;
use pencilmark_formats::{Writer, atomic};
use pencilmark_jobs::{Convert, Walkthrough};

use crate::cli::io::printable;
use crate::cli::repl::command::{Misuse, vocabulary};
use crate::cli::repl::screen::{print, say};
use crate::cli::repl::sitting::Sitting;
use crate::cli::repl::storage;

const DROP_RULES: &str = "--drop-rules";

impl Sitting {
    pub(crate) fn save(&mut self, name: &str) -> Result<()> {
        let forced = name
            .strip_prefix("--force")
            .or(name.strip_suffix("--force"));
        let file = match forced.map_or(name, str::trim) {
            "" => self
                .file
                .clone()
                .context("name a file, as in `save monday.json`")?,
            name => storage::typed_path(name),
        };
        let is_own = self.file.as_ref() == Some(&file);
        storage::save(&file, &self.game, is_own || forced.is_some())?;
        say(format!(
            "Saved to {}.",
            printable(&self.file.insert(file).display().to_string())
        ))
    }

    pub(crate) fn export(&self, words: &[String], engine: &Engine) -> Result<()> {
        let (flags, words): (Vec<_>, Vec<_>) = words.iter().partition(|word| *word == DROP_RULES);
        let drops_rules = !flags.is_empty();
        let (format, file) = match words[..] {
            [] => ("line", None),
            [file] if file.contains(['.', '/']) => (format_of(file), Some(file)),
            [format] => (format.as_str(), None),
            [format, file] => (format.as_str(), Some(file)),
            _ => bail!("`export` takes other words: see `help export`"),
        };
        let is_drawn = matches!(format, "svg" | "html");
        ensure!(
            !(is_drawn && drops_rules),
            "{DROP_RULES} needs a format of text"
        );
        let text = match format {
            "svg" => self.picture(),
            "html" => self.ask(&Walkthrough::default(), engine)?.answer.html,
            name => self.text(name, drops_rules, engine)?,
        };
        let Some(name) = file else {
            return print(text);
        };
        match atomic::create(&storage::typed_path(name), (text + "\n").as_bytes()) {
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

    fn text(&self, name: &str, drops_rules: bool, engine: &Engine) -> Result<String> {
        let unknown = |_| Misuse::unknown("format", name, vocabulary("FORMAT"));
        let mut writer = Writer::new(name.parse().map_err(unknown)?);
        if drops_rules {
            writer = writer.dropping_rules();
        }
        let puzzle = self.ask(&Convert::default(), engine)?.answer;
        let file = writer.file(&Vec::from_iter(puzzle.map(|it| it.item())));
        file.map_err(|cause| anyhow!(cause.advising(DROP_RULES)))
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
