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
use crate::read::text::{names, typed, unused};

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
        None if json.contains("\"sum\"") || json.contains("\"result\"") => vec![Found::fault(
            "the list has cages, but no puzzle: give them under \"cages\", beside a \"puzzle\" key",
        )],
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
            Some(own) => found.extend(own),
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

/// The further puzzles in the record of the `first`, which is under `grid`.
fn others(object: &Object, grid: &Value, first: &Draft, alphabet: &Alphabet) -> Vec<Found> {
    let mut found = Vec::new();
    for (key, value) in object.iter().filter(|_| !is_ours(object)) {
        let key = key.to_lowercase();
        if std::ptr::eq(value, grid) || names::is_for_solution(&key) || ReadOptions::has_key(&key) {
            continue;
        }
        if let Some(inner) = value.as_object() {
            found.extend(as_record(value, inner, alphabet).into_iter().flatten());
        } else if list::is_grid(value, alphabet) && is_another(value, first, alphabet) {
            let (draft, label) = (record(object, value, alphabet), Some(key));
            found.push(Found { draft, label });
        }
    }
    found.retain(|own| own.draft.as_ref().is_ok_and(|own| own.is_other_than(first)));
    found
}

fn is_another(grid: &Value, first: &Draft, alphabet: &Alphabet) -> bool {
    matches!(&list::read(grid, alphabet)[..], [Ok(own)] if own.is_other_than(first))
}

/// A command's output and a saved game have many keys of their own, and only one puzzle.
fn is_ours(object: &Object) -> bool {
    let has_status = get(object, "status").is_some_and(Value::is_string);
    has_status || stored::is_game(object)
}

/// The object's own puzzles, unless it is only a wrapping.
fn as_record(value: &Value, object: &Object, alphabet: &Alphabet) -> Option<Vec<Found>> {
    let alone = |draft| Some(vec![named(object, draft)]);
    if let Err(cause) = stored::check_version(object) {
        return alone(Err(cause));
    } else if let Some(import) = links::read_json(value) {
        return alone(import.map(Draft::from));
    } else if ipuz::is_ipuz(object) {
        return alone(ipuz::read(object, alphabet));
    }
    let grid = (get(object, "start").filter(|start| start.is_object()))
        .or_else(|| under_puzzle_names(object).find(|value| list::is_grid(value, alphabet)))
        .or(get(object, "puzzle").filter(|value| !value.is_object()))?;
    let first = record(object, grid, alphabet);
    let mut found = first
        .as_ref()
        .map_or(Vec::new(), |first| others(object, grid, first, alphabet));
    found.insert(0, named(object, first));
    Some(found)
}

/// The record whose cells or stored position are `grid`.
pub(super) fn record(object: &Object, grid: &Value, alphabet: &Alphabet) -> Outcome {
    let (mut stated, mut words) = (ReadOptions::new(), None);
    for (key, value) in object {
        match (key.to_lowercase().as_str(), value.as_str()) {
            ("rules", Some(text)) if unused::is_prose(text) => words = Some(text),
            (key, _) => stated = stated.with_json(key, value)?,
        }
    }
    let alphabet = alphabet.under(&stated);
    let mut draft = if grid.is_object() {
        let mut draft = Draft::from(stored::position(object, grid)?);
        draft.symbols = alphabet.symbols.clone();
        draft.heed(&stated.source);
        draft
    } else {
        let drafts = list::read(grid, &alphabet).try_into();
        let [draft]: [_; 1] = drafts.map_err(|_| "\"puzzle\" holds several puzzles")?;
        draft?.under(stated)
    };
    draft.source.unread.extend(stored::earlier_unread(object));
    draft.warnings.extend(stored::left_out(object));
    if let Some(words) = words.filter(|_| !grid.as_str().is_some_and(links::is_in)) {
        draft.doubt_words(words);
    }
    let is_ours = is_ours(object);
    for (key, value) in other_keys(object).filter(|(key, _)| !ReadOptions::has_key(key)) {
        let is_grid = || list::is_grid(value, &alphabet);
        if std::ptr::eq(value, grid) {
            continue;
        } else if unused::is_about_rules(&key) || (!is_ours && lists_cells(value) && !is_grid()) {
            draft.doubt(unused::phrase("key", &key));
        } else if !(is_ours || (is_grid() && is_another(value, &draft, &alphabet))) {
            draft.warn_unused(&unused::phrase("key", &key));
        }
    }
    draft.keep_solution(|| {
        // Our own answer confirms nothing.
        let solution = get(object, "solution").filter(|_| !is_ours)?;
        list::read(solution, &alphabet).pop()
    });
    Ok(draft)
}

/// Whether a value has lists in lists, or the names of cells, as the clues of most programs do.
fn lists_cells(value: &Value) -> bool {
    let is_nested = |item: &Value| match item {
        Value::Object(members) => members.values().any(Value::is_array),
        other => other.is_array(),
    };
    let items = value.as_array();
    items.is_some_and(|items| items.iter().any(is_nested)) || typed::has_cells(&value.to_string())
}

/// The keys that say something, and that no record has a use for.
fn other_keys(object: &Object) -> impl Iterator<Item = (String, &Value)> {
    let keys = object.iter().filter(|(_, value)| !is_blank(value));
    keys.map(|(key, value)| (key.to_lowercase(), value))
        .filter(|(key, _)| !names::is_known(key))
}

/// The keys of a wrapping that seem to hold rules, which count only in a puzzle's own record.
pub(super) fn rule_keys(wrapping: &Object) -> Vec<String> {
    let keys = other_keys(wrapping).map(|(key, _)| key);
    let keys = keys.filter(|key| unused::is_about_rules(key));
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
