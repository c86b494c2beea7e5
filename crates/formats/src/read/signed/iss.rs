//! The text of Interactive Sudoku Solver.
//!
//! ISS pays no heed to lines, but a list has a puzzle on each. The start of the input tells which this is.

use super::Word;
use crate::links::iss;
use crate::read::input::Input;
use crate::read::puzzle::{Alphabet, Draft, Outcome};
use crate::read::reading::{Container, Reading, Then};

/// The most lines of one puzzle.
const MOST_LINES: usize = 10_000;
/// The fewest givens of a classic puzzle.
const FEWEST_GIVENS: usize = 17;

/// After other words, only a rule with arguments counts.
pub(crate) fn read(word: &mut Word<'_>, _: &Alphabet) -> Option<Outcome> {
    let is_first = || word.line[..word.start].trim_end().is_empty();
    if !(iss::is_start(&word.line[word.start..]) && (word.text().contains('~') || is_first())) {
        return None;
    }
    let is_field = !word.line.contains('\n');
    let text = word.extend_to(if is_field {
        &['\t', ',', ';', '"', '#']
    } else {
        &[]
    });
    Some(iss::read(text).map(Draft::from))
}

pub(crate) fn take(input: &mut Input, alphabet: &Alphabet) -> Option<Reading> {
    iss::is_start(input.peek(0)?.trim_start()).then_some(())?;
    let (line, count) = (input.number, lines_of_one(input));
    if count == 1 {
        return Some(next(input, alphabet)?.then(Then::Enter(Container::IssList)));
    }
    let mut text = String::new();
    for _ in 0..count {
        text.extend([input.peek(0)?, "\n"]);
        input.skip(1);
    }
    let draft = match count < MOST_LINES {
        true => iss::read(&text).map(Draft::from),
        false => Err(format!("ISS's text has {MOST_LINES} lines or more")),
    };
    Some(Reading::of_one(line, &text, draft))
}

/// Takes a line of a list.
pub(crate) fn next(input: &mut Input, alphabet: &Alphabet) -> Option<Reading> {
    iss::is_start(input.peek(0)?.trim_start()).then_some(())?;
    super::take_code(super::CODES, input, alphabet)
}

/// How many lines the next puzzle takes. It takes one if it has several rules, or if two lines look
/// whole or give a size.
fn lines_of_one(input: &mut Input) -> usize {
    let (mut lines, mut whole, mut shapes) = (1, 0, 0);
    for at in 0..MOST_LINES {
        let line = match input.peek(at).map(str::trim) {
            Some(line) if line.is_empty() || line.starts_with('#') => continue,
            Some(line) if iss::is_start(line) || line.starts_with('~') => line,
            _ => break,
        };
        let has_several = line[1..].contains('.');
        let has_givens = line.starts_with(".~") && line.matches('~').count() >= FEWEST_GIVENS;
        whole += usize::from(has_several || has_givens);
        shapes += usize::from(line.starts_with(".Shape~"));
        if whole.max(shapes) > 1 || (has_several && at == 0) {
            return 1;
        }
        lines = at + 1;
    }
    lines
}
