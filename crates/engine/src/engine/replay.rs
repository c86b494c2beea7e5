//! Plays steps again with some left out, to see which ones a goal really needs.
//!
//! A step holds wherever the facts of its proof do. Singles cost nothing, so they are found
//! afresh, and one that a dropped step led to may turn up for another reason.
//!
//! A step on a clue cites every candidate of its cells, and so seems to need all that came before.
//! So a variant's simpler steps are [retraced](Driver::retrace) too: their strategy looks again.

use std::cmp::Reverse;

use pencilmark_core::{Budget, Chain, Driver, Effects, Grade, Info, Pace, Position, Step};

use super::Engine;
use super::story::{premises, words};

/// What a step costs a reader before its first word: finding the place, and marking the grid.
const EFFORT_PER_STEP: usize = 80;
/// What each place further down the chain adds, so that the simpler name wins.
const EFFORT_PER_PLACE: usize = 2;
/// All of a step must be kept in mind at once. At this length each word costs double.
const LONG_STEP: usize = 200;
/// A path that passes over so many steps in a row has come to nothing.
const MOST_PASSED_OVER: usize = 12;

/// The work in which a step must be retraced.
const WORK_TO_RETRACE: u64 = 30_000;
/// For each cell of the grid, the work of playing one step and its singles.
const WORK_PER_CELL: u64 = 20;
/// The work after which no more steps are doubted: about a second.
const WORK_TO_TRIM: u64 = 100_000_000;

/// A chain's singles, and its view of how hard the other steps are.
pub(crate) struct Replay<'a> {
    chain: &'a Chain,
    singles: Chain,
    /// Each strategy that is quick enough to retrace its steps, as a chain of its own.
    retracers: Vec<Chain>,
    budget: Budget,
}

/// A step that has been played, and where it and its singles led.
struct Played<'s> {
    step: &'s Step,
    after: Position,
}

impl<'a> Replay<'a> {
    pub(crate) fn new(engine: &'a Engine) -> Self {
        let chain = engine.chain();
        let is_quick = |&at: &usize| {
            let info = chain.info(at).filter(|info| !info.is_single());
            info.and_then(Info::grade)
                .is_some_and(|tier| tier <= Grade::Hard)
        };
        let quick = (0..chain.len()).filter(is_quick);
        Self {
            chain,
            singles: chain.filter(Info::is_single),
            retracers: quick.map(|at| chain.select([at])).collect(),
            budget: engine.budget().portion(WORK_TO_TRIM),
        }
    }

    /// Doubts steps for no more than `work`.
    pub(super) fn within(mut self, work: u64) -> Self {
        self.budget = self.budget.portion(work);
        self
    }

    pub(super) fn has_singles(&self) -> bool {
        !self.singles.is_empty()
    }

    pub(super) fn is_single(&self, step: &Step) -> bool {
        self.singles.position(step.strategy()).is_some()
    }

