//! The digits after any one of which singles finish a puzzle.

use std::sync::LazyLock;

use pencilmark_core::{
    Budget, Candidate, Chain, Driver, Halt, Outcome, Pace, Position, Puzzle, Solution,
};

use crate::strategies;

static SINGLES: LazyLock<Chain> = LazyLock::new(|| {
    strategies::classic().filter(|info| ["naked-single", "hidden-single"].contains(&info.id()))
});

/// In reading order. If singles finish the puzzle as it is, every empty cell has one.
pub(super) fn all(
    puzzle: &Puzzle,
    solution: &Solution,
    budget: &Budget,
) -> Result<Vec<Candidate>, Halt> {
    let follow = |start: &Position| {
        let run = Driver::new(&SINGLES)
            .budget(budget)
            .run(start, Pace::AllAtOnce);
        match run.outcome() {
            Outcome::Halted(halt) => Err(halt),
            _ => Ok(run.end().clone()),
        }
    };
    let stuck = follow(&puzzle.clone().into())?;
    let mut backdoors = Vec::new();
    for cell in puzzle
        .size()
        .cells()
        .filter(|&cell| puzzle.given(cell).is_none())
    {
        let (digit, mut opened) = (solution.digit(cell), stuck.clone());
        opened.place(cell, digit);
        if stuck.is_full() || (opened != stuck && follow(&opened)?.is_full()) {
            backdoors.push(Candidate::new(cell, digit));
        }
    }
    Ok(backdoors)
}
