//! Fortress cells: larger, or smaller, than each adjacent cell that has not the same mark.

use crate::rules::kinds::prelude::*;

pub(super) enum Fortress {
    Maximum,
    Minimum,
}

impl Fortress {
    /// Each wall, as the cell that is larger and the one that is smaller.
    fn walls(&self, clue: &Site<'_>) -> Vec<(Cell, Cell)> {
        let is_outside =
            |&cell: &Cell| !clue.is_marked(self.info().id(), cell) && !clue.is_covered(cell);
        let walls_of = |&cell: &Cell| {
            let outside = clue.size().adjacent(cell).filter(is_outside);
            outside.map(move |other| match self {
                Self::Maximum => (cell, other),
                Self::Minimum => (other, cell),
            })
        };
        clue.cells().iter().flat_map(walls_of).collect()
    }
}

impl Kind for Fortress {
    fn info(&self) -> KindInfo {
        let info = match self {
            Self::Maximum => {
                KindInfo::new("maximum", "maximum", Form::Set).also_called(&["max", "fortress"])
            }
            Self::Minimum => KindInfo::new("minimum", "minimum", Form::Set).also_called(&["min"]),
        };
        info.in_fog(Glimpse::Cells)
    }

    fn holds(&self, clue: &Site<'_>, digits: &Filling<'_>) -> bool {
        let mut walls = self.walls(clue).into_iter();
        walls.all(|(larger, smaller)| digits.may_pair(larger, smaller, |a, b| a > b))
    }

    fn scope(&self, clue: &Site<'_>) -> Vec<Cell> {
        let walls = self.walls(clue).into_iter();
        walls.flat_map(<[Cell; 2]>::from).collect()
    }

    fn lay_out(&self, clue: &Site<'_>, meaning: &mut Meaning) {
        meaning.pairs(self.walls(clue), |larger, smaller| smaller < larger);
    }

    fn shapes(&self, clue: &Site<'_>) -> Vec<Shape> {
        let walls = self.walls(clue).into_iter();
        let chevrons = walls.map(|(larger, smaller)| Shape::Chevron { larger, smaller });
        let shade = Shape::shade(clue.cells(), Ink::Grey);
        [shade].into_iter().chain(chevrons).collect()
    }
}
