//! The sites give each cell a region or none. That may amount to boxes, a jigsaw, or something looser.

use pencilmark_core::{Cell, Clue, Size};

use super::Setting;
use crate::read::groups;

impl Setting {
    /// Puts regions in the place of the boxes, given that of each cell in reading order.
    pub(crate) fn set_regions<T: Ord>(&mut self, labels: &[Option<T>]) -> Result<(), String> {
        let (size, side) = (self.size, self.size.side());
        let regions = grouped(size, labels)?;
        self.regions.clone_from(&regions);
        let shapes = (1..=side).filter(|&rows| side.is_multiple_of(rows));
        let shapes = shapes.filter_map(|rows| Size::with_boxes(rows, side / rows).ok());
        let own = size.has_boxes().then_some(size).into_iter();
        let mut shapes = own.chain(shapes.filter(|_| size.is_square()));
        let is_whole =
            labels.iter().all(Option::is_some) && regions.iter().all(|own| own.len() <= side);
        let are_houses = regions.len() == side && regions.iter().all(|own| own.len() == side);
        let boxes_of = |shape: Size| Vec::from_iter(shape.cells().map(|c| Some(shape.box_of(c))));
        let shape = shapes.find(|&shape| grouped(size, &boxes_of(shape)).as_ref() == Ok(&regions));
        match shape {
            Some(shape) if shape == size => {}
            Some(shape) if shape.has_boxes() => {
                self.keys.boxes = Some((shape.box_rows(), shape.box_columns()));
            }
            None if is_whole && (are_houses || !size.is_square()) && regions.len() <= 26 => {
                let letter = |cell| regions.iter().position(|own| own.contains(&cell));
                let letters = size.cells().filter_map(letter);
                self.keys.regions = Some(letters.map(|at| (b'A' + at as u8) as char).collect());
            }
            _ => {
                self.keys.rules.extend(size.has_boxes().then(Clue::latin));
                for region in regions {
                    match region.len() <= side {
                        true => self.add_line("extra-region", &region, None)?,
                        false => self.doubt("the oversized region at", &region[0].to_string()),
                    }
                }
            }
        }
        Ok(())
    }

    /// Cells with the same place in their regions differ. On a jigsaw those are not the places of the boxes.
    pub(crate) fn add_disjoint_groups(&mut self) -> Result<(), String> {
        if self.keys.regions.is_none() {
            return self.switch_on("disjoint-groups");
        }
        let place = |cell| {
            self.regions
                .iter()
                .find_map(|own| own.binary_search(&cell).ok())
        };
        self.add_regions(&Vec::from_iter(self.size.cells().map(place)))
    }

    pub(crate) fn region_of(&self, cell: Cell) -> Option<usize> {
        self.regions.iter().position(|own| own.contains(&cell))
    }

    /// Lays regions over the boxes.
    pub(crate) fn add_regions<T: Ord>(&mut self, labels: &[Option<T>]) -> Result<(), String> {
        let mut regions = grouped(self.size, labels)?.into_iter();
        regions.try_for_each(|region| self.add("extra-region", &region, None))
    }
}

/// The cells of each label, in the order in which the labels first come.
fn grouped<T: Ord>(size: Size, labels: &[Option<T>]) -> Result<Vec<Vec<Cell>>, String> {
    let count = labels.len();
    if count != size.cell_count() {
        return Err(format!(
            "{count} cells have a region, but the grid is {size}"
        ));
    }
    let mut groups = groups(size, labels);
    groups.remove(&None);
    let mut regions = Vec::from_iter(groups.into_values());
    regions.sort();
    Ok(regions)
}
