//! Cells that make one area: what it can't reach, and what it can't do without.
//!
//! ```text
//! # o .      the shaded cell in the corner has one way out,
//! ? o #      so the cell below it is shaded
//! ```

use pencilmark_core::clues::{Area, Demand};
use pencilmark_core::{Layer, Unknowns};

use super::{at, below};
use crate::clues::named::prelude::*;

pub(in crate::clues::named) const STRATEGY: Deductions = Deductions::new(
    Info::new("area-reach", "Reach of an area")
        .for_clues(&["yin-yang", "drawn-regions", "connected"])
        .reading_no_numbers()
        .described(
            "Some cells must make one area, joined edge to edge. A cell that the area can't reach \
             is not in it, and a cell on its only way is.",
        ),
    &[reach],
);

fn reach(view: ClueView<'_>, sink: &mut Sink<'_>) -> Flow {
    for primitive in view.primitives() {
        let Demand::Connected(area) = primitive.demand() else {
            continue;
        };
        let cells = primitive.cells();
        let is_inside = |cell: &&Cell| view.grid.options(**cell).is_subset(area.digits());
        let Some(&first) = cells.iter().find(is_inside) else {
            continue;
        };
        let effects = view.narrowed(primitive, sink)?;
        let mut gone = effects.eliminations().iter();
        let mut placed = effects.placements().iter();
        let is_shut_out = gone.any(|own| area.digits().contains(own.digit))
            || placed.any(|own| !area.digits().contains(own.digit));
        view.offer(sink, effects, || {
            let template = match (is_shut_out, area.cell_count()) {
                (true, None) => "{rule}, which has {first}. Some cells are walled off from it",
                (true, Some(_)) => "{rule}, which has {first}. It has too few cells to reach them all",
                (false, None) => "{rule}, which has {first}. There is only one way to join its parts",
                (false, Some(_)) => "{rule}, which has {first}. There is no other way to join its parts and grow to its size",
            };
            let words = sentence!(template, rule = rule(view, area, first), first = below(view, first));
            let inside = Few::from_iter(cells.iter().filter(is_inside).copied());
            at(view, &inside, Reason::new(words).given(cells.iter().copied()))
        })?;
    }
    Flow::Continue(())
}

fn rule(view: ClueView<'_>, area: &Area, member: Cell) -> Sentence {
    let board = view.clue.board();
    let size = area
        .cell_count()
        .map(|count| sentence!(" of {count} cells", count = number(count)));
    let members = match (
        board.layer_of(member).map(Layer::unknowns),
        area.digits().single(),
    ) {
        (Some(Unknowns::Shading), Some(shade)) => {
            sentence!("The {shade} cells", shade = board.value_name(member, shade))
        }
        (Some(Unknowns::Regions), Some(letter)) => {
            sentence!(
                "The cells {region}",
                region = board.value_name(member, letter)
            )
        }
        _ => sentence!(
            "The cells with {digits}",
            digits = Sentence::or(area.digits())
        ),
    };
    sentence!(
        "{members} make one area{size}",
        members,
        size = size.unwrap_or_default()
    )
}
