//! Setters' links and ISS's text. `formats::links` knows what is in them.

use super::grid::Row;
use super::{Found, Notation, Reading, Then};
use crate::links::{self, Import, iss};
use crate::read::input::Input;
use crate::read::puzzle::{Alphabet, Draft};
use crate::read::text::names::{label_in, shortened};
use crate::read::text::words::{LONGEST_ID, is_run, words};

/// The most lines of one puzzle in ISS's text.
const MOST_LINES: usize = 10_000;

/// How many lines below a link the first row of its grid may be.
const REACH: usize = 3;

/// The fewest givens of a classic puzzle.
const FEWEST_GIVENS: usize = 17;

/// The link's own title comes before any text that stood in front of it.
pub(super) fn found(import: Result<Import, String>, before: &str) -> Found {
    let title = import.as_ref().ok().and_then(|own| own.title.as_deref());
    let title = title.map(|title| shortened(title).replace(char::is_control, " "));
    let draft = import.map(|import| Draft {
        warnings: import.warnings,
        ..import.position.into()
    });
    let label = title.or_else(|| label_in(before));
    Found { draft, label }
}

fn has_grid(text: &str, alphabet: &Alphabet) -> bool {
    let is_grid = |word: &str| word.len() > LONGEST_ID || word.contains("..");
    words(text).any(|word| is_run(word, alphabet) && is_grid(word))
}

pub(super) struct Link;

impl Notation for Link {
    fn find(&self, text: &str, alphabet: &Alphabet) -> Vec<Found> {
        let links = links::find(text);
        // Beside a grid, a link is only where it came from.
        let is_source = |link: &links::Link<'_>| {
            has_grid(if link.is_short { text } else { link.before }, alphabet)
        };
        if links.first().is_some_and(is_source) {
            return Vec::new();
        }
        Vec::from_iter(
            links
                .into_iter()
                .map(|link| found(link.import, link.before)),
        )
    }

    /// A short link above a grid is where the grid came from.
    fn read(&self, input: &mut Input, alphabet: &Alphabet) -> Option<Reading> {
        let found = self.find(input.peek(0)?, alphabet);
        if found.first()?.draft.is_err() && links::find(input.peek(0)?)[0].is_short {
            let is_row = |text: &str| Row::read(text, alphabet).is_some();
            if (1..=REACH).any(|on| input.peek(on).is_some_and(is_row)) {
                return None;
            }
        }
        Some(Reading::of_line(input, found))
    }
}

/// ISS pays no heed to lines, but a list has a puzzle on each. The start of the input tells which this is.
pub(super) enum Iss {
    Unknown,
    List,
}

impl Notation for Iss {
    fn find(&self, text: &str, _: &Alphabet) -> Vec<Found> {
        let Some(start) = iss::start(text) else {
            return Vec::new();
        };
        let (before, rules) = text.split_at(start);
        let rules = match rules.contains('\n') {
            true => rules,
            false => rules
                .split(['\t', ',', ';', '"', '#'])
                .next()
                .unwrap_or(rules),
        };
        vec![found(iss::read(rules), before)]
    }

    fn read(&self, input: &mut Input, alphabet: &Alphabet) -> Option<Reading> {
        let text = input.peek(0)?;
        // In JSON, other keys go with it.
        iss::start(text).filter(|_| !text.trim_start().starts_with(['{', '[']))?;
        let lines = match self {
            Self::Unknown => lines_of_one(input),
            Self::List => 1,
        };
        if lines == 1 {
            let found = self.find(input.peek(0)?, alphabet);
            return Some(Reading::of_line(input, found).then(Then::Open(Box::new(Self::List))));
        }
        let (line, mut text) = (input.number(), String::new());
        for _ in 0..lines {
            text.extend(input.peek_long(0));
            input.skip(1);
        }
        let import = match lines < MOST_LINES {
            true => iss::read(&text),
            false => Err(format!("ISS's text has {MOST_LINES} lines or more")),
        };
        Some(Reading::new(line, &text, vec![found(import, "")]))
    }
}

/// How many lines the next puzzle takes. It takes one if it has several rules, or if two lines look
/// whole or give a size.
fn lines_of_one(input: &mut Input) -> usize {
    let (mut lines, mut whole, mut shapes) = (1, 0, 0);
    for at in 0..MOST_LINES {
        let Some(line) = input.peek(at).map(str::trim) else {
            break;
        };
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        if iss::start(line) != Some(0) && !line.starts_with('~') {
            break;
        }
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
