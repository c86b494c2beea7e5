use pencilmark_core::Cell;

use crate::sheet::Edge;

/// The cells of a grid, in groups that grow by joining.
pub(super) struct Groups {
    side: usize,
    /// For each cell in reading order, the first cell of its group.
    firsts: Vec<Cell>,
}

impl Groups {
    pub(super) fn new(side: usize) -> Self {
        let cells = (0..side * side).map(|index| Cell::new(index / side, index % side));
        Self {
            side,
            firsts: cells.collect(),
        }
    }

    pub(super) fn first(&self, cell: Cell) -> Cell {
        self.firsts[cell.row() * self.side + cell.column()]
    }

    pub(super) fn are_joined(&self, edge: Edge) -> bool {
        self.first(edge.before) == self.first(edge.after)
    }

    pub(super) fn join(&mut self, edge: Edge) {
        let (a, b) = (self.first(edge.before), self.first(edge.after));
        self.firsts
            .iter_mut()
            .filter(|first| **first == a.max(b))
            .for_each(|first| *first = a.min(b));
    }

    /// The group of a cell, in reading order.
    pub(super) fn of(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let first = self.first(cell);
        let members = (0..self.firsts.len()).filter(move |&index| self.firsts[index] == first);
        members.map(|index| Cell::new(index / self.side, index % self.side))
    }

    /// Every group, in the order of their first cells.
    pub(super) fn all(&self) -> Vec<Vec<Cell>> {
        let firsts = std::collections::BTreeSet::from_iter(&self.firsts);
        firsts
            .into_iter()
            .map(|&first| self.of(first).collect())
            .collect()
    }
}
