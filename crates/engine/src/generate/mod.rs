//! Makes puzzles to order.
//!
//! Each puzzle comes from an attempt of its own: a random grid, thinned to a puzzle, whose clues are
//! then changed a few at a time until it meets the request. An attempt depends only on the seed and
//! on its number, and attempts are reported in order, so threads change nothing but the speed.
//!
//! For a [`Genre`], the attempt also draws the board or the clues, and gives as few digits as it can.

mod attempt;
mod design;
mod editor;
mod genre;
mod grid;
mod judge;
mod ladder;
mod minimal;
mod pattern;
mod readers;
mod refusal;
mod request;
mod schedule;
mod setter;
mod starters;

use std::collections::VecDeque;
use std::iter::FusedIterator;

use pencilmark_core::{Budget, Halt, Puzzle, Solution};

pub use genre::{Genre, UnknownGenre};
pub use refusal::Refusal;
pub use request::Request;

use self::attempt::Plan;
use self::schedule::Schedule;
use crate::equivalence::Dedupe;

/// A puzzle, and its only solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generated {
    puzzle: Puzzle,
    solution: Solution,
}

impl Generated {
    /// The puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The puzzle, owned.
    pub fn into_puzzle(self) -> Puzzle {
        self.puzzle
    }

    /// Its solution.
    pub fn solution(&self) -> &Solution {
        &self.solution
    }

    fn clues(&self) -> usize {
        self.puzzle.givens().count()
    }
}

/// Why a [`Generator`] has no more puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Stop {
    /// The budget stopped the search.
    #[error(transparent)]
    Halted(#[from] Halt),
    /// The search finds only puzzles that it has found before.
    #[error("every further puzzle was equivalent to an earlier one")]
    Exhausted,
}

/// A stream of puzzles that meet a [`Request`], no two of them equivalent.
///
/// The same request and seed give the same puzzles on any machine. A request that is possible but
/// very rare can take any time, so give one that you don't control a [budget](Self::with_budget).
///
/// ```
/// use pencilmark::generate::{Generator, Request};
/// use pencilmark::{Engine, Grade, Symmetry};
///
/// let request = Request::new().grade(Grade::Hard).symmetry(Symmetry::Rotational);
/// for made in Generator::new(request, 2026)?.take(3) {
///     let grading = Engine::new().grade(&made.puzzle().clone().into())?;
///     assert_eq!(grading.grade(), Some(Grade::Hard));
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
#[must_use]
pub struct Generator {
    plan: Plan,
    budget: Budget,
    schedule: Schedule,
    seen: Dedupe,
    repeats: usize,
    ready: VecDeque<Generated>,
    stop: Option<Stop>,
}

impl Generator {
    /// This many repeats in a row mean that little or nothing new is left.
    const MOST_REPEATS: usize = 200;

    /// Prepares to meet `request`.
    ///
    /// # Errors
    /// If no puzzle can meet it.
    pub fn new(request: Request, seed: u64) -> Result<Self, Refusal> {
        refusal::vet(&request)?;
        Ok(Self {
            plan: Plan::new(request, seed),
            budget: Budget::unlimited(),
            schedule: Schedule::default(),
            seen: Dedupe::default(),
            repeats: 0,
            ready: VecDeque::new(),
            stop: None,
        })
    }

    /// Ends the stream when `budget` runs out or is cancelled.
    pub fn with_budget(self, budget: Budget) -> Self {
        Self { budget, ..self }
    }

    /// Why the stream has ended, or will once the puzzles already found are taken.
    pub fn stop(&self) -> Option<Stop> {
        self.stop
    }

    fn search(&mut self) {
        let attempts = |numbers| self.plan.attempts(numbers, &self.budget);
        for (found, work) in self.schedule.next_round(self.plan.batch(), attempts) {
            // A batch can't be stopped half way, so what it made past a work limit is dropped here.
            let is_paid = self.budget.spend(work) != Err(Halt::OutOfWork);
            if let (Ok(puzzles), true) = (found, is_paid) {
                self.offer(puzzles);
            }
        }
        if let Err(halt) = self.budget.check() {
            self.stop.get_or_insert(halt.into());
        }
    }

    /// Takes all the puzzles of an attempt or none, so that a family stays whole.
    fn offer(&mut self, puzzles: Vec<Generated>) {
        if puzzles.is_empty() || self.stop == Some(Stop::Exhausted) {
            return;
        }
        if puzzles.iter().all(|made| self.seen.insert(&made.puzzle)) {
            self.repeats = 0;
            self.ready.extend(puzzles);
        } else {
            self.repeats += 1;
        }
        if self.repeats == Self::MOST_REPEATS {
            self.stop = Some(Stop::Exhausted);
        }
    }
}

impl Iterator for Generator {
    type Item = Generated;

    fn next(&mut self) -> Option<Generated> {
        while self.ready.is_empty() && self.stop.is_none() {
            self.search();
        }
        self.ready.pop_front()
    }

    /// The lower bound is the number of puzzles that are found already, and take no more search.
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.ready.len(), None)
    }
}

impl FusedIterator for Generator {}
