//! Givens that make a puzzle with several solutions unique.

use pencilmark_core::{Budget, Candidate, Halt, Position, Puzzle, Solution};

use super::solutions;

/// How many other solutions to look at when choosing the given that rules out most.
const RIVALS: usize = 64;

/// Givens that together leave only `target`, of which none can be spared.
pub(super) fn leading_to(
    target: &Solution,
    puzzle: &Puzzle,
    budget: &Budget,
) -> Result<Vec<Candidate>, Halt> {
    let mut givens = Vec::new();
    loop {
        let mut rivals = solutions(&with(puzzle, &givens), RIVALS, budget)?;
        rivals.retain(|rival| rival != target);
        let ruled_out = |given: &Candidate| {
            let differs = |rival: &&Solution| rival.digit(given.cell) != given.digit;
            rivals.iter().filter(differs).count()
        };
        let cells = puzzle.size().cells();
        let options = cells.map(|cell| Candidate::new(cell, target.digit(cell)));
        match options.max_by_key(ruled_out).filter(|_| !rivals.is_empty()) {
            Some(best) => givens.push(best),
            None => break,
        }
    }
    // The later ones may have made an earlier one needless.
    for at in (0..givens.len()).rev() {
        let spared = givens.remove(at);
        if solutions(&with(puzzle, &givens), 2, budget)?.len() > 1 {
            givens.insert(at, spared);
        }
    }
    givens.sort_unstable();
    Ok(givens)
}

fn with(puzzle: &Puzzle, givens: &[Candidate]) -> Position {
    let mut puzzle = puzzle.clone();
    for given in givens {
        puzzle.set_given(given.cell, Some(given.digit));
    }
    puzzle.into()
}
