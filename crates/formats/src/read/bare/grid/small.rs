//! Tells a whole small puzzle from a row of a large one: 16 cells are a 4×4, or a row of a 16×16.
//!
//! A digit too large for the small puzzle speaks for the large one, and a repeated digit rules that out.

use super::block::REACH;
use super::row::{Row, Style};
use crate::read::input::Input;
use crate::read::puzzle::Alphabet;
use crate::read::text::SHORTEST_RUN;

/// How many rows with a large digit settle it. Fewer may be slips.
const ENOUGH_LARGE: usize = 3;

/// Whether the line `from` lines on is a whole puzzle. It looks below only if that line could be either.
pub(super) fn is_puzzle(input: &mut Input, from: usize, alphabet: &Alphabet) -> bool {
    let Some(first) = Row::at(input, from, alphabet).filter(|row| row.style != Style::Rule) else {
        return false;
    };
    let width = first.cells.len();
    if width < SHORTEST_RUN
        || first.is_hollow()
        || first.text.contains('|')
        || alphabet.side.is_some()
    {
        return alphabet.side.is_some_and(|side| side * side == width);
    }
    let (mut count, mut large) = (0, 0);
    for distance in from..REACH {
        let is_empty = input
            .peek(distance)
            .is_some_and(|text| text.trim().is_empty());
        let row = match Row::at(input, distance, alphabet) {
            Some(row) if row.style != Style::Rule && row.cells.len() >= SHORTEST_RUN => row,
            Some(row) if row.style == Style::Rule && count < width => continue,
            None if is_empty && count < width => continue,
            _ => break,
        };
        let values: Vec<usize> = row.values(alphabet).collect();
        if values.iter().any(|&value| value > (width + 2).isqrt()) {
            large += 1;
        } else if (1..values.len()).any(|at| values[..at].contains(&values[at])) {
            return true;
        }
        count += 1;
        if large == ENOUGH_LARGE || count > width {
            break;
        }
    }
    large < ENOUGH_LARGE && !(count == width && large > 0)
}
