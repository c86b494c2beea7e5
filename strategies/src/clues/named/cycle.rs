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
);

/// The classes of digits. Each is what one digit forbids in the next cell.
fn classes(scene: Scene<'_>) -> Few<DigitSet> {
    let is_next = |pair: &Pair<'_>| {
        !pair
            .partners(Digit::from_index(0))
            .contains(Digit::from_index(0))
    };
    let Some(next) = Pair::all(scene.primitives()).find(is_next) else {
        return Few::new();
    };
    let class_of = |digit| scene.digits() - next.partners(digit);
    let mut classes: Few<DigitSet> = scene.digits().iter().map(class_of).collect();
    classes.sort();
    classes.dedup();
    classes
}

/// "odd", "low", or "1/4/7".
fn class_name(scene: Scene<'_>, class: DigitSet) -> Sentence {
    let has = |value| class.intersects(span(value, value));
    match scene.kind() {
        "parity-line" if has(1) => "odd".into(),
        "parity-line" => "even".into(),
        "entropic" if has(1) => "low".into(),
        "entropic" if has(scene.clue.top()) => "high".into(),
        "entropic" => "middling".into(),
        _ => Sentence::join("/", class),
    }
}

fn rule(scene: Scene<'_>, period: usize) -> Sentence {
    let template = match scene.kind() {
        "parity-line" => "Odd and even take turns along {name}",
        "entropic" => "Low, middling and high digits repeat every three cells along {name}",
        _ => "Remainders repeat every {period} cells along {name}",
    };
    sentence!(template, name = scene.name(), period = number(period))
}

/// A cell of known class gives it to the cells in step with it, and takes it from the others.
fn colouring(scene: Scene<'_>, sink: &mut Sink<'_>) -> Flow {
    let (board, cells, classes) = (scene.board, scene.cells(), classes(scene));
    for &class in &classes {
        let is_known = |&cell: &Cell| board.options(cell).is_subset(class);
        let Some(anchor) = cells.iter().position(is_known) else {
            continue;
        };
        let kept =
            cells
                .iter()
                .enumerate()
                .map(|(at, &cell)| match at.abs_diff(anchor) % classes.len() {
                    0 => (cell, class),
                    _ => (cell, scene.digits() - class),
                });
        scene.offer(sink, board.trimming(kept), || {
            let (rule, cell) = (rule(scene, classes.len()), cells[anchor]);
            let name = class_name(scene, class);
            let words = sentence!("{rule}. {cell} is {name}", rule, cell, name);
            (Reason::new(words).given([cell])).marking(board, class, &[cell])
        })?;
    }
    Flow::Continue(())
}

/// A class that one cell lacks leaves the cells in step with it, and may be left to just one step.
fn period(scene: Scene<'_>, sink: &mut Sink<'_>) -> Flow {
    let (board, cells, classes) = (scene.board, scene.cells(), classes(scene));
    let in_step = |start: usize| cells[start..].iter().copied().step_by(classes.len());
    for &class in &classes {
        let lacking = |start| in_step(start).find(|&cell| !board.options(cell).intersects(class));
        let starts = 0..classes.len().min(cells.len());
        let lackers: Few<Cell> = starts.clone().filter_map(lacking).collect();
        let is_forced = cells.len() >= classes.len() && lackers.len() + 1 == classes.len();
        let kept = starts.flat_map(|start| {
            let digits = match lacking(start) {
                Some(_) => scene.digits() - class,
                None if is_forced => class,
                None => scene.digits(),
            };
            in_step(start).map(move |cell| (cell, digits))
        });
        scene.offer(sink, board.trimming(kept), || {
            let words = sentence!(
                "{rule}. {cells} can't be {name}",
                rule = rule(scene, classes.len()),
                cells = Sentence::and(lackers.iter().copied()),
                name = class_name(scene, class),
            );
            Reason::new(words).given(lackers.iter().copied())
        })?;
    }
    Flow::Continue(())
}

fn count(scene: Scene<'_>, sink: &mut Sink<'_>) -> Flow {
    classes(scene).into_iter().try_for_each(|class| {
        let noun = || sentence!("{name} digits", name = class_name(scene, class));
        classes::count(scene, sink, class, noun)
    })
}
