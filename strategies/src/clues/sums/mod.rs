//! What follows from a known total: its few combinations, and its bounds.
//!
//! Cages, arrows, little killers, region sums, zippers and the totals that houses give all come here.
//! Each brings only its opening words.

mod bounds;
mod houses;
mod ways;

use pencilmark_core::clues::{Demand, Total};
use pencilmark_core::{Cell, Effects, Fact, Flow, Info, Sentence, Sink, Summand, sentence};

pub(crate) use houses::HouseArithmetic;

use super::grid::AnyGrid;
use super::reason::Reason;
use super::view::{ClueView, Deductions};

pub(super) const STRATEGY: Deductions = Deductions::new(
    Info::new("clue-sum", "Clue sum").for_clues(&[]).described(
        "Where a clue gives a total, work out the least and the most that its cells can make, and \
         list the combinations once they are few. A candidate that can't reach the total goes.",
    ),
    &[any_total],
);

fn any_total(view: ClueView<'_>, sink: &mut Sink<'_>) -> Flow {
    of_clue(view, sink, |total| {
        let (name, equation) = (view.name(), spell(total.terms(), total.sum()));
        sentence!("{name} makes {equation}", name, equation)
    })
}

/// Reasons about each total of a clue. `opening` states one, with no full stop.
pub(super) fn of_clue(
    view: ClueView<'_>,
    sink: &mut Sink<'_>,
    opening: impl Fn(&Total) -> Sentence,
) -> Flow {
    for primitive in view.primitives() {
        if let Demand::Total { total, part } = primitive.demand() {
            let summand = Summand::Clue {
                clue: view.clue.index(),
                part: *part,
                times: 1,
            };
            // The total lets the checker cancel a cell that is on both sides.
            let finish = |reason: Reason| {
                let summands = vec![summand];
                let reason = reason.citing([Fact::totals(summands)]);
                reason.under(view.clue)
            };
            let sum = Sum {
                grid: view.grid,
                total,
                opening: &|| opening(total),
                finish: &finish,
            };
            sum.deduce(sink)?;
        }
    }
    Flow::Continue(())
}

/// A total on the grid, and how a step on it begins and is proved.
#[derive(Clone, Copy)]
struct Sum<'a> {
    grid: &'a dyn AnyGrid,
    total: &'a Total,
    opening: &'a dyn Fn() -> Sentence,
    finish: &'a dyn Fn(Reason) -> Reason,
}

impl Sum<'_> {
    fn deduce(self, sink: &mut Sink<'_>) -> Flow {
        let rest = self.total.given(|cell| self.grid.digit(cell));
        if rest.terms().is_empty() {
            return Flow::Continue(());
        }
        match ways::Ways::of(self.grid, &rest, sink)? {
            Some(ways) => ways.offer(self, sink),
            None => bounds::offer(self, sink),
        }
    }

    /// "6 + r2c5 + 6 = 17".
    fn with_digits(self) -> Sentence {
        let terms =
            self.total
                .terms()
                .iter()
                .map(|&(cell, weight)| match self.grid.is_open(cell) {
                    true => (cell.into(), weight),
                    false => (Sentence::or(self.grid.options(cell)), weight),
                });
        equation(terms, self.total.sum(), " + ")
    }

    fn offer(self, sink: &mut Sink<'_>, effects: Effects, reason: impl FnOnce() -> Reason) -> Flow {
        sink.offer(effects, |effects| {
            let cells = self.total.terms().iter().map(|term| term.0);
            (self.finish)(reason().given(cells)).explain(self.grid, effects)
        })
    }
}

/// "r1c2 + r1c3 + 3 = r1c1".
pub(super) fn spell(terms: &[(Cell, i32)], sum: i32) -> Sentence {
    let terms = terms.iter().map(|&(cell, weight)| (cell.into(), weight));
    equation(terms, sum, " + ")
}

/// Each term on the side where it is positive, with `plus` between them.
fn equation(
    terms: impl Iterator<Item = (Sentence, i32)>,
    sum: i32,
    plus: &'static str,
) -> Sentence {
    let mut sides = [Vec::new(), Vec::new()];
    for (term, weight) in terms {
        sides[usize::from(weight < 0)].push(weighted(term, weight));
    }
    if sum != 0 {
        sides[usize::from(sum > 0)].push(sum.unsigned_abs().into());
    }
    let is_number = |side: &[Sentence]| sum < 0 && side.len() == 1;
    if sides[0].is_empty() || is_number(&sides[0]) {
        sides.reverse();
    }
    let [left, right] = sides.map(|side| match side.len() {
        0 => "0".into(),
        _ => Sentence::join(plus, side),
    });
    sentence!("{left} = {right}", left, right)
}

fn weighted(term: Sentence, weight: i32) -> Sentence {
    match weight.unsigned_abs() {
        1 => term,
        times => sentence!("{times}×{term}", times, term),
    }
}
