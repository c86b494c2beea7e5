//! Quadruples: the four cells around a circle hold each digit in it, at least as often as it is listed.

use crate::rules::kinds::prelude::*;

pub(super) struct Quadruple;

fn times_listed(clue: &Site<'_>, digit: u32) -> usize {
    clue.values().iter().filter(|&&own| own == digit).count()
}

impl Kind for Quadruple {
    fn info(&self) -> KindInfo {
        KindInfo::new("quadruple", "quadruple", Form::Corner)
            .also_called(&["quad"])
            .with_values(1..=4)
    }

    fn holds(&self, clue: &Site<'_>, digits: &Filling<'_>) -> bool {
        clue.values().iter().all(|&digit| {
            let wanted = Span::new(times_listed(clue, digit) as u32, 4);
            Span::may_agree([digits.count(clue.cells(), digit), wanted])
        })
    }

    fn lay_out(&self, clue: &Site<'_>, meaning: &mut Meaning) {
        for digit in clue.size().digits() {
            match times_listed(clue, clue.size().worth(digit)) {
                0 => {}
                times => meaning.contain(clue.cells(), digit, times),
            }
        }
        if clue.values().len() == clue.cells().len() {
            for &cell in clue.cells() {
                meaning.allow(cell, |digit| clue.values().contains(&digit));
            }
        }
    }

    fn shapes(&self, clue: &Site<'_>) -> Vec<Shape> {
        let digits: Vec<String> = clue.values().iter().map(u32::to_string).collect();
        vec![Shape::mark(clue.cells(), Dot::White, digits.join(" "))]
    }
}
