//! Unfinished games: keeping, offering, listing, resuming and discarding them.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use pencilmark_engine::game::{Game, Status};

use crate::cli::io::{counted, printable};
use crate::cli::repl::screen::{say, say_numbered};
use crate::cli::repl::shelf::Shelf;
use crate::cli::repl::shell::Shell;
use crate::cli::repl::sitting::{Sitting, progress};

impl Shell {
    fn shelved(&self) -> Vec<PathBuf> {
        self.shelf.as_ref().map(Shelf::files).unwrap_or_default()
    }

    fn shelved_at(&self, place: usize) -> Result<PathBuf> {
        let files = self.shelved();
        ensure!(!files.is_empty(), "you have no unfinished games");
        let file = files.get(place - 1).cloned();
        file.with_context(|| format!("you have {}", counted(files.len(), "unfinished game")))
    }

    pub(crate) fn offer_last_game(&self) -> Result<()> {
        let files = self.shelved();
        let Some(last) = files.first() else {
            return Ok(());
        };
        match Shelf::open(last.clone()) {
            Ok((game, _)) => say(format!(
                "\nYou have an unfinished game: {}.\n`resume` goes back to it.",
                summary(&game)
            ))?,
            Err(error) => say(format!(
                "\nYour last game can't be opened. {error:#}. `discard 1` deletes it."
            ))?,
        }
        match files.len() - 1 {
            0 => Ok(()),
            others => say(format!("`games` lists {others} more.")),
        }
    }

    pub(crate) fn list_games(&self) -> Result<()> {
        let files = self.shelved();
        if files.is_empty() {
            return say("You have no unfinished games.");
        }
        for (place, file) in (1..).zip(files) {
            say_numbered(&match Shelf::open(file) {
                Ok((game, _)) => format!("{place}. {}", summary(&game)),
                Err(error) => format!("{place}. {error:#}"),
            })?;
        }
        say("`resume N` goes back to one, and `discard N` deletes it.")
    }

    pub(crate) fn resume(&mut self, place: Option<usize>) -> Result<()> {
        let is_under_way = |sitting: &&mut Sitting| match sitting.game.status() {
            Status::Playing => sitting.is_played && sitting.game.can_undo(),
            status => status == Status::Paused,
        };
        if let (Some(sitting), None) = (self.sitting.as_mut().filter(is_under_way), place) {
            sitting.game.resume();
            return sitting.draw([]);
        }
        let (game, slot) = Shelf::open(self.shelved_at(place.unwrap_or(1))?)?;
        self.begin(Sitting {
            slot: Some(slot),
            ..Sitting::playing(game)
        })
    }

    pub(crate) fn discard(&mut self, place: usize) -> Result<()> {
        let file = self.shelved_at(place)?;
        std::fs::remove_file(&file).with_context(|| format!("can't delete {}", file.display()))?;
        // Left on the table, the game would go straight back on the shelf.
        self.sitting
            .take_if(|sitting| sitting.slot.as_ref().is_some_and(|slot| slot.file == file));
        say(format!("Discarded game {place}."))
    }
}

fn summary(game: &Game) -> String {
    let name = game.label.as_deref().map(|label| printable(label) + " · ");
    let (name, size) = (name.unwrap_or_default(), game.puzzle().size());
    format!("{name}{size} · {}", progress(game, true))
}
