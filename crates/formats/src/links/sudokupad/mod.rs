//! SudokuPad's own formats. Only givens, regions and cages are data there: every other rule is a drawing.

mod read;
mod shorthand;

use pencilmark_core::{Digit, Puzzle, Size};
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};

pub(super) use self::read::read;
pub(super) use self::shorthand::parse as parse_shorthand;
use super::setting::{Import, Setting};
use super::{fpuzzles, packing};

/// A link that carries the puzzle as f-puzzles has it, or what in it there is no key for.
pub(crate) fn link(puzzle: &Puzzle, title: Option<&str>) -> Result<String, String> {
    const ESCAPED: &AsciiSet = &CONTROLS.add(b'/').add(b'+').add(b'=');
    let payload = packing::pack(&fpuzzles::write(puzzle, title)?);
    let payload = utf8_percent_encode(&payload, ESCAPED);
    Ok(format!("https://sudokupad.app/fpuzzles{payload}"))
}

/// An `scf` id. A character worth `v` is the digit `v % 10` and then `v / 10` blanks. Options come last.
pub(super) fn read_givens(id: &str) -> Result<Import, String> {
    let mut setting = Setting::new(Size::CLASSIC);
    let (mut cells, mut symbols) = (Size::CLASSIC.cells(), id.chars());
    while let Some(cell) = cells.next() {
        let worth = match symbols.next() {
            None | Some('*') => break,
            Some(symbol @ 'a'..='z') => symbol.to_digit(36).map(|worth| worth + 26),
            Some(symbol) => symbol.to_digit(36),
        };
        let worth = worth.ok_or_else(|| format!("the link is damaged at {cell}"))?;
        setting.grid.set_given(cell, Digit::new(worth as u8 % 10));
        cells.by_ref().take(worth as usize / 10).for_each(drop);
    }
    for option in symbols {
        match option {
            '*' => {}
            'x' => setting.switch_on("diagonal")?,
            'w' => setting.switch_on("windoku")?,
            _ => setting.unread.note_named("the option", &option.to_string()),
        }
    }
    setting.finish()
}
