//! Shading, doublers and the regions that the solver draws.

pub(super) mod area;
pub(super) mod doublers;
mod picked;
pub(super) mod regions;
pub(super) mod yin_yang;

use super::prelude::*;

/// The cell of the grid that an unknown belongs to. Any other cell is its own.
fn below(view: ClueView<'_>, cell: Cell) -> Cell {
    view.clue.board().subject(cell).unwrap_or(cell)
}

/// Nudges and pictures then point at the cells below `unknowns`.
fn at(view: ClueView<'_>, unknowns: &[Cell], reason: Reason) -> Reason {
    let cells = unknowns.iter().map(|&own| below(view, own));
    reason.about(view.name(), cells)
}
