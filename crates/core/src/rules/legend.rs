//! The rules as a player meets them: in shapes and in sentences.

use super::Rules;
use super::clue::Shape;
use crate::words::{RULES, Words};
use crate::{HouseKind, Size, say};

impl Rules {
    /// All that is drawn for these rules, besides the borders of the boxes or regions.
    pub fn shapes(&self) -> Vec<Shape> {
        self.sites().flat_map(|clue| clue.shapes()).collect()
    }

    /// Every rule in a sentence, once each, starting with the one on rows, columns and boxes.
    pub fn sentences(&self) -> Vec<String> {
        let mut sentences = self.board_sentences(&RULES);
        for sentence in self.sites().map(|clue| clue.sentence()) {
            if !sentences.contains(&sentence) {
                sentences.push(sentence);
            }
        }
        sentences
    }

    /// The sentences on the board alone: its digits, and its rows, columns and regions.
    pub fn board_sentences(&self, words: &dyn Words) -> Vec<String> {
        let (board, size) = (self.board(), self.size());
        let kinds = [
            HouseKind::Row,
            HouseKind::Column,
            HouseKind::Box,
            HouseKind::Region,
        ];
        let listed = |are_full: bool, message, conjunction| {
            let has = |kind: &HouseKind| {
                let mut alike = board
                    .groups()
                    .filter(|own| own.0.kind() == *kind)
                    .peekable();
                alike.peek().is_some() && alike.all(|own| own.1.len() == size.side()) == are_full
            };
            let name = |kind: HouseKind| say!(words, message, house = kind.name());
            let names = Vec::from_iter(kinds.into_iter().filter(has).map(name));
            (!names.is_empty()).then(|| words.list(conjunction, names))
        };
        let (lowest, highest) = size.numbers().into_inner();
        let overlap = !board.grids().is_empty();
        let is_usual = size.with_unknowns(0).is_ok_and(Size::is_square);
        let sentences = [
            (!is_usual).then(|| say!(words, "board-digits", lowest, highest)),
            listed(true, "board-each-house", "and")
                .map(|houses| say!(words, "board-each", overlap, houses)),
            listed(false, "board-any-house", "or").map(|houses| say!(words, "board-any", houses)),
        ];
        sentences.into_iter().flatten().collect()
    }
}
