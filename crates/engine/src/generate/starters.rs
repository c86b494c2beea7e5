//! Where to start when the strategy that is required is too rare to meet by chance.
//!
//! Such puzzles lie close together, so an attempt starts from a known one and wanders off.

use pencilmark_core::{Halt, Puzzle};
use rand::Rng;
use rand::seq::IteratorRandom;

use super::editor::Editor;
use super::judge::Judge;
use super::{Generated, Request};
use crate::equivalence;

/// A strategy's id, and a puzzle that has it for its hardest. `examples/find_starters.rs` finds more.
const STARTERS: &str = include_str!("starters.tsv");

/// How many changes must be made, and how many may be tried for that.
const CHANGES: usize = 8;
const MOST_TRIES: usize = 400;

/// A starter in disguise, if `request` needs one and can use it.
pub(super) fn choose(request: &Request, rng: &mut impl Rng) -> Option<Generated> {
    let id = request
        .hardest
        .as_deref()
        .filter(|_| request.is_free_classic())?;
    let lines = STARTERS.lines();
    let lines = lines.filter_map(|row| row.strip_prefix(id)?.strip_prefix('\t'));
    let puzzle: Puzzle = lines.choose(rng)?.parse().ok()?;
    let puzzle = equivalence::shuffle(&puzzle, rng.random());
    let solution = crate::solve(&puzzle).ok()?;
    Some(Generated { puzzle, solution })
}

/// Another puzzle, some changes away from `draft`, that is no further from the targets.
pub(super) fn wander(
    mut draft: Generated,
    judge: &Judge,
    editor: &mut Editor<'_>,
) -> Result<Option<Generated>, Halt> {
    let miss = judge.measure(&draft, f64::MAX, editor)?;
    let (tolerated, mut changes) = (miss.map_or(0.0, |miss| miss.distance), 0);
    for _ in 0..MOST_TRIES {
        if let Some(next) = editor.shake(&draft)?
            && next != draft
            && judge.measure(&next, tolerated, editor)?.is_some()
        {
            (draft, changes) = (next, changes + 1);
        }
        if changes == CHANGES {
            break;
        }
    }
    Ok((changes > 0).then_some(draft))
}
