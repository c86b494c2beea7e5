//! Grids with nothing to say what they are, as people type and paste them. These alone are guessed at.

pub(super) mod board;
pub(super) mod column;
pub(super) mod grid;
pub(super) mod line;
pub(super) mod list;
pub(super) mod maps;
mod padded;
pub(super) mod plain;
mod separated;
pub(super) mod table;
mod unread;
mod wrapped;

use super::input::Input;
use super::puzzle::Alphabet;
use super::reading::{Reading, Take};
use super::signed::json;

/// The first that takes the input has it, so a guess that needs many lines to agree comes before one that needs few.
const GUESSES: &[Take] = &[
    board::take,
    unread::take,
    padded::take,
    column::take,
    maps::take,
    wrapped::take,
    grid::guess,
    json::take_any,
    line::take,
    table::enter,
];

pub(super) fn guess(input: &mut Input, alphabet: &Alphabet) -> Option<Reading> {
    GUESSES.iter().find_map(|take| take(input, alphabet))
}
