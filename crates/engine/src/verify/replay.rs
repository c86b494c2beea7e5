//! Follows a trace with the checker.

use pencilmark_core::{Budget, Position, Step};

use super::{Checker, Flaw, Rejection};
use crate::Status;

/// The work that a whole trace may take: some minutes.
const WORK_PER_TRACE: u64 = 30_000_000_000;

/// What an accepted trace shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct Report {
    steps: usize,
    assuming_one_solution: usize,
    from_givens: bool,
    fills_grid: bool,
}

impl Report {
    /// How many steps were checked.
    pub fn steps(&self) -> usize {
        self.steps
    }

    /// How many of them assume one solution. If any does, a search has confirmed that there is just one.
    pub fn assuming_one_solution(&self) -> usize {
        self.assuming_one_solution
    }

    /// Whether it starts from the bare puzzle. If not, the digits and marks of its start were taken on trust.
    pub fn is_from_givens(&self) -> bool {
        self.from_givens
    }

    /// Whether it ends with every cell filled.
    pub fn fills_grid(&self) -> bool {
        self.fills_grid
    }
}

pub(super) struct Replay<'a> {
    start: &'a Position,
    checker: Checker,
    budget: Budget,
    report: Report,
}

impl<'a> Replay<'a> {
    pub(super) fn new(start: &'a Position, budget: &Budget) -> Result<Self, Rejection> {
        if let Some(clash) = start.clashes().next() {
            let cause = format!("its start breaks the rules: {clash}");
            return Err(Rejection::malformed(cause));
        }
        Ok(Self {
            start,
            checker: Checker::new(start),
            budget: budget.portion(WORK_PER_TRACE),
            report: Report::default(),
        })
    }

    pub(super) fn check(&mut self, step: &Step) -> Result<(), Rejection> {
        self.report.steps += 1;
        let (number, strategy) = (self.report.steps, step.strategy());
        let reject = |status, what| Rejection::of_step(number, status, what);
        let halted = |halt| reject(Status::Timeout, format!("could not be checked: {halt}"));
        self.budget.check().map_err(halted)?;
        if let Err(flaw) = self.checker.check_within(step, &self.budget) {
            let status = match flaw {
                Flaw::Undecided { .. } => Status::Timeout,
                _ => Status::Invalid,
            };
            return Err(reject(status, format!("({strategy}) fails: {flaw}")));
        }
        if !step.proof().assumes_one_solution() {
            return Ok(());
        }
        self.report.assuming_one_solution += 1;
        if self.report.assuming_one_solution > 1 {
            return Ok(());
        }
        let givens = Position::from(self.start.puzzle().clone());
        let count = match pencilmark_search::count(&givens, 2, &self.budget).map_err(halted)? {
            0 => "none",
            1 => return Ok(()),
            _ => "several",
        };
        let what = format!("({strategy}) assumes one solution, but the puzzle has {count}");
        Err(reject(Status::Invalid, what))
    }

    pub(super) fn apply(&mut self, step: &Step) {
        self.checker.apply(step);
    }

    pub(super) fn finish(self) -> Report {
        Report {
            from_givens: self.start.is_start(),
            fills_grid: self.checker.is_full(),
            ..self.report
        }
    }
}
