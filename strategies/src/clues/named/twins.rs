//! Palindromes, clones and same-digit sets: twins share their candidates, and what they see.
//!
//! ```text
//! a . . | 5 5 .      a and b are twins. Each place for 5 in the
//! . . . | . . .      box sees one of them, so neither is 5
//! . . . | . . 5
//!           . b
//! ```

use pencilmark_core::House;

use super::prelude::*;
use crate::clues::partner::Pair;

pub(super) const STRATEGY: Deductions = Deductions::new(
    Info::new("twin-cells", "Twin cells")
        .for_clues(&["palindrome", "clone", "same-digits"])
        .described(
            "Matching cells of a palindrome or a clone hold the same digit, so they keep only the \
             candidates that they share, and each sees what the other sees. A digit that one of \
             some same-digit sets lacks leaves the others.",
        ),
    &[mirror, same_digits, shared_sight],
)
.plain();

fn twins(view: ClueView<'_>) -> impl Iterator<Item = [Cell; 2]> {
    let pairs = Pair::all(view.primitives()).step_by(2);
    pairs.map(|pair| [pair.from, pair.to])
}

fn rule(view: ClueView<'_>) -> Sentence {
    let kind = view.clue.clue().info().name();
    sentence!("Matching cells of a {kind} hold the same digit", kind)
}

fn mirror(view: ClueView<'_>, sink: &mut Sink<'_>) -> Flow {
    let grid = view.grid;
    for pair @ [a, b] in twins(view) {
        let shared = grid.options(a) & grid.options(b);
        view.confine(sink, &pair, shared, || {
            let lacks = |cell, twin| grid.lacks(cell, grid.options(twin) - shared);
            let known = match pair.map(|cell| grid.options(cell) == shared) {
                [true, _] => lacks(a, b),
                [_, true] => lacks(b, a),
                _ if shared.is_empty() => sentence!("{a} and {b} share no candidate", a, b),
                _ => sentence!(
                    "{a} and {b} share only {it}",
                    a,
                    b,
                    it = Sentence::and(shared)
                ),
            };
            let words = sentence!("{rule}. {known}", rule = rule(view), known);
            Reason::new(words).given(pair).about(view.name(), pair)
        })?;
    }
    Flow::Continue(())
}

fn same_digits(view: ClueView<'_>, sink: &mut Sink<'_>) -> Flow {
    if view.kind() != "same-digits" {
        return Flow::Continue(());
    }
    let (grid, cells) = (view.grid, view.cells());
    for list in cells.chunks(cells.len() / view.clue.value() as usize) {
        let pool = grid.pool(list);
        view.confine(sink, cells, pool, || {
            let words = sentence!(
                "{name} hold the same digits. The set of {list} has no {missing}",
                name = view.name(),
                list = Sentence::and(list.iter().copied()),
                missing = Sentence::or(grid.pool(cells) - pool),
            );
            Reason::new(words).given(list.iter().copied())
        })?;
    }
    Flow::Continue(())
}

fn shared_sight(view: ClueView<'_>, sink: &mut Sink<'_>) -> Flow {
    let grid = view.grid;
    for pair @ [a, b] in twins(view) {
        for digit in grid.candidates(a) & grid.candidates(b) {
            sink.spend(4 * grid.houses().len() as u64)?;
            let is_seen =
                |&at: &Cell| !pair.contains(&at) && (grid.sees(at, a) || grid.sees(at, b));
            let is_starved = |house: &&House| {
                let places = grid.places(**house, digit);
                !places.is_empty() && places.iter().all(is_seen)
            };
            let Some(&house) = grid.houses().iter().find(is_starved) else {
                continue;
            };
            view.confine(sink, &pair, view.digits().without(digit), || {
                let places = grid.places(house, digit);
                let words = sentence!(
                    "{rule}. In {house}, {digit} goes in {places}, and each of those sees {a} or its twin {b}",
                    rule = rule(view),
                    a,
                    b,
                    house,
                    digit,
                    places = Sentence::or(places.iter().copied()),
                );
                Reason::new(words)
                    .citing([grid.house_fact(house, digit)])
                    .marking(grid, DigitSet::of(digit), &places)
                    .shading([house])
                    .about(view.name(), pair)
            })?;
        }
    }
    Flow::Continue(())
}
