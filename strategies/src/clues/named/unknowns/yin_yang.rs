//! Yin-yang: no 2×2 block is all alike, and the two areas can't cross.
//!
//! ```text
//! # #     # o      the last cell of the first block is unshaded, and so is that of the
//! # ?     o ?      second, where a checkerboard would cut one of the areas in two
//! ```

use pencilmark_core::Unknowns;
use pencilmark_core::clues::Demand;

use super::at;
use crate::clues::named::prelude::*;

pub(in crate::clues::named) const STRATEGY: Deductions = Deductions::new(
    Info::new("yin-yang-pattern", "Yin-yang pattern")
        .for_clues(&["yin-yang", "shaded", "unshaded"])
        .reading_no_numbers()
        .described(
            "No 2×2 block is all one shade, and none is a checkerboard, which would cut one of the \
             two areas in two. For the same reason, each shade has one stretch of the grid's edge.",
        ),
    &[given, blocks, rim],
);

const CELLS_IN_A_BLOCK: usize = 4;

fn given(view: ClueView<'_>, sink: &mut Sink<'_>) -> Flow {
    for primitive in view.primitives() {
        if let (&Demand::OneOf(shade), cells) = (primitive.demand(), primitive.cells()) {
            view.confine(sink, cells, shade, || {
                at(view, cells, Reason::stated("Some shades are given".into()))
            })?;
        }
    }
    Flow::Continue(())
}

fn blocks(view: ClueView<'_>, sink: &mut Sink<'_>) -> Flow {
    if view.kind() != "yin-yang" {
        return Flow::Continue(());
    }
    let (grid, layer) = (view.grid, view.clue.layer(Unknowns::Shading));
    for block in view.clue.size().blocks() {
        let block = block.map(|cell| layer.over(cell).unwrap_or(cell));
        let Some(last) = block.iter().position(|&own| grid.is_open(own)) else {
            continue;
        };
        let [beside, below, across] = [1, 2, 3].map(|flip| block[last ^ flip]);
        let (Some(near), Some(far)) = (grid.digit(beside), grid.digit(across)) else {
            continue;
        };
        if grid.digit(below) != Some(near) {
            continue;
        }
        let effects = grid.keeping([(block[last], layer.digits().without(far))]);
        view.offer(sink, effects, || {
            let words = match near == far {
                true => sentence!(
                    "No 2×2 block is all alike. {cells} are {near}",
                    cells = Sentence::and(block.into_iter().filter(|&own| own != block[last])),
                    near
                ),
                false => sentence!(
                    "A 2×2 checkerboard would cut one area in two. {beside} and {below} are {near}, \
                     and {across} is {far}",
                    beside, below, near, across, far
                ),
            };
            at(view, &block, Reason::new(words).given(block))
        })?;
    }
    Flow::Continue(())
}

fn rim(view: ClueView<'_>, sink: &mut Sink<'_>) -> Flow {
    for ring in view.primitives() {
        let cells = ring.cells();
        if !matches!(ring.demand(), Demand::Automaton(_)) || cells.len() == CELLS_IN_A_BLOCK {
            continue;
        }
        let effects = view.narrowed(ring, sink)?;
        view.offer(sink, effects, || {
            let words = "The two areas can't cross, so each shade has just one stretch of the grid's \
                         edge. Two cells of a stretch have no other shade between them";
            at(view, cells, Reason::new(words.into()).given(cells.iter().copied()))
        })?;
    }
    Flow::Continue(())
}
