//! Lunchboxes: different digits, of which those between the smallest and the largest have a sum.

use crate::rules::kinds::prelude::*;

pub(super) struct Lunchbox;

/// The digits so far: the smallest and the largest, what lies between them, and what has come since both.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Reading {
    /// The one that came first, and then the other.
    crusts: [u32; 2],
    between: u32,
    since: u32,
}

impl Reading {
    /// Sums stop at `too_much`, since beyond it all are alike.
    fn with(self, digit: u32, too_much: u32) -> Option<Self> {
        let [early, late] = self.crusts;
        let (crusts, between, since) = match digit {
            _ if self.crusts.contains(&digit) => return None,
            _ if (early.min(late)..early.max(late)).contains(&digit) => {
                (self.crusts, self.between, self.since + digit)
            }
            _ if early != late && (digit > late) == (late > early) => {
                ([early, digit], self.between + late + self.since, 0)
            }
            _ => ([late, digit], self.since, 0),
        };
        Some(Self {
            crusts,
            between: between.min(too_much),
            since: since.min(too_much),
        })
    }
}

/// Each way to pack just these digits: a filling that makes the sum, and a place for it.
fn packings(clue: &Site<'_>, digits: DigitSet) -> Vec<Vec<DigitSet>> {
    let length = clue.cells().len();
    if digits.len() != length {
        return Vec::new();
    }
    let crusts = DigitSet::from_iter(digits.first().into_iter().chain(digits.iter().last()));
    let mut fillings = vec![(DigitSet::EMPTY, 0)];
    for digit in digits - crusts {
        let larger = fillings
            .iter()
            .map(|(own, sum)| (own.with(digit), sum + clue.size().worth(digit)));
        fillings.extend(Vec::from_iter(larger));
    }
    fillings.retain(|&(_, sum)| sum == clue.value());
    let placed = |filling: DigitSet, first: usize| {
        let last = first + filling.len() + 1;
        let mut line = vec![digits - crusts - filling; length];
        line[first..=last].fill(crusts);
        line[first + 1..last].fill(filling);
        line
    };
    let places = |(filling, _): (DigitSet, u32)| {
        (0..length - filling.len() - 1).map(move |first| placed(filling, first))
    };
    fillings.into_iter().flat_map(places).collect()
}

impl Kind for Lunchbox {
    fn info(&self) -> KindInfo {
        KindInfo::new("lunchbox", "lunchbox", Form::Line).with_values(1..=1)
    }

    fn problem(&self, clue: &Site<'_>) -> Option<String> {
        (clue.scope().len() < clue.cells().len()).then(|| "names a cell twice".into())
    }

    fn holds(&self, clue: &Site<'_>, digits: &Filling<'_>) -> bool {
        let cells = clue.cells();
        let fits = |first: usize, last: usize| {
            digits.may_pair(cells[first], cells[last], |a, b| {
                let is_inside = |digit: u32| a.min(b) < digit && digit < a.max(b);
                let narrowed = |cell| {
                    digits
                        .options(cell)
                        .iter()
                        .filter(|&own| is_inside(clue.size().worth(own)))
                        .collect()
                };
                let mut others = (0..cells.len()).filter(|&at| at != first && at != last);
                others.all(|at| digits.may_be(cells[at], is_inside))
                    && digits
                        .with(&narrowed)
                        .may_make(&cells[first + 1..last], clue.value(), &[])
            })
        };
        digits.may_differ(cells)
            && (1..cells.len()).any(|last| (0..last).any(|first| fits(first, last)))
    }

    fn lay_out(&self, clue: &Site<'_>, meaning: &mut Meaning) {
        let step = |reading: &Option<Reading>, _, digit| match reading {
            None => Some(Some(Reading {
                crusts: [digit; 2],
                between: 0,
                since: 0,
            })),
            Some(reading) => reading.with(digit, clue.value() + 1).map(Some),
        };
        meaning.automaton(clue.cells(), None, step, |end| {
            end.is_some_and(|own| own.between == clue.value())
        });
        meaning.differ(clue.cells());
        meaning.cases(clue.cells(), |digits| packings(clue, digits));
    }

    fn shapes(&self, clue: &Site<'_>) -> Vec<Shape> {
        vec![
            Shape::line(clue.cells(), Ink::Gold, Stroke::Thin),
            Shape::outline(clue.cells(), clue.value().to_string()),
        ]
    }
}
