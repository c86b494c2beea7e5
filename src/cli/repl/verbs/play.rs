//! Playing: moves, hints, checks and the clock.

use anyhow::{Context, Result, ensure};
use pencilmark_core::{Candidate, Cell, Sentence, sentence};
use pencilmark_engine::game::{Action, Game, Refusal, Status};
use pencilmark_engine::{Engine, Hint, HintLevel};

use crate::cli::io::{counted, printable};
use crate::cli::repl::command::Look;
use crate::cli::repl::interrupt;
use crate::cli::repl::screen::{fold, print, say};
use crate::cli::repl::sitting::{Sitting, progress};

impl Sitting {
    pub(crate) fn show(&mut self, look: Option<Look>) -> Result<()> {
        if let Some(Look::Only(symbol)) = look {
            let digits = self.game.puzzle().size().digits();
            let digit = self.game.symbols.digit(symbol);
            ensure!(
                digit.is_some_and(|it| digits.contains(it)),
                "this grid has no digit {symbol:?}"
            );
        }
        self.look = look.unwrap_or(self.look);
        self.draw([])
    }

    /// Plays all of `actions` or none.
    pub(crate) fn play(&mut self, actions: &[Action]) -> Result<()> {
        self.game.play_all(actions)?;
        self.is_played = true;
        self.secure();
        for action in actions {
            match *action {
                Action::Note { .. } | Action::Corner { .. } | Action::AutomaticNotes { .. } => {
                    self.look = Look::Notes;
                }
                // With no notes there, the board would not show it.
                Action::Eliminate { cell, digits } => {
                    let words = sentence!(
                        "{cell} can't be {digits}.",
                        cell,
                        digits = Sentence::or(digits)
                    );
                    say(self.words(&words))?;
                }
                _ => {}
            }
        }
        self.draw(actions.iter().flat_map(Action::cells))
    }

    pub(crate) fn undo(&mut self, count: usize) -> Result<()> {
        ensure!(self.game.can_undo(), "there is nothing to undo");
        self.travel("Undid", count, Game::undo)
    }

    pub(crate) fn undo_mistakes(&mut self) -> Result<()> {
        let undone = self.game.undo_mistakes();
        let undone = undone.context("the mistake was there when the puzzle was loaded")?;
        if undone == 0 {
            return say("There is no mistake on the board.");
        }
        self.secure();
        say(format!("Undid {}.", counted(undone, "move")))?;
        self.draw([])
    }

    pub(crate) fn mend(&mut self) -> Result<()> {
        match self.game.mend_mistakes() {
            Err(Refusal::NoChange) => return say("There is no mistake on the board."),
            mended => mended?,
        }
        self.secure();
        self.draw(
            self.game
                .history()
                .last()
                .into_iter()
                .flat_map(Action::cells),
        )
    }

    pub(crate) fn redo(&mut self, count: usize) -> Result<()> {
        ensure!(self.game.can_redo(), "there is nothing to redo");
        self.travel("Redid", count, Game::redo)
    }

    fn travel(
        &mut self,
        verb: &str,
        count: usize,
        go: fn(&mut Game) -> Option<&Action>,
    ) -> Result<()> {
        let turns = (0..count).take_while(|_| !interrupt::is_pending());
        let actions: Vec<Action> = turns.map_while(|_| go(&mut self.game).cloned()).collect();
        self.secure();
        if let [action] = &actions[..] {
            let name = printable(&self.words(&action.name()));
            say(format!("{verb} {name}."))?;
            return self.draw(action.cells());
        }
        say(format!("{verb} {}.", counted(actions.len(), "move")))?;
        self.draw([])
    }

    pub(crate) fn hint(&mut self, engine: &Engine) -> Result<()> {
        let (hint, level) = self
            .game
            .hint(engine)
            .map_err(|error| self.refusal(&error))?;
        let (position, words) = (self.game.working_position(), self.words(&hint.words(level)));
        match (&hint, level) {
            (Hint::Solved | Hint::Stuck, _) => say(words),
            (Hint::Step(step), HintLevel::Full) => {
                print(self.illustrated(step))?;
                say("Type `step` to take it.")
            }
            (Hint::Mistake(mistake), HintLevel::Full) => {
                print(self.board(&position).wrong([mistake.cell()]))?;
                say(words)
            }
            _ => say(format!("{words}\nAsk for another `hint` to hear more.")),
        }
    }

    pub(crate) fn check(&mut self) -> Result<()> {
        let check = self.game.mark_mistakes();
        if check.is_clean() {
            let has_unread_rule = self.game.has_unread_rule();
            let is_compared = self.game.solution().is_some() || has_unread_rule;
            return match (check.empty_cells, check.unchecked) {
                (_, unchecked @ 1..) if has_unread_rule => say(format!(
                    "No mistake was found, but the setter gave no digit for {}.",
                    counted(unchecked, "filled cell")
                )),
                (0, _) => say("Every row, column and box is complete and correct."),
                (left, _) if is_compared => say(format!(
                    "All correct so far, with {} to go.",
                    counted(left, "cell")
                )),
                _ => say(
                    "No rule is broken. With no single solution, that is all there is to check.",
                ),
            };
        }
        print(self.board(&self.game.working_position()))?;
        self.tell_conflicts()?;
        self.list("Wrong entries", "{cell}={digit}", &check.wrong_entries)?;
        self.list(
            "The right digit is ruled out in",
            "{cell}",
            &check.wrong_eliminations,
        )
    }

    fn list(&self, heading: &str, template: &'static str, faults: &[Candidate]) -> Result<()> {
        if faults.is_empty() {
            return Ok(());
        }
        let name = |&Candidate { cell, digit }| sentence!(template, cell, digit);
        let faults = Sentence::join(", ", faults.iter().map(name));
        say(format!("{heading}: {}.", self.words(&faults)))
    }

    pub(crate) fn why(&self, cell: Cell) -> Result<()> {
        let (state, reasons) = self.game.why(cell)?;
        say(self.words(&state))?;
        let mut reasons = reasons.iter().map(|reason| printable(&self.words(reason)));
        reasons.try_for_each(|reason| print(fold(&format!("  {reason}"), 4)))
    }

    pub(crate) fn reveal(&mut self) -> Result<()> {
        match self.game.play(Action::Reveal) {
            Err(Refusal::NoChange) => {}
            played => played?,
        }
        self.draw([])?;
        print(self.game.position().to_line(&self.game.symbols))
    }

    pub(crate) fn status(&self) -> Result<()> {
        match self.game.status() {
            Status::Solved => say("Solved.")?,
            Status::Revealed => say("The solution was revealed.")?,
            Status::Paused => say(progress(&self.game, false) + " · paused")?,
            _ => say(progress(&self.game, false))?,
        }
        say(self.tally() + ".")
    }

    pub(crate) fn pause(&mut self) -> Result<()> {
        ensure!(
            !self.game.status().is_over(),
            "the game is over, so its clock has stopped"
        );
        self.game.pause();
        say("Paused. `resume`, a move or a hint carries on.")
    }
}