    pub(crate) fn beyond_singles<'s>(&self, steps: &'s [Step]) -> Vec<&'s Step> {
        steps.iter().filter(|step| !self.is_single(step)).collect()
    }

    /// How far down the chain the strategy of `step` is.
    pub(super) fn place(&self, step: &Step) -> usize {
        self.chain.position(step.strategy()).unwrap_or(0)
    }

    pub(super) fn grade(&self, step: &Step) -> Option<Grade> {
        let place = self.chain.position(step.strategy())?;
        self.chain.info(place)?.grade()
    }

    /// How much it takes to follow `step`, in words.
    pub(super) fn effort(&self, step: &Step) -> usize {
        // The deepest trials of a net are only in its notation.
        let notation = step.notation().map(|it| it.to_string().split(' ').count());
        let length = words(step).max(notation.unwrap_or(0));
        EFFORT_PER_STEP + EFFORT_PER_PLACE * self.place(step) + length + length * length / LONG_STEP
    }

    /// `position`, with every single filled in.
    pub(super) fn filled(&self, position: &Position) -> Position {
        let run = Driver::new(&self.singles).run(position, Pace::AllAtOnce);
        run.end().clone()
    }

    /// Fills in every single of `position`, and adds their steps to `steps`.
    pub(super) fn add_singles(&self, position: &mut Position, steps: &mut Vec<Step>) {
        let singles = Driver::new(&self.singles).trace(position);
        *position = singles.end().clone();
        steps.extend(singles.into_steps());
    }

    /// Those of `steps` without which they and singles don't lead from `start` to the goal.
    /// The hardest steps are the first to be doubted.
    pub(super) fn trimmed<'s>(
        &self,
        start: &Position,
        steps: Vec<&'s Step>,
        is_goal: impl Fn(&Position) -> bool,
    ) -> Vec<&'s Step> {
        let start = self.filled(start);
        let Some(mut path) = self.reach(&start, steps.iter().copied(), usize::MAX, &is_goal) else {
            return steps;
        };
        let mut doubted = Vec::from_iter(path.iter().map(|played| played.step));
        doubted.sort_by_cached_key(|step| Reverse(self.effort(step)));
        for dropped in doubted {
            let is_dropped = |played: &Played<'_>| std::ptr::eq(played.step, dropped);
            let Some(at) = path.iter().position(is_dropped) else {
                continue;
            };
            if !start.rules().is_classic() && self.budget.check().is_err() {
                break;
            }
            let before = path[..at].last().map_or(&start, |played| &played.after);
            let later = path[at + 1..].iter().map(|played| played.step);
            if let Some(rest) = self.reach(before, later, MOST_PASSED_OVER, &is_goal) {
                path.truncate(at);
                path.extend(rest);
            }
        }
        path.iter().map(|played| played.step).collect()
    }

    /// Takes each step that holds when its turn comes. Returns those taken, if they reach the goal.
    fn reach<'s>(
        &self,
        start: &Position,
        mut steps: impl Iterator<Item = &'s Step>,
        patience: usize,
        is_goal: impl Fn(&Position) -> bool,
    ) -> Option<Vec<Played<'s>>> {
        let mut path: Vec<Played<'s>> = Vec::new();
        loop {
            let position = path.last().map_or(start, |played| &played.after);
            if is_goal(position) {
                return Some(path);
            }
            let mut next_few = steps.by_ref().take(patience);
            let (step, effects) =
                next_few.find_map(|it| Some((it, self.effects(it, position)?)))?;
            let mut next = position.clone();
            next.apply(&effects);
            let after = self.filled(&next);
            path.push(Played { step, after });
        }
    }

    /// `steps`, with the singles before, between and after them.
    pub(super) fn with_singles(&self, start: &Position, steps: &[&Step]) -> Vec<Step> {
        let (mut position, mut all) = (start.clone(), Vec::new());
        self.add_singles(&mut position, &mut all);
        for step in steps {
            if let Some(step) = self.retold(step, &position) {
                position.apply(step.effects());
                all.push(step);
                self.add_singles(&mut position, &mut all);
            }
        }
        all
    }

    /// Whether the facts of `step` are true at `position`.
    pub(super) fn holds(&self, step: &Step, position: &Position) -> bool {
        premises(step, position).next().is_none()
    }

    /// `step` in the words that fit `position`, if it does any good there.
    pub(super) fn retold(&self, step: &Step, position: &Position) -> Option<Step> {
        let effects = self.effects(step, position)?;
        if position.rules().is_plain() {
            return Some(step.clone());
        }
        let again = self.retracer(step, position).and_then(|chain| {
            let budget = Budget::of(WORK_TO_RETRACE);
            let driver = Driver::new(chain).budget(&budget);
            driver.retrace(step, position).ok()?
        });
        let does_as_much = |again: &Step| rules_out_all(again.effects(), &effects, position);
        let as_it_was = || step.clone().told_at(position);
        Some(again.filter(does_as_much).unwrap_or_else(as_it_was))
    }

    /// What `step` does at `position`: at least all that it did, if its facts hold.
    fn effects(&self, step: &Step, position: &Position) -> Option<Effects> {
        // An overspent budget is noticed before the next doubt.
        let _ = (self.budget).spend(WORK_PER_CELL * position.size().cell_count() as u64);
        if step.effects().losses(position).is_empty() {
            return None;
        }
        let again = self.retracer(step, position).and_then(|chain| {
            let budget = Budget::of(WORK_TO_RETRACE);
            let driver = Driver::new(chain).budget(&budget);
            let effects = driver.retrace_effects(step, position);
            let _ = self.budget.spend(budget.spent());
            effects.ok().filter(|effects| !effects.is_empty())
        });
        match again {
            Some(again) if rules_out_all(&again, step.effects(), position) => Some(again),
            _ if self.holds(step, position) => Some(step.effects().clone()),
            partly => partly,
        }
    }

    fn retracer(&self, step: &Step, position: &Position) -> Option<&Chain> {
        let mut chains = self.retracers.iter();
        let own = chains.find(|chain| chain.position(step.strategy()).is_some());
        own.filter(|_| !position.rules().is_plain())
    }
}

fn rules_out_all(effects: &Effects, other: &Effects, position: &Position) -> bool {
    let mut losses = other.losses(position).into_iter();
    losses.all(|gone| effects.rules_out(gone))
}
