//! What the player's own notes say, and the notes that the game writes for the player.
//!
//! Some players note every candidate and work them down. Others note a few, and a digit that they
//! have not written means nothing. So notes rule a digit out only where they look complete: in a
//! cell that once held every candidate, or on a board with notes nearly everywhere.

use pencilmark_core::{Cell, DigitSet, Position, Solution};

use super::Action;
use super::slate::Slate;

/// Complete notes may leave one empty cell in this many without any.
const CELLS_PER_GAP: usize = 10;

/// Notes that lack the right digit in more cells than this are a selection, not a slip or two.
const MOST_SLIPS: usize = 2;

/// The board's position, less what its notes rule out.
pub(super) fn working_position(slate: &Slate, solution: Option<&Solution>) -> Position {
    let mut position = slate.position();
    if slate.has_automatic_notes() {
        return position;
    }
    let is_fully_noted = is_fully_noted(slate, &position.uncovered(), solution);
    for cell in position.size().cells() {
        let writing = slate.writing(cell);
        let kept = if is_fully_noted && !writing.notes.is_empty() {
            writing.notes
        } else {
            position.size().digits() - writing.rubbed_out
        };
        position.restrict(cell, kept);
    }
    position
}

fn is_fully_noted(slate: &Slate, position: &Position, solution: Option<&Solution>) -> bool {
    let cells = position.size().cells();
    let empty = cells.filter(|&cell| position.digit(cell).is_none());
    let (gaps, noted): (Vec<Cell>, Vec<Cell>) =
        empty.partition(|&cell| slate.notes(cell).is_empty());
    let is_slip = |&&cell: &&Cell| {
        let unnoted = position.candidates(cell) - slate.notes(cell);
        solution.is_some_and(|solution| unnoted.contains(solution.digit(cell)))
    };
    gaps.len() * CELLS_PER_GAP <= gaps.len() + noted.len()
        && noted.iter().filter(is_slip).count() <= MOST_SLIPS
}

/// The notes to write after a move: those that an entry had tidied away and no longer blocks, and
/// in each cell of `worked`, the candidates that it had `before` and still has.
pub(super) fn jottings(slate: &Slate, before: &Position, worked: &[Cell]) -> Vec<Action> {
    if slate.has_automatic_notes() {
        return Vec::new();
    }
    let jotting = |cell| {
        let writing = slate.writing(cell);
        let mut digits = writing.tidied;
        if worked.contains(&cell) {
            digits |= before.candidates(cell);
        }
        if digits != DigitSet::EMPTY {
            digits &= slate.unblocked(cell) - writing.eliminated - writing.notes;
        }
        (!digits.is_empty()).then_some(Action::Note { cell, digits })
    };
    let cells = before.size().cells();
    let empty = cells.filter(|&cell| slate.digit(cell).is_none());
    empty.filter_map(jotting).collect()
}
