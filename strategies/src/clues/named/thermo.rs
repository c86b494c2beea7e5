//! Thermos: bounds by place, and the squeeze.
//!
//! ```text
//! (1-6) 2-7  3-8  4-9      each cell leaves room for those before and after it
//! (4)   5-7  6-8  7-9      a least digit passes up, and a greatest one down
//! ```

use super::prelude::*;
use crate::words::ordinal;

pub(super) const STRATEGY: Deductions = Deductions::new(
    Info::new("thermo-bounds", "Thermo bounds")
        .for_clues(&["thermo", "slow-thermo"])
        .described(
            "Digits rise along a thermo, so the third cell is at least 3, and must leave room for \
             those after it. The least that a cell can be passes up the thermo, and the most passes \
             down.",
        ),
    &[places, squeeze],
);

fn places(view: ClueView<'_>, sink: &mut Sink<'_>) -> Flow {
    if view.kind() != "thermo" {
        return Flow::Continue(());
    }
    let (grid, length) = (view.grid, view.cells().len());
    let room = view.clue.top() - length as u32;
    let range = |place: u32| span(place, place + room);
    let cells = view.cells().iter().copied().zip(1..);
    let cells = cells.filter(|&(cell, place)| grid.exceeds(cell, range(place)));
    let effects = grid.trimming(cells.clone().map(|(cell, place)| (cell, range(place))));
    view.offer(sink, effects, || {
        let clauses = cells.map(|(cell, place)| {
            let template = match (grid.least(cell) < place, grid.most(cell) > place + room) {
                _ if room == 0 => "{cell} is {nth}, so it is {least}",
                (true, true) => "{cell} is {nth}, so it is {least} to {most}",
                (true, false) => "{cell} is {nth}, so it is at least {least}",
                (false, _) => "{cell} is {nth}, so it is at most {most}",
            };
            let (least, most) = (digit(place), digit(place + room));
            sentence!(template, cell, nth = ordinal(place as usize), least, most)
        });
        Reason::complete(sentence!(
            "{name} rises through {count} cells. {clauses}.",
            name = view.name(),
            count = number(length),
            clauses = Sentence::join("; ", clauses),
        ))
    })
}

fn squeeze(view: ClueView<'_>, sink: &mut Sink<'_>) -> Flow {
    let mut cells = Few::from_slice(view.cells());
    pass_on(view, sink, &cells, true)?;
    cells.reverse();
    pass_on(view, sink, &cells, false)
}

/// From each cell in turn, follows the cells that its bound pushes along.
fn pass_on(view: ClueView<'_>, sink: &mut Sink<'_>, cells: &[Cell], is_rising: bool) -> Flow {
    let (grid, top) = (view.grid, view.clue.top());
    let end_of = |digits: DigitSet| match is_rising {
        true => digits.first(),
        false => digits.iter().last(),
    };
    for (start, &anchor) in cells.iter().enumerate() {
        let Some(first) = end_of(grid.options(anchor)) else {
            continue;
        };
        let (mut pushed, mut bound) = (Few::new(), Some(first));
        for pair in cells[start..].windows(2) {
            let Some(before) = bound.map(worth) else {
                break;
            };
            let gap = u32::from(grid.sees(pair[0], pair[1]));
            let allowed = match is_rising {
                true => span(before + gap, top),
                false => span(1, before - gap),
            };
            if !grid.exceeds(pair[1], allowed) {
                break;
            }
            bound = end_of(grid.options(pair[1]) & allowed);
            pushed.push((pair[1], allowed));
        }
        view.offer(sink, grid.trimming(pushed.iter().copied()), || {
            let end = if is_rising { "at least" } else { "at most" };
            let clauses = pushed.iter().map(|&(cell, allowed)| {
                let left = grid.options(cell) & allowed;
                match (left.len(), end_of(left)) {
                    (2.., Some(bound)) => sentence!("{cell} is {end} {bound}", cell, end, bound),
                    (_, Some(only)) => sentence!("{cell} can only be {only}", cell, only),
                    (_, None) => sentence!("{cell} has no digit left", cell),
                }
            });
            let template = match grid.is_open(anchor) {
                true => "On {name}, {anchor} is {end} {first}, so {clauses}.",
                false => "On {name}, {anchor} is {first}, so {clauses}.",
            };
            let (name, clauses) = (view.name(), Sentence::and(clauses));
            let words = sentence!(template, name, anchor, end, first, clauses);
            Reason::complete(words).given(cells[start..=start + pushed.len()].iter().copied())
        })?;
    }
    Flow::Continue(())
}
