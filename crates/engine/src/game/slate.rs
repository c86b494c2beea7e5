//! What the player has written, and how each action changes it.

use std::mem;

use pencilmark_core::{Cell, Clash, Digit, DigitSet, Effects, Position, Puzzle, Solution};

use super::known::Known;
use super::writing::Writing;
use super::{Action, Refusal};

/// A puzzle with a player's writing on it: the part of a game that undo restores.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Slate {
    puzzle: Puzzle,
    known: Known,
    cells: Vec<Writing>,
    automatic_notes: bool,
}

fn written_on(puzzle: Puzzle, cells: &[Writing]) -> Position {
    let size = puzzle.size();
    let mut position = Position::from(puzzle);
    for cell in size.all_cells() {
        let writing = cells[cell.index()];
        match writing.entry {
            Some(digit) => position.place(cell, digit),
            None => position.restrict(cell, size.digits() - writing.eliminated),
        }
    }
    position
}

/// The parts in which one slate differs from another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Patch {
    cells: Vec<(Cell, Writing)>,
    automatic_notes: bool,
}

impl Slate {
    /// The slate whose [`position`](Self::position) is `position`.
    pub(super) fn at(position: &Position, known: Known) -> Self {
        let mut slate = Self {
            puzzle: position.puzzle().clone(),
            known,
            cells: vec![Writing::default(); position.size().slots()],
            automatic_notes: false,
        };
        for cell in position.size().all_cells() {
            slate.writing_mut(cell).entry = position.entry(cell);
        }
        slate.update_known();
        let untouched = slate.position();
        let (untouched, seen) = (untouched.uncovered(), position.uncovered());
        for cell in position.size().all_cells() {
            let gone = untouched.candidates(cell) - seen.candidates(cell);
            slate.writing_mut(cell).eliminated = gone;
        }
        slate
    }

    /// What turns this slate into `other`.
    pub(super) fn patch_to(&self, other: &Self) -> Patch {
        let cells = self.puzzle.size().all_cells();
        let changed = cells.filter(|&cell| self.writing(cell) != other.writing(cell));
        Patch {
            cells: changed.map(|cell| (cell, other.writing(cell))).collect(),
            automatic_notes: other.automatic_notes,
        }
    }

    /// Applies `patch`, and leaves in its place the one that leads back.
    pub(super) fn swap(&mut self, patch: &mut Patch) {
        for (cell, writing) in &mut patch.cells {
            mem::swap(self.writing_mut(*cell), writing);
        }
        mem::swap(&mut self.automatic_notes, &mut patch.automatic_notes);
        self.update_known();
    }

    fn update_known(&mut self) {
        self.known.update(|puzzle| written_on(puzzle, &self.cells));
    }

    /// The given in `cell`, unless fog hides it.
    pub(super) fn given(&self, cell: Cell) -> Option<Digit> {
        self.known.shown.given(cell)
    }

    pub(super) fn peers(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        self.known.peers(cell)
    }

    /// The known rules that the filled cells break.
    pub(super) fn conflicts(&self) -> Vec<Clash> {
        let shown = self.position_on(self.known.shown.clone());
        shown.clashes().filter(|_| self.known.has_rules).collect()
    }

    pub(super) fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub(super) fn writing(&self, cell: Cell) -> Writing {
        self.cells[cell.index()]
    }

    pub(super) fn writing_mut(&mut self, cell: Cell) -> &mut Writing {
        &mut self.cells[cell.index()]
    }

    /// The digits that the player has left to `cell`, by its eliminations and any notes that show.
    pub(super) fn kept(&self, cell: Cell) -> DigitSet {
        let writing = self.writing(cell);
        let noted = writing.noted().filter(|_| !self.automatic_notes);
        noted.unwrap_or(self.puzzle.size().digits()) - writing.eliminated
    }

    pub(super) fn has_automatic_notes(&self) -> bool {
        self.automatic_notes
    }

    pub(super) fn digit(&self, cell: Cell) -> Option<Digit> {
        self.given(cell).or(self.writing(cell).entry)
    }

    pub(super) fn notes(&self, cell: Cell) -> DigitSet {
        if self.digit(cell).is_some() {
            DigitSet::EMPTY
        } else if self.automatic_notes {
            self.unblocked(cell) - self.writing(cell).eliminated
        } else {
            self.writing(cell).notes.shown
        }
    }

    pub(super) fn corner_marks(&self, cell: Cell) -> DigitSet {
        match self.digit(cell) {
            Some(_) => DigitSet::EMPTY,
            None => self.writing(cell).corners.shown,
        }
    }

    /// The digits that the puzzle allows in `cell` and that no peer holds.
    pub(super) fn unblocked(&self, cell: Cell) -> DigitSet {
        let peers = self.peers(cell);
        self.known.shown.allowed(cell) - peers.filter_map(|peer| self.digit(peer)).collect()
    }

    pub(super) fn position(&self) -> Position {
        self.position_on(self.puzzle.clone())
    }

    /// The position, with each empty cell held to its notes.
    pub(super) fn noted_position(&self) -> Position {
        let mut position = self.position();
        let cells = self.puzzle.size().all_cells();
        for cell in cells.filter(|&cell| self.digit(cell).is_none()) {
            position.restrict(cell, self.kept(cell));
        }
        position
    }

