//! SudokuWiki's links, which carry the puzzle in `bd`. Their two packed forms are also pasted bare.

use pencilmark_core::{Digit, DigitSet, Size};

use crate::read::bare::line;
use crate::read::puzzle::{Alphabet, Content, Draft, Outcome, cells};

/// Two characters for each cell.
const PACKED: usize = 162;

/// The site has a page for each variant, and only its name tells the rules.
pub(super) fn on_page(page: &str, board: &str) -> Outcome {
    let mut others = ["killer", "jigsaw", "colour"].into_iter();
    if let Some(kind) = others.find(|kind| page.contains(kind)) {
        return Err(format!("SudokuWiki's links to {kind} puzzles are not read"));
    }
    let mut draft =
        packed(board).unwrap_or_else(|| line::read_alone(board, &Alphabet::default()))?;
    for (name, rule) in [("sudokux", "diagonal"), ("windoku", "windoku")] {
        if page.contains(name) {
            draft.add_rule(rule);
        }
    }
    Ok(draft)
}

/// The puzzle, if `board` is in either packed form.
pub(super) fn packed(board: &str) -> Option<Outcome> {
    let board = board.trim_end_matches('.');
    match board.split_at_checked(3)? {
        _ if !board.bytes().all(|byte| byte.is_ascii_alphanumeric()) => None,
        ("S9B" | "s9b", pairs) => Some(unpack(pairs, 36, of_newer_form)),
        _ if board.len() != PACKED || !board.contains(char::is_alphabetic) => None,
        _ => Some(unpack(board, 32, of_older_form)),
    }
}

/// 1 to 9 is a given, 10 to 18 a placed digit plus 9, and the rest a mask of candidates plus 18.
fn of_newer_form(number: u32) -> Option<Content> {
    Some(match number {
        ..=9 => Digit::new(number as u8).into(),
        10..=18 => Content::Placed(Digit::new(number as u8 - 9)?),
        19..=529 => Content::Marks(DigitSet::from_bits(number - 18)),
        _ => return None,
    })
}

/// Twice the mask of the candidates, plus 1 for a given.
fn of_older_form(number: u32) -> Option<Content> {
    let marks = DigitSet::from_bits(number >> 1);
    Some(match marks.single() {
        given if number & 1 == 1 => Content::Given(given?),
        Some(digit) => Content::Placed(digit),
        None if marks.is_empty() => Content::Blank,
        None => Content::Marks(marks),
    })
}

fn unpack(pairs: &str, base: u32, read: fn(u32) -> Option<Content>) -> Outcome {
    if pairs.len() != PACKED {
        let count = pairs.len();
        return Err(format!(
            "the link has {count} characters for its cells, but needs {PACKED}"
        ));
    }
    let (mut contents, mut left) = (Vec::new(), Vec::new());
    for (at, cell) in Size::CLASSIC.cells().enumerate() {
        let number = u32::from_str_radix(&pairs[2 * at..][..2], base).ok();
        match number
            .and_then(read)
            .ok_or(format!("the link is damaged at {cell}"))?
        {
            // They are the player's, whether or not a digit has been placed.
            Content::Marks(marks) => {
                left.push((cell, marks));
                contents.push(Content::Blank);
            }
            content => contents.push(content),
        }
    }
    // Notes in only some cells need not be complete in those.
    let blanks = contents.iter().filter(|&&own| own == Content::Blank);
    if left.len() < blanks.count() {
        left.clear();
    }
    cells::classic(contents).map(|draft| Draft { left, ..draft })
}
