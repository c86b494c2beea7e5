mod fog;

use super::sight;
use super::sink::Findings;
use crate::{
    Budget, Candidate, CellSet, Chain, Effects, Grade, Grid, Halt, Info, Large, Observer, Outcome,
    Pace, Position, Run, Sink, Small, Solution, Step, Trace, View,
};

/// Off classic 9×9, the work that one scan may do before the next strategy gets its turn.
/// On a small board the last tier has no such limit, since only a guess comes after it.
const SCAN_ALLOWANCE: u64 = 20_000_000;

/// Off classic 9×9, the work after which only the easy and medium tiers and backtracking still run.
const LOGIC_ALLOWANCE: u64 = 600_000_000;

/// Charged for every scan, so that a budget also stops strategies that report no work.
const SCAN_COST: u64 = 64;

/// Runs a [`Chain`]: applies what the first strategy with a finding found, then starts again from the top.
///
/// In fog it shows the strategies only what is [uncovered](Position::uncovered).
///
/// It trusts the position. The `pencilmark` crate's `Engine` first proves that there is one solution.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Driver<'a> {
    chain: &'a Chain,
    budget: Option<&'a Budget>,
    solution: Option<&'a Solution>,
    suspects: Option<&'a [Candidate]>,
    retraced: Option<&'a Step>,
}

impl<'a> Driver<'a> {
    /// A driver with no limit on work, and no knowledge of the solution.
    pub fn new(chain: &'a Chain) -> Self {
        Self {
            chain,
            budget: None,
            solution: None,
            suspects: None,
            retraced: None,
        }
    }

    /// Stops when `budget` says so.
    pub fn budget(mut self, budget: &'a Budget) -> Self {
        self.budget = Some(budget);
        self
    }

    /// Vouches that the puzzle has this solution and no other, and that the position agrees
    /// with it. That turns the uniqueness strategies on, and speeds some searches up.
    pub fn unique_solution(mut self, solution: &'a Solution) -> Self {
        self.solution = Some(solution);
        self
    }

    /// Lets chains and nets try to refute only these candidates, which makes them far quicker.
    /// Patterns still offer all that they find.
    pub fn suspecting(mut self, suspects: &'a [Candidate]) -> Self {
        self.suspects = Some(suspects);
        self
    }

    /// The simplest step of the first strategy that has one.
    ///
    /// # Errors
    /// If the budget stops the search.
    pub fn next_step(self, position: &Position) -> Result<Option<Step>, Halt> {
        Ok(self.drive(position, Job::Next, &mut ()).into_steps()?.pop())
    }

    /// For each strategy in turn, the simplest step to each conclusion that it can reach from `position`.
    ///
    /// # Errors
    /// If the budget stops the search.
    pub fn all_steps(self, position: &Position) -> Result<Vec<Step>, Halt> {
        self.drive(position, Job::Survey, &mut ()).into_steps()
    }

    /// `step` as the chain finds it at `position`, which may have other candidates than where it was
    /// first found. That is the finding which rules out the most of what `step` did. In fog there is none.
    ///
    /// # Errors
    /// If the budget stops the search.
    pub fn retrace(self, step: &'a Step, position: &Position) -> Result<Option<Step>, Halt> {
        Ok(self.again(step, position, Job::Next).into_steps()?.pop())
    }

    /// What the step of [`retrace`](Self::retrace) would change. It is far quicker, as it builds no words.
    ///
    /// # Errors
    /// If the budget stops the search.
    pub fn retrace_effects(self, step: &'a Step, position: &Position) -> Result<Effects, Halt> {
        let mut driven = self.again(step, position, Job::Peek);
        let effects = std::mem::take(&mut driven.last_found);
        driven.into_steps().map(|_| effects)
    }

    fn again(mut self, step: &'a Step, position: &Position, job: Job) -> Driven {
        // Fog gives the clues other numbers than the step cites.
        if position.is_in_fog() {
            return Driven::at(position, self.chain.len());
        }
        self.retraced = Some(step);
        self.drive(position, job, &mut ())
    }

