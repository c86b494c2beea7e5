//! Setters borrow an editor's key for its look: an arrow may multiply, and a cage's digits may repeat.

use pencilmark_core::{Clue, Drawing, Puzzle};

use super::evidence::Evidence;
use crate::redraw;
use crate::table;
use crate::words::Words;

/// Takes out each kind that can't mean what it usually does, and draws its clues instead.
pub(super) fn withdraw(
    stated: &mut Vec<Clue>,
    grid: &Puzzle,
    words: &Words,
    evidence: &Evidence<'_>,
) -> Vec<Drawing> {
    let verdicts = evidence.verdicts(stated).unwrap_or_default();
    let is_drawn = |clue: &Clue| !clue.cells().is_empty();
    let broken = stated
        .iter()
        .zip(verdicts)
        .filter(|(clue, fits)| is_drawn(clue) && !fits);
    let mut kinds = Vec::from_iter(broken.map(|own| own.0.kind()));
    let mut present = Vec::from_iter(stated.iter().map(Clue::kind));
    present.sort_unstable();
    present.dedup();
    kinds.extend(
        present
            .iter()
            .filter(|kind| is_renamed(kind, &present, words)),
    );

    let (withdrawn, kept): (Vec<Clue>, _) = stated
        .drain(..)
        .partition(|own| kinds.contains(&own.kind()));
    *stated = kept;
    let shapes = grid.rules().preview(&withdrawn, |site| site.shapes());
    let shapes = shapes.unwrap_or_default().into_iter().flatten();
    shapes
        .flat_map(|shape| redraw::drawings(shape, grid.size()))
        .collect()
}

/// Whether the words leave `kind` out, and name one that is drawn alike and not stated.
fn is_renamed(kind: &str, present: &[&str], words: &Words) -> bool {
    let rows = || words.offers().map(|own| own.1.row);
    let own = table::rows().find(|row| row.kind == kind);
    let Some(own) = own.filter(|row| row.layout.is_drawn()) else {
        return false;
    };
    let mut alike = rows().filter(|row| row.layout == own.layout && !row.is_rider);
    rows().any(|row| row.overrules == Some(kind))
        || !rows().any(|row| row.covers(kind))
            && alike.any(|row| !present.iter().any(|own| row.covers(own)))
}
