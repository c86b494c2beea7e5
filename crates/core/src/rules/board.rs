//! The part of the rules that every clue stands on: the cells, the digits and the usual houses.

use std::collections::BTreeMap;

use super::RulesError;
use crate::{Cell, House, HouseKind, Size};

/// A grid with its rows, columns and regions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub(super) size: Size,
    pub(super) regions: Regions,
}

/// What a [`Board`] is divided into, besides rows and columns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Regions {
    /// The boxes that its size gives it. A prime side has none.
    Boxes,
    /// A letter for each cell, in reading order.
    Jigsaw(String),
    /// Nothing: it is a Latin square.
    None,
}

impl Board {
    pub(super) fn with_boxes(size: Size) -> Self {
        let regions = Regions::Boxes;
        Self { size, regions }
    }

    /// Its size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Its jigsaw regions, if it has any: a letter for each cell, in reading order.
    pub fn jigsaw(&self) -> Option<&str> {
        match &self.regions {
            Regions::Jigsaw(letters) => Some(letters),
            Regions::Boxes | Regions::None => None,
        }
    }

    /// Whether it is a Latin square, with neither boxes nor regions.
    pub fn is_latin(&self) -> bool {
        self.regions == Regions::None
    }

    /// Rows, then columns, then the regions.
    pub(super) fn houses(&self) -> Result<Vec<(House, Vec<Cell>)>, RulesError> {
        let size = self.size;
        let mut houses = partition(size, HouseKind::Row, Cell::row);
        houses.extend(partition(size, HouseKind::Column, Cell::column));
        match &self.regions {
            Regions::Boxes if size.has_boxes() => {
                houses.extend(partition(size, HouseKind::Box, |cell| size.box_of(cell)));
            }
            Regions::Jigsaw(letters) => houses.extend(jigsaw(size, letters)?),
            Regions::Boxes | Regions::None => {}
        }
        Ok(houses)
    }
}

fn partition(
    size: Size,
    kind: HouseKind,
    number_of: impl Fn(Cell) -> usize,
) -> Vec<(House, Vec<Cell>)> {
    let house = |number| {
        let cells = size.cells().filter(|&cell| number_of(cell) == number);
        (House::new(kind, number), cells.collect())
    };
    (0..size.side()).map(house).collect()
}

fn jigsaw(size: Size, letters: &str) -> Result<Vec<(House, Vec<Cell>)>, RulesError> {
    let (count, needed) = (letters.chars().count(), size.cell_count());
    if count != needed {
        return Err(RulesError::new(format!(
            "the regions have {count} letters, but a {size} grid has {needed} cells"
        )));
    }
    let mut regions = BTreeMap::<char, Vec<Cell>>::new();
    for (letter, cell) in letters.chars().zip(size.cells()) {
        regions.entry(letter).or_default().push(cell);
    }
    let side = size.side();
    let uneven: Vec<String> = regions
        .iter()
        .filter(|(_, cells)| cells.len() != side)
        .map(|(letter, cells)| format!("region {letter:?} has {}", cells.len()))
        .collect();
    if !uneven.is_empty() {
        let uneven = uneven.join(", ");
        return Err(RulesError::new(format!(
            "each region needs {side} cells, but {uneven}"
        )));
    }
    let houses = (0..side).map(|number| House::new(HouseKind::Region, number));
    Ok(houses.zip(regions.into_values()).collect())
}
