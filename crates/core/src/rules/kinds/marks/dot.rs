//! Kropki dots: a difference of 1 or a ratio of 2, unless the dot carries another number.

use crate::rules::kinds::prelude::*;

pub(super) enum Kropki {
    White,
    Black,
}

impl Kind for Kropki {
    fn info(&self) -> KindInfo {
        match self {
            Self::White => KindInfo::new("white-dot", "white dot", Form::Edge)
                .also_called(&["white", "difference"])
                .with_default(|_| 1),
            Self::Black => KindInfo::new("black-dot", "black dot", Form::Edge)
                .also_called(&["black", "ratio"])
                .with_default(|_| 2),
        }
    }

    fn holds(&self, clue: &Site<'_>, digits: &Filling<'_>) -> bool {
        digits.may_link(clue.cells(), |a, b| match self {
            Self::White => a.max(b) - a.min(b) == clue.value(),
            Self::Black => a.max(b) == a.min(b) * clue.value(),
        })
    }

    fn lay_out(&self, clue: &Site<'_>, meaning: &mut Meaning) {
        let number = clue.value();
        match self {
            Self::White => meaning.links(clue.cells(), |a, b| a.abs_diff(b) == number),
            Self::Black => meaning.links(clue.cells(), |a, b| a.max(b) == number * a.min(b)),
        }
    }

    fn shapes(&self, clue: &Site<'_>) -> Vec<Shape> {
        let dot = match self {
            Self::White => Dot::White,
            Self::Black => Dot::Black,
        };
        let text = clue.values().first().map(u32::to_string);
        vec![Shape::mark(clue.cells(), dot, text.unwrap_or_default())]
    }
}
