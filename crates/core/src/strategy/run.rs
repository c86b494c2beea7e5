//! What a run of the driver reports.

use crate::{Effects, Halt, Position, Step};

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// Every cell is filled.
    Solved,
    /// No strategy of the chain finds anything more.
    Stuck,
    /// A cell ran out of candidates, or a house out of places for a digit.
    Contradiction,
    /// The budget stopped it.
    Halted(Halt),
}

/// How much a run applies each time a strategy fires.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// Its simplest finding, as a person would.
    OneStep,
    /// All of its findings. This is faster, and does not depend on the order of scanning.
    AllAtOnce,
}

/// Watches each scan of a run. Strategies are known by their index in the chain.
///
/// `()` watches nothing and costs nothing.
pub trait Observer {
    /// A strategy is about to look at the grid.
    #[inline]
    fn before_scan(&mut self, _strategy: usize) {}

    /// It has looked. `found` is empty if it found nothing.
    #[inline]
    fn after_scan(&mut self, _strategy: usize, _found: &Effects) {}
}

impl Observer for () {}

/// The counts of a run that kept no steps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    pub(super) outcome: Outcome,
    pub(super) end: Position,
    pub(super) uses: Vec<u64>,
    pub(super) guesses: u64,
    pub(super) has_searched_early: bool,
}

impl Run {
    /// How it ended.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// Where it ended.
    pub fn end(&self) -> &Position {
        &self.end
    }

    /// How many steps each strategy of the chain supplied.
    pub fn uses(&self) -> &[u64] {
        &self.uses
    }

    /// The index of the last strategy of the chain that supplied a step.
    pub fn hardest(&self) -> Option<usize> {
        self.uses.iter().rposition(|&steps| steps > 0)
    }

    /// Whether it turned to backtracking though a strategy had only been stopped, to save work.
    pub fn has_searched_early(&self) -> bool {
        self.has_searched_early
    }

    /// How many guesses backtracking made.
    pub fn guesses(&self) -> u64 {
        self.guesses
    }
}

/// The steps that lead on from a position, in order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trace {
    pub(super) start: Position,
    pub(super) steps: Vec<Step>,
    pub(super) run: Run,
}

impl Trace {
    /// Where it began.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The steps.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Its counts.
    pub fn run(&self) -> &Run {
        &self.run
    }

    /// The steps, owned.
    pub fn into_steps(self) -> Vec<Step> {
        self.steps
    }

    /// How it ended.
    pub fn outcome(&self) -> Outcome {
        self.run.outcome
    }

    /// Where it ended.
    pub fn end(&self) -> &Position {
        &self.run.end
    }
}
