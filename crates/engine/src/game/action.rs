use pencilmark_core::{Cell, Digit, DigitSet, Effects, Size, Step};
use serde::{Deserialize, Serialize};

/// Something that a player does to the board. Each can be undone.
///
/// In JSON it is an object such as `{"action":"enter","cell":"r4c5","digit":7}`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "action", rename_all = "kebab-case")]
pub enum Action {
    /// Writes a digit, over any earlier entry, and rubs it from the marks of the cell's peers.
    Enter {
        /// Where.
        cell: Cell,
        /// What.
        digit: Digit,
    },
    /// Rubs out the cell's entry, and brings back the marks that it took from its peers.
    /// With no entry, it rubs out the cell's marks and eliminations, or else its colours.
    Erase {
        /// Where.
        cell: Cell,
    },
    /// Switches notes on or off. They are centre marks, which say that the cell holds one of them.
    /// With automatic notes, switching one off eliminates it.
    Note {
        /// Where.
        cell: Cell,
        /// The notes to switch.
        digits: DigitSet,
    },
    /// Switches corner marks on or off. They are reminders, and rule nothing out.
    Corner {
        /// Where.
        cell: Cell,
        /// The marks to switch.
        digits: DigitSet,
    },
    /// Switches colours on or off, in any cell.
    Colour {
        /// Where.
        cell: Cell,
        /// The colours to switch. There is one for each digit.
        colours: DigitSet,
    },
    /// Rules candidates out, whatever the notes say.
    Eliminate {
        /// Where.
        cell: Cell,
        /// The candidates to rule out.
        digits: DigitSet,
    },
    /// Chooses what the notes show. Manual notes are kept while automatic ones are on.
    AutomaticNotes {
        /// Whether they show every candidate, rather than what the player wrote.
        on: bool,
    },
    /// Takes a step that the engine found, which counts as a full hint. Make one from a [`Step`].
    ///
    /// A cell that loses a candidate gets the rest as notes, so that the step shows.
    Step {
        /// The id of the strategy that found it.
        strategy: String,
        /// Its reason, in words.
        text: String,
        /// What it changes.
        #[serde(flatten)]
        effects: Effects,
    },
    /// Returns the board to the start. The clock and the counts carry on.
    Restart,
    /// Fills in the solution, and gives up the score.
    Reveal,
    /// Makes one move of several actions, which one undo takes back.
    Several {
        /// In the order of play.
        actions: Vec<Action>,
    },
}

impl Action {
    /// Itself, or each of several.
    pub(super) fn parts(&self) -> Vec<&Self> {
        match self {
            Self::Several { actions } => actions.iter().flat_map(Self::parts).collect(),
            single => vec![single],
        }
    }

    /// Whether it leaves every entry as it is.
    pub(super) fn is_marking(&self) -> bool {
        matches!(
            self,
            Self::Note { .. } | Self::Corner { .. } | Self::Colour { .. } | Self::Eliminate { .. }
        )
    }
}

impl From<&Step> for Action {
    fn from(step: &Step) -> Self {
        Self::Step {
            strategy: step.strategy().to_owned(),
            text: step.to_string(),
            effects: step.effects().clone(),
        }
    }
}

/// Why an [`Action`] was not played. The game is as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// The cell is not on the grid.
    #[error("{0} is off the {1} grid")]
    OffGrid(Cell, Size),
    /// The digit is too large for the grid.
    #[error("a {1} grid has no digit {value}", value = .0.value())]
    NoSuchDigit(Digit, Size),
    /// Givens are locked.
    #[error("{0} is a given, and can't be changed")]
    Given(Cell),
    /// Only an empty cell takes notes and eliminations.
    #[error("{0} is filled: erase it first")]
    Filled(Cell),
    /// There is no solution to reveal, or more than one.
    #[error("the puzzle does not have exactly one solution")]
    NoSingleSolution,
    /// A finished grid takes no more writing.
    #[error("the puzzle is finished")]
    Finished,
    /// The board would be the same afterwards.
    #[error("that changes nothing")]
    NoChange,
}

impl Refusal {
    pub(crate) fn unless_on_grid(size: Size, cell: Cell, digits: DigitSet) -> Result<(), Self> {
        match (digits - size.digits()).first() {
            _ if !size.has(cell) => Err(Self::OffGrid(cell, size)),
            Some(digit) => Err(Self::NoSuchDigit(digit, size)),
            None => Ok(()),
        }
    }
}
