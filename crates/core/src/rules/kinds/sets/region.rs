//! Extra regions: different digits. One of full size is a house, so a set of them lays regions over the boxes.

use super::tint;
use crate::HouseKind;
use crate::rules::kinds::prelude::*;

pub(super) struct ExtraRegion;

impl Kind for ExtraRegion {
    fn info(&self) -> KindInfo {
        KindInfo::new("extra-region", "extra region", Form::Set)
            .also_called(&["region", "all-different"])
            .in_fog(Glimpse::Region)
    }

    fn holds(&self, clue: &Site<'_>, digits: &Filling<'_>) -> bool {
        digits.may_differ(clue.cells())
    }

    fn lay_out(&self, clue: &Site<'_>, meaning: &mut Meaning) {
        meaning.house(HouseKind::Extra, clue.cells());
    }

    fn shapes(&self, clue: &Site<'_>) -> Vec<Shape> {
        vec![Shape::shade(clue.cells(), tint(clue))]
    }
}
