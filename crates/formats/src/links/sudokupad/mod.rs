//! SudokuPad's own formats. Only givens, regions and cages are data there: every other rule is a drawing.

mod drawings;
mod frame;
mod read;
mod shorthand;

use std::iter;

use pencilmark_core::{Digit, Puzzle, Size};
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};

pub(super) use self::read::read;
pub(crate) use self::shorthand::parse as parse_shorthand;
use super::setting::{Import, Setting};
use super::{fpuzzles, packing};
use crate::write::Shared;

/// A link that carries the puzzle as f-puzzles has it.
pub(crate) fn link(puzzle: &Puzzle) -> Shared {
    const ESCAPED: &AsciiSet = &CONTROLS.add(b'/').add(b'+').add(b'=');
    let (json, left_out) = fpuzzles::write(puzzle, fpuzzles::Host::Sudokupad);
    let payload = packing::pack(&json);
    let payload = utf8_percent_encode(&payload, ESCAPED);
    let text = format!("https://sudokupad.app/fpuzzles{payload}");
    Shared { text, left_out }
}

/// The cells that a character stands for in a short list of givens. One worth `v` is the digit `v % 10`
/// and then `v / 10` blanks.
pub(crate) fn digit_and_blanks(symbol: char) -> Option<impl Iterator<Item = Option<Digit>>> {
    let worth = symbol.to_digit(36)? as usize + if symbol.is_lowercase() { 26 } else { 0 };
    Some(iter::once(Digit::new(worth as u8 % 10)).chain(iter::repeat_n(None, worth / 10)))
}

/// An `scf` id: such a list, and then options.
pub(super) fn read_givens(id: &str) -> Result<Import, String> {
    let mut setting = Setting::new(Size::CLASSIC);
    let (mut cells, mut symbols) = (Size::CLASSIC.cells().peekable(), id.chars());
    while let Some(&next) = cells.peek()
        && let Some(symbol) = symbols.next().filter(|&own| own != '*')
    {
        let givens = digit_and_blanks(symbol).ok_or(format!("the link is damaged at {next}"))?;
        (givens.zip(&mut cells)).for_each(|(given, cell)| setting.grid.set_given(cell, given));
    }
    while let Some(option) = symbols.next() {
        match option {
            '*' => {}
            'x' => setting.switch_on("diagonal")?,
            'w' => setting.switch_on("windoku")?,
            't' | 'a' => {
                let text: String = symbols.by_ref().take_while(|&own| own != '*').collect();
                setting.describe(if option == 't' { "title" } else { "author" }, &text.into())?;
            }
            _ => setting.doubt("the option", &option.to_string()),
        }
    }
    setting.finish()
}
