//! What in a [`Source`] says that the puzzle may be another than the one that was read.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Drawing, Meaning, Source};
use crate::{Cell, Size};

/// Cells of a picture that need a look.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Doubt {
    /// In reading order.
    pub cells: Vec<Cell>,
    /// Why, as in "out of the picture".
    pub cause: String,
}

impl Doubt {
    /// The cells of all of them, in reading order.
    pub fn cells_of(doubts: &[Self]) -> Vec<Cell> {
        let cells = doubts.iter().flat_map(|doubt| &doubt.cells).copied();
        BTreeSet::from_iter(cells).into_iter().collect()
    }
}

impl Source {
    /// Whether it has anything that may be a rule and was not understood.
    pub fn has_unread(&self) -> bool {
        self.each_unread().next().is_some()
    }
    /// Whether the puzzle's rules may be others: something is unread, or was guessed at.
    pub fn is_in_doubt(&self) -> bool {
        self.has_unread() || self.has_guess()
    }

    /// What may be a rule and was not understood, drawn or not: a phrase each, safe to print.
    pub fn all_unread(&self) -> Vec<String> {
        let printable = |phrase: &String| phrase.replace(char::is_control, " ");
        self.each_unread().map(printable).collect()
    }

    fn each_unread(&self) -> impl Iterator<Item = &String> {
        let groups = self.groups.iter();
        let drawn = groups.filter(|group| group.meaning == Meaning::Unread);
        drawn.map(|group| &group.look).chain(&self.unread)
    }

    /// Takes the puzzle as it was read: what was not understood is no rule, a guess stands, and the
    /// solution does not count.
    pub fn ignore_unread(&mut self) {
        self.unread.clear();
        self.doubts.clear();
        self.solution = None;
        for group in &mut self.groups {
            group.is_guess = false;
            if group.meaning == Meaning::Unread {
                group.meaning = Meaning::Decoration;
            }
        }
    }

    /// A cell that it names and a grid of this size lacks, as in a damaged file.
    pub fn stray_cell(&self, size: Size) -> Option<Cell> {
        let drawings = self.groups.iter().flat_map(|group| &group.drawings);
        let cages = drawings.filter_map(|drawing| match drawing {
            Drawing::Cage { cells, .. } => Some(cells),
            _ => None,
        });
        let clear = self.fog.iter().map(|fog| &fog.clear);
        let triggers = self.fog.iter().flat_map(|fog| &fog.triggers);
        let triggers = triggers.flat_map(|trigger| [&trigger.solved, &trigger.clears]);
        let mut cells = cages
            .chain(self.doubts.iter().map(|doubt| &doubt.cells))
            .chain(clear)
            .chain(triggers)
            .flatten()
            .copied();
        cells.find(|&cell| !size.contains(cell))
    }
}
