//! Indexers and numbered rooms: a cell's digit points at the place of another digit.
//!
//! ```text
//! [46] . . 1 . 1 . . .      forward: the 1 is where the indexer can point
//!                           back: the indexer points where the 1 can be
//! ```

use super::prelude::*;
use crate::clues::partner::Pair;

pub(super) const STRATEGY: Deductions = Deductions::new(
    Info::new("indexing", "Indexing")
        .for_clues(&[
            "column-indexer",
            "row-indexer",
            "box-indexer",
            "numbered-room",
        ])
        .described(
            "An indexer, or the first cell of a numbered room, says where a certain digit stands. \
             That digit goes only where the cell can point, and the cell points only where the digit \
             can go.",
        ),
    &[forward_and_back],
)
.plain();

/// With `pointer` in the indexer, `cell` holds `digit`.
#[derive(Clone, Copy)]
struct Target {
    indexer: Cell,
    pointer: Digit,
    cell: Cell,
    digit: Digit,
}

fn forward_and_back(view: ClueView<'_>, sink: &mut Sink<'_>) -> Flow {
    sink.spend(8 * view.primitives().len() as u64)?;
    let target = |pair: Pair<'_>| {
        view.digits().iter().find_map(|pointer| {
            Some(Target {
                indexer: pair.from,
                pointer,
                cell: pair.to,
                digit: pair.partners(pointer).single()?,
            })
        })
    };
    let targets = Pair::all(view.primitives()).step_by(2).filter_map(target);
    let targets = Vec::from_iter(targets);
    for targets in targets.chunk_by(|a, b| a.indexer == b.indexer) {
        forward(view, sink, targets)?;
        back(view, sink, targets)?;
    }
    Flow::Continue(())
}

fn reason(view: ClueView<'_>, targets: &[Target], known: Sentence) -> Reason {
    let indexer = targets[0].indexer;
    let rule = match view.kind() {
        "numbered-room" => "The first cell of a numbered room gives the place of its number",
        "column-indexer" => "An indexer in column n gives the place of n in its row",
        "row-indexer" => "An indexer in row n gives the place of n in its column",
        _ => "An indexer in place n of a box gives the place of n there",
    };
    let name = match view.kind() {
        "numbered-room" => sentence!("the first cell of {it}", it = view.name()),
        _ => sentence!("the indexer at {indexer}", indexer),
    };
    Reason::new(sentence!("{rule}. {known}", rule, known)).about(name, [indexer])
}

fn forward(view: ClueView<'_>, sink: &mut Sink<'_>, targets: &[Target]) -> Flow {
    let (grid, indexer) = (view.grid, targets[0].indexer);
    let pointers = grid.options(indexer);
    let kept = targets.iter().map(|target| match pointers.single() {
        Some(only) if only == target.pointer => (target.cell, DigitSet::of(target.digit)),
        None if !pointers.contains(target.pointer) => {
            (target.cell, view.digits().without(target.digit))
        }
        _ => (target.cell, view.digits()),
    });
    view.offer(sink, grid.keeping(kept), || {
        let is_closed = |it: &&Target| grid.candidates(it.cell).contains(it.digit);
        let closed = targets.iter().filter(is_closed).map(|it| it.pointer);
        let known = grid.lacks(indexer, closed.collect::<DigitSet>() - pointers);
        reason(view, targets, known).given([indexer])
    })
}

fn back(view: ClueView<'_>, sink: &mut Sink<'_>, targets: &[Target]) -> Flow {
    let (grid, Target { indexer, digit, .. }) = (view.grid, targets[0]);
    let is_closed = |target: &&Target| {
        grid.candidates(indexer).contains(target.pointer)
            && !grid.options(target.cell).contains(digit)
    };
    let closed = targets.iter().filter(is_closed);
    let lost: DigitSet = closed.clone().map(|target| target.pointer).collect();
    view.confine(sink, &[indexer], view.digits() - lost, || {
        let cells = closed.map(|target| target.cell);
        let listed = Sentence::and(cells.clone());
        let known = sentence!("{listed} can't be {digit}", listed, digit);
        reason(view, targets, known).given(cells)
    })
}
