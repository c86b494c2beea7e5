use super::Equation;
use crate::clues::Total;
use crate::{Cell, Size, Summand};

/// An [`Equation`] while others are added to it.
#[derive(Clone, Debug)]
pub struct Ledger {
    size: Size,
    /// By cell.
    weights: Vec<i32>,
    cell_count: usize,
    sum: i32,
    summands: Vec<Summand>,
}

impl Ledger {
    /// Nothing yet, on a grid of this size.
    pub fn new(size: Size) -> Self {
        Self {
            size,
            weights: vec![0; size.slots()],
            cell_count: 0,
            sum: 0,
            summands: Vec::new(),
        }
    }

    /// Adds `equation` so many times. Below 0, it is taken away.
    pub fn add(&mut self, equation: &Equation, times: i32) {
        for &(cell, weight) in equation.total.terms() {
            let own = &mut self.weights[cell.index()];
            self.cell_count -= usize::from(*own != 0);
            *own += times * weight;
            self.cell_count += usize::from(*own != 0);
        }
        self.sum += times * equation.total.sum();
        let summands = equation.summands.iter();
        self.summands.extend(summands.map(|own| own.times(times)));
    }

    /// How much weight, of either sign, adding `equation` so many times would cancel.
    pub(super) fn gain(&self, equation: &Equation, times: i32) -> i32 {
        let gain = |&(cell, weight): &(Cell, i32)| {
            let before = self.weight(cell);
            before.abs() - (before + times * weight).abs()
        };
        equation.total.terms().iter().map(gain).sum()
    }

    pub(super) fn weight(&self, cell: Cell) -> i32 {
        self.weights[cell.index()]
    }

    pub(super) fn has_added_cells(&self) -> bool {
        self.weights.iter().any(|&weight| weight > 0)
    }

    pub(super) fn cell_count(&self) -> usize {
        self.cell_count
    }

    /// What it has come to, with the cells in reading order.
    pub fn equation(&self) -> Equation {
        let terms = self.size.all_cells().map(|cell| (cell, self.weight(cell)));
        Equation {
            total: Total::new(terms.filter(|&(_, weight)| weight != 0), self.sum),
            summands: self.summands.clone(),
        }
    }
}
