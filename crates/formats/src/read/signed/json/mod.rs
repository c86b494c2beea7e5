//! JSON, and a program's list, of which JSON's is one spelling.
//!
//! A value is parsed whole and then searched for puzzles. Only a list of puzzles, bare or under the key
//! `puzzles`, is entered and taken a value at a time, so that a collection of any length streams.

mod ipuz;
mod record;
mod stored;
mod syntax;

use serde_json::{Map, Value};

use self::syntax::{CLOSERS, Flaw, Rest};
use crate::read::bare::grid::Row;
use crate::read::bare::list::{self, OPENERS};
use crate::read::input::Input;
use crate::read::puzzle::Alphabet;
use crate::read::reading::{Container, Found, Reading, Then};
use crate::{GAME_FORMAT, MAX_TEXT_BYTES};

/// More bytes than 25 quoted cells and a remark take.
const LONGEST_ROW: usize = 500;

type Object = Map<String, Value>;

/// What is taken off the input in one step.
enum Part {
    Value(Value),
    /// Either end of a list of puzzles, with the keys so far if it is a collection's.
    Bracket(Option<Object>),
}

pub(crate) fn take(input: &mut Input, alphabet: &Alphabet) -> Option<Reading> {
    let text = input.peek_long(0)?;
    let could_be_row = text.len() < LONGEST_ROW && text.contains(OPENERS) && !text.contains("{\"");
    // A program may print each row of a grid as a list of its own.
    if could_be_row && Row::at(input, 0, alphabet).is_some() {
        return None;
    }
    take_any(input, alphabet)
}

/// Also takes a list that is as short as a row, such as a whole 4×4 grid.
pub(crate) fn take_any(input: &mut Input, alphabet: &Alphabet) -> Option<Reading> {
    let text = input.peek_long(0)?.trim_end();
    let start = list::opening(&text[..text.floor_char_boundary(MAX_TEXT_BYTES)], alphabet)?;
    let is_object = text[start..].starts_with("{\"");
    let is_json_line = is_object && !text.ends_with('[');
    let is_closed = is_object && text.ends_with('}');
    // Alone, the start of a saved game would pass for the whole of it, with no move made.
    let is_torn = text[..start].trim_end().ends_with("\"start\":");
    input.consume(start);
    let (line, text, mut part) = step(input, is_json_line, &|rest| outermost(rest, alphabet));
    if is_torn {
        part = Err("the saved game is damaged: its beginning is lost".into());
    }
    let is_one_line = is_json_line && input.number == line;
    let found = match part {
        Ok(Part::Bracket(envelope)) => return Some(List::enter(envelope, input)),
        Ok(Part::Value(value)) => {
            pass_rest_of_line(input);
            record::puzzles(&value, &text, alphabet)
        }
        Err(cause) => {
            input.skip(1);
            let goes_on = |line: &str| line.starts_with([' ', '\t', '"', '}', ']']);
            while !is_closed && input.peek(0).is_some_and(goes_on) {
                input.skip(1);
            }
            Vec::from_iter((!input.has_failed()).then(|| Found::fault(cause)))
        }
    };
    Some(Reading {
        is_one_line,
        ..Reading::new(line, &text, found)
    })
}

/// A value that is in no other, or only its opening if it lists puzzles.
fn outermost(rest: &mut Rest<'_>, alphabet: &Alphabet) -> Result<Part, Flaw> {
    let (whole, is_object) = (rest.clone(), rest.is_at_object()?);
    rest.take(&OPENERS)?;
    if is_object {
        let mut keys = Object::new();
        return Ok(match rest.members(&mut keys)? {
            true => Part::Bracket(Some(keys)),
            false => Part::Value(keys.into()),
        });
    }
    let lists_puzzles = match rest.clone().value(1) {
        Err(Flaw::CutShort) => return Err(Flaw::CutShort),
        Ok(first @ Value::Object(_)) => record::has_puzzle(&first, alphabet),
        first => first.is_ok_and(|first| list::is_whole_puzzle(&first)),
    };
    if lists_puzzles {
        return Ok(Part::Bracket(None));
    }
    *rest = whole;
    rest.value(0).map(Part::Value)
}

/// A list of puzzles that the input is in.
pub(crate) struct List {
    /// The keys before it, if it is a collection's.
    envelope: Option<Object>,
    /// Those of them that seem to hold rules.
    rule_keys: Vec<String>,
}

