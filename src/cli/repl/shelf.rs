//! The unfinished games. Each has a file of its own, so a new game never overwrites an old one.

use std::fs;
use std::path::PathBuf;
use std::time::SystemTime;

use anyhow::{Context, Result};
use pencilmark_engine::game::Game;

use super::{interrupt, storage};

#[derive(Clone)]
pub(super) struct Shelf {
    folder: PathBuf,
}

/// A game's file, and the text that this shell last saw in it.
pub(super) struct Slot {
    pub(super) file: PathBuf,
    text: String,
}

impl Slot {
    /// Whether no other shell has played on in the same game since.
    fn is_ours(&self) -> bool {
        storage::read_start(&self.file).is_ok_and(|text| text.trim_end() == self.text)
    }
}

impl Shelf {
    pub(super) fn in_data_folder() -> Option<Self> {
        let folder = storage::data_folder()?.join("games");
        Some(Self { folder })
    }

    /// The games' files, the last played first.
    pub(super) fn files(&self) -> Vec<PathBuf> {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let mut files: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
        files.retain(|file| {
            file.extension()
                .is_some_and(|extension| extension == "json")
        });
        files.sort_by_cached_key(|file| file.metadata().and_then(|file| file.modified()).ok());
        files.reverse();
        files
    }

    pub(super) fn open(file: PathBuf) -> Result<(Game, Slot)> {
        let text = storage::read_start(&file)?.trim_end().to_owned();
        let game = Game::restore(&text, &interrupt::budget());
        let game = game.with_context(|| format!("{} is left untouched", file.display()))?;
        Ok((game, Slot { file, text }))
    }

    /// Writes the game to its slot or to a new one. A game that is over leaves the shelf.
    pub(super) fn keep(&self, game: &Game, slot: &mut Option<Slot>) -> Result<()> {
        let text = game.save();
        if slot.as_ref().is_some_and(|slot| slot.text == text) {
            return Ok(());
        }
        let own = slot.as_ref().filter(|slot| slot.is_ours());
        let own = own.map(|slot| slot.file.clone());
        let failure = || format!("can't keep the game in {}", self.folder.display());
        if game.status().is_over() {
            *slot = None;
            return own.map_or(Ok(()), fs::remove_file).with_context(failure);
        }
        let file = own.unwrap_or_else(|| self.new_file());
        fs::create_dir_all(&self.folder)
            .and_then(|()| storage::replace(&file, &text))
            .with_context(failure)?;
        *slot = Some(Slot { file, text });
        Ok(())
    }

    fn new_file(&self) -> PathBuf {
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        self.folder
            .join(format!("{}-{}.json", now.as_micros(), std::process::id()))
    }
}

#[cfg(test)]
mod tests {
    use pencilmark_core::Puzzle;
    use pencilmark_engine::game::Action;

    use super::*;

    #[test]
    fn two_shells_on_one_game_lose_nothing_and_a_finished_game_leaves() {
        let home = tempfile::tempdir().unwrap();
        let shelf = Shelf {
            folder: home.path().join("games"),
        };
        let puzzle: Puzzle = "....34....32....".parse().unwrap();
        let (mut one, mut slot) = (
            Game::new(puzzle.into(), &interrupt::budget()).unwrap(),
            None,
        );
        shelf.keep(&one, &mut slot).unwrap();
        let (mut other, other_slot) = Shelf::open(shelf.files().remove(0)).unwrap();

        one.pause();
        shelf.keep(&one, &mut slot).unwrap();
        other.play(Action::AutomaticNotes { on: true }).unwrap();
        shelf.keep(&other, &mut Some(other_slot)).unwrap();
        assert_eq!(shelf.files().len(), 2);

        one.play(Action::Reveal).unwrap();
        shelf.keep(&one, &mut slot).unwrap();
        let left = shelf
            .files()
            .into_iter()
            .map(|file| Shelf::open(file).unwrap().0);
        assert_eq!(left.collect::<Vec<_>>(), [other]);
    }
}
