//! How text and files state a [`Board`](crate::Board) among the clues. These are only spellings:
//! the rules take them to their board, and keep no clue.

use crate::rules::kinds::prelude::*;

pub(in crate::rules) enum Spelling {
    Latin,
    NoLines,
    Shape,
    Digits,
    Holes,
    Grids,
    Samurai,
    Unknowns,
}

/// A Latin square is listed among the variants.
pub(super) static ALL: &[&dyn Kind] = &[
    &Spelling::NoLines,
    &Spelling::Shape,
    &Spelling::Digits,
    &Spelling::Holes,
    &Spelling::Grids,
    &Spelling::Samurai,
    &Spelling::Unknowns,
];

impl Kind for Spelling {
    fn info(&self) -> KindInfo {
        let info = |id, name| KindInfo::new(id, name, Form::Grid);
        match self {
            Self::Latin => info("latin", "Latin square").also_called(&["latin-square", "no-boxes"]),
            Self::NoLines => info("no-lines", "board without rows or columns"),
            Self::Shape => info("shape", "rows and columns").with_values(2..=2),
            Self::Digits => info("digits", "lowest and highest digit").with_values(2..=2),
            Self::Holes => KindInfo::new("holes", "holes", Form::Bag),
            Self::Grids => KindInfo::new("grids", "grids that overlap", Form::Bag),
            Self::Samurai => info("samurai", "samurai").also_called(&["gattai"]),
            Self::Unknowns => info("unknowns", "unknowns off the grid").with_values(1..=1),
        }
    }

    fn sentence(&self, _: &Site<'_>) -> String {
        String::new()
    }

    fn holds(&self, _: &Site<'_>, _: &Filling<'_>) -> bool {
        true
    }

    fn shapes(&self, _: &Site<'_>) -> Vec<Shape> {
        Vec::new()
    }
}
