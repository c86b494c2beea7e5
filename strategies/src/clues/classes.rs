//! Counting a class of digits, such as the even ones, in a house.
//!
//! ```text
//! [2468] [2468] [2468] [2468] x x x x x      four even cells use up the row's even digits
//! ```

use pencilmark_core::{Cell, DigitSet, Flow, Sentence, Sink, sentence};

use super::grid::Few;
use super::reason::Reason;
use super::view::ClueView;
use crate::words::number;

/// In each house where some of the clue's cells help to use up `class`, takes it from the others.
///
/// `noun` is what the digits are called, as in "even digits".
pub(super) fn count(
    view: ClueView<'_>,
    sink: &mut Sink<'_>,
    class: DigitSet,
    noun: impl Fn() -> Sentence,
) -> Flow {
    let grid = view.grid;
    let is_confined = |cell: &Cell| grid.options(*cell).is_subset(class);
    let is_own = |cell: &Cell| grid.is_open(*cell) && is_confined(cell);
    let own: Few<Cell> = view.cells().iter().copied().filter(is_own).collect();
    if own.is_empty() {
        return Flow::Continue(());
    }
    for &house in grid.houses() {
        let cells = grid.cells(house);
        sink.spend(cells.len() as u64)?;
        if !own.iter().any(|cell| cells.contains(cell)) {
            continue;
        }
        let (confined, others): (Few<Cell>, Few<Cell>) = cells.into_iter().partition(is_confined);
        if confined.len() == class.len() {
            view.confine(sink, &others, view.digits() - class, || {
                let words = sentence!(
                    "{house} has just {count} {noun}. With {name}, they are in {cells}",
                    house,
                    count = number(class.len()),
                    noun = noun(),
                    name = view.name(),
                    cells = Sentence::and(confined.iter().copied()),
                );
                let reason = Reason::new(words).marking(grid, class, &confined);
                reason.given(confined).shading([house])
            })?;
        }
    }
    Flow::Continue(())
}
