//! The puzzles in a JSON object.
//!
//! An object with a grid under a name such as `puzzle` is one record, and its other keys describe it.
//! Any other object is some program's wrapping, and is searched for grids and records.

use serde_json::Value;

use super::list::{self, is_object};
use super::object::{MOST_ITEMS, Object, parse};
use super::{ipuz, stored};
use crate::links::{self, Import};
use crate::read::notations::{Found, find, line, setters};
use crate::read::puzzle::{Alphabet, Draft};
use crate::read::text::{SHORTEST_RUN, names, unused};
use crate::{MAX_TEXT_BYTES, ReadOptions};

/// The size in bytes of the largest value that is searched for puzzles.
const LARGEST_WRAPPED: usize = 8 << 20;

/// How many levels of wrapping are searched.
const DEEPEST_WRAPPING: usize = 6;

/// The puzzles of any value.
pub(super) fn read_text(value: &str, alphabet: &Alphabet) -> Vec<Found> {
    match is_object(value).then(|| Object::parse(value)) {
        Some(Ok(object)) => read(&object, alphabet),
        Some(Err(cause)) => vec![Found::fault(cause)],
        None if value.starts_with('[') && value.contains("\":") => {
            let mut found = Vec::new();
            let searched = search_value(value, "", 1, alphabet, &mut found);
            let none = "the list has objects, but none with a \"puzzle\" key: \
                        an object for each cell is not read";
            let cause = searched.err().or(found.is_empty().then(|| none.into()));
            found.extend(cause.map(Found::fault));
            found
        }
        None => Vec::from_iter(drafts(value, alphabet).into_iter().map(Found::unnamed)),
    }
}

/// An object that holds no puzzle is a bad one.
pub(super) fn read(object: &Object, alphabet: &Alphabet) -> Vec<Found> {
    let mut found = Vec::new();
    if let Err(cause) = search(object, 0, alphabet, &mut found) {
        found.push(Found::fault(cause));
    } else if found.is_empty() {
        // A value under a puzzle's name was meant as one, and its fault is worth a message.
        let draft = match named(object).find(|value| !is_object(value)) {
            Some(value) => record(object, value, alphabet),
            None => Err("the object has no \"puzzle\" key".into()),
        };
        let label = label(object);
        found.push(Found { draft, label });
    }
    found
}

fn label(object: &Object) -> Option<String> {
    names::LABEL.iter().find_map(|name| object.text(name))
}

/// The values under a puzzle's names, the likeliest first.
fn named(object: &Object) -> impl Iterator<Item = &str> {
    names::PUZZLE.iter().filter_map(|name| object.get(name))
}

fn search(
    object: &Object,
    depth: usize,
    alphabet: &Alphabet,
    found: &mut Vec<Found>,
) -> Result<(), String> {
    stored::check_version(object)?;
    if let Some(import) = setters_json(object)? {
        found.push(setters::found(import, ""));
        return Ok(());
    }
    let label = label(object);
    if ipuz::is_ipuz(object) {
        let draft = ipuz::read(object, alphabet);
        found.push(Found { draft, label });
        return Ok(());
    }
    let puzzle = (object.get("start").filter(|start| is_object(start)))
        .or_else(|| named(object).find(|value| is_grid(value, alphabet)))
        .or(object.get("puzzle").filter(|value| !is_object(value)));
    if let Some(puzzle) = puzzle {
        let mut draft = record(object, puzzle, alphabet);
        if let Ok(draft) = &mut draft {
            draft.warnings.extend(unknown_keys(object));
        }
        found.push(Found { draft, label });
        return Ok(());
    }
    let first = found.len();
    for (key, value) in object.members() {
        if !names::is_for_solution(key) {
            let label = names::shortened(label.as_deref().unwrap_or(key));
            search_value(value, label, depth + 1, alphabet, found)?;
        }
    }
    if found.len() > first {
        warn_of(&rule_keys(object), &mut found[first..]);
    }
    Ok(())
}

/// The keys that say something, and that no record has a use for.
fn other_keys(object: &Object) -> impl Iterator<Item = &str> {
    let is_known = |key: &str| {
        names::PUZZLE.contains(&key)
            || names::LABEL.contains(&key)
            || names::is_for_solution(key)
            || unused::is_remark(key)
    };
    let members = object.members();
    let members = members.filter(move |(key, json)| unused::says_something(json) && !is_known(key));
    members.map(|(key, _)| key)
}

/// A command's output and a saved game have many keys of their own, so there only rules are missed.
fn unknown_keys(object: &Object) -> impl Iterator<Item = String> {
    let is_ours = object.get("status").is_some() || object.get("history").is_some();
    let keys = other_keys(object).filter(|key| !ReadOptions::has_key(key));
    let keys = keys.filter(move |key| !is_ours || unused::is_about_rules(key));
    keys.take(unused::MOST)
        .map(|key| unused::warning("key", key))
}

