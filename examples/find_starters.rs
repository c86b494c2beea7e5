//! Finds the rows of `crates/engine/src/generate/starters.tsv`: puzzles whose hardest strategy is a rare one.
//!
//! `cargo run --release --example find_starters -- ID [SEED]`
//!
//! It starts from the strategy's lesson, and changes a few givens at a time. A change is good if the
//! strategy still has something to find after more of the easier ones are stuck.

use std::error::Error;

use pencilmark::{
    Chain, Driver, Engine, Outcome, Pace, Position, Puzzle, Solution, lesson, strategies,
};
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

struct Ladder {
    /// Longer and longer starts of the chain. The last ends just before the strategy.
    rungs: Vec<Chain>,
    strategy: Chain,
    whole: Chain,
}

impl Ladder {
    fn to(id: &str) -> Option<Self> {
        let human = strategies::human();
        let place = human.position(id)?;
        let ends = (1..place + 1).rev().step_by(3).rev();
        Some(Self {
            rungs: ends.map(|end| human.select(0..end)).collect(),
            strategy: human.select([place]),
            whole: human.select(0..=place),
        })
    }

    /// Higher is closer, and infinity is there.
    fn height(&self, puzzle: &Puzzle, solution: &Solution) -> f64 {
        let run = |chain, start: &Position| {
            let driver = Driver::new(chain).unique_solution(solution);
            driver.run(start, Pace::AllAtOnce)
        };
        let mut position = Position::from(puzzle.clone());
        for (height, rung) in self.rungs.iter().enumerate() {
            position = run(rung, &position).end().clone();
            if run(&self.strategy, &position).hardest().is_none() {
                return height as f64;
            }
        }
        let finish = run(&self.whole, &position);
        if finish.outcome() == Outcome::Solved {
            return f64::INFINITY;
        }
        let cells = puzzle.size().cells();
        let left: usize = cells.map(|cell| finish.end().candidates(cell).len()).sum();
        (self.rungs.len() + 5) as f64 - left as f64 / 100.0
    }
}

/// Up to three givens go, and up to two come.
fn neighbour(puzzle: &Puzzle, rng: &mut impl Rng) -> Puzzle {
    let (mut next, (gone, new)) = (
        puzzle.clone(),
        (rng.random_range(0..4), rng.random_range(0..3)),
    );
    for given in puzzle.givens().choose_multiple(rng, gone) {
        next.set_given(given.cell, None);
    }
    for _ in 0..new {
        let position = Position::from(next.clone());
        let blanks = next
            .size()
            .cells()
            .filter(|&cell| next.given(cell).is_none());
        if let Some(cell) = blanks.choose(rng) {
            next.set_given(cell, position.candidates(cell).iter().choose(rng));
        }
    }
    next
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let id = arguments.next().ok_or("name a strategy")?;
    let seed = arguments.next().map_or(Ok(0), |seed| seed.parse())?;
    let (ladder, lesson) = Ladder::to(&id).zip(lesson(&id)).ok_or("no such strategy")?;

    let (engine, mut rng) = (Engine::new(), ChaCha8Rng::seed_from_u64(seed));
    let (mut puzzle, mut height) = (lesson.position().puzzle().clone(), 0.0);
    while height < f64::INFINITY {
        let next = neighbour(&puzzle, &mut rng);
        // A clue that is added often changes nothing, so each one counts a little against a puzzle.
        let Some(solution) = engine.solve(&next).ok().filter(|_| next != puzzle) else {
            continue;
        };
        let reached = ladder.height(&next, &solution) - 0.3 * next.givens().count() as f64 + 10.0;
        if reached >= height + 0.3 * rng.random::<f64>().ln() {
            (puzzle, height) = (next, reached);
        }
    }
    println!("{id}\t{puzzle}");
    Ok(())
}
