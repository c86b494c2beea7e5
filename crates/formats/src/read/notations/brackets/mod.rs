//! JSON, and lists as Python, C and numpy write them.
//!
//! A list of puzzles is entered rather than held, so a collection of any length streams.

mod ipuz;
mod json;
mod list;
mod object;
mod scanner;
mod stored;

use std::io::BufRead;

use self::object::Object;
use self::scanner::{CLOSERS, OPENERS};
use super::{Found, Notation, Reading, Then};
use crate::MAX_TEXT_BYTES;
use crate::read::input::{Cursor, Input};
use crate::read::puzzle::{Alphabet, tokens};

pub(super) struct Brackets;

impl Notation for Brackets {
    fn read(&self, input: &mut Input, alphabet: &Alphabet) -> Option<Reading> {
        let text = input.peek_long(0)?;
        let start = opening(&text[..text.floor_char_boundary(MAX_TEXT_BYTES)], alphabet)?;
        let mut cursor = Cursor::new(input);
        cursor.consume(start);
        cursor.commit();
        Within::Line.read(input, alphabet)
    }
}

/// What the next value is in.
enum Within {
    /// A line on which another has ended.
    Line,
    /// A list of puzzles.
    List,
    /// The list under `puzzles`, the object before it, and that object's keys that seem to hold rules.
    Collection(Object, Vec<String>),
}

impl Notation for Within {
    fn read(&self, input: &mut Input, alphabet: &Alphabet) -> Option<Reading> {
        let cursor = &mut Cursor::new(input);
        let next = scanner::skip_gaps(cursor);
        cursor.commit();
        let reading = match (self, next) {
            (Self::Line, _) => outermost(cursor, alphabet),
            (_, None) => record(cursor, alphabet).then(Then::Close),
            (Self::Collection(_, unused), Some(next)) if !CLOSERS.contains(&next) => {
                let mut reading = record(cursor, alphabet);
                json::warn_of(unused, &mut reading.found);
                reading
            }
            (_, Some(next)) if !CLOSERS.contains(&next) => record(cursor, alphabet),
            (_, Some(_)) => {
                cursor.consume(1);
                let found = match self {
                    Self::Collection(head, told) => end_of_collection(cursor, head, told),
                    _ => Vec::new(),
                };
                Reading::new(cursor.line(), "", found).then(end_of_value(cursor))
            }
        };
        cursor.commit();
        Some(reading)
    }
}

/// Reads a value that is in no other, or enters it if it lists puzzles.
fn outermost(cursor: &mut Cursor, alphabet: &Alphabet) -> Reading {
    let text = cursor.rest();
    // In JSON Lines, a record that is cut short must not swallow the next one.
    let is_json_line = text.starts_with("{\"") && !text.trim_end().ends_with('[');
    cursor.stop = is_json_line.then_some("{\"");
    let is_short_record = is_json_line && is_whole_record(cursor.rest());
    if !is_short_record && let Some(within) = enter(cursor) {
        return Reading::default().then(Then::Open(Box::new(within)));
    }
    cursor.rewind();
    let reading = record(cursor, alphabet);
    Reading {
        is_one_line: is_json_line && cursor.line() <= reading.line + 1,
        then: end_of_value(cursor),
        ..reading
    }
}

/// Whether a line is plainly no collection, which spares reading it twice.
fn is_whole_record(line: &str) -> bool {
    line.len() < 4096 && line.trim_end().ends_with('}') && !line.contains("\"puzzles\"")
}

/// Moves into the list of puzzles that starts here, if one does.
fn enter(cursor: &mut Cursor) -> Option<Within> {
    let is_brace = cursor.rest().starts_with('{');
    if is_brace && let Some(head) = Object::before_puzzles(cursor) {
        (scanner::skip_gaps(cursor)? == '[').then(|| cursor.consume(1))?;
        check_envelope(cursor, Ok(&head));
        let unused = json::rule_keys(&head);
        return Some(Within::Collection(head, unused));
    }
    cursor.rewind();
    cursor.consume(1);
    let is_key = scanner::skip_gaps(cursor)? == '"' && is_brace;
    let is_list = !is_key && list::is_whole_puzzle(&scanner::value(cursor).ok()?);
    cursor.rewind();
    cursor.consume(1);
    is_list.then_some(Within::List)
}

