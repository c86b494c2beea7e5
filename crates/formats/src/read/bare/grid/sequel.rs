//! What may follow a grid and belong to it: the player's progress, or a jigsaw's map.
//!
//! - SadMan's `[State]` is a second grid, of the digits so far.
//! - Simple Sudoku's clipboard and HoDoKu's text have up to three: givens, digits and pencil marks.
//! - Simple Sudoku lists moves: `I388` places 8 in cell 38, and `E78007` eliminates 7 from cell 78.

use pencilmark_core::{Cell, Digit, DigitSet, Rules, Size};

use super::{ahead, beyond_gaps};
use crate::read::bare::maps::Map;
use crate::read::input::Input;
use crate::read::puzzle::{Alphabet, Content, Draft, Outcome};

/// Takes whatever belongs to `draft`.
pub(super) fn take(mut draft: Draft, input: &mut Input, alphabet: &Alphabet) -> Outcome {
    let Some(next) = beyond_gaps(input, 0) else {
        return Ok(draft);
    };
    let is_state = |text: &str| text.trim().eq_ignore_ascii_case("[state]");
    // `*-----------*` or `.-------.`
    let is_clipboard_frame = |text: &str| matches!(text.trim().get(..2), Some("*-" | ".-"));
    let fits = |map: &Map| map.is_jigsaw() && map.symbols.len() == draft.cells.len();

    if input.peek(next).is_some_and(is_state)
        && let Some(state) = beyond_gaps(input, next + 1).and_then(|at| ahead(input, at, alphabet))
    {
        input.skip(state.end);
        let state = (state.draft).map_err(|cause| format!("in [State], {cause}"))?;
        (draft.place(&state.cells)).ok_or("[State] does not have the puzzle's givens")?;
    } else if let Some(map) = Map::ahead(input, next).filter(fits) {
        input.skip(map.end);
        draft = draft.with_regions(map.symbols);
    } else if (0..next).any(|at| input.peek(at).is_some_and(is_clipboard_frame))
        && !has_marks(&draft)
    {
        take_clipboard(&mut draft, input, alphabet);
    }
    while let Some(at) = beyond_gaps(input, 0).filter(|_| draft.size == Size::CLASSIC)
        && input
            .peek(at)
            .and_then(|text| play(text, &mut draft))
            .is_some()
    {
        input.skip(at + 1);
    }
    Ok(draft)
}

fn has_marks(draft: &Draft) -> bool {
    (draft.cells.iter()).any(|own| matches!(own, Content::Marks(_)))
}

/// Takes a grid of the digits so far, a grid of pencil marks, or one and then the other.
fn take_clipboard(draft: &mut Draft, input: &mut Input, alphabet: &Alphabet) -> Option<()> {
    let mut later_grid = |from: usize| {
        let grid = beyond_gaps(input, from).and_then(|at| ahead(input, at, alphabet))?;
        let later = grid.draft.ok().filter(|later| later.size == draft.size)?;
        let keeps = |(own, new): (&Content, &Content)| {
            own.digit().is_none_or(|_| own.digit() == new.digit())
        };
        (draft.cells.iter().zip(&later.cells).all(keeps)).then_some((later, grid.end))
    };
    let (second, end) = later_grid(0)?;
    let (digits, marks, end) = if has_marks(&second) {
        // Only the marks can tell which of their lone digits have been placed.
        let marks = second.cells.clone();
        let entry = second.finish(Rules::plain(draft.size));
        let digits = (draft.size.cells()).map(|cell| entry.puzzle().given(cell).into());
        (digits.collect(), marks, end)
    } else if let Some((third, end)) = later_grid(end).filter(|(third, _)| has_marks(third)) {
        (second.cells, third.cells, end)
    } else {
        // The same puzzle again, or its solution, is no progress.
        let is_progress = second.cells != draft.cells && second.cells.contains(&Content::Blank);
        is_progress.then_some((second.cells, Vec::new(), end))?
    };
    input.skip(end);
    for (cell, marks) in draft.size.cells().zip(marks) {
        match marks {
            Content::Marks(marks) => draft.left.push((cell, marks)),
            lone => (draft.left).extend(lone.digit().map(|digit| (cell, DigitSet::of(digit)))),
        }
    }
    draft.place(&digits)
}

/// Plays `text`, if it is a move. The cells count from 0, and to place 0 is to erase.
fn play(text: &str, draft: &mut Draft) -> Option<()> {
    let (kind, numbers) = text.trim().split_at_checked(1)?;
    let (at, value) = numbers.split_at_checked(2)?;
    let at: usize = at.parse().ok().filter(|&at| at < 81)?;
    let digit = Digit::new(value.parse().ok().filter(|&value| value <= 9)?);
    match (kind, value.len()) {
        ("I" | "i", 1) if matches!(draft.cells[at], Content::Given(_)) => {}
        ("I" | "i", 1) => draft.cells[at] = digit.map_or(Content::Blank, Content::Placed),
        ("E" | "e", 3) => {
            let left = (Cell::from_index(at), draft.size.digits().without(digit?));
            // However many moves there are, the list stays short.
            draft.left.retain(|own| *own != left);
            draft.left.push(left);
        }
        _ => return None,
    }
    Some(())
}
