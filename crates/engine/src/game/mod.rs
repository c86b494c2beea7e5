//! The rules and state of a game, shared by the shell and the browser page.
//!
//! A [`Game`] draws nothing and reads no clock: its caller reports the time that passes.

mod action;
mod answer;
mod check;
mod help;
mod history;
mod known;
mod play;
mod practice;
mod save;
mod slate;
mod start;
mod tally;
mod why;
mod writing;

use std::time::Duration;

use pencilmark_core::{
    Budget, Cell, Clash, Digit, DigitSet, Grade, Halt, Position, Puzzle, Solution, Symbols,
};
use serde::Serialize;

pub use action::{Action, Refusal};
pub use check::Check;
pub use practice::{NoPractice, Practice, Reason, Verdict};
pub use save::{MAX_SAVE_BYTES, SaveError};
pub use start::{NoDeal, deal};

use answer::Answer;
use help::Coaching;
use history::History;
use known::Known;
use slate::Slate;
use tally::Tally;

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    /// The clock is running.
    Playing,
    /// The clock is stopped until the next move.
    Paused,
    /// The grid is full and breaks no rule.
    Solved,
    /// The grid is full, but the player has seen the solution.
    Revealed,
}

impl Status {
    /// Whether the grid is full and right.
    pub fn is_over(self) -> bool {
        matches!(self, Self::Solved | Self::Revealed)
    }
}

/// A puzzle being played. Methods that read a [`Cell`] may panic if it is off the grid.
///
/// Any puzzle can be played. Without exactly one solution, entries are judged by the rules alone, or by
/// the setter's solution if [a rule is unread](Self::has_unread_rule).
///
/// ```
/// use std::time::Duration;
/// use pencilmark::game::{Action, Game};
/// use pencilmark::{Budget, Digit, Puzzle};
///
/// let puzzle: Puzzle = "....34....32....".parse()?;
/// let mut game = Game::new(puzzle.into(), &Budget::unlimited())?;
///
/// let (cell, digit) = ("r2c4".parse()?, Digit::try_from(1)?);
/// game.tick(Duration::from_secs(4));
/// game.play(Action::Enter { cell, digit })?;
/// assert!(game.check().is_clean());
/// assert_eq!(game.score(), 10);
///
/// let mut later = Game::restore(&game.save(), &Budget::unlimited())?;
/// later.undo();
/// assert_eq!(later.digit(cell), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// How hard the puzzle is, which weights the [`score`](Self::score).
    pub grade: Option<Grade>,
    /// The symbols that the player sees.
    pub symbols: Symbols,
    /// The game's name.
    pub label: Option<String>,
    start: Slate,
    slate: Slate,
    answer: Answer,
    strategies: Option<String>,
    history: History,
    tally: Tally,
    coaching: Coaching,
}

impl Game {
    /// A game that begins at `start`, whose placed digits become entries.
    /// [`Game::start`] grades it too.
    ///
    /// # Errors
    /// If `budget` runs out while the puzzle is being solved.
    pub fn new(start: Position, budget: &Budget) -> Result<Self, Halt> {
        let answer = Answer::of(start.puzzle(), budget)?;
        let known = match answer {
            Answer::Setters(_) => Known::board_of(start.puzzle()),
            Answer::Found(_) | Answer::None => Known::all_of(start.puzzle()),
        };
        let slate = Slate::at(&start, known);
        Ok(Self {
            answer,
            start: slate.clone(),
            slate,
            grade: None,
            symbols: Symbols::default(),
            label: None,
            strategies: None,
            history: History::default(),
            tally: Tally::default(),
            coaching: Coaching::default(),
        })
    }

