//! Latin squares. This is only a spelling: the rules take it to their [`Board`](crate::Board), and keep no clue.

use crate::rules::kinds::prelude::*;

pub(in crate::rules) struct Latin;

impl Kind for Latin {
    fn info(&self) -> KindInfo {
        KindInfo::new("latin", "Latin square", Form::Grid)
            .also_called(&["latin-square", "no-boxes"])
    }

    fn sentence(&self, _: &Site<'_>) -> String {
        "There are no boxes.".into()
    }

    fn holds(&self, _: &Site<'_>, _: &Filling<'_>) -> bool {
        true
    }

    fn shapes(&self, _: &Site<'_>) -> Vec<Shape> {
        Vec::new()
    }
}
