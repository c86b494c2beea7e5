//! The puzzles in a JSON value.
//!
//! An object with a grid under a name such as `puzzle` is one record, and its other keys describe it.
//! Any other object is some program's wrapping, and is searched for grids and records.

use serde_json::Value;

use super::syntax::MOST_ITEMS;
use super::{Object, ipuz, stored};
use crate::ReadOptions;
use crate::links::{self, json::is_blank};
use crate::read::bare::list;
use crate::read::puzzle::{Alphabet, Draft, Outcome};
use crate::read::reading::Found;
use crate::read::text::{names, unused};

/// The value of a key in any letter case, unless it is null.
pub(super) fn get<'a>(object: &'a Object, name: &str) -> Option<&'a Value> {
    let mut members = object.iter().filter(|(_, value)| !value.is_null());
    members.find_map(|(key, value)| key.eq_ignore_ascii_case(name).then_some(value))
}

/// A string, or a number as it was written.
pub(super) fn text(object: &Object, name: &str) -> Option<String> {
    match get(object, name)? {
        Value::String(text) => Some(text.clone()),
        other => other.as_number().map(ToString::to_string),
    }
}

/// The puzzles of a value that was spelled as `json`. One that holds none is a bad one.
pub(super) fn puzzles(value: &Value, json: &str, alphabet: &Alphabet) -> Vec<Found> {
    let mut found = Vec::new();
    match value {
        Value::Object(object) if stored::is_game(object) => {
            return vec![named(object, stored::game(object, json))];
        }
        Value::Object(_) => search(value, "", alphabet, &mut found),
        _ if json.contains("\":") => search(value, "", alphabet, &mut found),
        _ => {
            let drafts = list::read(value, alphabet);
            return drafts.into_iter().map(Found::unnamed).collect();
        }
    }
    match value.as_object() {
        _ if !found.is_empty() => found,
        // A value under a puzzle's name was meant as one, and its fault is worth a message.
        Some(object) => match under_puzzle_names(object).find(|value| !value.is_object()) {
            Some(grid) => vec![named(object, record(object, grid, alphabet))],
            None if json.len() > 8 << 20 => vec![Found::fault(TOO_LARGE)],
            None => vec![named(
                object,
                Err("the object has no \"puzzle\" key".into()),
            )],
        },
        None => vec![Found::fault(
            "the list has objects, but none with a \"puzzle\" key: an object for each cell is not read",
        )],
    }
}

const TOO_LARGE: &str = "the object is too large to search: list its puzzles under \"puzzles\"";

pub(super) fn has_puzzle(value: &Value, alphabet: &Alphabet) -> bool {
    let mut found = Vec::new();
    search(value, "", alphabet, &mut found);
    !found.is_empty()
}

fn named(object: &Object, draft: Outcome) -> Found {
    let label = label(object);
    Found { draft, label }
}

fn label(object: &Object) -> Option<String> {
    names::LABEL.iter().find_map(|name| text(object, name))
}

/// The likeliest comes first.
fn under_puzzle_names(object: &Object) -> impl Iterator<Item = &Value> {
    names::PUZZLE.iter().filter_map(|name| get(object, name))
}

/// Adds the puzzles in `value`. A bare grid is named by the key that it is under.
fn search(value: &Value, key: &str, alphabet: &Alphabet, found: &mut Vec<Found>) {
    match value {
        _ if found.len() > MOST_ITEMS => {}
        _ if found.len() == MOST_ITEMS => found.push(Found::fault(TOO_LARGE)),
        Value::Object(object) => match as_record(value, object, alphabet) {
            Some(draft) => found.push(named(object, draft)),
            None => search_wrapping(object, alphabet, found),
        },
        _ if list::is_grid(value, alphabet) => {
            let label = (!key.is_empty()).then(|| names::shortened(key).to_owned());
            let drafts = list::read(value, alphabet).into_iter();
            found.extend(drafts.map(|draft| Found {
                draft,
                label: label.clone(),
            }));
        }
        Value::Array(items) => items
            .iter()
            .for_each(|item| search(item, key, alphabet, found)),
        _ => {}
    }
}

fn search_wrapping(object: &Object, alphabet: &Alphabet, found: &mut Vec<Found>) {
    let (first, label) = (found.len(), label(object));
    for (key, value) in object {
        let key = key.to_lowercase();
        if !names::is_for_solution(&key) {
            search(value, label.as_ref().unwrap_or(&key), alphabet, found);
        }
    }
    if found.len() > first {
        doubt_all(&rule_keys(object), &mut found[first..]);
    }
}

/// The object's own puzzle, unless it is only a wrapping.
fn as_record(value: &Value, object: &Object, alphabet: &Alphabet) -> Option<Outcome> {
    if let Err(cause) = stored::check_version(object) {
        return Some(Err(cause));
    } else if let Some(import) = links::read_json(value) {
        return Some(import.map(Draft::from));
    } else if ipuz::is_ipuz(object) {
        return Some(ipuz::read(object, alphabet));
    }
    let grid = (get(object, "start").filter(|start| start.is_object()))
        .or_else(|| under_puzzle_names(object).find(|value| list::is_grid(value, alphabet)))
        .or(get(object, "puzzle").filter(|value| !value.is_object()))?;
    Some(record(object, grid, alphabet))
}

/// The record whose cells or stored position are `grid`.
pub(super) fn record(object: &Object, grid: &Value, alphabet: &Alphabet) -> Outcome {
    let mut stated = ReadOptions::new();
    for (key, value) in object {
        stated = stated.with_json(&key.to_lowercase(), value)?;
    }
    let alphabet = alphabet.under(&stated);
    let mut draft = if grid.is_object() {
        let mut draft = Draft::from(stored::position(object, grid)?);
        draft.symbols = alphabet.symbols;
        draft.heed(&stated.source);
        draft
    } else {
        let drafts = list::read(grid, &alphabet).try_into();
        let [draft]: [_; 1] = drafts.map_err(|_| "\"puzzle\" holds several puzzles")?;
        draft?.under(stated)
    };
    draft.source.unread.extend(stored::earlier_unread(object));
    // A command's output and a saved game have many keys of their own, so there only rules are missed.
    let is_ours = object.contains_key("status") || stored::is_game(object);
    for key in other_keys(object).filter(|key| !ReadOptions::has_key(key)) {
        if unused::is_about_rules(&key) {
            draft.doubt(unused::phrase("key", &key));
        } else if !is_ours {
            draft.warn_unused(&unused::phrase("key", &key));
        }
    }
    Ok(draft)
}

/// The keys that say something, and that no record has a use for.
fn other_keys(object: &Object) -> impl Iterator<Item = String> {
    let keys = object.iter().filter(|(_, value)| !is_blank(value));
    keys.map(|(key, _)| key.to_lowercase())
        .filter(|key| !names::is_known(key))
}

/// The keys of a wrapping that seem to hold rules, which count only in a puzzle's own record.
pub(super) fn rule_keys(wrapping: &Object) -> Vec<String> {
    let keys = other_keys(wrapping).filter(|key| unused::is_about_rules(key));
    keys.take(unused::MOST).collect()
}

pub(super) fn doubt_all(keys: &[String], found: &mut [Found]) {
    for Found { draft, label } in found {
        // A key may also name the puzzles under it.
        let keys = keys.iter().filter(|&key| label.as_ref() != Some(key));
        if let Ok(draft) = draft {
            keys.for_each(|key| draft.doubt(unused::phrase("key", key)));
        }
    }
}
