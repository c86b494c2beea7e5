//! What Pencilmark itself stores as JSON: versions, positions and saved games.

use std::collections::BTreeMap;

use pencilmark_core::{Cell, Digit, DigitSet, Position};

use super::object::{Object, parse};
use crate::GAME_FORMAT;
use crate::collection::{COLLECTION_FORMAT, PUZZLE_FORMAT, VERSION, too_new};

pub(super) fn check_version(object: &Object) -> Result<(), String> {
    let newest = match object.text("format").as_deref() {
        Some(PUZZLE_FORMAT | COLLECTION_FORMAT) => VERSION,
        Some(GAME_FORMAT) => crate::GAME_VERSION.into(),
        _ => return Ok(()),
    };
    match object.get("version").map(parse).transpose()? {
        Some(version) if version > newest => Err(too_new(version, newest)),
        _ => Ok(()),
    }
}

/// The position under `start`, or in a saved game the one that the player has reached.
pub(super) fn position(object: &Object, start: &str) -> Result<Position, String> {
    let start: Position = parse(start)?;
    if object.text("format").as_deref() != Some(GAME_FORMAT) {
        return Ok(start);
    }
    let mut position = Position::from(start.puzzle().clone());
    let size = position.size();
    let entries: BTreeMap<Cell, Digit> = parse(object.get("entries").unwrap_or("null"))?;
    let gone: BTreeMap<Cell, DigitSet> = parse(object.get("eliminated").unwrap_or("null"))?;
    let is_open = |cell: &Cell| size.contains(*cell) && start.puzzle().given(*cell).is_none();
    if !(entries.keys().chain(gone.keys()).all(is_open)
        && entries.values().all(|&digit| size.digits().contains(digit)))
    {
        return Err("the saved game is damaged: its entries do not fit its grid".into());
    }
    for (cell, digit) in entries {
        position.place(cell, digit);
    }
    for (cell, digits) in gone {
        position.restrict(cell, size.digits() - digits);
    }
    Ok(position)
}
