//! Entropic, modular and parity lines: the classes of digits come round in the same order.
//!
//! ```text
//! low - . - . - low - . - . - low      cells three apart share a band, and no others have it
//! ```

use super::prelude::*;
use crate::clues::classes;
use crate::clues::partner::Pair;

pub(super) const STRATEGY: Deductions = Deductions::new(
    Info::new("line-cycle", "Line cycle")
        .for_clues(&["entropic", "modular", "parity-line"])
        .described(
            "On an entropic or a modular line, cells three apart share a class of digits, and the \
             cells between them have the other two. On a parity line, odd and even take turns. One \
             known cell colours the whole line.",
        ),
    &[colouring, period, count],
)
.plain();

/// The classes of digits. Each is what one digit forbids in the next cell.
fn classes(view: ClueView<'_>) -> Few<DigitSet> {
    let is_next = |pair: &Pair<'_>| {
        !pair
            .partners(Digit::from_index(0))
            .contains(Digit::from_index(0))
    };
    let Some(next) = Pair::all(view.primitives()).find(is_next) else {
        return Few::new();
    };
    let class_of = |digit| view.digits() - next.partners(digit);
    let mut classes: Few<DigitSet> = view.digits().iter().map(class_of).collect();
    classes.sort();
    classes.dedup();
    classes
}

/// "odd", "low", or "1/4/7".
fn class_name(view: ClueView<'_>, class: DigitSet) -> Sentence {
    let has = |value| class.intersects(span(value, value));
    match view.kind() {
        "parity-line" if has(1) => "odd".into(),
        "parity-line" => "even".into(),
        "entropic" if has(1) => "low".into(),
        "entropic" if has(view.clue.top()) => "high".into(),
        "entropic" => "middling".into(),
        _ => Sentence::join("/", class),
    }
}

fn rule(view: ClueView<'_>, period: usize) -> Sentence {
    let template = match view.kind() {
        "parity-line" => "Odd and even take turns along a parity line",
        "entropic" => {
            "Low, middling and high digits repeat every three cells along an entropic line"
        }
        _ => "Remainders repeat every {period} cells along a modular line",
    };
    sentence!(template, period = number(period))
}

/// A cell of known class gives it to the cells in step with it, and takes it from the others.
fn colouring(view: ClueView<'_>, sink: &mut Sink<'_>) -> Flow {
    let (grid, cells, classes) = (view.grid, view.cells(), classes(view));
    for &class in &classes {
        let is_known = |&cell: &Cell| grid.options(cell).is_subset(class);
        let Some(anchor) = cells.iter().position(is_known) else {
            continue;
        };
        let kept =
            cells
                .iter()
                .enumerate()
                .map(|(at, &cell)| match at.abs_diff(anchor) % classes.len() {
                    0 => (cell, class),
                    _ => (cell, view.digits() - class),
                });
        view.offer(sink, grid.trimming(kept), || {
            let (rule, cell) = (rule(view, classes.len()), cells[anchor]);
            let name = class_name(view, class);
            let words = sentence!("{rule}. {cell} is {name}", rule, cell, name);
            (Reason::new(words).given([cell])).marking(grid, class, &[cell])
        })?;
    }
    Flow::Continue(())
}

/// A class that one cell lacks leaves the cells in step with it, and may be left to just one step.
fn period(view: ClueView<'_>, sink: &mut Sink<'_>) -> Flow {
    let (grid, cells, classes) = (view.grid, view.cells(), classes(view));
    let in_step = |start: usize| cells[start..].iter().copied().step_by(classes.len());
    for &class in &classes {
        let lacking = |start| in_step(start).find(|&cell| !grid.options(cell).intersects(class));
        let starts = 0..classes.len().min(cells.len());
        let lackers: Few<Cell> = starts.clone().filter_map(lacking).collect();
        let is_forced = cells.len() >= classes.len() && lackers.len() + 1 == classes.len();
        let kept = starts.flat_map(|start| {
            let digits = match lacking(start) {
                Some(_) => view.digits() - class,
                None if is_forced => class,
                None => view.digits(),
            };
            in_step(start).map(move |cell| (cell, digits))
        });
        view.offer(sink, grid.trimming(kept), || {
            let words = sentence!(
                "{rule}. {cells} can't be {name}",
                rule = rule(view, classes.len()),
                cells = Sentence::and(lackers.iter().copied()),
                name = class_name(view, class),
            );
            Reason::new(words).given(lackers.iter().copied())
        })?;
    }
    Flow::Continue(())
}

fn count(view: ClueView<'_>, sink: &mut Sink<'_>) -> Flow {
    classes(view).into_iter().try_for_each(|class| {
        let noun = || sentence!("{name} digits", name = class_name(view, class));
        classes::count(view, sink, class, noun)
    })
}
