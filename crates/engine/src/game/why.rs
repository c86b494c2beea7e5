//! The history of one cell.

use std::collections::BTreeMap;

use pencilmark_core::{Cell, Digit, DigitSet, Position, Sentence, sentence};

use super::{Action, Game, Refusal};
use crate::strategy_name;

impl Game {
    /// What `cell` is or can still be, and then each loss of a candidate, and any entry, with its cause.
    ///
    /// # Errors
    /// If the cell is off the grid.
    pub fn why(&self, cell: Cell) -> Result<(Sentence, Vec<Sentence>), Refusal> {
        let (now, size) = (
            self.position().uncovered().into_owned(),
            self.puzzle().size(),
        );
        Refusal::unless_on_grid(size, cell, DigitSet::EMPTY)?;
        if let Some(digit) = now.puzzle().given(cell) {
            let given = sentence!("{cell} is {digit}, a given.", cell, digit);
            return Ok((given, Vec::new()));
        }
        let mut positions = self.positions();
        let start = positions.next().unwrap_or_else(|| now.clone());

        // For each digit the last move that took it away, and the last move that filled the cell.
        let (mut taken_by, mut filled_by) = (BTreeMap::new(), None);
        let mut before = start.clone();
        for (index, after) in positions.enumerate() {
            let taken = before.possible(cell) - after.possible(cell);
            taken_by.extend(taken.iter().map(|digit| (digit, index)));
            if before.digit(cell) != after.digit(cell) {
                filled_by = after.digit(cell).map(|_| index);
            }
            before = after;
        }

        let not = |gone: Sentence, cause: Sentence| sentence!("Not {gone}: {cause}", gone, cause);
        let (mut reasons, mut losses) = (Vec::new(), BTreeMap::<usize, DigitSet>::new());
        for digit in size.digits() - now.possible(cell) {
            match taken_by.get(&digit) {
                Some(&index) if Some(index) == filled_by => {}
                Some(&index) => losses.entry(index).or_default().insert(digit),
                None => reasons.push(not(digit.into(), first_cause(cell, digit, &start))),
            }
        }
        for (index, digits) in losses {
            reasons.push(not(Sentence::or(digits), self.account_of(index)));
        }
        if now.digit(cell).is_some() {
            let cause = filled_by.map(|index| self.account_of(index));
            let cause = cause.unwrap_or_else(|| "before the puzzle was loaded.".into());
            reasons.push(sentence!("Placed: {cause}", cause));
        }
        Ok((state_of(cell, &now), reasons))
    }

    fn account_of(&self, index: usize) -> Sentence {
        let action = &self.history()[index];
        let (number, name) = (index + 1, action.name());
        match action {
            Action::Step { text, .. } => {
                sentence!(
                    "step {number}, {name}. {why}",
                    number,
                    name,
                    why = text.clone()
                )
            }
            _ => sentence!("your move {number}, {name}.", number, name),
        }
    }
}

impl Action {
    /// The action as a player would type it, or a step by its name.
    pub fn name(&self) -> Sentence {
        let spelt = |digits| Sentence::join("", digits);
        match *self {
            Self::Enter { cell, digit } => sentence!("{cell}={digit}", cell, digit),
            Self::Erase { cell } => sentence!("erase {cell}", cell),
            Self::Note { cell, digits } => sentence!("{cell}+{own}", cell, own = spelt(digits)),
            Self::Corner { cell, digits } => sentence!("{cell}^{own}", cell, own = spelt(digits)),
            Self::Colour { cell, colours } => sentence!("{cell}@{own}", cell, own = spelt(colours)),
            Self::Several { ref actions } => Sentence::join(" ", actions.iter().map(Self::name)),
            Self::Eliminate { cell, digits } => {
                sentence!("{cell}-{gone}", cell, gone = spelt(digits))
            }
            Self::AutomaticNotes { on: true } => "notes auto".into(),
            Self::AutomaticNotes { on: false } => "notes manual".into(),
            Self::Step { ref strategy, .. } => strategy_name(strategy).to_owned().into(),
            Self::Restart => "restart".into(),
            Self::Reveal => "solution".into(),
        }
    }

    /// The cells that it changes, unless that is the whole board.
    pub fn cells(&self) -> Vec<Cell> {
        match self {
            Self::Enter { cell, .. }
            | Self::Erase { cell }
            | Self::Note { cell, .. }
            | Self::Corner { cell, .. }
            | Self::Colour { cell, .. }
            | Self::Eliminate { cell, .. } => vec![*cell],
            Self::Several { actions } => actions.iter().flat_map(Self::cells).collect(),
            Self::Step { effects, .. } => {
                let changed = effects.placements().iter().chain(effects.eliminations());
                changed.map(|candidate| candidate.cell).collect()
            }
            _ => Vec::new(),
        }
    }
}

fn state_of(cell: Cell, position: &Position) -> Sentence {
    match (position.digit(cell), position.candidates(cell)) {
        (Some(digit), _) => sentence!("{cell} is {digit}.", cell, digit),
        (None, DigitSet::EMPTY) => sentence!("{cell} has no candidate left.", cell),
        (None, left) => sentence!("{cell} can still be {any}.", cell, any = Sentence::or(left)),
    }
}

/// Why `digit` was not a candidate even at the start.
fn first_cause(cell: Cell, digit: Digit, start: &Position) -> Sentence {
    let mut peers = start.rules().peers(cell);
    match peers.find(|&peer| start.digit(peer) == Some(digit)) {
        Some(peer) if start.puzzle().given(peer).is_some() => {
            sentence!("the given in {peer}.", peer)
        }
        Some(peer) => sentence!("the entry in {peer}.", peer),
        None => "it was gone when the puzzle was loaded.".into(),
    }
}
