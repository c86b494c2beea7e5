//! The loosely typed JSON of the sites, where a number may be a string and anything may be null.

use pencilmark_core::{Digit, DigitSet, Size};
use serde_json::Value;

/// The start of a text that a message quotes, on one line.
pub(super) fn shortened(text: &str) -> String {
    const LONGEST: usize = 60;
    let words: Vec<&str> = text.split_whitespace().take(LONGEST).collect();
    let text = words.join(" ");
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text,
    }
}

pub(super) fn is_not(value: &Value, expected: &str) -> String {
    format!("{} is not {expected}", shortened(&value.to_string()))
}

/// Puts a key's name in front of what is wrong with its value.
pub(super) fn in_key(key: &str) -> impl Fn(String) -> String {
    move |cause| format!("the key {key:?} is wrong: {cause}")
}

/// Whether a value says nothing.
pub(crate) fn is_blank(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => true,
        Value::String(text) => text.trim().is_empty(),
        Value::Array(items) => items.is_empty(),
        Value::Object(members) => members.is_empty(),
        _ => false,
    }
}

pub(crate) fn list(value: &Value) -> Result<&[Value], String> {
    match value {
        Value::Array(items) => Ok(items),
        _ if is_blank(value) => Ok(&[]),
        _ => Err(is_not(value, "a list")),
    }
}

pub(super) fn list_of<T>(
    value: &Value,
    read: impl FnMut(&Value) -> Result<T, String>,
) -> Result<Vec<T>, String> {
    list(value)?.iter().map(read).collect()
}

/// A string, or a number as JavaScript writes it, for which 4.0 is 4.
pub(crate) fn text(value: &Value) -> String {
    match value {
        Value::String(text) => text.trim().to_owned(),
        Value::Number(number) => number.as_f64().unwrap_or_default().to_string(),
        _ => String::new(),
    }
}

pub(crate) fn number(value: &Value) -> Result<u32, String> {
    let number = text(value).parse();
    number.map_err(|_| is_not(value, "a whole number"))
}

pub(super) fn digit(value: &Value, size: Size) -> Result<Digit, String> {
    let digit = number(value).ok().and_then(|own| size.digit_worth(own));
    digit.ok_or_else(|| is_not(value, &format!("a digit of a {size} grid")))
}

pub(super) fn digits(value: &Value, size: Size) -> Result<DigitSet, String> {
    list(value)?.iter().map(|own| digit(own, size)).collect()
}

/// The size of a grid of so many rows and columns.
pub(super) fn square(rows: usize, columns: usize) -> Result<Size, String> {
    if rows != columns {
        return Err(format!(
            "the grid is {rows}x{columns}, and only square ones are read"
        ));
    }
    Size::new(rows).map_err(|error| error.to_string())
}
