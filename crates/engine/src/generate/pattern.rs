//! Puzzles whose givens stand in set cells, so that only their digits can change.

use pencilmark_core::{Cell, Halt, Position, Puzzle};
use rand::Rng;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::Generated;
use super::editor::Editor;

/// Past this many solutions, one choice of digits counts as no better than another.
const MOST_COUNTED: u64 = 5000;

/// How many changes to try before starting again from another grid.
const MOST_CHANGES: usize = 3000;

impl Editor<'_> {
    /// Keeps the digits of `full` in `cells`, then changes them while that leaves fewer solutions.
    pub(super) fn fit(
        &mut self,
        full: &Generated,
        cells: &[Cell],
    ) -> Result<Option<Generated>, Halt> {
        let mut puzzle = Puzzle::empty(full.puzzle.rules().clone());
        for &cell in cells {
            puzzle.set_given(cell, Some(full.solution.digit(cell)));
        }
        let solutions = self.count(&puzzle.clone().into(), MOST_COUNTED)?;
        let (mut solutions, mut changes) = (solutions.unwrap_or(MOST_COUNTED), 0);
        while solutions > 1 && changes < MOST_CHANGES {
            changes += 1;
            let Some(changed) = self.with_other_digits(&puzzle, cells) else {
                continue;
            };
            // A little worse is let through, to get out of dead ends.
            let tolerated = solutions + self.rng.random_range(0..=solutions / 8 + 1);
            let limit = MOST_COUNTED.min(tolerated + 1);
            match self.count(&changed.clone().into(), limit)? {
                Some(count) if (1..=tolerated).contains(&count) => {
                    (puzzle, solutions) = (changed, count)
                }
                _ => {}
            }
        }
        self.if_unique(puzzle)
    }

    /// A puzzle with a few other digits in `cells`, if chance gives one with a single solution.
    pub(super) fn refit(
        &mut self,
        draft: &Generated,
        cells: &[Cell],
    ) -> Result<Option<Generated>, Halt> {
        const TRIES: usize = 50;
        for _ in 0..TRIES {
            if let Some(changed) = self.with_other_digits(&draft.puzzle, cells)
                && let Some(next) = self.if_unique(changed)?
            {
                return Ok(Some(next));
            }
        }
        Ok(None)
    }

    fn with_other_digits(&mut self, puzzle: &Puzzle, cells: &[Cell]) -> Option<Puzzle> {
        let how_many = self.rng.random_range(1..=3);
        let chosen = Vec::from_iter(cells.choose_multiple(self.rng, how_many).copied());
        let mut changed = puzzle.clone();
        chosen
            .iter()
            .for_each(|&cell| changed.set_given(cell, None));
        let mut position = Position::from(changed.clone());
        for cell in chosen {
            let digit = position.candidates(cell).iter().choose(self.rng)?;
            position.place(cell, digit);
            changed.set_given(cell, Some(digit));
        }
        (changed != *puzzle).then_some(changed)
    }

    fn if_unique(&self, puzzle: Puzzle) -> Result<Option<Generated>, Halt> {
        let solutions = self.solutions(&puzzle.clone().into(), 2)?;
        Ok(match solutions.map(<[_; 1]>::try_from) {
            Some(Ok([solution])) => Some(Generated { puzzle, solution }),
            _ => None,
        })
    }
}