/// Takes the next value, with the puzzles in it.
fn record(cursor: &mut Cursor, alphabet: &Alphabet) -> Reading {
    let line = cursor.line();
    let found = match Object::stream(cursor) {
        Some(object) => json::read(&object, alphabet),
        None => match scanner::value(cursor) {
            Ok(text) => json::read_text(&text, alphabet),
            Err(_) if cursor.input.has_failed() => Vec::new(),
            Err(cause) => vec![Found::fault(cause)],
        },
    };
    Reading::new(line, cursor.passed(), found)
}

/// Reads the keys after the puzzles. It is too late to warn of a rule there, so that is a bad record.
fn end_of_collection(cursor: &mut Cursor, head: &Object, told: &[String]) -> Vec<Found> {
    let whole = head.with_rest(cursor);
    check_envelope(cursor, whole.as_ref().map_err(Clone::clone));
    let keys = whole.map(|own| json::rule_keys(&own)).unwrap_or_default();
    let cause = |key| format!("the key {key:?} was not used: rules go in each puzzle's own record");
    let late = keys.into_iter().find(|key| !told.contains(key));
    Vec::from_iter(late.map(cause).map(Found::fault))
}

/// Stops the input if the keys around a collection's puzzles are damaged, or from a later release.
fn check_envelope(cursor: &mut Cursor, keys: Result<&Object, String>) {
    if let Err(cause) = keys.and_then(stored::check_version) {
        cursor.input.fail(cursor.line(), cause);
    }
}

/// Passes over the rest of the line, such as `, dtype=int)`, unless it opens another value.
fn end_of_value(cursor: &mut Cursor) -> Then {
    let is_mid_line = !cursor.passed().ends_with('\n');
    let rest = if is_mid_line { cursor.rest() } else { "" };
    let next = rest.trim_start_matches([' ', '\t', ',', ';']);
    let (length, then) = match next.starts_with(OPENERS) {
        true => (rest.len() - next.len(), Then::Open(Box::new(Within::Line))),
        false => (rest.len(), Then::Close),
    };
    cursor.consume(length);
    then
}

/// Where a list or an object opens, at the start of the line or after a declaration.
pub(super) fn opening(text: &str, alphabet: &Alphabet) -> Option<usize> {
    let trimmed = text.trim_start();
    if trimmed.starts_with(OPENERS) {
        return opens_list(trimmed).then_some(text.len() - trimmed.len());
    }
    let from = text.find('=').unwrap_or(0);
    let mut openers = text[from..].match_indices(OPENERS).take(8);
    let start = from + openers.find(|&(at, _)| opens_list(&text[from + at..]))?.0;
    let declaration = text[..start].trim_end();
    let is_declared =
        declaration.ends_with(['=', '(', ']', ':', '!', '&']) || declaration.ends_with("return");
    (is_declared && super::find(declaration, alphabet).is_empty()).then_some(start)
}

/// Whether the bracket at the start of `text` opens more than a remark, an index or a call.
fn opens_list(text: &str) -> bool {
    let inside = text[1..].trim();
    if text.starts_with('(') {
        return inside.starts_with('(');
    }
    let values = inside.split([']', '}']).next().unwrap_or(inside);
    let is_open = values.len() == inside.len();
    let first = values.split([',', ' ']).next().unwrap_or(values);
    let is_value =
        tokens::number(first.trim_end_matches('.')).is_some() || tokens::is_blank_word(first);
    inside.is_empty()
        || inside.starts_with(['[', '{', '(', '"', '\''])
        || scanner::comment_length(inside).is_some()
        || text.starts_with("{}")
        || (is_value && (is_open || values.split([',', ' ']).nth(3).is_some()))
}
