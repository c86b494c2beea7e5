//! The sites give each cell a region or none. That may amount to boxes, a jigsaw, or something looser.

use pencilmark_core::{Cell, Clue, Size};

use super::Setting;

const LETTERS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXY";

impl Setting {
    /// Puts regions in the place of the boxes, given that of each cell in reading order.
    pub(crate) fn set_regions<T: PartialEq>(&mut self, labels: &[Option<T>]) -> Result<(), String> {
        let (size, side) = (self.size, self.size.side());
        if labels.len() != size.cell_count() {
            let count = labels.len();
            return Err(format!(
                "{count} cells have a region, but the grid is {size}"
            ));
        }
        let regions = grouped(size, labels);
        let shapes = (1..=side).filter(|&rows| side.is_multiple_of(rows));
        let mut shapes = shapes.filter_map(|rows| Size::with_boxes(rows, side / rows).ok());
        let boxes_of = |shape: Size| Vec::from_iter(shape.cells().map(|c| Some(shape.box_of(c))));
        let shape = shapes.find(|&shape| grouped(size, &boxes_of(shape)) == regions);
        match shape {
            Some(shape) if shape == size => {}
            Some(shape) if shape.has_boxes() => {
                self.keys.boxes = Some((shape.box_rows(), shape.box_columns()));
            }
            None if regions.len() == side && regions.iter().all(|own| own.len() == side) => {
                let letter = |cell| regions.iter().position(|own| own.contains(&cell));
                let letters = size
                    .cells()
                    .filter_map(letter)
                    .map(|at| LETTERS[at] as char);
                self.keys.regions = Some(letters.collect());
            }
            _ => {
                self.keys.rules.extend(size.has_boxes().then(Clue::latin));
                for region in regions {
                    match region.len() <= side {
                        true => self.add_line("extra-region", &region, None)?,
                        false => self.unread.note("oversized region"),
                    }
                }
            }
        }
        Ok(())
    }

    /// Lays regions over the boxes.
    pub(crate) fn add_regions<T: PartialEq>(&mut self, labels: &[Option<T>]) -> Result<(), String> {
        let mut regions = grouped(self.size, labels).into_iter();
        regions.try_for_each(|region| self.add("extra-region", &region, None))
    }
}

/// The cells of each label, in the order in which the labels first come.
fn grouped<T: PartialEq>(size: Size, labels: &[Option<T>]) -> Vec<Vec<Cell>> {
    let mut groups: Vec<(&T, Vec<Cell>)> = Vec::new();
    for (cell, label) in size.cells().zip(labels) {
        let Some(label) = label else { continue };
        match groups.iter_mut().find(|group| group.0 == label) {
            Some(group) => group.1.push(cell),
            None => groups.push((label, vec![cell])),
        }
    }
    groups.into_iter().map(|(_, cells)| cells).collect()
}
