//! Renban: a run of consecutive digits, in any order. A cell that the line comes back to counts once.

use crate::rules::kinds::prelude::*;

pub(super) struct Renban;

impl Kind for Renban {
    fn info(&self) -> KindInfo {
        KindInfo::new("renban", "renban", Form::Line).in_fog(Glimpse::Run)
    }

    fn holds(&self, clue: &Site<'_>, digits: &Filling<'_>) -> bool {
        let cells = clue.scope();
        let length = cells.len() as u32;
        let fits_run = |lowest: u32| {
            let run = lowest..lowest + length;
            let is_in_run = |&cell: &Cell| digits.may_be(cell, |digit| run.contains(&digit));
            let is_there_once = |digit| digits.count(&cells, digit).contains(1);
            cells.iter().all(is_in_run) && run.clone().all(is_there_once)
        };
        clue.numbers().any(fits_run)
    }

    /// Different digits that all lie this close together leave no gap.
    fn lay_out(&self, clue: &Site<'_>, meaning: &mut Meaning) {
        let cells = clue.scope();
        let length = cells.len() as u32;
        meaning.all_pairs(&cells, |a, b| (1..length).contains(&a.abs_diff(b)));
    }

    fn shapes(&self, clue: &Site<'_>) -> Vec<Shape> {
        vec![Shape::line(clue.cells(), Ink::Purple, Stroke::Beaded)]
    }
}
