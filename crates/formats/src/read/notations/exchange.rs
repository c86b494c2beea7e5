//! Sudoku Exchange's links, which carry the puzzle in `s`.

use std::iter;

use pencilmark_core::Digit;

use super::{Found, Notation};
use crate::read::puzzle::{Alphabet, Content, Draft, cells};
use crate::read::text::link::Link;

/// In the short form, a character's place here is its digit plus ten for each blank that follows.
const SHORT_FORM: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";

pub(super) struct SudokuExchange;

impl Notation for SudokuExchange {
    fn find(&self, text: &str, _: &Alphabet) -> Vec<Found> {
        let link = Link::find(text).filter(|link| link.address.contains("sudoku"));
        let found = |link: Link| Some(Found::between(read(&link.parameter("s")?), link.around));
        Vec::from_iter(link.and_then(found))
    }
}

fn read(board: &str) -> Result<Draft, String> {
    if !board.contains(char::is_alphabetic) {
        return cells::from_run(board, &Alphabet::default());
    }
    let mut contents = Vec::new();
    for c in board.chars() {
        let index = SHORT_FORM.find(c);
        let index = index.ok_or_else(|| format!("{c:?} has no meaning in a short link"))?;
        contents.push(Digit::new(index as u8 % 10).into());
        contents.extend(iter::repeat_n(Content::Blank, index / 10));
    }
    cells::classic(contents)
}
