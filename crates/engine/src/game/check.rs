use pencilmark_core::{Candidate, Clash};

use super::{Action, Game, Refusal};

/// What [`Game::check`](super::Game::check) found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Check {
    /// The rules that the filled cells break.
    pub conflicts: Vec<Clash>,
    /// The entries that differ from the solution. That is the setter's, if a rule is unread.
    pub wrong_entries: Vec<Candidate>,
    /// The digits of the solution that the player has ruled out, or left out of a cell's notes.
    /// To show the digit is to give it away.
    pub wrong_eliminations: Vec<Candidate>,
    /// How many cells are left to fill.
    pub empty_cells: usize,
    /// How many entries had no solution to be compared with.
    pub unchecked: usize,
}

impl Check {
    pub(super) fn of(game: &Game) -> Self {
        let (slate, cells) = (&game.slate, game.puzzle().size().cells());
        let empty_cells = cells.clone().filter(|&cell| slate.digit(cell).is_none());
        let mut check = Self {
            conflicts: slate.conflicts(),
            wrong_entries: Vec::new(),
            wrong_eliminations: Vec::new(),
            empty_cells: empty_cells.count(),
            unchecked: 0,
        };

        let cells = cells.chain(game.puzzle().size().unknowns());
        for cell in cells.filter(|&cell| slate.given(cell).is_none()) {
            let writing = slate.writing(cell);
            let Some(right) = game.right_digit(cell) else {
                check.unchecked += usize::from(writing.entry.is_some());
                continue;
            };
            match writing.entry {
                Some(digit) if digit != right => {
                    check.wrong_entries.push(Candidate::new(cell, digit));
                }
                None if !slate.kept(cell).contains(right) => {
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

impl Game {
    /// Puts every mistake right in one move, and leaves all other work alone. A wrong entry is erased.
    /// A cell that has lost its digit gets all its candidates back, so that the digit is not given away.
    ///
    /// # Errors
    /// If there is no mistake to mend.
    pub fn mend_mistakes(&mut self) -> Result<(), Refusal> {
        let erase = |wrong: &Candidate| Action::Erase { cell: wrong.cell };
        let mut actions = Vec::from_iter(self.check().wrong_entries.iter().map(erase));
        // There may be wrong notes under an entry.
        let mut erased = self.clone();
        erased.play_all(&actions)?;
        for Candidate { cell, .. } in erased.check().wrong_eliminations {
            let digits = erased.slate.unblocked(cell) - erased.notes(cell);
            actions.push(Action::Note { cell, digits });
        }
        self.play(Action::Several { actions })
    }
}
