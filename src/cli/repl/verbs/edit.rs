//! A setter's commands: the rules, and changes to the puzzle itself.

use anyhow::{Context, Result};
use pencilmark_core::{Clue, Puzzle};
use pencilmark_engine::setting::edit;
use pencilmark_formats::Entry;

use crate::cli::io::counted;
use crate::cli::repl::screen::{say, say_numbered};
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

    fn start_again(&mut self, puzzle: Puzzle) -> Result<()> {
        let game = &self.sitting()?.game;
        let entry = Entry::from(puzzle).with_symbols(game.symbols.clone());
        let entry = entry.with_label(game.label.clone());
        self.study(&entry)
    }
}

impl Sitting {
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
