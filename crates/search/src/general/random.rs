//! A solution that a seed picks.

use pencilmark_core::{Budget, DigitSet, Halt, Position, Solution};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

use super::formula;
use super::solver::Solver;
use crate::count;

/// The work after which a grid by formula is tried.
const PATIENCE: u64 = 5_000_000;

/// The digits whose cells are filled afresh in one round of scrambling. With more, a round can take long.
const DIGITS_PER_ROUND: usize = 4;
const ROUNDS_PER_DIGIT: usize = 4;

pub(crate) fn random_solution(
    position: &Position,
    seed: u64,
    budget: &Budget,
) -> Result<Option<Solution>, Halt> {
    let random = &mut ChaCha8Rng::seed_from_u64(seed);
    let start = with_first_row(position, random);
    let mut solver = noisy_solver(&start, random);
    let share = budget.portion(PATIENCE);
    let outcome = solver.next_solution(&share);
    budget.spend(share.spent())?;
    if outcome.is_ok() {
        return outcome;
    }
    match formula::solve(&start, random) {
        Some(grid) => scrambled(grid, position, random, budget).map(Some),
        None => solver.next_solution(budget),
    }
}

/// If any order of the first row will do, choosing one spares a hopeless search all the others.
fn with_first_row(position: &Position, random: &mut ChaCha8Rng) -> Position {
    let mut position = position.clone();
    let mut digits = count::alike_digits(&position);
    if digits.len() == position.size().side() && position.rules().board().is_square() {
        digits.sort_by_cached_key(|_| random.next_u64());
        for (cell, digit) in position.size().cells().zip(digits) {
            if position.candidates(cell).contains(digit) {
                position.place(cell, digit);
            }
        }
    }
    position
}

fn noisy_solver(position: &Position, random: &mut ChaCha8Rng) -> Solver {
    let noise = || f32::from(random.next_u32() as u16) / f32::from(u16::MAX);
    Solver::new(position, None, noise)
}

/// Hides the regularity of `grid`, by filling the cells of a few digits afresh, again and again.
fn scrambled(
    mut grid: Solution,
    position: &Position,
    random: &mut ChaCha8Rng,
    budget: &Budget,
) -> Result<Solution, Halt> {
    let size = position.size();
    let mut digits = Vec::from_iter(size.digits());
    for _ in 0..ROUNDS_PER_DIGIT * size.side() {
        digits.sort_by_cached_key(|_| random.next_u32());
        let loose: DigitSet = digits[..DIGITS_PER_ROUND].iter().copied().collect();
        let mut rest = position.clone();
        for cell in size
            .cells()
            .filter(|&cell| !loose.contains(grid.digit(cell)))
        {
            rest.place(cell, grid.digit(cell));
        }
        grid = noisy_solver(&rest, random)
            .next_solution(budget)?
            .unwrap_or(grid);
    }
    Ok(grid)
}
