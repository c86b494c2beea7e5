//! The JSON of f-puzzles, which SudokuPad's `fpuz` links also carry.

mod drawing;
mod names;
mod read;
mod write;

use std::collections::BTreeSet;

use pencilmark_core::{Clue, Puzzle, Size};

pub(super) use self::read::read;
pub(super) use self::write::write;
use super::packing;

/// A link to the puzzle on f-puzzles, or what in it the site has no key for.
pub(crate) fn link(puzzle: &Puzzle, title: Option<&str>) -> Result<String, String> {
    let payload = packing::pack(&write(puzzle, title)?);
    Ok(format!("https://www.f-puzzles.com/?load={payload}"))
}

/// What the negative rule on ratios forbids: each ratio that a dot has, or else 2.
fn ratios(clues: &[Clue], size: Size) -> BTreeSet<u32> {
    let dots = clues.iter().filter(|clue| clue.kind() == "black-dot");
    let ratios: BTreeSet<u32> = dots.filter_map(|dot| dot.value(size)).collect();
    Some(ratios)
        .filter(|own| !own.is_empty())
        .unwrap_or([2].into())
}