    /// The steps up to the first that places a digit, or as far as it comes.
    pub fn way_to_a_digit(self, position: &Position) -> Vec<Step> {
        self.drive(position, Job::UntilDigit, &mut ()).steps
    }

    /// Takes one step at a time for as long as there is one, and records each.
    pub fn trace(self, position: &Position) -> Trace {
        let Driven { steps, run, .. } = self.drive(position, Job::Trace, &mut ());
        let start = position.clone();
        Trace { start, steps, run }
    }

    /// Solves as far as the chain can, and keeps only counts.
    pub fn run(self, position: &Position, pace: Pace) -> Run {
        self.run_observed(position, pace, &mut ())
    }

    /// Like [`run`](Self::run), with `observer` watching every scan.
    pub fn run_observed(
        self,
        position: &Position,
        pace: Pace,
        observer: &mut impl Observer,
    ) -> Run {
        self.drive(position, Job::Count(pace), observer).run
    }

    fn drive(self, position: &Position, job: Job, observer: &mut impl Observer) -> Driven {
        let unlimited = Budget::unlimited();
        let budget = self.budget.unwrap_or(&unlimited);
        let leg = Leg {
            job,
            spent_before: budget.spent(),
            budget,
            ends_at_digit: job == Job::UntilDigit,
        };
        if position.is_in_fog() {
            self.drive_through_fog(position, leg, observer)
        } else {
            self.drive_leg(position, leg, observer)
        }
    }

    fn drive_leg(self, position: &Position, leg: Leg<'_>, observer: &mut impl Observer) -> Driven {
        if position.size().is_small() {
            Session::<Small>::new(self, position, leg).finish(observer)
        } else {
            Session::<Large>::new(self, position, leg).finish(observer)
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Job {
    Next,
    /// The same, with no words.
    Peek,
    Survey,
    UntilDigit,
    Trace,
    Count(Pace),
}

/// A part of a job during which the rules stay the same. Without fog it is the whole job.
#[derive(Clone, Copy)]
struct Leg<'a> {
    job: Job,
    budget: &'a Budget,
    /// What the budget had spent before the job.
    spent_before: u64,
    ends_at_digit: bool,
}

struct Driven {
    steps: Vec<Step>,
    last_found: Effects,
    run: Run,
}

impl Driven {
    fn into_steps(self) -> Result<Vec<Step>, Halt> {
        match self.run.outcome {
            Outcome::Halted(halt) => Err(halt),
            _ => Ok(self.steps),
        }
    }
}

/// One job on one position, with the capacity chosen.
struct Session<'a, S: CellSet> {
    chain: &'a Chain,
    budget: &'a Budget,
    job: Job,
    view: View<'a, S>,
    findings: Findings,
    uses: Vec<u64>,
    /// Off classic 9×9: whether each strategy suits the rules.
    suits: Vec<bool>,
    /// Whether steps must say by which rule their cells see each other.
    names_rules: bool,
    spent_before: u64,
    ends_at_digit: bool,
    has_searched_early: bool,
}

impl<'a, S: CellSet> Session<'a, S> {
    fn new(driver: Driver<'a>, position: &'a Position, leg: Leg<'a>) -> Self {
        let Leg {
            job,
            budget,
            spent_before,
            ends_at_digit,
        } = leg;
        let grid = Grid::at(S::geometry(position.rules()), position);
        let wants_all = matches!(job, Job::Survey | Job::Count(Pace::AllAtOnce));
        let wants_steps = !matches!(job, Job::Count(_) | Job::Peek);
        let mut view = View::new(grid, position.puzzle(), driver.solution, driver.suspects);
        let mut findings = Findings::new(position.size().slots(), wants_all, wants_steps);
        if let Some(step) = driver.retraced {
            view.retraced = Some(step);
            findings.sought = step.effects().losses(position);
        }
        let rules = position.rules();
        let infos = driver.chain.infos().take_while(|_| !rules.is_classic());
        Self {
            suits: infos.map(|info| info.suits(rules)).collect(),
            names_rules: wants_steps && !rules.is_plain() && sight::is_unusual(rules),
            chain: driver.chain,
            budget,
            job,
            view,
            findings,
            uses: vec![0; driver.chain.len()],
            spent_before,
            ends_at_digit,
            has_searched_early: false,
        }
    }

