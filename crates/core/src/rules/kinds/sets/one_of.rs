//! Cells that hold one of the listed digits: a given that can be one case of a clue, or stand off the grid.

use crate::Sentence;
use crate::rules::kinds::prelude::*;

pub(super) struct OneOf;

impl Kind for OneOf {
    fn info(&self) -> KindInfo {
        KindInfo::new("one-of", "choice of digits", Form::Set).with_values(1..=25)
    }

    fn sentence(&self, clue: &Site<'_>) -> String {
        match clue.shapes().is_empty() {
            true => say!(
                clue,
                "rule-one-of-unknowns",
                digits = clue.list("or", clue.values())
            ),
            false => say!(clue, "rule-one-of"),
        }
    }

    fn holds(&self, clue: &Site<'_>, digits: &Filling<'_>) -> bool {
        let is_listed = |digit| clue.values().contains(&digit);
        clue.cells()
            .iter()
            .all(|&cell| digits.may_be(cell, is_listed))
    }

    fn lay_out(&self, clue: &Site<'_>, meaning: &mut Meaning) {
        for &cell in clue.cells() {
            meaning.allow(cell, |digit| clue.values().contains(&digit));
        }
    }

    fn shapes(&self, clue: &Site<'_>) -> Vec<Shape> {
        let text = Sentence::join("/", clue.values().iter().copied()).to_string();
        clue.cells()
            .iter()
            .map(|&cell| Shape::outline(&[cell], &text))
            .collect()
    }
}