    /// The puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        self.slate.puzzle()
    }

    /// The puzzle's solution, if it has exactly one. Looking here does not count as revealing it.
    pub fn solution(&self) -> Option<&Solution> {
        self.answer.whole().filter(|_| !self.has_unread_rule())
    }

    /// Whether the puzzle [may be another](crate::Error::Unread) than the one that was read. Then there
    /// are no hints, and only rows, columns and regions make conflicts.
    pub fn has_unread_rule(&self) -> bool {
        matches!(self.answer, Answer::Setters(_))
    }

    fn right_digit(&self, cell: Cell) -> Option<Digit> {
        self.answer.digit(self.puzzle(), cell)
    }

    /// The cells that are known not to repeat the digit of `cell`.
    pub fn peers(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        self.slate.peers(cell)
    }

    /// The digit in `cell`, given or entered. A given under fog is none.
    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        self.slate.digit(cell)
    }

    /// The notes to show in `cell`: its candidates if notes are automatic, or else the player's own.
    pub fn notes(&self, cell: Cell) -> DigitSet {
        self.slate.notes(cell)
    }

    /// The corner marks to show in `cell`.
    pub fn corner_marks(&self, cell: Cell) -> DigitSet {
        self.slate.corner_marks(cell)
    }

    /// The colours of `cell`, by their numbers.
    pub fn colours(&self, cell: Cell) -> DigitSet {
        self.slate.writing(cell).colours
    }

    /// Whether the notes show every candidate. They are manual at first.
    pub fn has_automatic_notes(&self) -> bool {
        self.slate.has_automatic_notes()
    }

    /// The entries and eliminations as the engine sees them, mistakes included.
    pub fn position(&self) -> Position {
        self.slate.position()
    }

    /// The position that hints start from. Unlike in [`position`](Self::position), a cell with
    /// notes has no other candidates.
    pub fn working_position(&self) -> Position {
        self.slate.noted_position()
    }

    /// The working position, as far as any fog shows it.
    pub fn seen_position(&self) -> Position {
        self.working_position().uncovered().into_owned()
    }

    /// The rules that the filled cells break. This gives nothing away about the solution.
    pub fn conflicts(&self) -> Vec<Clash> {
        self.slate.conflicts()
    }

    /// Tests the board against the rules and the solution.
    pub fn check(&self) -> Check {
        Check::of(self)
    }

    /// Reports time that has passed. It counts only while the status is [`Status::Playing`].
    pub fn tick(&mut self, time: Duration) {
        if self.status() == Status::Playing {
            self.tally.add_time(time);
        }
    }

    /// Stops the clock until [`resume`](Self::resume), a move or a hint.
    pub fn pause(&mut self) {
        self.tally.paused = true;
    }

    /// Starts the clock again.
    pub fn resume(&mut self) {
        self.tally.paused = false;
    }

    /// The time played, to the millisecond.
    pub fn elapsed(&self) -> Duration {
        self.tally.elapsed()
    }

    /// Where the game stands.
    pub fn status(&self) -> Status {
        match self.is_finished() {
            true if self.tally.revealed => Status::Revealed,
            true => Status::Solved,
            false if self.tally.paused => Status::Paused,
            false => Status::Playing,
        }
    }

    /// With a rule unread, only the setter's solution can say so.
    fn is_finished(&self) -> bool {
        let cells = self.puzzle().size().cells();
        let fits = |cell| {
            self.digit(cell).is_some_and(|digit| {
                let is_right = self.right_digit(cell).is_none_or(|right| right == digit);
                is_right && self.puzzle().allowed(cell).contains(digit)
            })
        };
        let is_judged = |cell| !self.has_unread_rule() || self.right_digit(cell).is_some();
        cells.clone().all(fits) && cells.clone().any(is_judged) && self.conflicts().is_empty()
    }

    /// How many wrong digits have been entered.
    pub fn mistakes(&self) -> u32 {
        self.tally.mistakes
    }

    /// How many degrees of hints have been given. Taking one of the engine's steps counts as all three.
    pub fn hints(&self) -> u32 {
        self.tally.hints
    }

    /// The score so far. It is never below zero, and stays zero once the solution is revealed.
    ///
    /// ```text
    /// 10 × weight × the player's own right entries − 25 × mistakes − 10 × hints − seconds / 10
    /// ```
    ///
    /// The weight runs from 1 for easy to 5 for extreme and beyond. It is 1 with no grade.
    pub fn score(&self) -> u64 {
        let cells = self.puzzle().size().cells();
        let own = cells.filter(|&cell| self.slate.writing(cell).is_own);
        let right = own.filter(|&cell| self.is_right(&self.slate, cell));
        self.tally.score(right.count(), self.grade)
    }

    /// Whether the entry in `cell` is the solution's or, failing a solution, breaks no rule.
    fn is_right(&self, slate: &Slate, cell: Cell) -> bool {
        match self.right_digit(cell) {
            Some(right) => slate.digit(cell) == Some(right),
            None => !(slate.conflicts().iter()).any(|clash| clash.cells().contains(&cell)),
        }
    }
}
