//! How every front end starts a game: on the player's own puzzle, or on one made to order.

use std::ops::RangeInclusive;

use pencilmark_core::{Budget, Grade, Halt, Position, Size};
use pencilmark_formats::Entry;

use super::{Action, Game};
use crate::Engine;
use crate::generate::{self, Generator, Request, Stop};

/// The grade only weights the score, so it gets no more than a second or two.
const WORK_TO_GRADE: u64 = 150_000_000;

/// With as few givens as it can have, even a puzzle of singles is a long search for a newcomer.
const GIVENS_WHEN_EASY: RangeInclusive<usize> = 34..=38;

impl Game {
    /// A game on what was read, with its symbols and label, and with its grade if that is quick to find.
    ///
    /// # Errors
    /// If `budget` runs out while the puzzle is being solved.
    pub fn start(entry: &Entry, budget: &Budget) -> Result<Self, Halt> {
        let mut game = Self::new(entry.position(), budget)?;
        (game.symbols, game.label) = (entry.symbols().clone(), entry.label().map(String::from));
        game.find_grade(budget);
        Ok(game)
    }

    pub(super) fn find_grade(&mut self, budget: &Budget) {
        if self.solution().is_some() {
            let grader = Engine::new().with_budget(budget.portion(WORK_TO_GRADE));
            let grading = grader.grade(&self.puzzle().clone().into());
            self.grade = grading.ok().and_then(|grading| grading.grade());
        }
    }

    /// Makes the notes automatic if the puzzle came with fewer candidates than its digits leave.
    pub fn show_any_pencil_marks(&mut self) {
        let position = self.position();
        let mut digits_alone = Position::from(self.puzzle().without_marks());
        for cell in position.size().cells() {
            if let Some(digit) = position.digit(cell) {
                digits_alone.place(cell, digit);
            }
        }
        let differs = |cell| position.candidates(cell) != digits_alone.candidates(cell);
        if position.size().cells().any(differs) {
            // It is refused only if it changes nothing.
            let _ = self.play(Action::AutomaticNotes { on: true });
        }
    }
}

/// Why a [`deal`] gave no game.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum NoDeal {
    /// No puzzle can meet it.
    #[error(transparent)]
    Impossible(#[from] generate::Refusal),
    /// A long search found none.
    #[error("{0} {1} puzzles are too rare to find, if any exist")]
    TooRare(Grade, Size),
    /// The budget stopped the work.
    #[error(transparent)]
    Halted(#[from] Halt),
}

/// A game of this grade, on a new puzzle that meets `request`. The same seed gives the same one.
pub fn deal(request: Request, grade: Grade, seed: u64, budget: &Budget) -> Result<Game, NoDeal> {
    let (size, mut request) = (request.rules.size(), request.grade(grade));
    if grade == Grade::Easy && request.is_free_classic() {
        request = request.clues(GIVENS_WHEN_EASY);
    }
    let generator = Generator::new(request, seed)?;
    let mut generator = generator.with_budget(budget.portion(work_to_generate(size)));
    let made = generator.next().ok_or_else(|| match generator.stop() {
        Some(Stop::Halted(Halt::Cancelled)) => Halt::Cancelled.into(),
        _ => NoDeal::TooRare(grade, size),
    })?;
    let mut game = Game::new(made.into_puzzle().into(), budget)?;
    game.grade = Some(grade);
    Ok(game)
}

/// Small grids have no hard puzzles, and a script can't press Ctrl-C. For 9x9 this is about 15 seconds.
/// A hard Futoshiki is rare enough to need the work of a 6x6.
fn work_to_generate(size: Size) -> u64 {
    3_000 * (size.cell_count().max(36) as u64).pow(3)
}
