//! The notations that have a signature. Each is known by it and parsed exactly, and none is tried before another.
//!
//! A document is known by how it starts. A code is known by a word anywhere in a line, and a line may
//! have several.

mod foreign;
pub(super) mod hodoku;
pub(super) mod iss;
mod jigsaw;
pub(super) mod json;
pub(super) mod keyed;
pub(super) mod killer;
pub(super) mod link;
pub(super) mod puzzlink;
mod sudokuwiki;
pub(super) mod tatham;
pub(super) mod xml;

use super::input::Input;
use super::puzzle::{Alphabet, Outcome};
use super::reading::{Found, Reading, Take};
use super::text::names;
use super::text::words::{LONGEST_ID, is_run, words};
use crate::links::EDGES;

const DOCUMENTS: &[Take] = &[
    json::take,
    xml::take,
    iss::take,
    link::take_shorthand,
    puzzlink::take,
    tatham::take,
];
const CODES: &[Code] = &[
    foreign::read,
    puzzlink::read,
    hodoku::read,
    iss::read,
    jigsaw::read,
    killer::read,
    link::read,
    tatham::read,
    keyed::read,
];

/// Reads the puzzle that starts with a word, if the word has the code's signature.
pub(super) type Code = fn(&mut Word<'_>, &Alphabet) -> Option<Outcome>;

/// A word in its line. A code that goes on past it moves its end.
pub(super) struct Word<'a> {
    line: &'a str,
    start: usize,
    end: usize,
}

impl<'a> Word<'a> {
    fn text(&self) -> &'a str {
        &self.line[self.start..self.end]
    }

    fn after(&self) -> &'a str {
        &self.line[self.end..]
    }

    /// Makes it run up to the first of `ends`.
    fn extend_to(&mut self, ends: &[char]) -> &'a str {
        self.end += self.after().find(ends).unwrap_or(self.after().len());
        self.text()
    }
}

/// Whether `text` has a link to a puzzle, or another code that names its notation, even a faulty one.
pub fn has_signature(text: &str) -> bool {
    !find(text, &Alphabet::default()).is_empty() || link::refusal(text).is_some()
}

pub(super) fn take(input: &mut Input, alphabet: &Alphabet) -> Option<Reading> {
    let document = DOCUMENTS.iter().find_map(|take| take(input, alphabet));
    document.or_else(|| take_code(CODES, input, alphabet))
}

pub(super) fn take_code(codes: &[Code], input: &mut Input, alphabet: &Alphabet) -> Option<Reading> {
    let found = find_codes(codes, input.peek(0)?, alphabet);
    Reading::of_line(input, found)
}

pub(super) fn find(line: &str, alphabet: &Alphabet) -> Vec<Found> {
    find_codes(CODES, line, alphabet)
}

fn find_codes(codes: &[Code], line: &str, alphabet: &Alphabet) -> Vec<Found> {
    let (mut found, mut start, mut last_end) = (Vec::<Found>::new(), 0, 0);
    while start < line.len() {
        let mut word = Word {
            line,
            start,
            end: start,
        };
        word.extend_to(&EDGES);
        if let Some(draft) = codes.iter().find_map(|read| read(&mut word, alphabet)) {
            // A link's own title comes before any text that stands beside it.
            let mut own = Found::between(draft, [&line[last_end..start], ""]);
            own.label = (own.draft.iter_mut().find_map(|draft| draft.title.take())).or(own.label);
            found.push(own);
            last_end = word.end;
        } else if found.is_empty() && words(word.text()).any(|own| is_grid(own, alphabet)) {
            // After a bare grid, a link is only where that came from.
            break;
        }
        start = word.end + 1;
    }
    // Between several, text names the one after it.
    let after = if found.len() == 1 {
        &line[last_end..]
    } else {
        ""
    };
    for own in found.iter_mut().filter(|own| own.label.is_none()) {
        own.label = names::label_in(after);
    }
    found
}

fn is_grid(word: &str, alphabet: &Alphabet) -> bool {
    let is_cells = || word.chars().all(|c| alphabet.is_cell(c, 25)) && alphabet.has_blank(word);
    is_run(word, alphabet) && (word.len() > LONGEST_ID || word.contains("..")) && is_cells()
}
