use pencilmark_core::{Candidate, Clash, Solution};

use super::notes;
use super::slate::Slate;

/// What [`Game::check`](super::Game::check) found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Check {
    /// The rules that the filled cells break.
    pub conflicts: Vec<Clash>,
    /// The entries that differ from the solution. None are listed unless there is exactly one.
    pub wrong_entries: Vec<Candidate>,
    /// The digits of the solution that the player has ruled out, or left out of complete notes.
    pub wrong_eliminations: Vec<Candidate>,
    /// How many cells are left to fill.
    pub empty_cells: usize,
}

impl Check {
    pub(super) fn of(slate: &Slate, solution: Option<&Solution>) -> Self {
        let (position, cells) = (slate.position(), slate.puzzle().size().cells());
        let empty_cells = cells.clone().filter(|&cell| slate.digit(cell).is_none());
        let mut check = Self {
            conflicts: position.clashes().collect(),
            wrong_entries: Vec::new(),
            wrong_eliminations: Vec::new(),
            empty_cells: empty_cells.count(),
        };
        let Some(solution) = solution else {
            return check;
        };
        let working = notes::working_position(slate, Some(solution));
        for cell in cells {
            let (writing, right) = (slate.writing(cell), solution.digit(cell));
            let unnoted = position.candidates(cell) - working.candidates(cell);
            match writing.entry {
                Some(digit) if digit != right => {
                    check.wrong_entries.push(Candidate::new(cell, digit));
                }
                None if (writing.eliminated | unnoted).contains(right) => {
                    check.wrong_eliminations.push(Candidate::new(cell, right));
                }
                _ => {}
            }
        }
        check
    }

    /// The wrong entries, then the wrong eliminations.
    pub(super) fn mistakes(&self) -> impl Iterator<Item = Candidate> {
        (self.wrong_entries.iter().chain(&self.wrong_eliminations)).copied()
    }

    /// Whether nothing is wrong so far.
    pub fn is_clean(&self) -> bool {
        self.conflicts.is_empty()
            && self.wrong_entries.is_empty()
            && self.wrong_eliminations.is_empty()
    }
}
