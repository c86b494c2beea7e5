//! The rules as a player meets them: in shapes and in sentences.

use super::Rules;
use super::clue::Shape;
use crate::{HouseKind, Sentence};

impl Rules {
    /// All that is drawn for these rules, besides the borders of the boxes or regions.
    pub fn shapes(&self) -> Vec<Shape> {
        self.sites().flat_map(|clue| clue.shapes()).collect()
    }

    /// Every rule in a sentence, once each, starting with the one on rows, columns and boxes.
    pub fn sentences(&self) -> Vec<String> {
        let mut sentences = self.board_sentences();
        for sentence in self.sites().map(|clue| clue.sentence()) {
            if !sentences.contains(&sentence) {
                sentences.push(sentence);
            }
        }
        sentences
    }

    /// The sentences on the board alone: its digits, and its rows, columns and regions.
    pub fn board_sentences(&self) -> Vec<String> {
        let (board, size) = (self.board(), self.size());
        let kinds = [
            HouseKind::Row,
            HouseKind::Column,
            HouseKind::Box,
            HouseKind::Region,
        ];
        let listed = |are_full: bool| {
            let has = |kind: &HouseKind| {
                let mut alike = board
                    .groups()
                    .filter(|own| own.0.kind() == *kind)
                    .peekable();
                alike.peek().is_some() && alike.all(|own| own.1.len() == size.side()) == are_full
            };
            let name = |kind| match kind {
                HouseKind::Region => "outlined region",
                _ => HouseKind::name(kind),
            };
            let names = Sentence::and(kinds.into_iter().filter(has).map(name)).to_string();
            Some(names).filter(|names| !names.is_empty())
        };
        let (lowest, highest) = size.numbers().into_inner();
        let digits = format!("The digits are {lowest} to {highest}.");
        let within = if board.grids().is_empty() {
            "Each"
        } else {
            "In each of the grids that overlap, each"
        };
        let sentences = [
            (!size.is_square()).then_some(digits),
            listed(true).map(|houses| format!("{within} {houses} holds every digit once.")),
            listed(false).map(|groups| {
                format!(
                    "No digit repeats in any {}.",
                    groups.replace(" and ", " or ")
                )
            }),
        ];
        sentences.into_iter().flatten().collect()
    }
}
