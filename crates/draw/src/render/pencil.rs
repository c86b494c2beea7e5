//! Which cells of a variant show their candidates.
//!
//! Its solver starts with a blank grid, and marks a cell once there is something to say of it.

use pencilmark_core::{Cell, DigitSet, Fact, Position, Step};

/// A cell with more candidates than this is not worth marking.
const MOST_MARKS: usize = 5;

/// The candidates that a picture shows in `cell`: all of them, if `step` rests on them, or steps
/// have narrowed them to a few. Under plain rules every cell has its marks.
pub(super) fn marks(position: &Position, step: Option<&Step>, cell: Cell) -> DigitSet {
    let (rules, candidates) = (position.rules(), position.candidates(cell));
    if rules.is_plain() || candidates.is_empty() {
        return candidates;
    }
    let all = position.size().digits();
    let seen: DigitSet = rules
        .peers(cell)
        .filter_map(|it| position.digit(it))
        .collect();
    let is_narrowed = candidates != all - seen && candidates.len() <= MOST_MARKS;
    let is_about = |fact: &Fact| matches!(fact, Fact::Cell { cell: own, .. } if *own == cell);
    let is_mentioned = |step: &Step| {
        let is_tinted = step.pattern().cells().iter().any(|own| own.0 == cell);
        let loses = step.eliminations().iter().any(|gone| gone.cell == cell);
        (is_tinted && loses) || (candidates != all && step.proof().facts().iter().any(is_about))
    };
    match is_narrowed || step.is_some_and(is_mentioned) {
        true => candidates,
        false => DigitSet::EMPTY,
    }
}
