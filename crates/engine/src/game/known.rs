//! What of a puzzle its player can go by. Locks, automatic notes and conflicts use nothing else.

use pencilmark_core::{Cell, Clue, Position, Puzzle, Rules};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Known {
    /// The puzzle with only the rules that are beyond doubt.
    sure: Puzzle,
    /// What any fog leaves of that.
    pub(super) shown: Puzzle,
    /// It is false if the setter's solution repeats a digit even in a row or a column.
    pub(super) has_rules: bool,
}

impl Known {
    pub(super) fn all_of(puzzle: &Puzzle) -> Self {
        Self {
            sure: puzzle.clone(),
            shown: puzzle.clone(),
            has_rules: true,
        }
    }

    /// For a puzzle that may have been misread: its board, as far as the setter's solution bears it out.
    pub(super) fn board_of(puzzle: &Puzzle) -> Self {
        let size = puzzle.size();
        let latin = Rules::builder(size).clue(Clue::latin()).build().ok();
        let is_obeyed = |rules: &Rules| {
            let digit = |cell| puzzle.setters_digit(cell).or(puzzle.given(cell));
            let solved = Puzzle::new(rules.clone(), size.cells().map(digit));
            solved.clash().is_none()
        };
        let boards = [puzzle.rules().without_clues()].into_iter().chain(latin);
        let sure = boards
            .filter(is_obeyed)
            .find_map(|it| puzzle.clone().with_rules(it));
        Self {
            has_rules: sure.is_some(),
            ..Self::all_of(sure.as_ref().unwrap_or(puzzle))
        }
    }

    /// Lifts or lowers any fog, to suit what `play` does to a fresh position.
    pub(super) fn update(&mut self, play: impl FnOnce(Puzzle) -> Position) {
        if self.sure.fog().is_some() {
            self.shown = play(self.sure.clone()).uncovered().puzzle().without_fog();
        }
    }

    pub(super) fn peers(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        let peers = self.has_rules.then(|| self.shown.rules().peers(cell));
        peers.into_iter().flatten()
    }
}
