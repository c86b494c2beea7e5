//! A setter's commands: the rules, and changes to the puzzle itself.

use anyhow::{Context, Result};
use pencilmark_core::{Clue, Puzzle};
use pencilmark_engine::Engine;
use pencilmark_engine::setting::edit;
use pencilmark_formats::Entry;
use pencilmark_jobs::{Check, Job};

use crate::cli::commands::check;

use crate::cli::io::counted;
use crate::cli::repl::screen::{print, say, say_numbered};
use crate::cli::repl::shell::Shell;
use crate::cli::repl::sitting::Sitting;

impl Shell {
    pub(crate) fn change_rules(&mut self, variants: Vec<Clue>) -> Result<()> {
        let puzzle = edit::set_variants(self.sitting()?.game.puzzle(), variants)?;
        self.start_again(puzzle)
    }

    pub(crate) fn add(&mut self, part: &str) -> Result<()> {
        let game = &self.sitting()?.game;
        let puzzle = edit::add(game.puzzle(), part, &game.symbols)?;
        self.start_again(puzzle)
    }

    /// A number names a constraint by its place in the list that `rules` prints.
    pub(crate) fn remove(&mut self, part: &str) -> Result<()> {
        let game = &self.sitting()?.game;
        let clues = game.puzzle().rules().clues();
        let part = match part.parse::<usize>() {
            Ok(place) => {
                let clue = place.checked_sub(1).and_then(|index| clues.get(index));
                let count = || format!("the puzzle has {}", counted(clues.len(), "constraint"));
                &clue.with_context(count)?.to_string()
            }
            Err(_) => part,
        };
        let puzzle = edit::remove(game.puzzle(), part, &game.symbols)?;
        self.start_again(puzzle)
    }

    pub(crate) fn undo_changes(&mut self, count: usize) -> Result<()> {
        let (drafts, now) = self.sitting()?.drafts();
        self.go_to(drafts, now.saturating_sub(count))
    }

    pub(crate) fn redo_changes(&mut self, count: usize) -> Result<()> {
        let (drafts, now) = self.sitting()?.drafts();
        let place = now.saturating_add(count).min(drafts.len() - 1);
        self.go_to(drafts, place)
    }

    fn start_again(&mut self, puzzle: Puzzle) -> Result<()> {
        let (mut drafts, now) = self.sitting()?.drafts();
        drafts.truncate(now + 1);
        drafts.push(puzzle);
        self.go_to(drafts, now + 1)
    }

    fn go_to(&mut self, mut drafts: Vec<Puzzle>, place: usize) -> Result<()> {
        let later = drafts.split_off(place + 1);
        let game = &self.sitting()?.game;
        let entry = Entry::from(drafts.remove(place)).with_symbols(game.symbols.clone());
        let entry = entry.with_label(game.label.clone());
        self.study(&entry)?;
        let sitting = self.sitting()?;
        (sitting.earlier, sitting.later) = (drafts, later);
        Ok(())
    }
}

impl Sitting {
    /// Every version of the puzzle in order, and the place of the one on the table.
    fn drafts(&self) -> (Vec<Puzzle>, usize) {
        let all = self.earlier.iter().chain([self.game.puzzle()]);
        let all = all.chain(&self.later).cloned().collect();
        (all, self.earlier.len())
    }

    pub(crate) fn is_just_changed(&self) -> bool {
        !self.game.can_undo() && !self.earlier.is_empty()
    }

    pub(crate) fn has_undone_change(&self) -> bool {
        !self.game.can_undo() && !self.game.can_redo() && !self.later.is_empty()
    }

    /// Whether there is only the puzzle to check, and no work on it.
    pub(crate) fn is_draft(&self) -> bool {
        !self.is_played && !self.game.can_undo() && self.game.position().is_start()
    }

    pub(crate) fn review(&self, engine: &Engine) -> Result<()> {
        let entry = Entry::from(self.game.puzzle().clone());
        let entry = entry.with_symbols(self.game.symbols.clone());
        print(check::text(&Check.run(Ok(&entry), engine)))
    }
    pub(crate) fn tell_rules(&self) -> Result<()> {
        let rules = self.game.puzzle().rules();
        let mut parts = vec![rules.size().to_string()];
        parts.extend(rules.is_plain().then(|| "the usual rules".to_owned()));
        parts.extend(rules.board().is_latin().then(|| "latin".to_owned()));
        parts.extend(rules.board().jigsaw().map(|_| "jigsaw regions".to_owned()));
        say(parts.join(", ") + ".")?;
        if !rules.is_plain() {
            say(rules.sentences().join(" "))?;
        }
        let mut numbered = (1..).zip(rules.clues());
        numbered.try_for_each(|(place, clue)| say_numbered(&format!("{place:>3}. {clue}")))
    }
}
