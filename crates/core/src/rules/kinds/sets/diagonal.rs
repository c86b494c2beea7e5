//! One long diagonal alone holds every digit.

use crate::HouseKind;
use crate::rules::kinds::prelude::*;

pub(super) enum Diagonal {
    /// From the top left.
    Falling,
    /// From the bottom left.
    Rising,
}

impl Kind for Diagonal {
    fn info(&self) -> KindInfo {
        match self {
            Self::Falling => KindInfo::new("falling-diagonal", "falling diagonal", Form::Grid),
            Self::Rising => KindInfo::new("rising-diagonal", "rising diagonal", Form::Grid),
        }
    }

    fn sentence(&self, clue: &Site<'_>) -> String {
        say!(clue, "rule-diagonal")
    }

    fn problem(&self, clue: &Site<'_>) -> Option<String> {
        super::lacks_diagonals(clue)
    }

    fn holds(&self, clue: &Site<'_>, digits: &Filling<'_>) -> bool {
        digits.may_differ(&self.scope(clue))
    }

    fn scope(&self, clue: &Site<'_>) -> Vec<Cell> {
        let last = clue.size().rows() - 1;
        let cell = |row| match self {
            Self::Falling => Cell::new(row, row),
            Self::Rising => Cell::new(row, last - row),
        };
        (0..=last).map(cell).collect()
    }

    fn lay_out(&self, clue: &Site<'_>, meaning: &mut Meaning) {
        meaning.house(HouseKind::Diagonal, &self.scope(clue));
    }

    fn shapes(&self, _: &Site<'_>) -> Vec<Shape> {
        let is_rising = matches!(self, Self::Rising);
        vec![Shape::Diagonal { is_rising }]
    }

    fn turned(&self, moved: Clue, turn: Turn) -> Option<Clue> {
        Some(match self {
            _ if turn.flips_rows() == turn.flips_columns() => moved,
            Self::Falling => Clue::of(&Self::Rising, [], []),
            Self::Rising => Clue::of(&Self::Falling, [], []),
        })
    }
}
