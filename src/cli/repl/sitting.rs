//! The puzzle on the table: the library's game, and how the shell is showing and keeping it.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use pencilmark_core::{Cell, Clash, DigitSet, Position, Puzzle, Sentence, Step, sentence};
use pencilmark_engine::game::{Game, Practice, Status};
use pencilmark_engine::{Engine, Error};
use pencilmark_jobs::{Job, MISTAKEN, Record, hints_are_off};

use super::command::Look;
use super::screen::{print, say};
use super::shelf::{Shelf, Slot};
use crate::cli::board::TextGrid;
use crate::cli::io::counted;
use crate::cli::steps::Narrator;

pub(super) struct Sitting {
    pub(super) game: Game,
    pub(super) look: Look,
    /// Whether it is being played rather than studied. Only then is it kept, and its score shown.
    pub(super) is_played: bool,
    /// A script has none.
    pub(super) shelf: Option<Shelf>,
    pub(super) slot: Option<Slot>,
    /// Where `save` alone writes.
    pub(super) file: Option<PathBuf>,
    /// What `steps` last listed, and for which position.
    pub(super) listed: Option<(Position, Vec<Step>)>,
    /// The puzzle before each change that a setter made, and after each that was undone.
    pub(super) earlier: Vec<Puzzle>,
    pub(super) later: Vec<Puzzle>,
    /// The exercise that is waiting for an answer.
    pub(super) practice: Option<Practice>,
    /// When the time was last counted. A script has no clock.
    pub(super) clock: Option<Instant>,
}

impl Sitting {
    pub(super) fn studying(game: Game) -> Self {
        Self {
            look: if game.puzzle().has_marks() {
                Look::Marks
            } else {
                Look::Notes
            },
            game,
            is_played: false,
            shelf: None,
            slot: None,
            file: None,
            listed: None,
            earlier: Vec::new(),
            later: Vec::new(),
            practice: None,
            clock: None,
        }
    }

    pub(super) fn playing(mut game: Game) -> Self {
        game.resume();
        Self {
            is_played: true,
            ..Self::studying(game)
        }
    }

    pub(super) fn tick(&mut self) {
        if let Some(clock) = &mut self.clock {
            let last = std::mem::replace(clock, Instant::now());
            self.game.tick(*clock - last);
        }
    }

    /// Puts the game on the shelf, from its first move on.
    pub(super) fn keep(&mut self) -> Result<()> {
        let has_begun = self.game.can_undo() || self.game.can_redo();
        match &self.shelf {
            Some(shelf) if self.is_played && has_begun => shelf.keep(&self.game, &mut self.slot),
            _ => Ok(()),
        }
    }

    /// Called before a move is shown, so that no kill can lose a move that the player has seen.
    pub(super) fn secure(&mut self) {
        // The shell tries again after the command, and reports a failure then.
        let _ = self.keep();
    }

    /// `position` is the game's working position.
    pub(super) fn board<'a>(&'a self, position: &'a Position) -> TextGrid<'a> {
        let marked = self.game.marked_mistakes().iter().map(|it| it.cell);
        let board = TextGrid::new(position, &self.game.symbols).wrong(marked);
        let seen = position.uncovered();
        let board = board.conflicts(&self.game.conflicts());
        let board = board.notes(|cell| self.notes(&seen, cell));
        let holds_it = |&cell: &Cell| {
            seen.digit(cell)
                .is_some_and(|it| self.filter().contains(it))
        };
        match self.look {
            Look::Notes => board.corner_marks(|cell| self.game.corner_marks(cell)),
            _ => board.focus(seen.size().cells().filter(holds_it)),
        }
    }

    /// The digit that the view keeps to, if any.
    fn filter(&self) -> DigitSet {
        match self.look {
            Look::Only(symbol) => self.game.symbols.digit(symbol).into_iter().collect(),
            _ => DigitSet::EMPTY,
        }
    }

    /// What `cell` of the seen `position` lists in the view that is chosen.
    pub(super) fn notes(&self, position: &Position, cell: Cell) -> DigitSet {
        match self.look {
            Look::Digits => DigitSet::EMPTY,
            Look::Notes => self.game.notes(cell),
            Look::Marks => position.candidates(cell),
            Look::Only(_) => position.candidates(cell) & self.filter(),
        }
    }

