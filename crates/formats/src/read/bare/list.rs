//! A grid as a list in a program: nested or flat, of numbers or of strings.

use serde_json::Value;

use super::line;
use crate::links::json;
use crate::read::notation;
use crate::read::puzzle::{Alphabet, Outcome, cells, tokens};
use crate::read::text::{SHORTEST_RUN, WIDEST_ROW};
use crate::{MAX_TEXT_BYTES, ReadOptions};

pub(crate) const OPENERS: [char; 3] = ['[', '{', '('];

/// Where a list or an object opens, at the start of the line or after a declaration.
pub(crate) fn opening(line: &str, alphabet: &Alphabet) -> Option<usize> {
    let trimmed = line.trim_start_matches([' ', '\t', '>']);
    if trimmed.starts_with(OPENERS) {
        return opens_list(trimmed).then_some(line.len() - trimmed.len());
    }
    let from = line.find('=').unwrap_or(0);
    let mut openers = line[from..].match_indices(OPENERS).take(8);
    let start = from + openers.find(|&(at, _)| opens_list(&line[from + at..]))?.0;
    let declaration = line[..start].trim_end();
    let is_declared =
        declaration.ends_with(['=', '(', ']', ':', '!', '&']) || declaration.ends_with("return");
    (is_declared && notation::find(declaration, alphabet).is_empty()).then_some(start)
}

/// Whether the bracket at the start of `text` opens more than a remark, an index or a call.
fn opens_list(text: &str) -> bool {
    let inside = text[1..].trim();
    if text.starts_with('(') {
        return inside.starts_with('(');
    }
    let values = inside.split([']', '}']).next().unwrap_or(inside);
    let first = values.split([',', ' ']).next().unwrap_or(values);
    let is_cell =
        tokens::number(first.trim_end_matches('.')).is_some() || tokens::is_blank_word(first);
    let is_long = values.len() == inside.len() || values.split([',', ' ']).nth(3).is_some();
    inside.is_empty()
        || inside.starts_with(['[', '{', '(', '"', '\'', '#'])
        || ["/*", "//"].iter().any(|mark| inside.starts_with(mark))
        || text.starts_with("{}")
        || (is_cell && is_long)
}

/// Whether the first element of a list is a puzzle, rather than a row or a cell of one.
pub(crate) fn is_whole_puzzle(element: &Value) -> bool {
    match element {
        Value::Array(items) => {
            let is_row = |item: &Value| item.is_array() || is_text(item);
            items.len() > WIDEST_ROW || items.first().is_some_and(is_row)
        }
        Value::String(text) => text.chars().count() > WIDEST_ROW,
        _ => false,
    }
}

/// Whether a value is meant as one puzzle: a long run of cells, or a list that is one or has about 81.
pub(crate) fn is_grid(value: &Value, alphabet: &Alphabet) -> bool {
    if let Value::String(text) = value {
        return (SHORTEST_RUN..=MAX_TEXT_BYTES).contains(&text.len())
            && text.contains(|c| alphabet.is_blank(c))
            && !notation::find(text, alphabet).is_empty();
    }
    let values = flattened(value);
    let is_nearly_classic =
        (72..=90).contains(&values.len()) && !values.iter().any(|own| is_text(own));
    (4..=WIDEST_ROW * WIDEST_ROW).contains(&values.len())
        && !values.iter().any(|own| own.is_array() || own.is_object())
        && (is_nearly_classic || matches!(read(value, alphabet)[..], [Ok(_)]))
}

/// The puzzles, good or bad, that a string or a list spells. There is at least one.
pub(crate) fn read(value: &Value, alphabet: &Alphabet) -> Vec<Outcome> {
    let field = |value: &Value| match value.as_str() {
        Some(text) if text.len() > MAX_TEXT_BYTES => {
            Err("the text is far longer than any grid".into())
        }
        Some(text) => notation::field(text, ReadOptions::new(), alphabet),
        None => line::read_alone(&value.to_string(), alphabet),
    };
    let Value::Array(items) = value else {
        return vec![field(value)];
    };
    let values = flattened(value);
    if values.is_empty() || !values.iter().all(|own| is_text(own)) {
        return vec![of_cells(items, &values, alphabet)];
    }
    let rows = Vec::from_iter(values.iter().filter_map(|own| own.as_str()));
    let rows = Vec::from_iter(rows.iter().map(|row| row.replace('|', "")));
    let widths = Vec::from_iter(rows.iter().map(|row| row.chars().count()));
    if widths.iter().all(|&own| own == rows.len()) || widths.iter().any(|&own| own < SHORTEST_RUN) {
        return vec![
            require_square(&widths).and_then(|()| cells::from_run(&rows.concat(), alphabet)),
        ];
    }
    values.into_iter().map(field).collect()
}

fn of_cells(items: &[Value], values: &[&Value], alphabet: &Alphabet) -> Outcome {
    if values.iter().any(|own| own.is_array() || own.is_object()) {
        return Err("the lists nest deeper than rows of cells".into());
    }
    require_square(&Vec::from_iter(
        items.iter().filter_map(Value::as_array).map(Vec::len),
    ))?;
    let token = |value: &&Value| match value {
        Value::Null | Value::Bool(_) => value.to_string(),
        _ => json::text(value),
    };
    tokens::from_values(&Vec::from_iter(values.iter().map(token)), alphabet)
}

/// The values of a list, and of the lists right inside it.
fn flattened(list: &Value) -> Vec<&Value> {
    let items = list.as_array().into_iter().flatten();
    let rows = items.map(|item| {
        item.as_array()
            .map_or(std::slice::from_ref(item), Vec::as_slice)
    });
    rows.flatten().collect()
}

/// Whether a value is a string of several cells.
fn is_text(value: &Value) -> bool {
    value
        .as_str()
        .is_some_and(|text| text.chars().count() >= 4 && tokens::number(text).is_none())
}

fn require_square(widths: &[usize]) -> Result<(), String> {
    let rows = widths.len();
    match widths.iter().position(|&width| width != rows) {
        None => Ok(()),
        Some(_) if widths.iter().all(|&own| own == widths[0]) => {
            Err(cells::oblong(rows, widths[0]))
        }
        Some(at) => Err(cells::uneven_row(at, widths[at], rows)),
    }
}
