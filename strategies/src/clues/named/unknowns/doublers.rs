//! Where the doublers are: one in each row, column and box, and one on each digit.

use pencilmark_core::clues::Site;
use pencilmark_core::{Effects, House, Layer, Unknowns};

use super::{at, below, picked};
use crate::clues::Part;
use crate::clues::named::prelude::*;

pub(in crate::clues::named) const STRATEGY: Deductions = Deductions::new(
    Info::new("doubler-count", "Counting doublers")
        .for_clues(&["doublers"])
        .reading_no_numbers()
        .described(
            "Doublers lie like a tenth digit: one in each row, column and box. Each digit is \
             doubled once too, so a doubled 5 leaves every other 5 plain.",
        ),
    &[only_one, last_place, needed_by_a_clue, |view, sink| {
        picked::once_each(view, sink, "Each digit is in one doubler")
    }],
);

const RULE: &str = "Each row, column and box has one doubler";

fn only_one(view: ClueView<'_>, sink: &mut Sink<'_>) -> Flow {
    let (grid, layer) = (view.grid, view.clue.layer(Unknowns::Doublers));
    for (&doubler, cell) in layer.cells().iter().zip(view.clue.size().cells()) {
        if grid.digit(doubler) != Some(Layer::YES) {
            continue;
        }
        view.offer(sink, elsewhere(view, &[doubler]).0, || {
            let words = "{RULE}. {cell} is one, so no other cell of its row, column or box is.";
            at(
                view,
                &[doubler],
                Reason::complete(sentence!(words, RULE, cell)).given([doubler]),
            )
        })?;
    }
    Flow::Continue(())
}

fn last_place(view: ClueView<'_>, sink: &mut Sink<'_>) -> Flow {
    let (grid, layer) = (view.grid, view.clue.layer(Unknowns::Doublers));
    for (house, cells) in view.clue.board().groups() {
        let unknowns = Few::from_iter(cells.iter().filter_map(|&cell| layer.over(cell)));
        let homes = grid.homes(Layer::YES, &unknowns);
        let (effects, template) = match homes[..] {
            [] => continue,
            [only] => (
                grid.keeping([(only, DigitSet::of(Layer::YES))]),
                "{RULE}. {house} has one place left for it",
            ),
            _ => (
                elsewhere(view, &homes).0,
                "{RULE}. That of {house} is {cells}",
            ),
        };
        view.offer(sink, effects, || {
            let cells = Sentence::or(homes.iter().map(|&own| below(view, own)));
            let reason = Reason::new(sentence!(template, RULE, house, cells));
            at(view, &unknowns, reason.given(unknowns.iter().copied()))
        })?;
    }
    Flow::Continue(())
}

fn needed_by_a_clue(view: ClueView<'_>, sink: &mut Sink<'_>) -> Flow {
    let grid = view.grid;
    let is_doubled = |clue: &Site<'_>| clue.clue().kind() == "doubled";
    for clue in grid.rules().sites().filter(is_doubled) {
        let mut homes = Few::from_iter(clue.scope());
        homes.retain(|own| below(view, *own) != *own && grid.options(*own).contains(Layer::YES));
        let (effects, houses) = elsewhere(view, &homes);
        let primitives = ClueView { grid, clue }.primitives();
        if effects.is_empty() || primitives.is_empty() {
            continue;
        }
        let part = Part::new(grid, primitives);
        let plain = part.cells.iter().map(|cell| match homes.contains(cell) {
            true => grid.options(*cell).without(Layer::YES),
            false => grid.options(*cell),
        });
        let mut work = 0;
        let does_without = part.narrow(&mut Few::from_iter(plain), &mut work);
        sink.spend(work)?;
        if !does_without {
            view.offer(sink, effects, || {
                let words = sentence!(
                    "{name} can't be filled without a doubler. That is the one of {houses}",
                    name = clue.name(),
                    houses = Sentence::and(houses),
                );
                Reason::new(words)
                    .given(part.cells.iter().copied())
                    .under(clue)
            })?;
        }
    }
    Flow::Continue(())
}

/// What follows if one of `homes` is a doubler, and the houses that have them all.
fn elsewhere(view: ClueView<'_>, homes: &[Cell]) -> (Effects, Vec<House>) {
    let layer = view.clue.layer(Unknowns::Doublers);
    let has_all = |cells: &[Cell]| homes.iter().all(|&own| cells.contains(&below(view, own)));
    let groups = view
        .clue
        .board()
        .groups()
        .filter(|own| !homes.is_empty() && has_all(own.1));
    let others = groups
        .clone()
        .flat_map(|own| own.1)
        .filter_map(|&own| layer.over(own));
    let others = others.filter(|own| view.grid.is_open(*own) && !homes.contains(own));
    let effects = others.fold(Effects::new(), |all, own| all.place(own, Layer::NO));
    (effects, groups.map(|own| own.0).collect())
}
