//! What follows from a known total: its few combinations, and its bounds.
//!
//! Cages, arrows, little killers, region sums, zippers and the totals that houses give all come here.
//! Each brings only its [`origin`].

mod bounds;
mod crossing;
mod houses;
mod listing;
mod origin;
mod rule_of_45;
mod ways;

use pencilmark_core::clues::{Demand, Total};
use pencilmark_core::{Cell, Effects, Equation, Flow, Info, Sentence, Sink, sentence};

pub(crate) use crossing::CrossingSums;
pub(crate) use houses::HouseArithmetic;
use origin::Origin;
pub(crate) use rule_of_45::RuleOf45;
use ways::Ways;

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
    let kind = view.clue.clue().info().name();
    of_clue(view, sink, &|| sentence!("Each {kind} has its total", kind))
}

/// Reasons about each total of a clue. `rule` states what holds of every such clue, with no full stop.
pub(super) fn of_clue(
    view: ClueView<'_>,
    sink: &mut Sink<'_>,
    rule: &dyn Fn() -> Sentence,
) -> Flow {
    Sum::of_clue(view, rule).try_for_each(|sum| sum.deduce(sink))
}

/// The same, for the totals that only one set of digits can make.
pub(super) fn of_clue_with_one_way(
    view: ClueView<'_>,
    sink: &mut Sink<'_>,
    rule: &dyn Fn() -> Sentence,
) -> Flow {
    for sum in Sum::of_clue(view, rule) {
        let rest = sum.total.given(|cell| view.grid.digit(cell));
        if !rest.terms().is_empty()
            && let Some(ways) = Ways::of(view.grid, &rest, sink)?
            && ways.ways.len() == 1
        {
            ways.offer(sum, sink)?;
        }
    }
    Flow::Continue(())
}

/// A total on the grid.
#[derive(Clone, Copy)]
struct Sum<'a> {
    grid: &'a dyn AnyGrid,
    total: &'a Total,
    origin: Origin<'a>,
}

impl<'a> Sum<'a> {
    fn of_clue(view: ClueView<'a>, rule: &'a dyn Fn() -> Sentence) -> impl Iterator<Item = Self> {
        let ClueView { grid, clue, .. } = view;
        view.primitives().iter().filter_map(move |primitive| {
            let &Demand::Total { ref total, part } = primitive.demand() else {
                return None;
            };
            let origin = Origin::Clue { clue, part, rule };
            Some(Self {
                grid,
                total,
                origin,
            })
        })
    }

    fn of_equation(grid: &'a dyn AnyGrid, equation: &'a Equation) -> Self {
        Self {
            grid,
            total: equation.total(),
            origin: Origin::Equation(equation),
        }
    }
    fn deduce(self, sink: &mut Sink<'_>) -> Flow {
        let rest = self.total.given(|cell| self.grid.digit(cell));
        if rest.terms().is_empty() {
            return Flow::Continue(());
        }
        let Some(ways) = Ways::of(self.grid, &rest, sink)? else {
            return bounds::offer(self, sink);
        };
        // A bound says less than a long list does, but it is sooner read.
        if sink.wants_explanations() && ways.are_long() {
            bounds::offer(self, sink)?;
        }
        ways.offer(self, sink)
    }

    fn offer(self, sink: &mut Sink<'_>, effects: Effects, reason: impl FnOnce() -> Reason) -> Flow {
        sink.offer(effects, |effects| {
            let reason = reason().given(self.total.cells());
            self.cite(reason).explain(self.grid, effects)
        })
    }
}

/// "r1c2 + r1c3 + 3 = r1c1".
fn spell(terms: &[(Cell, i32)], sum: i32) -> Sentence {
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
