//! Where things go in a picture, and how digits are written there.
//!
//! The grid's top-left corner is the origin. The row and column numbers lie at negative coordinates.

use pencilmark_core::{Candidate, Digit, Rules, Symbols};

use super::board::{Board, CELL, Keypad, centre_of, corner_of};
use super::scene::{Point, short};
use super::text::Escaped;

/// Centres a digit on its point. Many viewers ignore `dominant-baseline`.
pub(super) const CENTRED: &str = r#"dy=".36em""#;

/// The measurements of one puzzle's picture.
pub(super) struct Canvas<'a> {
    pub(super) rules: &'a Rules,
    pub(super) board: Board<'a>,
    symbols: &'a Symbols,
    keypad: Keypad,
}

impl<'a> Canvas<'a> {
    pub(super) fn new(rules: &'a Rules, symbols: &'a Symbols) -> Self {
        let board = Board::new(rules);
        Self {
            rules,
            keypad: board.keypad(),
            board,
            symbols,
        }
    }

    /// The side of the whole grid.
    pub(super) fn extent(&self) -> f32 {
        self.board.extent()
    }

    /// How much to enlarge what should look the same at every size, such as a caption.
    pub(super) fn zoom(&self) -> f32 {
        self.extent() / (9.0 * CELL)
    }

    pub(super) fn spot(&self, candidate: Candidate) -> Point {
        corner_of(candidate.cell) + self.keypad.spot(candidate.digit.index())
    }

    /// The radius of a marker. Where candidates are crowded, it borrows from its neighbours' room.
    pub(super) fn radius(&self) -> f32 {
        (self.keypad.room() * 0.6).min(9.0)
    }

    /// Opens the group of plain candidates.
    pub(super) fn open_notes(&self) -> String {
        small_print("notes", self.keypad.room() * 0.88)
    }

    /// Opens the group of marked candidates.
    pub(super) fn open_markers(&self) -> String {
        small_print("markers", self.radius() * 1.55)
    }

    /// A digit that fills its cell. `attributes` are empty, or begin with a space.
    pub(super) fn digit(&self, placed: Candidate, attributes: &str) -> String {
        self.symbol(centre_of(placed.cell), placed.digit, attributes)
    }

    /// A digit in its candidate's spot.
    pub(super) fn candidate(&self, candidate: Candidate, attributes: &str) -> String {
        self.symbol(self.spot(candidate), candidate.digit, attributes)
    }

    fn symbol(&self, at: Point, digit: Digit, attributes: &str) -> String {
        let symbol = Escaped(self.symbols.symbol(digit));
        format!(
            "<text {} {CENTRED}{attributes}>{symbol}</text>",
            at.attributes()
        )
    }
}

fn small_print(class: &str, size: f32) -> String {
    let size = short(size.min(14.0));
    format!(r#"<g class="{class}" font-size="{size}">"#)
}
