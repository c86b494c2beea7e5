//! Saved games on disk.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use pencilmark_core::Budget;
use pencilmark_engine::game::{Game, MAX_SAVE_BYTES, SaveError};
use pencilmark_formats::atomic;

/// The variable that overrides the data folder.
const HOME_VARIABLE: &str = "PENCILMARK_HOME";

/// Where the shell keeps its history and unfinished games.
pub(super) fn data_folder() -> Option<PathBuf> {
    let chosen = std::env::var_os(HOME_VARIABLE).filter(|folder| !folder.is_empty());
    chosen
        .map(PathBuf::from)
        .or_else(|| Some(dirs::data_dir()?.join("pencilmark")))
}

/// A path as typed. No other shell has seen it, so `~/` is expanded here.
pub(super) fn typed_path(text: &str) -> PathBuf {
    let at_home = text
        .strip_prefix("~/")
        .and_then(|rest| Some(dirs::home_dir()?.join(rest)));
    at_home.unwrap_or_else(|| text.into())
}

/// The file as text, but no more than it takes to know that it is too large for a saved game.
pub(super) fn read_start(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_SAVE_BYTES as u64 + 1).read_to_end(&mut bytes))
        .with_context(|| format!("can't read {}", path.display()))?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// Saves `game`, but never over a file that could not be opened as a game. The game of another
/// puzzle is replaced only if `may_replace`.
pub(super) fn save(path: &Path, game: &Game, may_replace: bool) -> Result<()> {
    // Through a link, the file that it leads to is replaced.
    let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    if target.exists() {
        let refusal = || {
            format!(
                "{} is left untouched, so choose another name",
                path.display()
            )
        };
        let is_same = holds_same_puzzle(&target, game).with_context(refusal)?;
        ensure!(
            is_same || may_replace,
            "{} has the game of another puzzle, so only `save --force` replaces it",
            path.display()
        );
    }
    replace(&target, &game.save()).with_context(|| format!("can't write {}", path.display()))
}

/// Fails unless the file is a saved game, or empty.
fn holds_same_puzzle(path: &Path, game: &Game) -> Result<bool> {
    /// About a second, which solves the puzzle of any ordinary game.
    const WORK_TO_OPEN: u64 = 100_000_000;

    ensure!(path.is_file(), "it is not a file");
    ensure!(
        !path.metadata()?.permissions().readonly(),
        "it is read-only"
    );
    let old = read_start(path)?;
    match Game::restore(&old, &Budget::of(WORK_TO_OPEN)) {
        Ok(saved) => Ok(saved.puzzle() == game.puzzle()),
        Err(SaveError::Halted(_)) => Ok(false),
        Err(_) if old.is_empty() => Ok(true),
        Err(error) => Err(error.into()),
    }
}

pub(super) fn replace(path: &Path, text: &str) -> std::io::Result<()> {
    atomic::write(path, format!("{text}\n").as_bytes())
}
