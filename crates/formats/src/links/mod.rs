//! The links and files in which setters share variant puzzles.
//!
//! `address` finds a link and `packing` opens it. Each site's folder then tells a `Setting` what
//! the puzzle states, and what it only draws or says in words, which the recogniser reads. In each, `names` lists the rules.

mod address;
pub(super) mod fpuzzles;
pub(super) mod iss;
pub(super) mod json;
pub(super) mod outside;
mod packing;
mod paint;
mod restate;
mod setting;
mod sudokumaker;
pub(super) mod sudokupad;

use pencilmark_core::Rules;
use pencilmark_core::clues::{Primitive, Site};
use serde_json::Value;

pub(super) use self::address::{EDGES, Link, Visit, continuation, visit};
pub(super) use self::packing::{pack, unpack};
pub(super) use self::setting::Import;
pub(super) use self::sudokupad::{digit_and_blanks, parse_shorthand};

/// Whether `text` is a link to a setter's site, or ISS's rules.
pub(super) fn is_in(text: &str) -> bool {
    iss::is_start(text.trim_start()) || text.split(EDGES).any(address::is_setters)
}

/// The puzzle in a site's JSON, if the keys are those of a site.
pub(super) fn read_json(json: &Value) -> Option<Result<Import, String>> {
    // SudokuMaker's older files have `sudoku`.
    let made = json.get("puzzle").unwrap_or(&json["sudoku"]);
    if let Some(own) = fpuzzles::own_record(json) {
        Some(own)
    } else if json["grid"][0][0].is_object() {
        Some(fpuzzles::read(json))
    } else if made.get("cells").is_some() && made.get("constraints").is_some() {
        Some(sudokumaker::read(made))
    } else if json["cells"][0][0].is_object() {
        Some(sudokupad::read(json))
    } else {
        None
    }
}

/// What a clue comes down to, for a site that has no name for it.
fn primitives_of<'a>(site: &Site<'_>, rules: &'a Rules) -> impl Iterator<Item = &'a Primitive> {
    let index = site.index();
    rules
        .primitives()
        .iter()
        .filter(move |own| own.clue() == index)
}
