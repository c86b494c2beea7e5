//! Palindromes: cells equally far from the two ends match.

use super::twins;
use crate::rules::kinds::prelude::*;

pub(super) struct Palindrome;

impl Kind for Palindrome {
    fn info(&self) -> KindInfo {
        KindInfo::new("palindrome", "palindrome", Form::Line)
    }

    fn holds(&self, clue: &Site<'_>, digits: &Filling<'_>) -> bool {
        let mut mirrored = clue.cells().iter().zip(clue.cells().iter().rev());
        mirrored.all(|(&a, &b)| digits.may_pair(a, b, |x, y| x == y))
    }

    fn lay_out(&self, clue: &Site<'_>, meaning: &mut Meaning) {
        meaning.pairs(twins(clue.cells()), |a, b| a == b);
    }

    fn shapes(&self, clue: &Site<'_>) -> Vec<Shape> {
        vec![Shape::line(clue.cells(), Ink::Grey, Stroke::Double)]
    }
}
