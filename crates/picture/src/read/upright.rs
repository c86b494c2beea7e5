//! Which way is up. The rules can't tell, since a turned puzzle is still a puzzle.

use std::ops::Range;

use pencilmark_core::Cell;

use crate::lattice::Lattice;
use crate::model::{CellLook, sum_chances};
use crate::pixels::{mean, quantile};
use crate::sheet::{CELL, Sheet};

/// How many cells are read each way.
const TRIED: usize = 24;
/// Digits that read this well are upright.
const PLAIN: f32 = 0.97;

/// Turns a grid so that its digits and sums read best.
pub(super) fn turn(sheet: Sheet, lattice: Lattice) -> (Lattice, Sheet) {
    let mut best = (legibility(&sheet), lattice, sheet);
    let mut last = None::<(Lattice, Sheet)>;
    for _ in 0..3 {
        if best.0 > PLAIN {
            break;
        }
        let (lattice, sheet) = last
            .as_ref()
            .map_or((&best.1, &best.2), |(lattice, sheet)| (lattice, sheet));
        let (lattice, sheet) = (lattice.turned(), sheet.turned());
        let score = legibility(&sheet);
        if score > best.0 + 0.02 {
            (best, last) = ((score, lattice, sheet), None);
        } else {
            last = Some((lattice, sheet));
        }
    }
    (best.1, best.2)
}

fn legibility(sheet: &Sheet) -> f32 {
    let inked = |part: Range<usize>| {
        let cells = Vec::from_iter(
            sheet
                .cells()
                .map(|cell| (sheet.strongest(cell, part.clone()), cell)),
        );
        let least = 0.5 * quantile(cells.iter().map(|&(ink, _)| ink), 0.9);
        let cells = Vec::from_iter(cells.into_iter().filter(|&(ink, _)| ink >= least));
        let stride = cells.len().div_ceil(TRIED).max(1);
        cells.into_iter().step_by(stride).map(|(_, cell)| cell)
    };
    let digit = |cell: Cell| {
        let look = CellLook::of(&sheet.cell_patch(cell));
        look.best().1 - look.turned
    };
    let sum = |cell: Cell| {
        sum_chances(&sheet.corner_patch(cell))[1..]
            .iter()
            .copied()
            .fold(0.0, f32::max)
    };
    let digits = mean(inked(CELL / 3..CELL * 2 / 3).map(digit));
    if digits > 0.6 {
        digits
    } else {
        digits + 0.4 * mean(inked(8..16).map(sum))
    }
}
