//! A puzzle on one line, among names, ids, ratings and solutions.

mod separated;

use self::separated::{separated, spaced};
use super::{Found, Notation};
use crate::links::iss;
use crate::read::puzzle::{Alphabet, Draft, cells};
use crate::read::text::WIDEST_ROW;
use crate::read::text::fields::unguard;
use crate::read::text::words::{LONGEST_ID, is_rounded, is_run, is_separator, place, words};

pub(super) struct Line;

impl Notation for Line {
    fn find(&self, text: &str, alphabet: &Alphabet) -> Vec<Found> {
        let runs = runs(text, alphabet);
        let start = runs
            .first()
            .map_or(text.len(), |run| place(run, text).start);
        if let Some(number) = words(&text[..start]).find(|word| is_rounded(word)) {
            return vec![Found::fault(rounded(number))];
        }
        if runs.iter().all(|run| run.chars().count() <= LONGEST_ID)
            && let Some(found) = spaced(text, alphabet).or_else(|| separated(text, alphabet))
        {
            return vec![found];
        }
        let has_blank = |run: &&&str| alphabet.has_blank(run);
        let (Some(first), Some(last)) = (runs.iter().find(has_blank).or(runs.first()), runs.last())
        else {
            return Vec::new();
        };
        // A full grid beside a puzzle is its solution, but a second puzzle is a second puzzle.
        let others = runs.iter().filter(has_blank).skip(1);
        let others = others.filter(|run| run.len() == first.len());
        let around = [&text[..start], &text[place(last, text).end..]];
        let read = |run: &&str| Found::between(in_sentence(run, around[0], alphabet), around);
        std::iter::once(first).chain(others).map(read).collect()
    }
}

/// Whether `text` is more than the row of a grid could be, however few its cells.
pub(super) fn is_whole(text: &str, alphabet: &Alphabet) -> bool {
    let is_small_puzzle = |word: &str| is_run(word, alphabet) && word.contains(['.', '0']);
    words(text).any(|word| word.len() > 3 * WIDEST_ROW || is_rounded(word))
        || ((2..=4).contains(&words(text).count()) && words(text).any(is_small_puzzle))
        || spaced(text, alphabet).is_some()
}

/// A field or a string that should be one puzzle, in any notation, and nothing else.
pub(super) fn read_field(field: &str, alphabet: &Alphabet) -> Result<Draft, String> {
    let field = unguard(field);
    if field.trim().is_empty() {
        return Err("the puzzle is missing".into());
    }
    if is_rounded(field) {
        return Err(rounded(field));
    }
    let found = match iss::start(field) {
        Some(_) => super::find(field, alphabet),
        None => super::find(&field.replace('\n', "/"), alphabet),
    };
    let found = found.into_iter().next().map(|found| found.draft);
    found.unwrap_or_else(|| from_run(field.trim_matches(is_separator), alphabet))
}

/// The runs that could be the line's puzzle: those not much shorter than the longest.
fn runs<'a>(text: &'a str, alphabet: &Alphabet) -> Vec<&'a str> {
    let mut runs: Vec<_> = words(text).filter(|word| is_run(word, alphabet)).collect();
    let longest = runs.iter().map(|run| run.len()).max().unwrap_or(0);
    // The cap keeps a puzzle from being passed over for the pencil marks beside it.
    runs.retain(|run| run.len() * 2 > longest.min(100));
    runs
}

/// A run that comes after the words `before`, and may have a sentence's last mark stuck to it.
fn in_sentence(run: &str, before: &str, alphabet: &Alphabet) -> Result<Draft, String> {
    from_run(run, alphabet).or_else(|cause| {
        let (cells, stop) = run.split_at(run.floor_char_boundary(run.len() - 1));
        let is_sentence = before.contains(char::is_alphabetic)
            && (before.trim().contains(' ') || before.trim_end().ends_with(':'));
        // A mark that is also this puzzle's blank could be one too many anywhere in it.
        let is_stop = ".!?".contains(stop) && (is_sentence || !cells.contains(stop));
        let draft = cells::from_run(cells, alphabet).ok().filter(|_| is_stop);
        draft.ok_or(cause)
    })
}

fn from_run(run: &str, alphabet: &Alphabet) -> Result<Draft, String> {
    cells::from_run(run, alphabet).map_err(|cause| {
        let is_number = run.bytes().all(|byte| byte.is_ascii_digit()) && !run.starts_with('0');
        match run.len() {
            50..81 if is_number => format!("{cause} (a spreadsheet drops leading zeros)"),
            _ => cause,
        }
    })
}

fn rounded(number: &str) -> String {
    format!(
        "a spreadsheet took the puzzle for the number {number}, and its digits are gone: \
         import the original again with that column as text"
    )
}
