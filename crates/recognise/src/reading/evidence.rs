//! What a reading must agree with: the setter's solution, or else the givens.

use pencilmark_core::clues::Filling;
use pencilmark_core::{Cell, Clue, Digit, DigitSet, Puzzle};

pub(super) struct Evidence<'a> {
    grid: &'a Puzzle,
    /// By cell.
    digits: Vec<DigitSet>,
    /// Whether the link has most of a solution.
    pub(super) is_solution: bool,
}

impl<'a> Evidence<'a> {
    pub(super) fn of(grid: &'a Puzzle) -> Self {
        let size = grid.size();
        let solution = grid.source().and_then(|own| own.solution.as_deref());
        let mut stated = solution.unwrap_or_default().chars().map(Digit::from_symbol);
        let (mut digits, mut known) = (vec![DigitSet::EMPTY; size.slots()], 0);
        for cell in size.cells() {
            let digit = stated
                .next()
                .flatten()
                .filter(|&own| size.digits().contains(own));
            digits[cell.index()] = digit.map_or(grid.allowed(cell), DigitSet::of);
            known += usize::from(digit.is_some());
        }
        Self {
            grid,
            digits,
            is_solution: 2 * known > size.cell_count(),
        }
    }

    /// Whether each clue fits the board and the digits, or `None` if one is no clue at all.
    pub(super) fn verdicts(&self, clues: &[Clue]) -> Option<Vec<bool>> {
        // Nothing is known of a shade or a doubler.
        let size = self.grid.size();
        let digits = |cell: Cell| match size.contains(cell) {
            true => self.digits[cell.index()],
            false => size.digits(),
        };
        let rules = self.grid.rules();
        rules
            .preview(clues, |site| {
                site.problem().is_none() && site.holds(&Filling::new(&digits))
            })
            .ok()
    }

    /// Whether all of `clues` do, among `others`.
    pub(super) fn allows(&self, clues: &[Clue], others: &[Clue]) -> bool {
        let verdicts = self.verdicts(&[clues, others].concat());
        verdicts.is_some_and(|own| own[..clues.len()].iter().all(|&fits| fits))
    }
}
