//! What the player has written in one cell.

use pencilmark_core::{Digit, DigitSet};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Writing {
    pub(super) entry: Option<Digit>,
    /// The centre marks, which say that the cell holds one of them.
    pub(super) notes: Marks,
    /// The corner marks, which say nothing.
    pub(super) corners: Marks,
    pub(super) eliminated: DigitSet,
    pub(super) colours: DigitSet,
    /// Whether the entry is the player's own work, and so earns points.
    pub(super) is_own: bool,
}

impl Writing {
    /// The digits that the notes leave to the cell, if it has any. The player did not give up
    /// one that a peer's entry took away.
    pub(super) fn noted(&self) -> Option<DigitSet> {
        let Marks { shown, tidied } = self.notes;
        (!shown.is_empty()).then_some(shown | tidied)
    }

    pub(super) fn eliminate(&mut self, digits: DigitSet) {
        self.eliminated |= digits;
        self.notes.shown -= digits;
        self.corners.shown -= digits;
    }

    /// Rubs out the top layer: the entry, or else all marks, or else the colours.
    pub(super) fn erase(&mut self) {
        let coloured = Self {
            colours: self.colours,
            ..Self::default()
        };
        *self = match self.entry {
            Some(_) => Self {
                entry: None,
                is_own: false,
                ..*self
            },
            None if *self == coloured => Self::default(),
            None => coloured,
        };
    }
}

/// The small digits of one kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Marks {
    pub(super) shown: DigitSet,
    /// Those that went because a peer took the digit.
    pub(super) tidied: DigitSet,
}

impl Marks {
    pub(super) fn switch(&mut self, digits: DigitSet) {
        self.shown ^= digits;
        self.tidied -= digits;
        // With none left, the player has cleared the cell, and wants nothing back.
        if self.shown.is_empty() {
            self.tidied = DigitSet::EMPTY;
        }
    }

    pub(super) fn tidy(&mut self, digit: Digit) {
        self.tidied |= self.shown & DigitSet::of(digit);
        self.shown.remove(digit);
    }
}