    /// The same writing on another puzzle.
    pub(super) fn position_on(&self, puzzle: Puzzle) -> Position {
        written_on(puzzle, &self.cells)
    }

    /// Makes the change. After a refusal the slate may be half changed, so call it on a copy.
    pub(super) fn play(
        &mut self,
        action: &Action,
        start: &Self,
        solution: Option<&Solution>,
    ) -> Result<(), Refusal> {
        match *action {
            Action::Enter { cell, digit } => self.enter(cell, digit, true)?,
            Action::Erase { cell } => self.erase(cell)?,
            Action::Note { cell, digits } => self.switch_notes(cell, digits)?,
            Action::Corner { cell, digits } => self.switch_corner_marks(cell, digits)?,
            Action::Colour { cell, colours } => self.switch_colours(cell, colours)?,
            Action::Eliminate { cell, digits } => self.eliminate(cell, digits)?,
            Action::Several { ref actions } => {
                let mut actions = actions.iter();
                return actions.try_for_each(|action| self.play(action, start, solution));
            }
            Action::AutomaticNotes { on } => self.automatic_notes = on,
            Action::Step { ref effects, .. } => self.take_step(effects)?,
            Action::Restart => self.cells.clone_from(&start.cells),
            Action::Reveal => self.reveal(solution.ok_or(Refusal::NoSingleSolution)?),
        }
        if !action.is_marking() {
            self.update_known();
        }
        Ok(())
    }

    fn enter(&mut self, cell: Cell, digit: Digit, is_own: bool) -> Result<(), Refusal> {
        self.require_unlocked(cell, DigitSet::of(digit))?;
        if self.writing(cell).entry == Some(digit) {
            return Ok(());
        }
        self.fill(cell, digit, is_own);
        for peer in self.peers(cell) {
            let writing = self.writing_mut(peer);
            writing.notes.tidy(digit);
            writing.corners.tidy(digit);
        }
        Ok(())
    }

    fn fill(&mut self, cell: Cell, digit: Digit, is_own: bool) {
        let writing = self.writing_mut(cell);
        writing.entry = Some(digit);
        writing.is_own = is_own;
    }

    fn erase(&mut self, cell: Cell) -> Result<(), Refusal> {
        self.require_unlocked(cell, DigitSet::EMPTY)?;
        self.writing_mut(cell).erase();
        Ok(())
    }

    fn switch_notes(&mut self, cell: Cell, digits: DigitSet) -> Result<(), Refusal> {
        self.require_empty(cell, digits)?;
        let (is_automatic, unblocked) = (self.automatic_notes, self.unblocked(cell));
        let writing = self.writing_mut(cell);
        if is_automatic {
            writing.eliminated ^= digits & unblocked;
            writing.eliminate(writing.eliminated);
        } else {
            writing.notes.switch(digits);
            writing.eliminated -= writing.notes.shown;
        }
        Ok(())
    }

    fn switch_corner_marks(&mut self, cell: Cell, digits: DigitSet) -> Result<(), Refusal> {
        self.require_empty(cell, digits)?;
        let writing = self.writing_mut(cell);
        writing.corners.switch(digits);
        writing.eliminated -= writing.corners.shown;
        Ok(())
    }

    fn switch_colours(&mut self, cell: Cell, colours: DigitSet) -> Result<(), Refusal> {
        Refusal::unless_on_grid(self.puzzle.size(), cell, colours)?;
        self.writing_mut(cell).colours ^= colours;
        Ok(())
    }

    fn eliminate(&mut self, cell: Cell, digits: DigitSet) -> Result<(), Refusal> {
        self.require_empty(cell, digits)?;
        self.writing_mut(cell).eliminate(digits);
        Ok(())
    }

    fn take_step(&mut self, effects: &Effects) -> Result<(), Refusal> {
        for gone in effects.eliminations() {
            self.eliminate(gone.cell, DigitSet::of(gone.digit))?;
        }
        let mut placements = effects.placements().iter();
        placements.try_for_each(|placed| self.enter(placed.cell, placed.digit, false))
    }

    fn reveal(&mut self, solution: &Solution) {
        for cell in self.puzzle.size().all_cells() {
            if self.digit(cell) != Some(solution.digit(cell)) {
                self.fill(cell, solution.digit(cell), false);
            }
        }
    }

    /// Requires that `cell` and `digits` fit the grid, and that the cell is not a given.
    pub(super) fn require_unlocked(&self, cell: Cell, digits: DigitSet) -> Result<(), Refusal> {
        Refusal::unless_on_grid(self.puzzle.size(), cell, digits)?;
        match self.given(cell) {
            Some(_) => Err(Refusal::Given(cell)),
            None => Ok(()),
        }
    }

    fn require_empty(&self, cell: Cell, digits: DigitSet) -> Result<(), Refusal> {
        self.require_unlocked(cell, digits)?;
        match self.writing(cell).entry {
            Some(_) => Err(Refusal::Filled(cell)),
            None => Ok(()),
        }
    }
}
