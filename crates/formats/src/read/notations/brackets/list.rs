//! A grid as a list in a program: nested or flat, of numbers or of strings.

use std::iter;

use super::scanner::{OPENERS, QUOTES, quoted_length};
use crate::MAX_TEXT_BYTES;
use crate::read::notations::line;
use crate::read::puzzle::{Alphabet, Draft, cells, tokens};
use crate::read::text::{SHORTEST_RUN, WIDEST_ROW};

const BRACKETS: [char; 6] = ['[', ']', '{', '}', '(', ')'];

/// Whether `text` is a JSON object, and not a list in C's braces.
pub(super) fn is_object(text: &str) -> bool {
    let inside = text.strip_prefix('{').map(str::trim_start);
    inside.is_some_and(|inside| {
        let key = quoted_length(inside).filter(|_| inside.starts_with(QUOTES));
        inside == "}" || key.is_some_and(|end| inside[end..].trim_start().starts_with(':'))
    })
}

/// Whether the first element of a list is a puzzle, rather than a row or a cell of one.
pub(super) fn is_whole_puzzle(element: &str) -> bool {
    let Some(inside) = element.strip_prefix(OPENERS) else {
        return element.starts_with(QUOTES) && unquote(element).chars().count() > WIDEST_ROW;
    };
    if element.contains("\":") && is_cell_objects(inside) {
        return false;
    }
    is_object(element)
        || inside.contains(OPENERS)
        || values(inside).nth(WIDEST_ROW).is_some()
        || values(inside).next().is_some_and(is_text)
}

/// Whether these are objects with no room for a grid, such as `{"value": 5}` for each cell.
fn is_cell_objects(text: &str) -> bool {
    let is_short = |word: &str| word.len() < SHORTEST_RUN && word != "puzzle";
    let has_no_grid = values(text)
        .take(MAX_TEXT_BYTES)
        .all(|value| is_short(unquote(value)));
    has_no_grid && !text.contains("[[") && text.split('}').all(|own| own.matches(',').count() < 14)
}

/// Whether a list is one puzzle, or has about the cells of a classic one.
pub(super) fn is_grid(text: &str, alphabet: &Alphabet) -> bool {
    let is_nearly_classic = tokens(text).take_while(|&token| token == "[").count() <= 2
        && (72..=90).contains(&values(text).count())
        && !values(text).any(is_text);
    is_nearly_classic || matches!(read(text, alphabet)[..], [Ok(_)])
}

/// The brackets and values of a list. Strings keep their quotes.
fn tokens(mut text: &str) -> impl Iterator<Item = &str> + Clone {
    let is_gap = |c: char| c.is_whitespace() || c == ',' || c == ';';
    iter::from_fn(move || {
        text = text.trim_start_matches(is_gap);
        let length = match text.chars().next()? {
            '"' | '\'' => quoted_length(text),
            c if BRACKETS.contains(&c) => Some(1),
            _ => text.find(|c| is_gap(c) || BRACKETS.contains(&c)),
        };
        let (token, rest) = text.split_at(length.unwrap_or(text.len()));
        text = rest;
        Some(token)
    })
}

/// The values of a list at every depth.
fn values(text: &str) -> impl Iterator<Item = &str> + Clone {
    tokens(text).filter(|token| !token.starts_with(BRACKETS))
}

/// Whether a value is a string of several cells.
fn is_text(value: &str) -> bool {
    value.starts_with(QUOTES) && unquote(value).chars().count() >= 4
}

/// numpy prints a float as `7.`.
fn unquote(value: &str) -> &str {
    let whole = value
        .strip_suffix('.')
        .filter(|whole| tokens::number(whole).is_some());
    whole.unwrap_or(value.trim_matches(QUOTES))
}

/// The puzzle that a list spells, or those that its strings do.
pub(super) fn read(text: &str, alphabet: &Alphabet) -> Vec<Result<Draft, String>> {
    if text.len() > MAX_TEXT_BYTES {
        return vec![Err("the list is far longer than any grid".into())];
    }
    let all: Vec<&str> = values(text).collect();
    let are_strings = !all.is_empty() && all.iter().all(|value| is_text(value));
    let all: Vec<&str> = all.into_iter().map(unquote).collect();
    if !are_strings {
        let draft = rows_are_even(text).and_then(|()| tokens::from_values(&all, alphabet));
        return vec![draft];
    }
    let width = |value: &&str| value.chars().filter(|&c| c != '|').count();
    let are_rows = all.iter().all(|value| width(value) == all.len())
        || all.iter().any(|value| width(value) < SHORTEST_RUN);
    if are_rows {
        let rows = evenness(&all.iter().map(width).collect::<Vec<_>>());
        return vec![rows.and_then(|()| cells::from_run(&all.concat().replace('|', ""), alphabet))];
    }
    all.iter()
        .map(|value| line::read_field(value, alphabet))
        .collect()
}

fn rows_are_even(text: &str) -> Result<(), String> {
    let mut widths = Vec::new();
    let mut depth = 0_usize;
    for token in tokens(text) {
        match token {
            "[" | "{" | "(" if depth == 2 => {
                return Err("the lists nest deeper than rows of cells".into());
            }
            "[" | "{" | "(" => {
                depth += 1;
                widths.extend((depth == 2).then_some(0));
            }
            "]" | "}" | ")" => depth = depth.saturating_sub(1),
            _ => widths.last_mut().into_iter().for_each(|width| *width += 1),
        }
    }
    evenness(&widths)
}

fn evenness(widths: &[usize]) -> Result<(), String> {
    let rows = widths.len();
    let Some(at) = widths.iter().position(|&width| width != rows) else {
        return Ok(());
    };
    let width = widths[at];
    Err(match widths.iter().all(|&own| own == width) {
        true => format!("the grid has {rows} rows, but a row has {width} cells"),
        false => format!(
            "row {} has {width} cells, but the grid has {rows} rows",
            at + 1
        ),
    })
}
