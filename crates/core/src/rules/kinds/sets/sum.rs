//! Sums: cages whose digits may repeat. A cell that is listed twice counts twice.

use crate::rules::kinds::prelude::*;

pub(super) struct Sum;

impl Kind for Sum {
    fn info(&self) -> KindInfo {
        KindInfo::new("sum", "sum", Form::Bag).with_values(1..=1)
    }

    fn holds(&self, clue: &Site<'_>, digits: &Filling<'_>) -> bool {
        digits.total(clue.cells()).contains(clue.value())
    }

    fn totals(&self, clue: &Site<'_>) -> Vec<Total> {
        vec![Total::of(clue.cells(), clue.value())]
    }

    fn shapes(&self, clue: &Site<'_>) -> Vec<Shape> {
        vec![Shape::outline(&clue.scope(), format!("={}", clue.value()))]
    }
}
