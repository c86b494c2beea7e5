//! Rules on how often some cells hold each digit.

use super::tint;
use crate::rules::kinds::prelude::*;

pub(super) enum Counts {
    /// A digit that is there at all is there that many times.
    Circles,
    /// Each digit that is listed, at least as often as it is.
    AtLeast,
    /// The numbers are pairs: how many, and of which digit.
    LookAndSay,
}

impl Counts {
    fn allows(&self, clue: &Site<'_>, digit: u32, count: usize) -> bool {
        match self {
            Self::Circles => count == 0 || count == digit as usize,
            Self::AtLeast => count >= clue.values().iter().filter(|&&own| own == digit).count(),
            Self::LookAndSay => clue
                .values()
                .chunks(2)
                .all(|pair| pair[1] != digit || pair[0] as usize == count),
        }
    }
}

impl Kind for Counts {
    fn info(&self) -> KindInfo {
        match self {
            Self::Circles => KindInfo::new("counting-circles", "counting circles", Form::Set),
            Self::AtLeast => {
                KindInfo::new("contains", "cage of listed digits", Form::Set).with_values(1..=625)
            }
            Self::LookAndSay => {
                KindInfo::new("look-and-say", "look-and-say cage", Form::Set).with_values(2..=50)
            }
        }
    }

    fn problem(&self, clue: &Site<'_>) -> Option<String> {
        let (first, step) = if matches!(self, Self::LookAndSay) {
            (1, 2)
        } else {
            (0, 1)
        };
        let mut digits = clue.values().iter().skip(first).step_by(step);
        match digits.find(|own| !clue.numbers().contains(own)) {
            Some(number) => Some(format!("has {number}, which is not a digit")),
            None => (!clue.values().len().is_multiple_of(step))
                .then(|| "needs pairs of numbers: how many, and of which digit".into()),
        }
    }

    fn holds(&self, clue: &Site<'_>, digits: &Filling<'_>) -> bool {
        let cells = clue.cells();
        // By number of cells: whether the digits so far may fill just so many.
        let mut may_fill = vec![true];
        for digit in clue.numbers() {
            let span = digits.count(cells, digit);
            let counts = Vec::from_iter(
                (0..=cells.len())
                    .filter(|&own| span.contains(own as u32) && self.allows(clue, digit, own)),
            );
            let fills = |total: usize| {
                counts
                    .iter()
                    .any(|&own| own <= total && may_fill.get(total - own) == Some(&true))
            };
            may_fill = (0..=cells.len()).map(fills).collect();
        }
        may_fill[cells.len()]
    }

    fn lay_out(&self, clue: &Site<'_>, meaning: &mut Meaning) {
        meaning.counts(clue.cells(), |digit, count| self.allows(clue, digit, count));
        // A digit that must be there can point.
        for digit in clue.size().digits() {
            let fewest = (0..=clue.cells().len())
                .find(|&count| self.allows(clue, clue.size().worth(digit), count));
            fewest
                .into_iter()
                .filter(|&times| times > 0)
                .for_each(|times| meaning.contain(clue.cells(), digit, times));
        }
    }

    fn shapes(&self, clue: &Site<'_>) -> Vec<Shape> {
        let words: Vec<String> = match self {
            Self::Circles => {
                return clue
                    .cells()
                    .iter()
                    .map(|&cell| Shape::token(cell, Token::Ring, tint(clue)))
                    .collect();
            }
            Self::AtLeast => {
                let digits = Vec::from_iter(clue.values().iter().map(u32::to_string));
                vec![format!("[{}]", digits.join(" "))]
            }
            Self::LookAndSay => clue
                .values()
                .chunks(2)
                .map(|pair| format!("{}×{}", pair[0], pair[1]))
                .collect(),
        };
        vec![Shape::outline(clue.cells(), words.join(" "))]
    }
}
