//! The rules as a player meets them: in shapes and in sentences.

use super::Rules;
use super::clue::Shape;
use crate::HouseKind;

impl Rules {
    /// All that is drawn for these rules, besides the borders of the boxes or regions.
    pub fn shapes(&self) -> Vec<Shape> {
        self.sites().flat_map(|clue| clue.shapes()).collect()
    }

    /// Every rule in a sentence, once each, starting with the one on rows, columns and boxes.
    pub fn sentences(&self) -> Vec<String> {
        let has = |kind| self.houses().any(|(house, _)| house.kind() == kind);
        let houses = match (has(HouseKind::Box), has(HouseKind::Region)) {
            (true, _) => "row, column and box",
            (_, true) => "row, column and outlined region",
            _ => "row and column",
        };
        let mut sentences = vec![format!("Each {houses} holds every digit once.")];
        for sentence in self.sites().map(|clue| clue.sentence()) {
            if !sentences.contains(&sentence) {
                sentences.push(sentence);
            }
        }
        sentences
    }
}
