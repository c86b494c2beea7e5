//! The part of the rules that every clue stands on: the cells, the digits, the usual houses and
//! any further unknowns.

mod groups;
mod layer;
mod naming;
mod outline;

pub use layer::{Layer, Unknowns};
pub(super) use outline::{Lines, Outline, Regions};

use super::{Clue, RulesError};
use crate::{Cell, DigitSet, House, Size};

/// A grid with its rows, columns and regions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub(super) outline: Outline,
    size: Size,
    layers: Vec<Layer>,
    /// Rows, then columns, then the regions. In each the digits differ.
    groups: Vec<(House, Vec<Cell>)>,
    /// By cell: the number of its box or jigsaw region.
    regions: Vec<Option<u8>>,
}

impl Board {
    /// The board of `outline`, with the further unknowns that it and `clues` ask for.
    pub(super) fn new(outline: Outline, clues: &[Clue]) -> Result<Self, RulesError> {
        let groups = groups::all(&outline)?;
        let layers = layer::all(&outline, groups.len(), clues);
        let unknowns = layers.iter().map(|layer| layer.cells().len()).sum();
        let size = outline.size.with_unknowns(unknowns)?;
        let mut regions = vec![None; size.slots()];
        for (house, cells) in groups.iter().filter(|own| !own.0.kind().is_line()) {
            for cell in cells {
                regions[cell.index()] = Some(house.number() as u8);
            }
        }
        Ok(Self {
            outline,
            size,
            layers,
            groups,
            regions,
        })
    }

    /// Its size.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    pub(super) fn size_ref(&self) -> &Size {
        &self.size
    }

    /// Its jigsaw regions, if it has any: a letter for each cell, in reading order.
    pub fn jigsaw(&self) -> Option<&str> {
        match &self.outline.regions {
            Regions::Jigsaw(letters) => Some(letters),
            Regions::Boxes | Regions::None => None,
        }
    }

    /// Whether it has neither boxes nor regions, as a Latin square.
    pub fn is_latin(&self) -> bool {
        self.outline.regions == Regions::None
    }

    /// Whether it is [square](Size::is_square), and each row, column and region is a house.
    pub fn is_square(&self) -> bool {
        self.size.is_square()
            && self.outline.lines == Lines::Whole
            && self.short_groups().count() == 0
    }

    /// Whether no digit repeats anywhere along a row or a column.
    pub fn lines_differ(&self) -> bool {
        self.outline.lines == Lines::Whole
    }

    /// The top left cells of the grids that overlap in it, as a samurai's five do.
    pub fn grids(&self) -> &[Cell] {
        match &self.outline.lines {
            Lines::Grids(corners) => corners,
            Lines::Whole | Lines::None => &[],
        }
    }

    /// Its rows, columns and regions. In each the digits differ, and one with a cell for every digit is a house.
    pub fn groups(&self) -> impl Iterator<Item = (House, &[Cell])> + Clone {
        let groups = self.groups.iter();
        groups.map(|(house, cells)| (*house, cells.as_slice()))
    }

    /// Those of its [groups](Self::groups) that are too short to hold every digit.
    pub fn short_groups(&self) -> impl Iterator<Item = (House, &[Cell])> + Clone {
        self.groups().filter(|own| own.1.len() < self.size.side())
    }

    /// The number of the box or jigsaw region around `cell`, if there is one.
    pub fn region_of(&self, cell: Cell) -> Option<usize> {
        let number = self.regions.get(cell.index()).copied();
        number.flatten().map(usize::from)
    }

    /// The sets of further unknowns, in the order of their numbers.
    pub fn layers(&self) -> &[Layer] {
        &self.layers
    }

    /// The layer of this sort, if a rule asks for it.
    pub fn layer(&self, unknowns: Unknowns) -> Option<&Layer> {
        self.layers.iter().find(|own| own.unknowns() == unknowns)
    }

    /// The layer that `cell` is in, if it is one of the further unknowns.
    pub fn layer_of(&self, cell: Cell) -> Option<&Layer> {
        self.layers.iter().find(|layer| layer.has(cell))
    }

    /// What `cell` may hold, before any rule is considered.
    #[inline]
    pub fn digits_of(&self, cell: Cell) -> DigitSet {
        let layer = self.layer_of(cell);
        layer.map_or(self.size.digits(), Layer::digits)
    }
}
