//! What the player's own notes say, and the notes that the game writes for the player.
//!
//! Some players note every candidate and work them down. Others note a few, and a digit that they
//! have not written means nothing. So notes are never a reason. Where they look complete, in a cell that
//! once held every candidate or on a board with notes nearly everywhere, they show which steps are done.

use pencilmark_core::{Candidate, Cell, DigitSet, Position, Solution, Step};

use super::Action;
use super::slate::Slate;
use crate::{Engine, Hint};

/// The work of finding one step that the player may have taken.
const WORK_FOR_A_STEP: u64 = 30_000_000;

/// Complete notes may leave one empty cell in this many without any.
const CELLS_PER_GAP: usize = 10;

/// Notes that lack the right digit in more cells than this are a selection, not a slip or two.
const MOST_SLIPS: usize = 2;

/// The board's position, after each hint of `engine` that the notes show to be carried out.
/// A right digit that the player has rubbed out is gone too, so that a hint points it out.
pub(super) fn working_position(
    slate: &Slate,
    solution: Option<&Solution>,
    engine: &Engine,
) -> Position {
    let (mut position, noted) = (slate.position(), noted_position(slate, solution));
    for cell in position.size().cells() {
        let right = solution.map(|solution| solution.digit(cell));
        if let Some(lost) = right.filter(|&right| slate.rubbed_out(cell).contains(right)) {
            position.eliminate(cell, lost);
        }
    }
    let engine = engine
        .clone()
        .with_budget(engine.budget().portion(WORK_FOR_A_STEP));
    while position != noted
        && let Ok(Hint::Step(step)) = engine.hint(&position)
        && is_done(&step, &noted.uncovered())
    {
        position.apply(step.effects());
    }
    position
}

/// Whether nothing is left of `step` to do in the `noted` position.
pub(super) fn is_done(step: &Step, noted: &Position) -> bool {
    let is_gone = |gone: &Candidate| !noted.candidates(gone.cell).contains(gone.digit);
    step.placements().is_empty() && step.eliminations().iter().all(is_gone)
}

/// The board's position, if its notes mean what they seem to.
pub(super) fn noted_position(slate: &Slate, solution: Option<&Solution>) -> Position {
    let mut position = slate.position();
    if slate.has_automatic_notes() {
        return position;
    }
    let is_fully_noted = is_fully_noted(slate, &position.uncovered(), solution);
    for cell in position.size().all_cells() {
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
    let cells = position.size().all_cells();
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
    let cells = before.size().all_cells();
    let empty = cells.filter(|&cell| slate.digit(cell).is_none());
    empty.filter_map(jotting).collect()
}
