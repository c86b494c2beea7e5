//! ipuz's Sudoku: a JSON object whose `kind` names the variants.

use pencilmark_core::Clue;
use serde_json::Value;

use super::object::{Object, parse};
use crate::read::puzzle::{Alphabet, Content, Draft, tokens};
use crate::read::text::unused;
use crate::{MAX_TEXT_BYTES, ReadOptions};

pub(super) fn is_ipuz(object: &Object) -> bool {
    let names_it = |key| object.get(key).is_some_and(|own| own.contains("ipuz.org"));
    names_it("kind") || names_it("version")
}

pub(super) fn read(object: &Object, alphabet: &Alphabet) -> Result<Draft, String> {
    let kinds: Vec<String> = parse(object.get("kind").unwrap_or("[]"))?;
    let kinds = kinds.iter().filter_map(|kind| kind.split('#').next());
    let kinds: Vec<&str> = kinds.filter_map(|kind| kind.rsplit('/').next()).collect();
    let mut other = kinds
        .iter()
        .filter(|kind| !kind.contains("doku") && **kind != "latinsquare");
    if let Some(kind) = other.next() {
        return Err(format!("the ipuz file holds a {kind:?}, not a Sudoku"));
    }
    let charset = object.text("charset");
    let charset = charset.filter(|own| !"123456789ABCDEFGHIJKLMNOP".starts_with(own));
    let stated = ReadOptions::new().with_key("symbols", &charset.unwrap_or_default());
    let alphabet = alphabet.under(&stated.map_err(|error| error.0)?);
    let mut draft = grid(object, "puzzle", &alphabet)?;

    for kind in kinds.iter().take(unused::MOST) {
        match kind.parse().ok().filter(Clue::is_variant) {
            Some(variant) => draft.keys.rules.push(variant),
            None if matches!(*kind, "sudoku" | "wordoku") => {}
            None => draft.warnings.push(unused::warning("ipuz variant", kind)),
        }
    }
    // A jigsaw has no boxes either, but nor is it a Latin square.
    let has = |key: &str| object.get(key).is_some_and(unused::says_something);
    if object.get("boxes") == Some("false") && !has("zones") {
        draft.keys.rules.push(Clue::latin());
    }
    for key in ["zones", "cages"].into_iter().filter(|key| has(key)) {
        draft.warnings.push(unused::warning("ipuz key", key));
    }
    let signs = ["\"greaterthan\"", "\"lessthan\"", "\"barred\"", "\"equal\""];
    let is_drawn = |key| {
        object
            .get(key)
            .is_some_and(|own| signs.iter().any(|sign| own.contains(sign)))
    };
    if is_drawn("puzzle") || is_drawn("styles") {
        (draft.warnings).push("the signs and walls between the cells were not used".into());
    }
    match has("saved").then(|| grid(object, "saved", &alphabet)) {
        Some(Ok(saved)) if saved.size == draft.size => {
            for (own, saved) in draft.cells.iter_mut().zip(saved.cells) {
                if let (Content::Blank, Content::Given(digit)) = (*own, saved) {
                    *own = Content::Placed(digit);
                }
            }
        }
        Some(_) => draft.warnings.push(unused::warning("ipuz key", "saved")),
        None => {}
    }
    Ok(draft)
}

/// A cell is a number, a text, or an object that has one of those beside its style.
fn grid(object: &Object, key: &str, alphabet: &Alphabet) -> Result<Draft, String> {
    let rows = object.get(key).filter(|rows| rows.len() <= MAX_TEXT_BYTES);
    let rows: Vec<Vec<Value>> = parse(rows.ok_or("the ipuz file has no grid")?)?;
    let empty = object.text("empty").unwrap_or("0".into());
    let symbol = |cell: &Value| {
        let inner = ["given", "value", "cell"]
            .iter()
            .find_map(|key| cell.get(key));
        let text = match inner.unwrap_or(cell) {
            Value::String(text) => text.clone(),
            Value::Number(number) => number.to_string(),
            _ => String::new(),
        };
        if text == empty { String::new() } else { text }
    };
    let symbols: Vec<String> = rows.iter().flatten().map(symbol).collect();
    tokens::from_tokens(
        &Vec::from_iter(symbols.iter().map(String::as_str)),
        alphabet,
    )
}
