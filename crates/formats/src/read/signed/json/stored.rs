//! What Pencilmark itself stores as JSON: versions, positions and saved games.

use std::collections::BTreeMap;

use pencilmark_core::{Cell, Digit, DigitSet, Position};
use serde::Deserialize;
use serde_json::Value;

use super::Object;
use super::record::{self, get, text};
use crate::collection::{COLLECTION_FORMAT, PUZZLE_FORMAT, VERSION, too_new};
use crate::links::json::number;
use crate::read::puzzle::{Alphabet, Draft, Outcome};
use crate::{GAME_FORMAT, GAME_VERSION};

pub(super) fn check_version(object: &Object) -> Result<(), String> {
    let (what, newest) = match text(object, "format").as_deref() {
        Some(PUZZLE_FORMAT | COLLECTION_FORMAT) => ("file", VERSION),
        Some(GAME_FORMAT) => ("saved game", GAME_VERSION.into()),
        _ => return Ok(()),
    };
    let version = get(object, "version").map(number).transpose()?;
    match version.map(u64::from) {
        Some(version) if version > newest => Err(too_new(what, version, newest)),
        _ => Ok(()),
    }
}

/// Before version 3, what a link had unread was stored among its `warnings`.
pub(super) fn earlier_unread(object: &Object) -> impl Iterator<Item = String> {
    let warnings = get(object, "warnings").and_then(Value::as_array);
    let warnings = warnings.into_iter().flatten().filter_map(Value::as_str);
    let doubts = warnings.filter(|warning| warning.starts_with("a rule may be missing"));
    doubts.filter_map(|doubt| Some(doubt.split_once(": ")?.1.to_owned()))
}

/// What of the player's writing the transcript of a picture lacks.
pub(super) fn left_out(object: &Object) -> impl Iterator<Item = String> {
    let causes = get(object, "left_out").and_then(Value::as_array);
    let causes = causes.into_iter().flatten().filter_map(Value::as_str);
    causes.map(|cause| {
        format!(
            "part of the picture is left out: {}",
            cause.replace(char::is_control, " ")
        )
    })
}

/// A game that has lost its `format` must not pass for its puzzle alone, with the moves dropped.
pub(super) fn is_game(object: &Object) -> bool {
    let has_moves = ["start", "history", "undone"].map(|key| get(object, key).is_some());
    is_named_a_game(object) || has_moves == [true; 3]
}

fn is_named_a_game(object: &Object) -> bool {
    get(object, "format").is_some_and(|format| format == GAME_FORMAT)
}

/// The position that the player has reached, with the game's own text.
pub(super) fn game(object: &Object, json: &str) -> Outcome {
    check_version(object)?;
    let start = match is_named_a_game(object) {
        true => get(object, "start").ok_or_else(|| "it has no start".into()),
        false => Err(format!("its format is not {GAME_FORMAT}")),
    };
    let draft = start.and_then(|start| record::record(object, start, &Alphabet::default()));
    let draft = draft.map_err(|cause| format!("the saved game is damaged: {cause}"))?;
    Ok(Draft {
        saved_game: Some(json.into()),
        ..draft
    })
}

/// The position under `start`, or in a saved game the one that the player has reached.
pub(super) fn position(object: &Object, start: &Value) -> Result<Position, String> {
    let cause = |error: serde_json::Error| error.to_string();
    let start = Position::deserialize(start).map_err(cause)?;
    if !is_game(object) {
        return Ok(start);
    }
    let key = |name| get(object, name).unwrap_or(&Value::Null);
    let entries = BTreeMap::<Cell, Digit>::deserialize(key("entries")).map_err(cause)?;
    let gone = BTreeMap::<Cell, DigitSet>::deserialize(key("eliminated")).map_err(cause)?;
    let (size, mut position) = (start.size(), Position::from(start.puzzle().clone()));
    let is_open = |cell: &Cell| size.has(*cell) && start.puzzle().given(*cell).is_none();
    let are_digits = entries.values().all(|&digit| size.digits().contains(digit));
    if !(are_digits && entries.keys().chain(gone.keys()).all(is_open)) {
        return Err("its entries do not fit its grid".into());
    }
    for (cell, digit) in entries {
        position.place(cell, digit);
    }
    for (cell, digits) in gone {
        position.restrict(cell, size.digits() - digits);
    }
    Ok(position)
}
