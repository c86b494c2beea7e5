//! The rearrangements of a grid that its rules allow.

use pencilmark_core::{Digit, Puzzle, Rules, Size, Turn};

pub(super) enum Group {
    /// Lines move within their blocks, and blocks move whole.
    Lines(Blocks),
    /// The grid only turns and flips, in these ways.
    Turns(Vec<Turn>),
}

impl Group {
    pub(super) fn of(rules: &Rules) -> Self {
        if let Some(blocks) = Blocks::of(rules) {
            return Self::Lines(blocks);
        }
        Self::Turns(Turn::all().filter(|turn| turn.keeps(rules)).collect())
    }
}

/// The height of a band and the width of a stack.
#[derive(Clone, Copy)]
pub(super) struct Blocks {
    pub(super) height: usize,
    pub(super) width: usize,
}

impl Blocks {
    /// The blocks of rules that have only lines, or only lines and boxes.
    pub(super) fn of(rules: &Rules) -> Option<Self> {
        let size = rules.size();
        if rules.is_plain() && size.has_boxes() {
            return Some(Self {
                height: size.box_rows(),
                width: size.box_columns(),
            });
        }
        let is_latin = rules.board().is_square() && rules.houses().count() == 2 * size.side();
        let has_only_lines = is_latin && rules.clues().is_empty();
        has_only_lines.then(|| Self::whole(size))
    }

    /// One band and one stack.
    pub(super) fn whole(size: Size) -> Self {
        Self {
            height: size.side(),
            width: size.side(),
        }
    }

    /// Oblong boxes do not survive a transposition.
    pub(super) fn turns(self) -> &'static [Turn] {
        if self.height == self.width {
            &[Turn::NONE, Turn::TRANSPOSE]
        } else {
            &[Turn::NONE]
        }
    }
}

/// The turned givens in reading order, with 0 for a blank.
pub(super) fn turned_givens(puzzle: &Puzzle, turn: Turn) -> Vec<u8> {
    let size = puzzle.size();
    let givens = size
        .cells()
        .map(|cell| puzzle.given(turn.apply(cell, size)));
    givens.map(|given| given.map_or(0, Digit::value)).collect()
}
