//! Numbered rooms: the first digit says which cell holds the clue's digit.

use super::{number_outside, repeats_along};
use crate::rules::kinds::prelude::*;

pub(super) struct NumberedRoom;

impl Kind for NumberedRoom {
    fn info(&self) -> KindInfo {
        KindInfo::new("numbered-room", "numbered room", Form::Ray).with_values(1..=1)
    }

    fn problem(&self, clue: &Site<'_>) -> Option<String> {
        repeats_along(clue)
    }

    fn holds(&self, clue: &Site<'_>, digits: &Filling<'_>) -> bool {
        let cells = clue.cells();
        digits.may_be(cells[0], |x| match x {
            0 => false,
            1 => clue.value() == 1,
            _ => cells
                .get(x as usize - 1)
                .is_some_and(|&room| digits.may_hold(room, clue.value())),
        })
    }

    /// The line has the digit once, so where it stands also tells what the first cell holds.
    fn lay_out(&self, clue: &Site<'_>, meaning: &mut Meaning) {
        let (first, digit) = (clue.cells()[0], clue.value());
        if clue.bottom() == 0 || clue.top() as usize > clue.cells().len() {
            meaning.allow(first, |x| (1..=clue.cells().len() as u32).contains(&x));
        }
        for (&room, x) in clue.cells().iter().zip(1..) {
            meaning.pairs([(first, room)], |a, b| (a == x) == (b == digit));
        }
    }

    fn shapes(&self, clue: &Site<'_>) -> Vec<Shape> {
        number_outside(clue, Some(Token::Diamond))
    }
}
