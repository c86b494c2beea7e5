//! The JSON of f-puzzles, which SudokuPad's `fpuz` links also carry.

mod cosmetics;
mod names;
mod read;
mod write;

use std::collections::BTreeSet;

use pencilmark_core::{Clue, Puzzle, Size};

pub(super) use self::read::read;
pub(super) use self::write::{Host, own_record, write};
use super::packing;
use crate::write::Shared;

pub(crate) fn link(puzzle: &Puzzle) -> Shared {
    let (json, left_out) = write(puzzle, Host::Fpuzzles);
    let text = format!("https://www.f-puzzles.com/?load={}", packing::pack(&json));
    Shared { text, left_out }
}

/// What the negative rule on ratios forbids: each ratio that a dot has, or else 2.
fn ratios(clues: &[Clue], size: Size) -> BTreeSet<u32> {
    let dots = clues.iter().filter(|clue| clue.kind() == "black-dot");
    let ratios: BTreeSet<u32> = dots.filter_map(|dot| dot.value(size)).collect();
    Some(ratios)
        .filter(|own| !own.is_empty())
        .unwrap_or([2].into())
}
