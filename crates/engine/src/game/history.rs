//! Undo and redo. Each move keeps only what it changed, so neither gets slower as a game goes on.

use pencilmark_core::Position;
use serde::{Deserialize, Serialize};

use super::slate::{Patch, Slate};
use super::{Action, Game, Refusal};

/// The moves of a game. Those from `played` on are undone, and wait for a redo.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct History {
    actions: Vec<Action>,
    /// One for each action.
    traces: Vec<Trace>,
    played: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Trace {
    /// The marks that the game wrote after the action.
    jottings: Vec<Action>,
    /// Undoes a move that is played, and redoes one that is undone.
    patch: Patch,
}

/// An action in a saved game. Jottings are plain marks there, so a reader that knows nothing of
/// them comes to the same board.
#[derive(Serialize, Deserialize)]
pub(super) struct Line {
    #[serde(flatten)]
    action: Action,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    jotted: bool,
}

/// The same `lines`, with corner marks in place of the notes that were written by hand.
pub(super) fn with_notes_in_corners(mut lines: Vec<Line>) -> Vec<Line> {
    let mut is_automatic = false;
    for Line { action, .. } in &mut lines {
        match *action {
            Action::AutomaticNotes { on } => is_automatic = on,
            Action::Note { cell, digits } if !is_automatic => {
                *action = Action::Corner { cell, digits };
            }
            _ => {}
        }
    }
    lines
}

impl History {
    pub(super) fn push(&mut self, action: Action, jottings: Vec<Action>, patch: Patch) {
        self.actions.truncate(self.played);
        self.traces.truncate(self.played);
        self.actions.push(action);
        self.traces.push(Trace { jottings, patch });
        self.played += 1;
    }

    pub(super) fn undo(&mut self, slate: &mut Slate) -> Option<()> {
        self.played = self.played.checked_sub(1)?;
        slate.swap(&mut self.traces[self.played].patch);
        Some(())
    }

    pub(super) fn redo(&mut self, slate: &mut Slate) -> Option<()> {
        slate.swap(&mut self.traces.get_mut(self.played)?.patch);
        self.played += 1;
        Some(())
    }

    /// Every line for a saved game, and how many of them are undone.
    pub(super) fn lines(&self) -> (Vec<Line>, usize) {
        let lines_of = |index| {
            let numbered = self.actions_of(index).enumerate();
            numbered.map(|(place, action)| Line {
                action: action.clone(),
                jotted: place > 0,
            })
        };
        let undone = (self.played..self.actions.len()).flat_map(|index| self.actions_of(index));
        let lines = (0..self.actions.len()).flat_map(lines_of);
        (lines.collect(), undone.count())
    }

    /// The action of a move, then its jottings.
    fn actions_of(&self, index: usize) -> impl Iterator<Item = &Action> {
        std::iter::once(&self.actions[index]).chain(&self.traces[index].jottings)
    }
}

impl Game {
    /// Takes back the last action, and returns it. Mistakes and hints stay counted.
    pub fn undo(&mut self) -> Option<&Action> {
        let before = self.seen_position();
        self.history.undo(&mut self.slate)?;
        self.moved_on_from(&before);
        self.history.actions.get(self.history.played)
    }

    /// Plays again the action that was last undone, and returns it.
    pub fn redo(&mut self) -> Option<&Action> {
        let before = self.seen_position();
        self.history.redo(&mut self.slate)?;
        self.moved_on_from(&before);
        self.history().last()
    }

    /// Goes back to the last board with no mistake on it, and says how many actions that undid.
    ///
    /// It returns `None`, and changes nothing, if the mistake came with the puzzle.
    pub fn undo_mistakes(&mut self) -> Option<usize> {
        let undone = self.moves_since_mistake()?;
        for _ in 0..undone {
            self.undo();
        }
        Some(undone)
    }

    /// How many actions [`undo_mistakes`](Self::undo_mistakes) would undo.
    pub fn moves_since_mistake(&self) -> Option<usize> {
        let mut earlier = self.clone();
        while !earlier.check().is_clean() {
            earlier.history.undo(&mut earlier.slate)?;
        }
        Some(self.history().len() - earlier.history().len())
    }

    /// Whether there is an action to undo.
    pub fn can_undo(&self) -> bool {
        self.history.played > 0
    }

    /// Whether there is an action to redo.
    pub fn can_redo(&self) -> bool {
        self.history.played < self.history.actions.len()
    }

    /// The actions that led to the board, oldest first.
    pub fn history(&self) -> &[Action] {
        &self.history.actions[..self.history.played]
    }

    /// What was seen at the start, and then after each action of the [`history`](Self::history).
    pub(super) fn positions(&self) -> impl Iterator<Item = Position> {
        let play = |slate: &mut Slate, index| {
            for action in self.history.actions_of(index) {
                slate.play(action, &self.start, self.answer.whole()).ok()?;
            }
            Some(slate.position())
        };
        let later = (0..self.history.played).scan(self.start.clone(), play);
        let all = std::iter::once(self.start.position()).chain(later);
        all.map(|position| position.uncovered().into_owned())
    }

    /// Plays the lines of a saved game, and undoes all but the first `played` of them.
    pub(super) fn replay(&mut self, lines: Vec<Line>, mut played: usize) -> Result<(), Refusal> {
        let mut moves_played = 0;
        for lines in lines.chunk_by(|_, next| next.jotted) {
            let mut actions: Vec<Action> = lines.iter().map(|line| line.action.clone()).collect();
            let mut slate = self.slate.clone();
            for action in &actions {
                slate.play(action, &self.start, self.answer.whole())?;
            }
            let patch = slate.patch_to(&self.slate);
            self.history.push(actions.remove(0), actions, patch);
            self.slate = slate;
            moves_played += usize::from(played > 0);
            played = played.saturating_sub(lines.len());
        }
        while self.history.played > moves_played {
            self.history.undo(&mut self.slate);
        }
        Ok(())
    }
}
