//! Indexers: a cell's digit says where its own place number stands.
//!
//! ```text
//! [4] . . 1 . . . . .      a column indexer in column 1 holds 4, so its row has 1 in column 4
//! ```

use crate::rules::kinds::prelude::*;

pub(super) enum Indexer {
    Column,
    Row,
    Box,
}

impl Indexer {
    /// The cells of the house that `cell` points into, and its own place there, from 1.
    fn house_and_place(&self, clue: &Site<'_>, cell: Cell) -> (Vec<Cell>, u32) {
        let is_along = |other: &Cell| match self {
            Self::Column => other.row() == cell.row(),
            Self::Row => other.column() == cell.column(),
            Self::Box => clue.region_of(*other) == clue.region_of(cell),
        };
        let house: Vec<Cell> = clue.size().cells().filter(is_along).collect();
        let place = house.partition_point(|&other| other <= cell);
        (house, place as u32)
    }
}

impl Kind for Indexer {
    fn info(&self) -> KindInfo {
        let info = match self {
            Self::Column => KindInfo::new("column-indexer", "column indexer", Form::Set),
            Self::Row => KindInfo::new("row-indexer", "row indexer", Form::Set),
            Self::Box => KindInfo::new("box-indexer", "box indexer", Form::Set),
        };
        info.in_fog(Glimpse::Cells)
    }

    fn problem(&self, clue: &Site<'_>) -> Option<String> {
        let differs = |&cell: &Cell| clue.are_in_one_group(&self.house_and_place(clue, cell).0);
        let problem = match self {
            _ if clue
                .cells()
                .iter()
                .all(|cell| clue.size().contains(*cell) && differs(cell)) =>
            {
                return None;
            }
            Self::Box => "needs boxes or regions, and this grid has none",
            _ => "needs rows and columns in which no digit repeats",
        };
        Some(problem.into())
    }

    fn holds(&self, clue: &Site<'_>, digits: &Filling<'_>) -> bool {
        clue.cells().iter().all(|&cell| {
            let (house, place) = self.house_and_place(clue, cell);
            digits.may_be(cell, |digit| {
                let target = (digit as usize).checked_sub(1).and_then(|at| house.get(at));
                target.is_some_and(|&target| digits.may_hold(target, place))
            })
        })
    }

    fn scope(&self, clue: &Site<'_>) -> Vec<Cell> {
        let cells = clue.cells().iter();
        cells
            .flat_map(|&cell| self.house_and_place(clue, cell).0)
            .collect()
    }

    /// The definition asks only that a pointer is right. The house has the digit once, so
    /// it works backwards too: where the digit stands tells what the indexer holds.
    fn lay_out(&self, clue: &Site<'_>, meaning: &mut Meaning) {
        for &cell in clue.cells() {
            let (house, place) = self.house_and_place(clue, cell);
            if clue.bottom() == 0 || clue.top() as usize > house.len() {
                meaning.allow(cell, |pointer| (1..=house.len() as u32).contains(&pointer));
            }
            for (target, pointer) in house.into_iter().zip(1..).filter(|own| own.0 != cell) {
                meaning.pairs([(cell, target)], |a, b| (a == pointer) == (b == place));
            }
        }
    }

    fn shapes(&self, clue: &Site<'_>) -> Vec<Shape> {
        let ink = match self {
            Self::Column => Ink::Red,
            Self::Row => Ink::Blue,
            Self::Box => Ink::Green,
        };
        vec![Shape::shade(clue.cells(), ink)]
    }

    /// Places are counted from the top left, so the axis that they run along can't flip.
    fn turned(&self, moved: Clue, turn: Turn) -> Option<Clue> {
        let (flips, across): (_, &Self) = match self {
            Self::Column => (turn.flips_columns(), &Self::Row),
            Self::Row => (turn.flips_rows(), &Self::Column),
            Self::Box => return (turn == Turn::NONE).then_some(moved),
        };
        match (flips, turn.transposes()) {
            (true, _) => None,
            (false, true) => Some(Clue::of(across, moved.cells().to_vec(), [])),
            (false, false) => Some(moved),
        }
    }
}
