//! The doublers, and the cells of a drawn region, hold each digit once.

use pencilmark_core::clues::Demand;

use super::at;
use crate::clues::named::prelude::*;

/// A cell of the grid, and the unknown that says whether it is picked.
#[derive(Clone, Copy)]
struct Twins {
    unknown: Cell,
    cell: Cell,
}

/// `rule` says that the digits differ, with no full stop.
pub(super) fn once_each(view: ClueView<'_>, sink: &mut Sink<'_>, rule: &'static str) -> Flow {
    for primitive in view.primitives() {
        let &Demand::Picked { mark, needed } = primitive.demand() else {
            continue;
        };
        let (unknowns, cells) = primitive.cells().split_at(primitive.cells().len() / 2);
        let all = unknowns.iter().zip(cells);
        let all = Vec::from_iter(all.map(|(&unknown, &cell)| Twins { unknown, cell }));
        sink.spend((all.len() * view.digits().len()) as u64)?;
        let picking = Picking {
            view,
            all,
            mark,
            rule,
        };
        for digit in view.digits() {
            picking.offer(digit, needed.contains(digit), sink)?;
        }
    }
    Flow::Continue(())
}

struct Picking<'a> {
    view: ClueView<'a>,
    all: Vec<Twins>,
    mark: Digit,
    rule: &'static str,
}

impl Picking<'_> {
    fn offer(&self, digit: Digit, is_needed: bool, sink: &mut Sink<'_>) -> Flow {
        let (view, grid, mark) = (self.view, self.view.grid, self.mark);
        let may_be_it = |own: &Twins| {
            grid.options(own.unknown).contains(mark) && grid.options(own.cell).contains(digit)
        };
        let is_picked = |own: &Twins| !grid.is_open(own.unknown);
        let has_digit = |own: &Twins| !grid.is_open(own.cell);
        let homes: Few<Twins> = self.all.iter().copied().filter(may_be_it).collect();

        if let Some(&home) = homes.iter().find(|own| is_picked(own) && has_digit(own)) {
            let others = homes.iter().filter(|own| own.cell != home.cell);
            let others = others.filter(|own| is_picked(own) || has_digit(own));
            let kept = others.clone().map(|own| match is_picked(own) {
                true => (own.cell, view.digits().without(digit)),
                false => (own.unknown, view.digits().without(mark)),
            });
            view.offer(sink, grid.keeping(kept), || {
                let words = "{rule}. {cell} is {picked} and holds {digit}";
                self.reason(words, home, digit, others.copied().chain([home]))
            })
        } else if let ([home], true) = (&homes[..], is_needed) {
            let kept = [
                (home.unknown, DigitSet::of(mark)),
                (home.cell, DigitSet::of(digit)),
            ];
            view.offer(sink, grid.keeping(kept), || {
                let words = "{rule}. Only {cell} can be {picked} and hold {digit}";
                self.reason(words, *home, digit, self.all.iter().copied())
            })
        } else {
            Flow::Continue(())
        }
    }

    fn reason(
        &self,
        template: &'static str,
        home: Twins,
        digit: Digit,
        premises: impl Iterator<Item = Twins>,
    ) -> Reason {
        let picked = self.view.clue.board().value_name(home.unknown, self.mark);
        let words = sentence!(template, rule = self.rule, cell = home.cell, picked, digit);
        let premises = premises.flat_map(|own| [own.unknown, own.cell]);
        at(self.view, &[home.cell], Reason::new(words).given(premises))
    }
}
