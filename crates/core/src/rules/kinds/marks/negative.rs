//! Negative rules: adjacent cells with no mark between them are not as a mark would make them.
//!
//! A dot of either colour lifts both halves of the kropki rule, and an X or a V both halves of
//! the XV rule. Numbers name other differences, ratios or sums than the usual ones.

use crate::rules::kinds::prelude::*;

pub(super) enum Negative {
    /// No dot lifts this one.
    NonConsecutive,
    Kropki,
    White,
    Black,
    Xv,
}

impl Negative {
    fn numbers<'a>(&self, clue: &Site<'a>) -> &'a [u32] {
        match self {
            _ if !clue.values().is_empty() => clue.values(),
            Self::NonConsecutive | Self::Kropki | Self::White => &[1],
            Self::Black => &[2],
            Self::Xv => &[5, 10],
        }
    }

    fn forbids(&self, clue: &Site<'_>, a: u32, b: u32) -> bool {
        let (low, high) = (a.min(b), a.max(b));
        self.numbers(clue).iter().any(|&number| match self {
            Self::NonConsecutive | Self::White => high - low == number,
            Self::Kropki => high - low == 1 || high == 2 * low,
            Self::Black => high == number * low,
            Self::Xv => low + high == number,
        })
    }

    fn is_lifted(&self, clue: &Site<'_>, a: Cell, b: Cell) -> bool {
        let marks: &[&str] = match self {
            Self::NonConsecutive => return false,
            Self::Kropki | Self::White | Self::Black => &["white-dot", "black-dot"],
            Self::Xv => &["x", "v"],
        };
        let is_hidden = clue.is_covered(a) && clue.is_covered(b);
        is_hidden || marks.iter().any(|kind| clue.is_edge_marked(kind, a, b))
    }
}

fn edges(clue: &Site<'_>) -> impl Iterator<Item = (Cell, Cell)> + use<> {
    let size = clue.size();
    size.cells().flat_map(move |cell| {
        let later = [(0, 1), (1, 0)].map(|step| size.step(cell, step));
        later.into_iter().flatten().map(move |other| (cell, other))
    })
}

impl Kind for Negative {
    fn info(&self) -> KindInfo {
        let info = |id, name| KindInfo::new(id, name, Form::Grid);
        match self {
            Self::NonConsecutive => {
                info("non-consecutive", "non-consecutive rule").also_called(&["anti-consecutive"])
            }
            Self::Kropki => info("negative-kropki", "rule that all dots are given"),
            Self::White => {
                info("negative-white", "rule that all white dots are given").with_values(0..=25)
            }
            Self::Black => {
                info("negative-black", "rule that all black dots are given").with_values(0..=25)
            }
            Self::Xv => {
                info("negative-xv", "rule that all Xs and Vs are given").with_values(0..=25)
            }
        }
    }

    fn sentence(&self, clue: &Site<'_>) -> String {
        say!(
            clue,
            &clue.message(),
            numbers = clue.list("or", self.numbers(clue))
        )
    }

    fn holds(&self, clue: &Site<'_>, digits: &Filling<'_>) -> bool {
        edges(clue).all(|(a, b)| {
            digits.may_pair(a, b, |x, y| !self.forbids(clue, x, y)) || self.is_lifted(clue, a, b)
        })
    }

    fn scope(&self, clue: &Site<'_>) -> Vec<Cell> {
        clue.size().cells().collect()
    }

    fn lay_out(&self, clue: &Site<'_>, meaning: &mut Meaning) {
        let unmarked = edges(clue).filter(|&(a, b)| !self.is_lifted(clue, a, b));
        meaning.pairs(unmarked, |a, b| !self.forbids(clue, a, b));
    }

    fn shapes(&self, _: &Site<'_>) -> Vec<Shape> {
        Vec::new()
    }
}
