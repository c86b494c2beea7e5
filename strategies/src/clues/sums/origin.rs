//! Where a total comes from: how a step on it begins, and what it cites.

use pencilmark_core::clues::{Site, Total};
use pencilmark_core::{Equation, Fact, Rules, Sentence, Summand, sentence};

use super::{Sum, equation, spell};
use crate::clues::reason::Reason;
use crate::words::{self, number};

/// More clues than this go by their number.
const MOST_NAMED: usize = 4;

#[derive(Clone, Copy)]
pub(super) enum Origin<'a> {
    /// One of the totals that a clue states, and the rule of all such clues.
    Clue {
        clue: Site<'a>,
        part: usize,
        rule: &'a dyn Fn() -> Sentence,
    },
    /// Houses and clues, added and taken away.
    Equation(&'a Equation),
}

impl Sum<'_> {
    /// Arrives at the whole total, with no full stop.
    pub(super) fn opening(self) -> Sentence {
        let equation = spell(self.total.terms(), self.total.sum());
        match self.origin {
            // Its name has the sum.
            Origin::Clue { clue, .. } if *self.total == Total::of(clue.cells(), clue.value()) => {
                let count = self.total.terms().len();
                let template = match count {
                    1 => "{name} has one cell",
                    _ => "{name} has {count} cells",
                };
                sentence!(template, name = clue.name(), count = number(count))
            }
            Origin::Clue { clue, .. } => {
                sentence!("{name} gives {equation}", name = clue.name(), equation)
            }
            Origin::Equation(own) => derivation(own, self.grid.rules(), equation),
        }
    }

    /// Arrives at `rest`, which is what the digits in place leave of the total.
    pub(super) fn opening_for(self, rest: &Total) -> Sentence {
        let left = match rest.terms().len() {
            all if all == self.total.terms().len() => return self.opening(),
            1 => self.with_digits(),
            _ => spell(rest.terms(), rest.sum()),
        };
        let template = match (self.origin, rest.terms().len()) {
            (Origin::Clue { clue, rule, .. }, 1) => {
                let words = "{rule}. For {name}, {left}";
                return sentence!(words, rule = rule(), name = clue.name(), left);
            }
            (Origin::Clue { clue, .. }, _) if clue.totals().len() == 1 => {
                return sentence!("{name} leaves {left}", name = clue.name(), left);
            }
            _ => "{opening}. With the digits in place, {left}",
        };
        sentence!(template, opening = self.opening(), left)
    }

    /// The rule, if it says all that there is to say: no digit is in place, and the clue has no number.
    pub(super) fn bare_rule(self) -> Option<Sentence> {
        let is_empty = self.total.cells().all(|cell| self.grid.is_open(cell));
        match self.origin {
            Origin::Clue { rule, .. } if is_empty && self.total.sum() == 0 => Some(rule()),
            _ => None,
        }
    }

    /// "A cage of 13 in four cells", if it is a cage or a run with no digit in place.
    pub(super) fn bare_cage(self) -> Option<Sentence> {
        let Origin::Clue { clue, .. } = self.origin else {
            return None;
        };
        let is_empty = self.total.cells().all(|cell| self.grid.is_open(cell));
        let (kind, sum, count) = (clue.clue().kind(), clue.value(), number(clue.cells().len()));
        let words = "A {kind} of {sum} in {count} cells";
        (is_empty && ["cage", "run"].contains(&kind)).then(|| sentence!(words, kind, sum, count))
    }

    /// "6 + r2c5 + 6 = 17".
    fn with_digits(self) -> Sentence {
        let term = |&(cell, weight)| match self.grid.digit(cell) {
            Some(digit) => (digit.into(), weight),
            None => (Sentence::from(cell), weight),
        };
        equation(self.total.terms().iter().map(term), self.total.sum(), " + ")
    }

    pub(super) fn cite(self, reason: Reason) -> Reason {
        match self.origin {
            // The total lets the checker cancel a cell that is on both sides.
            Origin::Clue { clue, part, .. } => {
                let summands = vec![Summand::Clue {
                    clue: clue.index(),
                    part,
                    times: 1,
                }];
                reason.citing([Fact::totals(summands)]).under(clue)
            }
            Origin::Equation(own) => {
                let reason = reason.citing([own.fact()]).shading(own.houses());
                reason.about(names(own, self.grid.rules()), self.total.cells())
            }
        }
    }
}

fn names(equation: &Equation, rules: &Rules) -> Sentence {
    let mut clues = Vec::from_iter(equation.clues());
    clues.sort_unstable();
    clues.dedup();
    let clues = Vec::from_iter(clues.into_iter().filter_map(|clue| rules.site(clue)));
    if clues.len() <= MOST_NAMED {
        return Sentence::and(clues.iter().map(|clue| clue.name()));
    }
    let are_cages = clues.iter().all(|own| own.clue().cage_sum().is_some());
    let cells = clues.iter().filter_map(|clue| clue.cells().first());
    sentence!(
        "the {count} {clues} at {cells}",
        count = number(clues.len()),
        clues = if are_cages { "cages" } else { "clues" },
        cells = Sentence::and(cells.copied())
    )
}

/// What the runs across make, and what the runs down do, if `equation` takes some runs from others.
fn across_and_down(equation: &Equation, rules: &Rules) -> Option<Sentence> {
    let mut sides = [Vec::new(), Vec::new()];
    for summand in equation.summands() {
        let &Summand::Clue { clue, times, .. } = summand else {
            return None;
        };
        let run = rules.site(clue).filter(|own| own.clue().kind() == "run")?;
        sides[usize::from(times < 0)].push(run);
    }
    let side = |runs: &[Site<'_>], way: &'static str| {
        let template = match runs.len() {
            1 => "the run {way} from {starts} makes {total}",
            _ => "the runs {way} from {starts} make {sums} = {total}",
        };
        let starts = Sentence::and(runs.iter().map(|run| run.scope()[0]));
        let sums = runs.iter().map(Site::value);
        let total = sums.clone().sum::<u32>();
        sentence!(
            template,
            way,
            starts,
            sums = Sentence::join("+", sums),
            total
        )
    };
    let words = [side(&sides[0], "across"), side(&sides[1], "down")];
    let has_both = sides.iter().all(|runs| !runs.is_empty());
    has_both.then(|| Sentence::join(", and ", words))
}

fn derivation(equation: &Equation, rules: &Rules, result: Sentence) -> Sentence {
    if let Some(runs) = across_and_down(equation, rules) {
        return sentence!("{runs}. The difference leaves {result}", runs, result);
    }
    let houses = Vec::from_iter(equation.houses());
    let template = match houses.len() {
        0 => "Adding up the sums of {names} gives {result}",
        _ => {
            "The digits of {houses} add up to {total}. Setting that against {names} leaves {result}"
        }
    };
    sentence!(
        template,
        houses = words::houses(&houses),
        total = houses.len() as u32 * rules.size().house_total(),
        names = names(equation, rules),
        result,
    )
}
