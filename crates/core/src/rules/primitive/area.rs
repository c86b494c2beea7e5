use crate::{DigitSet, Lists, Size};

/// That the cells with certain digits make one area, joined edge to edge. It has at least one cell.
#[derive(Debug)]
pub struct Area {
    digits: DigitSet,
    cell_count: Option<usize>,
    neighbours: Lists<usize>,
}

impl Area {
    pub(super) fn new(size: Size, digits: DigitSet, cell_count: Option<usize>) -> Self {
        let places = Vec::from_iter(size.cells());
        let mut neighbours = Lists::default();
        for &cell in &places {
            let adjacent = size.adjacent(cell);
            neighbours.push(adjacent.filter_map(|other| places.binary_search(&other).ok()));
        }
        Self {
            digits,
            cell_count,
            neighbours,
        }
    }

    /// The digits that put a cell in it.
    pub fn digits(&self) -> DigitSet {
        self.digits
    }

    /// How many cells it has, if that is known.
    pub fn cell_count(&self) -> Option<usize> {
        self.cell_count
    }

    /// The places, among the primitive's cells, of those that share an edge with the one at `at`.
    #[inline]
    pub fn neighbours(&self, at: usize) -> &[usize] {
        &self.neighbours[at]
    }
}
