//! What may follow a grid and belong to it: the player's progress, or a jigsaw's map.
//!
//! - Simple Sudoku lists moves: `I388` places 8 in cell 38, and `E78007` eliminates 7 from cell 78.
//! - SadMan's `[State]` is a second grid, of the digits so far.
//! - Simple Sudoku's clipboard and HoDoKu's text have up to three: givens, digits and pencil marks.

use pencilmark_core::{Cell, Digit, DigitSet, Rules, Size};

use super::{Ahead, ahead, beyond_gaps};
use crate::read::input::Input;
use crate::read::notations::maps::Map;
use crate::read::puzzle::{Alphabet, Content, Draft};

/// Takes whatever belongs to `draft`.
pub(super) fn take(
    mut draft: Draft,
    input: &mut Input,
    alphabet: &Alphabet,
) -> Result<Draft, String> {
    let Some(at) = beyond_gaps(input, 0) else {
        return Ok(draft);
    };
    // `*-----------*` or `.-------.`
    let is_frame = |text: &str| matches!(text.trim().get(..2), Some("*-" | ".-"));
    let is_clipboard = (0..at).any(|at| input.peek(at).is_some_and(is_frame));
    let is_state = |text: &str| text.trim().eq_ignore_ascii_case("[state]");
    if input.peek(at).is_some_and(is_state)
        && let Some(state) = beyond_gaps(input, at + 1).and_then(|at| ahead(input, at, alphabet))
    {
        input.skip(state.end);
        let state = state
            .draft
            .map_err(|cause| format!("in [State], {cause}"))?;
        place(&mut draft, &state.cells).ok_or("[State] does not have the puzzle's givens")?;
    } else if let Some(map) = Map::ahead(input, at)
        && let Some(regions) = map.regions().filter(|own| own.len() == draft.cells.len())
    {
        input.skip(map.end);
        draft.keys.regions = Some(regions);
    } else if is_clipboard && !has_marks(&draft) {
        take_clipboard(&mut draft, input, alphabet);
    }
    while let Some(at) = beyond_gaps(input, 0).filter(|_| draft.size == Size::CLASSIC)
        && let Some(played) = input.peek(at).and_then(Move::read)
    {
        played.apply(&mut draft);
        input.skip(at + 1);
    }
    Ok(draft)
}

fn has_marks(draft: &Draft) -> bool {
    (draft.cells.iter()).any(|own| matches!(own, Content::Marks(_)))
}

fn digit(content: Content) -> Option<Digit> {
    match content {
        Content::Given(digit) | Content::Placed(digit) | Content::Lone(digit) => Some(digit),
        Content::Blank | Content::Marks(_) => None,
    }
}

/// Places the digits that `later` adds, unless it contradicts the draft.
fn place(draft: &mut Draft, later: &[Content]) -> Option<()> {
    for (own, &later) in draft.cells.iter_mut().zip(later) {
        match (digit(*own), digit(later)) {
            (Some(old), Some(new)) if old != new => return None,
            (None, Some(new)) => *own = Content::Placed(new),
            _ => {}
        }
    }
    (draft.cells.len() == later.len()).then_some(())
}

fn take_clipboard(draft: &mut Draft, input: &mut Input, alphabet: &Alphabet) -> Option<()> {
    let mut next = |from: usize| {
        let at = beyond_gaps(input, from)?;
        let Ahead {
            draft: later, end, ..
        } = ahead(input, at, alphabet)?;
        let later = later.ok().filter(|later| later.size == draft.size)?;
        let mut cells = draft.cells.iter().zip(&later.cells);
        let has_givens =
            cells.all(|(&own, &new)| digit(own).is_none_or(|own| digit(new) == Some(own)));
        has_givens.then_some((later, end))
    };
    let (second, end) = next(0)?;
    let (digits, marks, end) = if has_marks(&second) {
        // Only the marks can tell which of their lone digits have been placed.
        let marks = second.cells.clone();
        let entry = second.finish(Rules::plain(draft.size));
        let digits = draft
            .size
            .cells()
            .map(|cell| entry.puzzle().given(cell).into());
        (digits.collect(), marks, end)
    } else if let Some((third, end)) = next(end).filter(|(third, _)| has_marks(third)) {
        (second.cells, third.cells, end)
    } else if second.cells != draft.cells && second.cells.contains(&Content::Blank) {
        (second.cells, Vec::new(), end)
    } else {
        // The same puzzle again, or its solution.
        return None;
    };
    input.skip(end);
    place(draft, &digits)?;
    let left = draft.size.cells().zip(marks);
    draft
        .left
        .extend(left.filter_map(|(cell, marks)| match marks {
            Content::Marks(marks) => Some((cell, marks)),
            lone => Some((cell, DigitSet::of(digit(lone)?))),
        }));
    Some(())
}

/// The cells count from 0. To place 0 is to erase.
enum Move {
    Place(usize, Option<Digit>),
    Eliminate(usize, Digit),
}

impl Move {
    fn read(text: &str) -> Option<Self> {
        let (kind, numbers) = text.trim().split_at_checked(1)?;
        let (cell, value) = numbers.split_at_checked(2)?;
        let cell = cell.parse().ok().filter(|&cell| cell < 81)?;
        let digit = Digit::new(value.parse().ok().filter(|&value| value <= 9)?);
        match (kind, value.len()) {
            ("I" | "i", 1) => Some(Self::Place(cell, digit)),
            ("E" | "e", 3) => Some(Self::Eliminate(cell, digit?)),
            _ => None,
        }
    }

    fn apply(self, draft: &mut Draft) {
        match self {
            Self::Place(at, _) if matches!(draft.cells[at], Content::Given(_)) => {}
            Self::Place(at, digit) => {
                draft.cells[at] = digit.map_or(Content::Blank, Content::Placed)
            }
            Self::Eliminate(at, digit) => {
                let left = (Cell::from_index(at), draft.size.digits().without(digit));
                if !draft.left.contains(&left) {
                    draft.left.push(left);
                }
            }
        }
    }
}
