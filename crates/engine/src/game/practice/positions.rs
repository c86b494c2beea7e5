//! Positions to practise on: from a new puzzle where that is quick, or else from the lesson's.

use pencilmark_core::{
    Budget, Cell, Digit, DigitSet, Driver, Position, Puzzle, RuleKeys, Size, Turn,
};
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::engine::unique_solution;
use crate::equivalence::shuffle;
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
        return generated(id, seed, budget).unwrap_or_else(|| disguised(example, seed));
    }
    let position = on_a_detour(id, example, seed, budget).unwrap_or_else(|| example.clone());
    // Seeds in a row never give the same turn, even if they lead to the same position.
    let turns = turns_of(position.size());
    turned(&position, turns[seed as usize % turns.len()]).unwrap_or(position)
}

/// The turns that take the board's boxes to its boxes.
fn turns_of(size: Size) -> Vec<Turn> {
    let may_transpose = size.is_square() && size.box_rows() == size.box_columns();
    Vec::from_iter(Turn::all().filter(|turn| may_transpose || !turn.transposes()))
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

/// `position` with its clues and regions turned too, unless one of them can't be.
fn turned(position: &Position, turn: Turn) -> Option<Position> {
    let (size, mut keys) = (position.size(), RuleKeys::from(position.rules()));
    let target = |cell| turn.apply(cell, size);
    for list in [&mut keys.rules, &mut keys.cages, &mut keys.constraints] {
        for clue in list {
            *clue = clue.turned(turn, size)?;
        }
    }
    if let Some(regions) = &mut keys.regions {
        let mut letters = Vec::from_iter(size.cells().map(target).zip(regions.chars()));
        letters.sort_unstable();
        *regions = letters.into_iter().map(|(_, letter)| letter).collect();
    }
    // The keys state the holes, in their new places.
    let whole = Size::oblong(size.rows(), size.columns()).ok()?;
    let whole = whole.tiled(size.box_rows(), size.box_columns())?;
    let mut puzzle = Puzzle::empty(keys.build(whole).ok()?);
    for given in position.puzzle().givens() {
        puzzle.set_given(target(given.cell), Some(given.digit));
    }
    let state = |cell| (target(cell), position.digit(cell), position.possible(cell));
    Some(under_way(puzzle, size.cells().map(state)))
}

/// A seed shuffles any puzzle the same way, so the progress can go through it as a second puzzle.
fn disguised(position: &Position, seed: u64) -> Position {
    let cells = position.size().cells();
    let mut progress = Puzzle::empty(position.rules().clone());
    for cell in cells.clone() {
        progress.set_given(cell, position.digit(cell));
        progress.restrict(cell, position.possible(cell));
    }
    let progress = shuffle(&progress, seed);
    let state = |cell| (cell, progress.given(cell), progress.allowed(cell));
    under_way(shuffle(position.puzzle(), seed), cells.map(state))
}

/// `puzzle`, with the digit or else the candidates of each cell.
fn under_way(
    puzzle: Puzzle,
    cells: impl Iterator<Item = (Cell, Option<Digit>, DigitSet)>,
) -> Position {
    let mut position = Position::from(puzzle);
    for (cell, digit, candidates) in cells {
        match digit {
            Some(digit) => position.place(cell, digit),
            None => position.restrict(cell, candidates),
        }
    }
    position
}