impl List {
    fn enter(envelope: Option<Object>, input: &mut Input) -> Reading {
        let rule_keys = open_envelope(envelope.as_ref(), input);
        let list = Self {
            envelope,
            rule_keys,
        };
        Reading::default().then(Then::Enter(Container::List(list)))
    }

    pub(crate) fn next(&self, input: &mut Input, alphabet: &Alphabet) -> Reading {
        let (line, text, part) = step(input, false, &|rest| self.part(rest));
        let mut found = Vec::new();
        match part {
            Ok(Part::Value(value)) => {
                found = record::puzzles(&value, &text, alphabet);
                record::doubt_all(&self.rule_keys, &mut found);
                return Reading::new(line, &text, found);
            }
            // It is too late to note a rule that comes after the puzzles, so that is a bad record.
            Ok(Part::Bracket(envelope)) => {
                let mut keys = open_envelope(envelope.as_ref(), input).into_iter();
                if let Some(key) = keys.find(|key| !self.rule_keys.contains(key)) {
                    let advice = "rules go in each puzzle's own record";
                    found.push(Found::fault(format!(
                        "the key {key:?} was not used: {advice}"
                    )));
                }
                pass_rest_of_line(input);
            }
            // Past any damage, there is no telling where a value starts.
            Err(cause) => input.fail(cause),
        }
        Reading::new(line, "", found).then(Then::Leave)
    }

    fn part(&self, rest: &mut Rest<'_>) -> Result<Part, Flaw> {
        if !rest.take(&CLOSERS)? {
            return rest.value(1).map(Part::Value);
        }
        let mut envelope = self.envelope.clone();
        if let Some(keys) = &mut envelope {
            rest.members(keys)?;
        }
        Ok(Part::Bracket(envelope))
    }
}

/// The keys around a collection that seem to hold rules. If a later release wrote it, the input stops.
fn open_envelope(envelope: Option<&Object>, input: &mut Input) -> Vec<String> {
    if let Some(Err(cause)) = envelope.map(stored::check_version) {
        input.fail(cause);
    }
    envelope.map(record::rule_keys).unwrap_or_default()
}

/// Takes the next part, reading on until it is whole. Its line, or that of its flaw, and its text come with it.
fn step(
    input: &mut Input,
    is_json_line: bool,
    parse: &dyn Fn(&mut Rest<'_>) -> Result<Part, Flaw>,
) -> (usize, String, Result<Part, String>) {
    let (text, part) = loop {
        input.consume(Rest::gap_before(input.rest()));
        let first_line = input.peek_long(0).map_or(0, str::len);
        // In JSON Lines, a record that is cut short must not swallow the next one.
        let is_fenced = is_json_line && input.rest()[first_line..].starts_with("{\"");
        let all = if is_fenced {
            &input.rest()[..first_line]
        } else {
            input.rest()
        };
        let mut rest = Rest::new(all);
        let part = parse(&mut rest);
        if !matches!(part, Err(Flaw::CutShort)) {
            break (all[..all.len() - rest.text.len()].to_owned(), part);
        } else if is_fenced {
            break (all.trim_end().to_owned(), part);
        } else if !input.read_more() {
            break (input.rest().trim_end().to_owned(), part);
        }
    };
    let first = input.number;
    input.consume(text.len());
    let (line, cause) = match part {
        Ok(part) => return (first, text, Ok(part)),
        Err(Flaw::CutShort) => (first, "it is cut short".into()),
        Err(Flaw::Damaged(cause)) => (input.number, cause),
    };
    let what = match text.trim_start_matches(['[', ' ']).starts_with('{') {
        _ if text.contains(GAME_FORMAT) => "saved game",
        true => "JSON",
        false => "list",
    };
    (line, text, Err(format!("the {what} is damaged: {cause}")))
}

/// Passes over what follows a value, such as `, dtype=int)`, unless that opens another.
fn pass_rest_of_line(input: &mut Input) {
    let rest = input.peek_long(0).unwrap_or_default();
    let next = rest.trim_start_matches([' ', '\t', ',', ';']);
    let length = rest.len()
        - if next.starts_with(OPENERS) {
            next.len()
        } else {
            0
        };
    input.consume(length);
}
