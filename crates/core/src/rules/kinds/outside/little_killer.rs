//! Little killers: a diagonal has a sum. Its digits may repeat.

use super::number_outside;
use crate::rules::kinds::prelude::*;

pub(super) struct LittleKiller;

impl Kind for LittleKiller {
    fn info(&self) -> KindInfo {
        KindInfo::new("little-killer", "little killer", Form::Diagonal).with_values(1..=1)
    }

    fn holds(&self, clue: &Site<'_>, digits: &Filling<'_>) -> bool {
        digits.total(clue.cells()).contains(clue.value())
    }

    fn totals(&self, clue: &Site<'_>) -> Vec<Total> {
        vec![Total::of(clue.cells(), clue.value())]
    }

    fn shapes(&self, clue: &Site<'_>) -> Vec<Shape> {
        number_outside(clue, None)
    }
}
