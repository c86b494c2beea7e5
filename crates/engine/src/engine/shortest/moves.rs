//! The steps that are worth trying from a position.
//!
//! Patterns are few, so all are tried. Chains and nets are legion, so they are sought only against
//! the candidates whose loss would do the most good. The solution tells which those are, and is
//! never a reason for a step.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use pencilmark_core::{
    Budget, Candidate, Chain, DigitSet, Driver, Grade, Halt, Position, Solution, Step,
};

use crate::engine::replay::Replay;

/// How many candidates chains and nets are sought against.
const TARGETS: usize = 24;

/// For each cell of the grid, the work of following a step's singles and weighing the result.
const WORK_PER_CELL: u64 = 20;

/// The candidates of each cell, which tell one position of a solve from another.
type Key = Vec<DigitSet>;

/// A position with no single left.
pub(super) struct Stage {
    position: Position,
    pub(super) key: Key,
    /// The logarithm of the number of options, summed over each cell and each digit of each house.
    pub(super) freedom: usize,
}

impl Stage {
    pub(super) fn new(position: Position) -> Self {
        // In eighths of a bit, with integers so that every machine agrees.
        let weight = |options: usize| (options.max(1) as u64).pow(8).ilog2() as usize;
        let cells = position.size().all_cells();
        let key: Key = cells.map(|cell| position.candidates(cell)).collect();
        let mut freedom = key.iter().map(|digits| weight(digits.len())).sum();
        let mut places = vec![0; position.size().side()];
        for (_, cells) in position.rules().houses() {
            places.fill(0);
            for digit in cells.iter().flat_map(|&cell| position.candidates(cell)) {
                places[digit.index()] += 1;
            }
            freedom += places.iter().copied().map(weight).sum::<usize>();
        }
        Self {
            position,
            key,
            freedom,
        }
    }

    pub(super) fn is_solved(&self) -> bool {
        self.position.is_full()
    }
}

/// A step, and where it and its singles lead.
pub(super) struct Move {
    pub(super) step: Step,
    pub(super) effort: usize,
    pub(super) after: Stage,
}

fn is_net(step: &Step) -> bool {
    step.strategy().ends_with("forcing-net")
}

/// Finds the moves from each stage, once.
pub(super) struct Moves<'a> {
    chain: &'a Chain,
    replay: &'a Replay<'a>,
    solution: &'a Solution,
    known: HashMap<Key, Vec<Rc<Move>>>,
}

impl<'a> Moves<'a> {
    pub(super) fn new(chain: &'a Chain, replay: &'a Replay<'a>, solution: &'a Solution) -> Self {
        Self {
            chain,
            replay,
            solution,
            known: HashMap::new(),
        }
    }

    /// The easiest move to each stage that is one step on from `stage`.
    pub(super) fn from(&mut self, stage: &Stage, budget: &Budget) -> Result<&[Rc<Move>], Halt> {
        if !self.known.contains_key(&stage.key) {
            let moves = self.find(&stage.position, budget)?;
            self.known.insert(stage.key.clone(), moves);
        }
        Ok(&self.known[&stage.key])
    }

    fn find(&self, position: &Position, budget: &Budget) -> Result<Vec<Rc<Move>>, Halt> {
        let driver = Driver::new(self.chain)
            .budget(budget)
            .unique_solution(self.solution);
        let targets = self.targets(position, budget)?;
        let mut steps = driver.suspecting(&targets).all_steps(position)?;
        // A net is the last resort, so it never takes the place of a pattern that is as hard to find.
        if steps.iter().any(|step| self.is_extreme_pattern(step)) {
            steps.retain(|step| !is_net(step));
        }
        // The nets against the targets may all be long, where another is short.
        if steps.iter().all(is_net) {
            steps.extend(driver.next_step(position)?);
        }

        let mut moves = Vec::new();
        for step in steps {
            let after = self.after(position, budget, |next| next.apply(step.effects()))?;
            let effort = self.replay.effort(&step);
            moves.push(Rc::new(Move {
                step,
                effort,
                after,
            }));
        }
        moves.sort_by_key(|made| made.effort);
        let mut seen = HashSet::new();
        moves.retain(|made| seen.insert(made.after.key.clone()));
        Ok(moves)
    }

    fn is_extreme_pattern(&self, step: &Step) -> bool {
        step.notation().is_none() && self.replay.grade(step) == Some(Grade::Extreme)
    }

    /// The false candidates whose loss leaves the least freedom.
    fn targets(&self, position: &Position, budget: &Budget) -> Result<Vec<Candidate>, Halt> {
        let mut infos = self.chain.infos();
        if infos.all(|info| info.grade() < Some(Grade::Expert)) {
            return Ok(Vec::new());
        }
        let mut weighed = Vec::new();
        for cell in position.size().all_cells() {
            for digit in position.candidates(cell).without(self.solution.digit(cell)) {
                let after = self.after(position, budget, |next| next.eliminate(cell, digit))?;
                weighed.push((after.freedom, Candidate::new(cell, digit)));
            }
        }
        weighed.sort();
        let best = weighed.into_iter().take(TARGETS);
        Ok(best.map(|(_, target)| target).collect())
    }

    fn after(
        &self,
        position: &Position,
        budget: &Budget,
        change: impl FnOnce(&mut Position),
    ) -> Result<Stage, Halt> {
        budget.spend(WORK_PER_CELL * position.size().cell_count() as u64)?;
        let mut next = position.clone();
        change(&mut next);
        Ok(Stage::new(self.replay.filled(&next)))
    }
}
