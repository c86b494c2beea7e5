//! Lines that go round some classes of digits: with three classes, any three cells in a row have one of each.

use super::numbered;
use crate::rules::kinds::prelude::*;

pub(super) enum Cycle {
    /// Low, middle and high.
    Entropic,
    /// By remainder.
    Modular,
    /// Odd and even.
    Parity,
}

/// How many digits are low, and how many high. The middle band takes the odd size.
fn outer_band(clue: &Site<'_>) -> u32 {
    (clue.size().side() as u32 + 1) / 3
}

impl Cycle {
    fn period(&self, clue: &Site<'_>) -> usize {
        match self {
            Self::Entropic => 3,
            Self::Modular => clue.value() as usize,
            Self::Parity => 2,
        }
    }

    fn class(&self, clue: &Site<'_>, digit: u32) -> u32 {
        match self {
            Self::Entropic if digit < clue.bottom() + outer_band(clue) => 0,
            Self::Entropic if digit <= clue.top() - outer_band(clue) => 1,
            Self::Entropic => 2,
            Self::Modular | Self::Parity => digit % self.period(clue) as u32,
        }
    }
}

impl Kind for Cycle {
    fn info(&self) -> KindInfo {
        let info = match self {
            Self::Entropic => KindInfo::new("entropic", "entropic line", Form::Line),
            Self::Modular => {
                KindInfo::new("modular", "modular line", Form::Line).with_default(|_| 3)
            }
            Self::Parity => KindInfo::new("parity-line", "parity line", Form::Line),
        };
        info.in_fog(Glimpse::Stretches)
    }

    fn sentence(&self, clue: &Site<'_>) -> String {
        let band = outer_band(clue);
        let (low, high) = (clue.bottom() + band - 1, clue.top() - band + 1);
        say!(clue, &clue.message(), low, high)
    }

    fn problem(&self, clue: &Site<'_>) -> Option<String> {
        let fits = (1..=clue.top() as usize).contains(&self.period(clue));
        (!fits).then(|| format!("needs a modulus from 1 to {}", clue.top()))
    }

    fn holds(&self, clue: &Site<'_>, digits: &Filling<'_>) -> bool {
        let differ = |a, b| self.class(clue, a) != self.class(clue, b);
        let cells = clue.cells();
        let mut runs = cells.windows(self.period(clue).min(cells.len()));
        let has_each = |run: &[Cell]| {
            let has = |class| {
                run.iter()
                    .any(|&at| digits.may_be(at, |own| self.class(clue, own) == class))
            };
            run.len() < self.period(clue) || (0..run.len() as u32).all(has)
        };
        runs.all(|run| digits.may_all_pair(run, differ) && has_each(run))
    }

    /// Cells a whole period apart share a class, and any others differ.
    fn lay_out(&self, clue: &Site<'_>, meaning: &mut Meaning) {
        let (cells, period) = (clue.cells(), self.period(clue));
        for distance in 1..=period {
            let pairs = cells
                .iter()
                .copied()
                .zip(cells.iter().copied().skip(distance));
            meaning.pairs(pairs, |a, b| {
                (self.class(clue, a) == self.class(clue, b)) == (distance == period)
            });
        }
    }

    fn shapes(&self, clue: &Site<'_>) -> Vec<Shape> {
        let line = match self {
            Self::Entropic => Shape::line(clue.cells(), Ink::Gold, Stroke::DashDot),
            Self::Modular => Shape::line(clue.cells(), Ink::Teal, Stroke::Dotted),
            Self::Parity => Shape::line(clue.cells(), Ink::Red, Stroke::Checked),
        };
        numbered(clue, vec![line])
    }
}
