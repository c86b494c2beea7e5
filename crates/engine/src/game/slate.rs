//! What the player has written, and how each action changes it.

use std::mem;

use pencilmark_core::{Cell, Clash, Digit, DigitSet, Effects, Position, Puzzle, Solution};

use super::known::Known;
use super::{Action, Refusal};

/// The writing in one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Writing {
    pub(super) entry: Option<Digit>,
    pub(super) notes: DigitSet,
    pub(super) eliminated: DigitSet,
    /// Notes that the player rubbed out after noting every candidate of the cell.
    pub(super) rubbed_out: DigitSet,
    /// Notes that went because a peer took the digit.
    pub(super) tidied: DigitSet,
    /// Whether the entry is the player's own work, and so earns points.
    pub(super) is_own: bool,
}

impl Writing {
    fn switch_manual_notes(&mut self, digits: DigitSet, unblocked: DigitSet) {
        let never_noted = unblocked - self.eliminated - self.rubbed_out - self.notes;
        if never_noted.is_empty() {
            self.rubbed_out |= digits;
        }
        self.notes ^= digits;
        self.eliminated -= self.notes;
        self.rubbed_out -= self.notes;
        self.tidied -= digits;
        // With no note left, the player is clearing the cell rather than ruling everything out.
        if self.notes.is_empty() {
            self.rubbed_out = DigitSet::EMPTY;
        }
    }
}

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

    /// What the player rubbed out of complete notes, while those are shown.
    pub(super) fn rubbed_out(&self, cell: Cell) -> DigitSet {
        match self.automatic_notes {
            true => DigitSet::EMPTY,
            false => self.writing(cell).rubbed_out,
        }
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
            self.writing(cell).notes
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
            Action::Eliminate { cell, digits } => self.eliminate(cell, digits)?,
            Action::AutomaticNotes { on } => self.automatic_notes = on,
            Action::Step { ref effects, .. } => self.take_step(effects)?,
            Action::Restart => self.cells.clone_from(&start.cells),
            Action::Reveal => self.reveal(solution.ok_or(Refusal::NoSingleSolution)?),
        }
        if !matches!(action, Action::Note { .. } | Action::Eliminate { .. }) {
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
            writing.tidied |= writing.notes & DigitSet::of(digit);
            writing.notes.remove(digit);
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
        let writing = self.writing_mut(cell);
        if writing.entry.take().is_some() {
            writing.is_own = false;
        } else {
            *writing = Writing::default();
        }
        Ok(())
    }

    fn switch_notes(&mut self, cell: Cell, digits: DigitSet) -> Result<(), Refusal> {
        self.require_empty(cell, digits)?;
        let (is_automatic, unblocked) = (self.automatic_notes, self.unblocked(cell));
        let writing = self.writing_mut(cell);
        if is_automatic {
            writing.eliminated ^= digits & unblocked;
            writing.notes -= writing.eliminated;
        } else {
            writing.switch_manual_notes(digits, unblocked);
        }
        Ok(())
    }

    fn eliminate(&mut self, cell: Cell, digits: DigitSet) -> Result<(), Refusal> {
        self.require_empty(cell, digits)?;
        let writing = self.writing_mut(cell);
        writing.eliminated |= digits;
        writing.notes -= digits;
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
