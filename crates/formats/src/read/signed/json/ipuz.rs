//! ipuz's Sudoku: a JSON object whose `kind` names the variants.

use serde_json::Value;

use super::Object;
use super::record::{get, text};
use crate::ReadOptions;
use crate::links::json::{self, is_blank, list};
use crate::read::puzzle::{Alphabet, Outcome, tokens};
use crate::read::text::unused;

pub(super) fn is_ipuz(object: &Object) -> bool {
    mentions(object, &["kind", "version"], &["ipuz.org"])
}

fn mentions(object: &Object, keys: &[&str], words: &[&str]) -> bool {
    let values = keys.iter().filter_map(|key| get(object, key));
    let mut texts = values.map(Value::to_string);
    texts.any(|text| words.iter().any(|word| text.contains(word)))
}

pub(super) fn read(object: &Object, alphabet: &Alphabet) -> Outcome {
    // As in `http://ipuz.org/sudoku/diagonalsudoku#1`.
    let kinds = list(get(object, "kind").unwrap_or(&Value::Null))?.iter();
    let kinds = kinds.filter_map(|kind| kind.as_str()?.split('#').next()?.rsplit('/').next());
    let kinds: Vec<&str> = kinds.collect();
    if let Some(kind) =
        (kinds.iter()).find(|&&kind| !kind.contains("doku") && kind != "latinsquare")
    {
        return Err(format!("the ipuz file holds a {kind:?}, not a Sudoku"));
    }
    let charset =
        text(object, "charset").filter(|own| !"123456789ABCDEFGHIJKLMNOP".starts_with(own));
    let stated = ReadOptions::new().with_key("symbols", &charset.unwrap_or_default());
    let alphabet = alphabet.under(&stated?);
    let mut draft = grid(object, "puzzle", &alphabet)?;

    for kind in kinds {
        if !(matches!(kind, "sudoku" | "wordoku") || draft.add_rule(kind)) {
            draft.doubt(unused::phrase("ipuz variant", kind));
        }
    }
    let has = |key: &str| get(object, key).is_some_and(|value| !is_blank(value));
    // A jigsaw has no boxes either, but nor is it a Latin square.
    if get(object, "boxes").is_some_and(|boxes| boxes == false) && !has("zones") {
        draft.add_rule("latin");
    }
    let saved = grid(object, "saved", &alphabet).ok();
    let is_resumed = saved.and_then(|saved| draft.place(&saved.cells)).is_some();
    if has("saved") && !is_resumed {
        draft.warn_unused(&unused::phrase("ipuz key", "saved"));
    }
    for key in ["zones", "cages"].into_iter().filter(|key| has(key)) {
        draft.doubt(unused::phrase("ipuz key", key));
    }
    let signs = ["\"greaterthan\"", "\"lessthan\"", "\"barred\"", "\"equal\""];
    if mentions(object, &["puzzle", "styles"], &signs) {
        draft.doubt("the signs and walls between the cells");
    }
    Ok(draft)
}

/// A cell is a number, a text, or an object that has one of those beside its style.
fn grid(object: &Object, key: &str, alphabet: &Alphabet) -> Outcome {
    let empty = text(object, "empty").unwrap_or("0".into());
    let mut symbols = Vec::new();
    for row in list(get(object, key).ok_or("the ipuz file has no grid")?)? {
        for cell in list(row)? {
            let inner = ["given", "value", "cell"]
                .iter()
                .find_map(|key| cell.get(key));
            let symbol = json::text(inner.unwrap_or(cell));
            symbols.push(if symbol == empty {
                String::new()
            } else {
                symbol
            });
        }
    }
    tokens::from_tokens(&symbols, alphabet)
}