    /// Draws the board, then says what conflicts and how the game stands.
    pub(super) fn draw(&self, focus: impl IntoIterator<Item = Cell>) -> Result<()> {
        let position = self.game.working_position();
        let board = self.board(&position).focus(focus);
        match self.game.hinted_step() {
            Some(step) => print(board.step(&step))?,
            None => print(board)?,
        }
        self.tell_colours()?;
        self.tell_conflicts()?;
        match self.game.status() {
            status if status.is_over() => self.tell_end(),
            _ if self.is_played => say(progress(&self.game, self.clock.is_some())),
            _ => Ok(()),
        }
    }

    fn tell_colours(&self) -> Result<()> {
        let size = self.game.puzzle().size();
        for colour in size.digits() {
            let has_it = |&cell: &Cell| self.game.colours(cell).contains(colour);
            let cells = Vec::from_iter(size.cells().filter(has_it));
            if !cells.is_empty() {
                let cells = Sentence::join(" ", cells);
                say(self.words(&sentence!("Colour {colour}: {cells}", colour, cells)))?;
            }
        }
        Ok(())
    }

    pub(super) fn tell_conflicts(&self) -> Result<()> {
        let tell = |clash: &Clash| say(format!("Conflict: {}.", self.words(clash.sentence())));
        self.game.conflicts().iter().try_for_each(tell)
    }

    /// Says nothing unless the game is over.
    pub(super) fn tell_end(&self) -> Result<()> {
        match self.game.status() {
            Status::Solved if self.is_played => say(format!("Solved! {}.", self.tally())),
            Status::Revealed if self.is_played => {
                say("The solution was revealed, so the score is 0.")
            }
            status if status.is_over() => say("Solved."),
            _ => Ok(()),
        }
    }

    /// "Time 3:20, 1 mistake, 2 hints, score 120".
    pub(super) fn tally(&self) -> String {
        let game = &self.game;
        let time = self
            .clock
            .map(|_| format!("Time {}, ", clock_face(game.elapsed())));
        let (mistakes, hints) = (
            counted(game.mistakes(), "mistake"),
            counted(game.hints(), "hint"),
        );
        format!(
            "{}{mistakes}, {hints}, score {}",
            time.unwrap_or_default(),
            game.score()
        )
    }

    pub(super) fn words(&self, sentence: &Sentence) -> String {
        sentence.render(&self.game.symbols)
    }

    /// The record of `job` on the board as it stands.
    pub(super) fn ask<J: Job>(&self, job: &J, engine: &Engine) -> Result<Record<J::Answer>> {
        let record = job.ask(&self.game, engine);
        record.map_err(|failure| match failure.status() {
            Some(status) if failure.to_string() != MISTAKEN => anyhow!("{status}: {failure}"),
            _ => failure.into(),
        })
    }

    /// The library's refusal, in the puzzle's own symbols.
    pub(super) fn refusal(&self, error: &Error) -> anyhow::Error {
        match error {
            Error::Mistaken(_) => anyhow!(MISTAKEN),
            Error::Unread(_) => anyhow!("{}: {}", error.status(), hints_are_off(&self.game)),
            _ => anyhow!("{}: {}", error.status(), self.words(&error.sentence())),
        }
    }

    pub(super) fn narrator(&self) -> Narrator {
        Narrator::new(self.game.symbols.clone(), true)
    }
}

/// "hard · 42 cells to go · 3:20". The mistakes are left out, since they would give digits away.
pub(super) fn progress(game: &Game, has_clock: bool) -> String {
    let grade = game.grade.map(|grade| grade.to_string());
    let left = format!("{} to go", counted(game.check().empty_cells, "cell"));
    let time = has_clock.then(|| clock_face(game.elapsed()));
    let parts: Vec<String> = [grade, Some(left), time].into_iter().flatten().collect();
    parts.join(" · ")
}

fn clock_face(time: Duration) -> String {
    let (minutes, seconds) = (time.as_secs() / 60, time.as_secs() % 60);
    match minutes / 60 {
        0 => format!("{minutes}:{seconds:02}"),
        hours => format!("{hours}:{:02}:{seconds:02}", minutes % 60),
    }
}
