//! Thermos: bounds by place, and the squeeze.
//!
//! ```text
//! (1-6) 2-7  3-8  4-9      each cell leaves room for those before and after it
//! (4)   5-7  6-8  7-9      a least digit passes up, and a greatest one down
//! ```

use super::prelude::*;

pub(super) const BOUNDS: Deductions = Deductions::new(
    Info::new("thermo-bounds", "Thermo bounds")
        .for_clues(&["thermo", "slow-thermo"])
        .described(
            "Digits rise along a thermo, so the third cell is at least 3, and must leave room for \
             those after it. A digit on it lifts the cells above, and caps those below.",
        ),
    &[places, around_digits],
)
.plain();

pub(super) const SQUEEZE: Deductions = Deductions::new(
    Info::new("thermo-squeeze", "Thermo squeeze")
        .for_clues(&["thermo", "slow-thermo"])
        .described(
            "An empty cell bounds a thermo too. Its least candidate passes up the thermo, and its \
             greatest passes down.",
        ),
    &[squeeze],
);

fn rule(view: ClueView<'_>) -> &'static str {
    match view.kind() {
        "thermo" => "Digits rise along a thermo",
        _ => "Digits never fall along a slow thermo",
    }
}

fn places(view: ClueView<'_>, sink: &mut Sink<'_>) -> Flow {
    if view.kind() != "thermo" {
        return Flow::Continue(());
    }
    let (cells, top) = (view.cells(), view.clue.top());
    let room = top - cells.len() as u32;
    let ranges = (1..).map(|place| span(place, place + room));
    let effects = view.grid.trimming(cells.iter().copied().zip(ranges));
    view.offer(sink, effects, || {
        let template = match room {
            0 => "{rule}. One of {count} cells has every digit in turn.",
            _ => {
                "{rule}. One of {count} cells starts on {first} to {low} \
                 and ends on {high} to {top}{between}."
            }
        };
        let between = if cells.len() > 2 {
            ", with the rest in step"
        } else {
            ""
        };
        Reason::complete(sentence!(
            template,
            rule = rule(view),
            count = number(cells.len()),
            first = digit(1),
            low = digit(1 + room),
            high = digit(top - room),
            top = digit(top),
            between,
        ))
    })
}

/// A digit leaves a step to each cell between it and another, whatever their candidates.
fn around_digits(view: ClueView<'_>, sink: &mut Sink<'_>) -> Flow {
    let (grid, cells) = (view.grid, view.cells());
    let rises = |from: usize, to: usize| {
        let pairs = cells[from..=to].windows(2);
        pairs.filter(|pair| grid.sees(pair[0], pair[1])).count() as u32
    };
    for (at, &anchor) in cells.iter().enumerate() {
        let Some(own) = grid.digit(anchor) else {
            continue;
        };
        let allowed = (0..cells.len()).map(|other| match other < at {
            true => span(1, worth(own).saturating_sub(rises(other, at))),
            false => span(worth(own) + rises(at, other), view.clue.top()),
        });
        view.offer(
            sink,
            grid.trimming(cells.iter().copied().zip(allowed)),
            || {
                let words = sentence!("{rule}. {anchor} is {own}", rule = rule(view), anchor, own);
                Reason::new(words).given([anchor])
            },
        )?;
    }
    Flow::Continue(())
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
                true => "{rule}. {anchor} is {end} {first}, so {clauses}.",
                false => "{rule}. {anchor} is {first}, so {clauses}.",
            };
            let (rule, clauses) = (rule(view), Sentence::and(clauses));
            let words = sentence!(template, rule, anchor, end, first, clauses);
            Reason::complete(words).given(cells[start..=start + pushed.len()].iter().copied())
        })?;
    }
    Flow::Continue(())
}
