//! Unknowns beyond the grid's digits. To the solvers they are cells like any other.

use std::collections::BTreeSet;

use super::Outline;
use crate::{Cell, Clue, Digit, DigitSet};

/// A sort of further unknown. A kind of clue [asks for](crate::clues::KindInfo::with_unknowns) those that it reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Unknowns {
    /// Digits off the grid, such as a clue's hidden number or a letter's value.
    Free,
    /// For each cell, the region that the solver draws around it.
    Regions,
    /// For each cell, whether it is shaded.
    Shading,
    /// For each cell, whether its digit counts twice.
    Doublers,
    /// For each row, column and box, the digit that it goes without.
    Missing,
}

impl Unknowns {
    /// The key under which records give them.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Free => "unknowns",
            Self::Regions => "drawn_regions",
            Self::Shading => "shading",
            Self::Doublers => "doublers",
            Self::Missing => "missing",
        }
    }

    /// Whether there is one for each cell of the grid.
    pub const fn covers_the_grid(self) -> bool {
        matches!(self, Self::Regions | Self::Shading | Self::Doublers)
    }

    /// Whether each is only [`Layer::NO`] or [`Layer::YES`].
    pub const fn is_yes_or_no(self) -> bool {
        matches!(self, Self::Shading | Self::Doublers)
    }
}

/// A board's unknowns of one sort.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layer {
    unknowns: Unknowns,
    cells: Vec<Cell>,
    /// The grid's cells, if there is an unknown for each.
    below: Vec<Cell>,
    digits: DigitSet,
}

impl Layer {
    /// The value of a cell that is not shaded, or no doubler.
    pub const NO: Digit = Digit::from_index(0);
    /// The value of one that is.
    pub const YES: Digit = Digit::from_index(1);

    /// Which sort they are.
    pub fn unknowns(&self) -> Unknowns {
        self.unknowns
    }

    /// The unknowns, in the order of the cells or groups that they belong to.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The values that each may take.
    pub fn digits(&self) -> DigitSet {
        self.digits
    }

    /// The unknown that belongs to `cell` of the grid.
    pub fn over(&self, cell: Cell) -> Option<Cell> {
        Some(self.cells[self.below.binary_search(&cell).ok()?])
    }

    /// The cell of the grid that `unknown` belongs to.
    pub fn under(&self, unknown: Cell) -> Option<Cell> {
        self.below.get(self.place(unknown)?).copied()
    }

    pub(super) fn place(&self, unknown: Cell) -> Option<usize> {
        let place = self.cells.first()?.index().checked_sub(unknown.index())?;
        (place < self.cells.len()).then_some(place)
    }

    pub(super) fn has(&self, cell: Cell) -> bool {
        self.place(cell).is_some()
    }
}

pub(super) fn all(outline: &Outline, group_count: usize, clues: &[Clue]) -> Vec<Layer> {
    let size = outline.size;
    let mut wanted = BTreeSet::from_iter(clues.iter().flat_map(Clue::unknowns));
    wanted.extend((outline.free > 0).then_some(Unknowns::Free));
    // Too many are refused once they have been counted.
    let mut numbers = (0..Cell::SLOTS).map(Cell::unknown);
    let layer = |unknowns: Unknowns| {
        let (count, values) = match unknowns {
            Unknowns::Free => (outline.free, size.side()),
            Unknowns::Regions => (size.cell_count(), size.rows().min(size.columns())),
            Unknowns::Shading | Unknowns::Doublers => (size.cell_count(), 2),
            Unknowns::Missing => (group_count, size.side()),
        };
        Layer {
            unknowns,
            cells: numbers.by_ref().take(count).collect(),
            below: size
                .cells()
                .filter(|_| unknowns.covers_the_grid())
                .collect(),
            digits: size.digits().iter().take(values).collect(),
        }
    };
    wanted.into_iter().map(layer).collect()
}
