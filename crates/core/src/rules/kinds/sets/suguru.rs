//! Suguru: a region of N cells holds the first N digits, and cells that touch differ.

use crate::rules::kinds::prelude::*;

pub(super) struct Suguru;

fn regions<'a>(clue: &Site<'a>) -> impl Iterator<Item = &'a [Cell]> + use<'a> {
    let groups = clue.board().groups();
    groups
        .filter(|own| !own.0.kind().is_line())
        .map(|own| own.1)
}

/// Each two cells that touch, once.
fn touching(clue: &Site<'_>) -> impl Iterator<Item = [Cell; 2]> + use<> {
    let size = clue.size();
    let later = move |cell| size.around(cell).filter(move |&other| other > cell);
    size.cells()
        .flat_map(move |cell| later(cell).map(move |other| [cell, other]))
}

impl Kind for Suguru {
    fn info(&self) -> KindInfo {
        KindInfo::new("suguru", "Suguru rule", Form::Grid)
            .also_called(&["tectonic"])
            .seen_by("touch")
    }

    fn problem(&self, clue: &Site<'_>) -> Option<String> {
        regions(clue)
            .next()
            .is_none()
            .then(|| "needs regions".into())
    }

    fn scope(&self, clue: &Site<'_>) -> Vec<Cell> {
        clue.size().cells().collect()
    }

    fn holds(&self, clue: &Site<'_>, digits: &Filling<'_>) -> bool {
        let is_filled = |cells: &[Cell]| {
            let numbers = clue.bottom()..clue.bottom() + cells.len() as u32;
            cells
                .iter()
                .all(|&cell| digits.may_be(cell, |own| numbers.contains(&own)))
                && numbers
                    .clone()
                    .all(|number| digits.count(cells, number).contains(1))
        };
        regions(clue).all(is_filled) && touching(clue).all(|pair| digits.may_differ(&pair))
    }

    fn lay_out(&self, clue: &Site<'_>, meaning: &mut Meaning) {
        for cells in regions(clue).filter(|own| own.len() < clue.size().side()) {
            for (&cell, digit) in cells.iter().zip(clue.size().digits()) {
                meaning.allow(cell, |number| number < clue.bottom() + cells.len() as u32);
                meaning.contain(cells, digit, 1);
            }
        }
        let apart = touching(clue).filter(|&[a, b]| clue.region_of(a) != clue.region_of(b));
        apart.for_each(|pair| meaning.differ(&pair));
    }

    fn shapes(&self, _: &Site<'_>) -> Vec<Shape> {
        Vec::new()
    }
}
