//! Playing a move: the action itself, the notes that come with it, and what it costs.

use std::mem;

use pencilmark_core::{Cell, DigitSet, Position};

use super::slate::Slate;
use super::writing::Marks;
use super::{Action, Game, Refusal, help};

impl Game {
    /// Plays `action`, restarts a paused clock, and forgets whatever could be redone.
    ///
    /// # Errors
    /// If the action is not allowed, or would change nothing.
    pub fn play(&mut self, action: Action) -> Result<(), Refusal> {
        let action = self.as_part_of_hint(action);
        let mut slate = self.slate.clone();
        slate.play(&action, &self.start, self.answer.whole())?;
        if slate == self.slate {
            return Err(Refusal::NoChange);
        }
        let writes = !matches!(action, Action::Restart | Action::AutomaticNotes { .. });
        if writes && self.status().is_over() {
            return Err(Refusal::Finished);
        }

        let before = self.seen_position();
        let parts = action.parts();
        let worked = Vec::from_iter(parts.iter().flat_map(|part| self.cells_worked_by(part)));
        let jottings = jottings(&slate, &before, &worked);
        for jotting in &jottings {
            slate.play(jotting, &self.start, self.answer.whole())?;
        }
        for part in parts {
            self.charge_for(part, &slate);
        }
        self.history
            .push(action, jottings, slate.patch_to(&self.slate));
        self.slate = slate;
        self.moved_on_from(&before);
        Ok(())
    }

    /// Plays all of `actions` or none. Of several, those that change nothing are passed over.
    ///
    /// # Errors
    /// If any of them is not allowed.
    pub fn play_all(&mut self, actions: &[Action]) -> Result<(), Refusal> {
        if let [action] = actions {
            return self.play(action.clone());
        }
        let play_on = |game: &mut Self| {
            let mut outcomes = actions.iter().map(|action| game.play(action.clone()));
            let refused =
                outcomes.find(|outcome| !matches!(outcome, Ok(()) | Err(Refusal::NoChange)));
            refused.unwrap_or(Ok(()))
        };
        // The trial leaves the history out, or a long game would be copied at every move.
        let history = mem::take(&mut self.history);
        let mut trial = self.clone();
        self.history = history;
        play_on(&mut trial)?;
        play_on(self)
    }

    /// Counts what `action` costs. `after` is the board that it leads to.
    fn charge_for(&mut self, action: &Action, after: &Slate) {
        match *action {
            Action::Enter { cell, digit }
                if self.digit(cell) != Some(digit) && !self.is_right(after, cell) =>
            {
                self.tally.mistakes = self.tally.mistakes.saturating_add(1);
            }
            Action::Step { .. } => self.tally.raise_hint_to(help::FULL_HINT),
            Action::Reveal => self.tally.revealed = true,
            _ => {}
        }
    }

    /// The cells that lose a candidate to one of the engine's steps.
    fn cells_worked_by(&self, action: &Action) -> Vec<Cell> {
        match action {
            Action::Step { effects, .. } => {
                let eliminations = effects.eliminations().iter();
                eliminations.map(|gone| gone.cell).collect()
            }
            &Action::Eliminate { cell, digits } if self.hint_eliminates(cell, digits) => vec![cell],
            _ => Vec::new(),
        }
    }

    /// Called after every change to the board, with the seen position from before it.
    pub(super) fn moved_on_from(&mut self, before: &Position) {
        let now = self.seen_position();
        self.update_coaching(before, &now);
        // A hint carries on over marks that rule nothing out, and while it is being carried out.
        if now != *before && self.coaching.hinted().is_none() {
            self.tally.hint_degree = 0;
        }
        self.resume();
    }
}

/// The marks to write after a move: those that an entry had tidied away and no longer blocks, and
/// in each cell of `worked`, the candidates that it had `before` and still has.
fn jottings(slate: &Slate, before: &Position, worked: &[Cell]) -> Vec<Action> {
    let mut jottings = Vec::new();
    let cells = before.size().all_cells();
    for cell in cells.filter(|&cell| slate.digit(cell).is_none()) {
        let writing = slate.writing(cell);
        let missing = |marks: Marks, more: DigitSet| {
            let wanted = Some(marks.tidied | more).filter(|it| !it.is_empty())?;
            let digits = wanted & (slate.unblocked(cell) - writing.eliminated - marks.shown);
            (!digits.is_empty()).then_some(digits)
        };
        let left = match worked.contains(&cell) {
            true => before.candidates(cell),
            false => DigitSet::EMPTY,
        };
        let notes = missing(writing.notes, left).filter(|_| !slate.has_automatic_notes());
        let corners = missing(writing.corners, DigitSet::EMPTY);
        jottings.extend(notes.map(|digits| Action::Note { cell, digits }));
        jottings.extend(corners.map(|digits| Action::Corner { cell, digits }));
    }
    jottings
}
