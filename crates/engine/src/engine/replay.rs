//! Plays steps again with some left out, to see which ones a goal really needs.
//!
//! A step holds wherever the facts of its proof do. Singles cost nothing, so they are found
//! afresh, and one that a dropped step led to may turn up for another reason.

use std::cmp::Reverse;

use pencilmark_core::{Chain, Driver, Grade, Pace, Position, Step};

use super::story::premises;

/// What a step costs a reader before its first word: finding the place, and marking the grid.
const EFFORT_PER_STEP: usize = 150;

/// What each place further down the chain adds, so that the simpler name wins.
const EFFORT_PER_PLACE: usize = 4;

/// A chain's singles, and its view of how hard the other steps are.
pub(super) struct Replay<'a> {
    chain: &'a Chain,
    singles: Chain,
}

impl<'a> Replay<'a> {
    pub(super) fn new(chain: &'a Chain) -> Self {
        let singles = chain.filter(|info| info.grade() == Some(Grade::Easy));
        Self { chain, singles }
    }

    pub(super) fn has_singles(&self) -> bool {
        !self.singles.is_empty()
    }

    pub(super) fn is_single(&self, step: &Step) -> bool {
        self.singles.position(step.strategy()).is_some()
    }

    /// How much it takes to follow `step`, in words.
    pub(super) fn effort(&self, step: &Step) -> usize {
        let place = self.chain.position(step.strategy()).unwrap_or(0);
        let words = step.to_string().split(' ').count();
        EFFORT_PER_STEP + EFFORT_PER_PLACE * place + words
    }

    /// `position`, with every single filled in.
    pub(super) fn filled(&self, position: &Position) -> Position {
        let run = Driver::new(&self.singles).run(position, Pace::AllAtOnce);
        run.end().clone()
    }

    /// Those of `steps` without which they and singles don't lead from `start` to the goal.
    /// The hardest steps are the first to be doubted.
    pub(super) fn trimmed<'s>(
        &self,
        start: &Position,
        mut steps: Vec<&'s Step>,
        is_goal: impl Fn(&Position) -> bool,
    ) -> Vec<&'s Step> {
        let mut doubted = steps.clone();
        doubted.sort_by_cached_key(|step| Reverse(self.effort(step)));
        let start = self.filled(start);
        for dropped in doubted {
            let Some(at) = steps.iter().position(|&step| std::ptr::eq(step, dropped)) else {
                continue;
            };
            let rest = [&steps[..at], &steps[at + 1..]].concat();
            steps = self.reach(&start, &rest, &is_goal).unwrap_or(steps);
        }
        steps
    }

    /// Takes each step that holds when its turn comes. Returns those taken, if they reach the goal.
    fn reach<'s>(
        &self,
        start: &Position,
        steps: &[&'s Step],
        is_goal: impl Fn(&Position) -> bool,
    ) -> Option<Vec<&'s Step>> {
        let (mut position, mut taken) = (start.clone(), Vec::new());
        let mut steps = steps.iter();
        while !is_goal(&position) {
            let step = *steps.find(|step| premises(step, &position).next().is_none())?;
            position.apply(step.effects());
            position = self.filled(&position);
            taken.push(step);
        }
        Some(taken)
    }

    /// `steps`, with the singles before, between and after them.
    pub(super) fn with_singles(&self, start: &Position, steps: &[&Step]) -> Vec<Step> {
        let mut singles = Driver::new(&self.singles).trace(start);
        let mut all = Vec::new();
        for &step in steps {
            let mut position = singles.end().clone();
            position.apply(step.effects());
            all.extend(singles.into_steps());
            all.push(step.clone());
            singles = Driver::new(&self.singles).trace(&position);
        }
        all.extend(singles.into_steps());
        all
    }
}
