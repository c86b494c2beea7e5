//! The runs of Kakuro: a cage along a row or a column, whose sum stands in the hole before it.

use super::cage::KillerCage;
use crate::rules::kinds::prelude::*;

pub(super) struct Run;

/// The way from each cell to the next, if they lie in a row or a column with no gap.
fn direction(clue: &Site<'_>) -> Option<(isize, isize)> {
    let cells = clue.scope();
    let fits = |step: &(isize, isize)| {
        cells
            .windows(2)
            .all(|pair| pair[0].offset_to(pair[1]) == *step)
    };
    let starts = |step: &(isize, isize)| clue.size().step(cells[0], (-step.0, -step.1)).is_none();
    [(0, 1), (1, 0)].into_iter().filter(fits).find(starts)
}

impl Kind for Run {
    fn info(&self) -> KindInfo {
        KindInfo::new("run", "run", Form::Set).with_values(1..=1)
    }

    fn problem(&self, clue: &Site<'_>) -> Option<String> {
        match direction(clue) {
            Some(_) => KillerCage.problem(clue),
            None => Some(
                "needs cells side by side in a row or a column, from a hole or the edge".into(),
            ),
        }
    }

    fn holds(&self, clue: &Site<'_>, digits: &Filling<'_>) -> bool {
        KillerCage.holds(clue, digits)
    }

    fn totals(&self, clue: &Site<'_>) -> Vec<Total> {
        KillerCage.totals(clue)
    }

    fn lay_out(&self, clue: &Site<'_>, meaning: &mut Meaning) {
        KillerCage.lay_out(clue, meaning);
    }

    fn shapes(&self, clue: &Site<'_>) -> Vec<Shape> {
        let (cell, text) = (clue.scope()[0], clue.value().to_string());
        Vec::from_iter(direction(clue).map(|step| Shape::Outside {
            cell,
            step,
            text,
            frame: None,
        }))
    }
}
