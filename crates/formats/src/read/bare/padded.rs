//! A framed grid above 9×9 whose cells are two characters wide, with two spaces for a blank.

use pencilmark_core::Size;

use super::grid::is_rule;
use crate::read::input::Input;
use crate::read::puzzle::{Alphabet, tokens};
use crate::read::reading::Reading;

/// A cell, and the space before it.
const PITCH: usize = 3;

pub(super) fn take(input: &mut Input, alphabet: &Alphabet) -> Option<Reading> {
    // A title above it may be underlined.
    let top = usize::from(
        input
            .peek(0)
            .filter(|text| is_rule(text))?
            .trim()
            .starts_with('-'),
    );
    let frame = input.peek(top)?.trim().to_owned();
    let stacks = Vec::from_iter(frame.strip_prefix('+')?.split_terminator('+'));
    let width = stacks.first()?.len() / PITCH;
    let size = Size::with_boxes(stacks.len(), width).ok()?;
    (size.side() > 9).then_some(())?;

    let (mut cells, mut end) = (Vec::new(), top);
    for _ in 0..size.box_columns() {
        for row in 1..=size.box_rows() {
            let text = input.peek(end + row)?.trim().strip_prefix('|')?;
            let before = cells.len();
            for stack in text.split_terminator('|') {
                (stack.len() == width * PITCH + 1).then_some(())?;
                for at in 0..width {
                    cells.push(cell(stack.get(at * PITCH..(at + 1) * PITCH)?)?);
                }
            }
            (cells.len() == before + size.side()).then_some(())?;
        }
        end += size.box_rows() + 1;
        (input.peek(end)?.trim() == frame).then_some(())?;
    }
    cells.iter().any(String::is_empty).then_some(())?;

    let draft = tokens::from_tokens(&cells, alphabet).map(|mut draft| {
        draft.keys.boxes = Some((size.box_rows(), size.box_columns()));
        draft
    });
    let reading = Reading::of_one(input.number + top + 1, &frame, draft);
    input.skip(end + 1);
    Some(reading)
}

fn cell(text: &str) -> Option<String> {
    let text = text.strip_prefix(' ')?.trim();
    (text.is_empty() || tokens::number(text).is_some()).then(|| text.to_owned())
}
