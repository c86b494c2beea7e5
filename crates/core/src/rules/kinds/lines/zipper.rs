//! Zippers: cells equally far from the middle share one sum, which a middle cell holds.

use super::twins;
use crate::rules::kinds::prelude::*;

pub(super) struct Zipper;

fn middle(cells: &[Cell]) -> Option<Cell> {
    (cells.len() % 2 == 1).then(|| cells[cells.len() / 2])
}

/// The middle cell if there is one, and then each pair.
fn parts(cells: &[Cell]) -> Vec<Vec<Cell>> {
    let pairs = twins(cells).map(|(a, b)| vec![a, b]);
    let middle = middle(cells).map(|cell| vec![cell]);
    middle.into_iter().chain(pairs).collect()
}

impl Kind for Zipper {
    fn info(&self) -> KindInfo {
        KindInfo::new("zipper", "zipper", Form::Line).also_called(&["zipper-line"])
    }

    fn holds(&self, clue: &Site<'_>, digits: &Filling<'_>) -> bool {
        Span::may_agree(parts(clue.cells()).iter().map(|part| digits.total(part)))
    }

    fn totals(&self, clue: &Site<'_>) -> Vec<Total> {
        Total::all_equal(&parts(clue.cells()))
    }

    fn shapes(&self, clue: &Site<'_>) -> Vec<Shape> {
        let line = Shape::line(clue.cells(), Ink::Pink, Stroke::Barred);
        let middle = middle(clue.cells()).map(|cell| Shape::token(cell, Token::Disc, Ink::Pink));
        [line].into_iter().chain(middle).collect()
    }
}