/// The keys of a wrapping that seem to hold rules, which count only in a puzzle's own record.
pub(super) fn rule_keys(wrapping: &Object) -> Vec<String> {
    let keys = other_keys(wrapping).filter(|key| unused::is_about_rules(key));
    keys.take(unused::MOST).map(String::from).collect()
}

pub(super) fn warn_of(keys: &[String], found: &mut [Found]) {
    for key in keys {
        // A key may also name the puzzles under it.
        for found in found
            .iter_mut()
            .filter(|own| own.label.as_ref() != Some(key))
        {
            let warnings = found.draft.iter_mut().map(|draft| &mut draft.warnings);
            warnings.for_each(|own| own.push(unused::warning("key", key)));
        }
    }
}

/// The puzzle, if this is a file from a setter's site.
fn setters_json(object: &Object) -> Result<Option<Result<Import, String>>, String> {
    let has_all = |keys: &&[&str]| keys.iter().all(|key| object.get(key).is_some());
    if !links::TELLING_KEYS.iter().any(has_all) {
        return Ok(None);
    }
    let members = object
        .members()
        .map(|(key, json)| Ok((key, parse::<Value>(json)?)));
    Ok(links::read_json(&members.collect::<Result<_, String>>()?))
}

fn search_value(
    value: &str,
    label: &str,
    depth: usize,
    alphabet: &Alphabet,
    found: &mut Vec<Found>,
) -> Result<(), String> {
    if found.len() >= MOST_ITEMS || value.len() > LARGEST_WRAPPED {
        return Err("the object is too large to search: list its puzzles under \"puzzles\"".into());
    }
    if is_grid(value, alphabet) {
        for draft in drafts(value, alphabet) {
            let label = (!label.is_empty()).then(|| label.into());
            found.push(Found { draft, label });
        }
    } else if depth < DEEPEST_WRAPPING && value.starts_with('{') {
        search(&Object::parse(value)?, depth, alphabet, found)?;
    } else if depth < DEEPEST_WRAPPING && value.starts_with('[') {
        for element in parse::<Vec<&serde_json::value::RawValue>>(value)? {
            search_value(element.get(), label, depth + 1, alphabet, found)?;
        }
    }
    Ok(())
}

/// The record whose grid or stored position is `puzzle`.
fn record(object: &Object, puzzle: &str, alphabet: &Alphabet) -> Result<Draft, String> {
    let mut stated = ReadOptions::new();
    for (key, json) in object
        .members()
        .filter(|(key, _)| ReadOptions::has_key(key))
    {
        stated = stated
            .with_json(key, &parse(json)?)
            .map_err(|error| error.0)?;
    }
    if is_object(puzzle) {
        let mut draft = Draft::from(stored::position(object, puzzle)?);
        draft.symbols = alphabet.under(&stated).symbols;
        draft.warnings = doubts(object);
        return Ok(draft);
    }
    let drafts = drafts(puzzle, &alphabet.under(&stated)).try_into();
    let [draft]: [_; 1] = drafts.map_err(|_| "\"puzzle\" holds several puzzles")?;
    let mut draft = draft?.under(stated);
    draft.warnings.extend(doubts(object));
    Ok(draft)
}

/// A rule that was missing when a link was stored is missing still.
fn doubts(object: &Object) -> Vec<String> {
    let warnings = object.get("warnings").and_then(|list| parse(list).ok());
    let mut warnings: Vec<String> = warnings.unwrap_or_default();
    warnings.retain(|own| own.starts_with(links::DOUBT) && !own.contains(char::is_control));
    warnings
}

/// The puzzles, good or bad, that a string or a list spells. There is at least one.
fn drafts(value: &str, alphabet: &Alphabet) -> Vec<Result<Draft, String>> {
    if value.starts_with(['[', '{', '(']) || value.len() > MAX_TEXT_BYTES {
        return list::read(value, alphabet);
    }
    let text = parse(value).unwrap_or_else(|_| value.trim_matches('\'').to_owned());
    vec![line::read_field(&text, alphabet)]
}

/// Whether a value is meant as one puzzle: a long run of cells, or rows of them.
fn is_grid(value: &str, alphabet: &Alphabet) -> bool {
    match value.starts_with('[') {
        _ if !(SHORTEST_RUN..=MAX_TEXT_BYTES).contains(&value.len()) => false,
        true => !value.contains('{') && list::is_grid(value, alphabet),
        false => parse::<String>(value).is_ok_and(|text| {
            text.contains(|c| alphabet.is_blank(c)) && !find(&text, alphabet).is_empty()
        }),
    }
}
