//! Positions to practise on: from a new puzzle where that is quick, or else from the lesson's.

use pencilmark_core::{Budget, Driver, Position, Puzzle, Turn};
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::engine::unique_solution;
use crate::equivalence::{shuffle, turned};
use crate::generate::{Generator, Request};
use crate::{Engine, strategies};

/// About half a second. A technique too rare for that is practised on its lesson, in disguise.
const WORK_TO_GENERATE: u64 = 40_000_000;
/// How many other ways through a variant's lesson are tried, and the work for them all.
const DETOURS: usize = 40;
const WORK_FOR_DETOURS: u64 = 80_000_000;
/// A detour starts with up to so many digits of the solution filled in.
const MOST_DIGITS_AHEAD: usize = 6;

/// A position that needs the strategy, as `example` does.
pub(super) fn another(id: &str, example: &Position, seed: u64, budget: &Budget) -> Position {
    if example.rules().is_classic() {
        let disguised = || rearranged(example, |puzzle| Some(shuffle(puzzle, seed)));
        let position = generated(id, seed, budget).or_else(disguised);
        return position.unwrap_or_else(|| example.clone());
    }
    let position = on_a_detour(id, example, seed, budget).unwrap_or_else(|| example.clone());
    // Seeds in a row never give the same turn, even if they lead to the same position.
    let after = |turn| rearranged(&position, |puzzle| turned(puzzle, turn));
    let turns = Vec::from_iter(Turn::all().filter_map(after));
    let chosen = seed as usize % turns.len().max(1);
    turns.into_iter().nth(chosen).unwrap_or(position)
}

/// Where a new puzzle first needs the strategy.
fn generated(id: &str, seed: u64, budget: &Budget) -> Option<Position> {
    let generator = Generator::new(Request::new().requires(id), seed).ok()?;
    let made = generator
        .with_budget(budget.portion(WORK_TO_GENERATE))
        .next()?;
    let mut position = Position::from(made.into_puzzle());
    let engine = Engine::new().with_budget(budget.portion(WORK_TO_GENERATE));
    for step in engine.explain(&position).ok()?.steps() {
        if step.strategy() == id {
            return Some(position);
        }
        position.apply(step.effects());
    }
    None
}

/// Where the example's own puzzle needs the strategy, if a few other digits are found first.
fn on_a_detour(id: &str, example: &Position, seed: u64, budget: &Budget) -> Option<Position> {
    let random = &mut ChaCha8Rng::seed_from_u64(seed);
    let solution = unique_solution(example.puzzle(), budget).ok()?;
    let chain = strategies::human();
    let chain = chain.select(0..chain.position(id)? + 1);
    let budget = budget.portion(WORK_FOR_DETOURS);
    let starts = [example.puzzle().clone().into(), example.clone()];
    starts
        .into_iter()
        .cycle()
        .take(DETOURS)
        .find_map(|mut position: Position| {
            let count = random.random_range(1..=MOST_DIGITS_AHEAD);
            let empty = (position.size().cells()).filter(|&cell| position.digit(cell).is_none());
            for cell in empty.choose_multiple(random, count) {
                position.place(cell, solution.digit(cell));
            }
            let driver = Driver::new(&chain).budget(&budget);
            let trace = driver.unique_solution(&solution).trace(&position);
            let steps = trace.steps();
            let uses = (0..steps.len()).filter(|&at| steps[at].strategy() == id);
            for step in &steps[..uses.choose(random)?] {
                position.apply(step.effects());
            }
            Some(position)
        })
}

/// `rearrange` must treat any puzzle the same way, so that the progress can go through it as a second puzzle.
fn rearranged(
    position: &Position,
    rearrange: impl Fn(&Puzzle) -> Option<Puzzle>,
) -> Option<Position> {
    let mut progress = Puzzle::empty(position.rules().clone());
    for cell in position.size().cells() {
        progress.set_given(cell, position.digit(cell));
        progress.restrict(cell, position.possible(cell));
    }
    let progress = rearrange(&progress)?;
    let mut position = Position::from(rearrange(position.puzzle())?);
    for cell in progress.size().cells() {
        match progress.given(cell) {
            Some(digit) => position.place(cell, digit),
            None => position.restrict(cell, progress.allowed(cell)),
        }
    }
    Some(position)
}