    fn finish(mut self, observer: &mut impl Observer) -> Driven {
        let outcome = self.work(observer).unwrap_or_else(Outcome::Halted);
        let run = Run {
            outcome,
            end: self.view.position(),
            uses: self.uses,
            guesses: self.findings.guesses,
            has_searched_early: self.has_searched_early,
        };
        Driven {
            steps: self.findings.steps,
            last_found: self.findings.effects,
            run,
        }
    }

    fn work(&mut self, observer: &mut impl Observer) -> Result<Outcome, Halt> {
        while !self.view.grid().open().is_empty() {
            // With a known solution the grid can't break, so it needs no watching.
            if self.view.solution().is_none() && self.view.grid().is_broken() {
                return Ok(Outcome::Contradiction);
            }
            if !self.scan_chain(observer)? || matches!(self.job, Job::Next | Job::Peek) {
                return Ok(Outcome::Stuck);
            }
            self.view.grid.apply(&self.findings.effects);
            self.view.forget();
            if self.ends_at_digit && !self.findings.effects.placements().is_empty() {
                return Ok(Outcome::Stuck);
            }
        }
        Ok(Outcome::Solved)
    }

    /// Puts the steps from `first` on as the solver of a variant would.
    fn tell(&mut self, first: usize) {
        let rules = self.view.puzzle().rules();
        if rules.is_plain() || first == self.findings.steps.len() {
            return;
        }
        let position = self.view.position();
        for mut step in self.findings.steps.split_off(first) {
            if self.names_rules {
                sight::name_rules(&mut step, self.view.grid(), rules);
            }
            self.findings.steps.push(step.told_at(&position));
        }
    }

    /// Returns whether there are findings to apply.
    fn scan_chain(&mut self, observer: &mut impl Observer) -> Result<bool, Halt> {
        let mut has_hurried = false;
        for (index, (info, strategy)) in self.chain.entries().iter().enumerate() {
            let Some(allowance) = self.allowance(index, info) else {
                continue;
            };
            if allowance == 0 {
                has_hurried = true;
                continue;
            }
            self.has_searched_early |= has_hurried && info.grade() == Some(Grade::Search);
            self.findings.reset();
            let steps_before = self.findings.steps.len();
            let candidates = self.view.grid().candidate_table();
            let mut sink = Sink::new(
                info.id(),
                candidates,
                &mut self.findings,
                self.budget,
                allowance,
            );

            observer.before_scan(index);
            let _ = S::strategy(strategy.as_ref()).find(&self.view, &mut sink);
            let work = sink.unreported() + SCAN_COST;
            has_hurried |= sink.is_spent();
            observer.after_scan(index, &self.findings.effects);

            if let Err(halt) = self.budget.spend(work) {
                // A scan that was cut short may have missed its simplest step.
                self.findings.steps.truncate(steps_before);
                return Err(halt);
            }
            self.tell(steps_before);
            self.uses[index] += self.findings.count;
            if self.findings.count > 0 && self.job != Job::Survey {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The work that a strategy may do on this scan, or `None` if it does not apply.
    #[inline]
    fn allowance(&self, index: usize, info: &Info) -> Option<u64> {
        if info.assumes_one_solution() && self.view.solution().is_none() {
            return None;
        }
        if self.view.puzzle().rules().is_classic() {
            return (!info.needs_variant()).then_some(u64::MAX);
        }
        if !self.suits[index] {
            return None;
        }
        let left = LOGIC_ALLOWANCE.saturating_sub(self.budget.spent() - self.spent_before);
        match info.grade() {
            Some(Grade::Easy | Grade::Medium | Grade::Search) => Some(u64::MAX),
            _ if self.budget.is_thorough => Some(u64::MAX),
            Some(Grade::Extreme) if self.view.grid().size().is_small() => Some(left),
            _ => Some(left.min(SCAN_ALLOWANCE)),
        }
    }
}
