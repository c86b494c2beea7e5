//! A puzzle on one line, among names, ids, ratings and solutions.

use std::iter;

use super::separated::{separated, spaced};
use crate::read::input::Input;
use crate::read::puzzle::{Alphabet, Outcome, cells};
use crate::read::reading::{Found, Reading};
use crate::read::text::WIDEST_ROW;
use crate::read::text::words::{LONGEST_ID, is_run, is_separator, place, words};

pub(crate) fn take(input: &mut Input, alphabet: &Alphabet) -> Option<Reading> {
    let found = find(input.peek(0)?, alphabet);
    Reading::of_line(input, found)
}

pub(crate) fn find(text: &str, alphabet: &Alphabet) -> Vec<Found> {
    let runs = runs(text, alphabet);
    let start = runs.first().map(|run| place(run, text).start);
    let before = &text[..start.unwrap_or(text.len())];
    // Its decimal point may be a comma.
    let mut numbers = iter::once(before).chain(words(before));
    if let Some(number) = numbers.find(|word| is_rounded(word)) {
        return vec![Found::unnamed(read_alone(number, alphabet))];
    }
    if runs.iter().all(|run| run.chars().count() <= LONGEST_ID)
        && let Some(found) = spaced(text, alphabet).or_else(|| separated(text, alphabet))
    {
        return vec![found];
    }
    let Some(last) = runs.last() else {
        return Vec::new();
    };
    // A full grid beside a puzzle is its solution, but a second puzzle is one even with a slip in it.
    let mut unsolved = runs.iter().filter(|run| alphabet.has_blank(run));
    let first = unsolved.next().unwrap_or(&runs[0]);
    let others = unsolved.filter(|run| run.len().abs_diff(first.len()) < first.len() / 9);
    let around = [before, &text[place(last, text).end..]];
    let read = |run: &&str| Found::between(in_sentence(run, before, alphabet), around);
    iter::once(first).chain(others).map(read).collect()
}

/// Whether `text` is more than the row of a grid could be, however few its cells.
pub(super) fn is_whole(text: &str, alphabet: &Alphabet) -> bool {
    let is_small_puzzle = |word: &str| is_run(word, alphabet) && word.contains(['.', '0']);
    words(text).any(|word| word.len() > 3 * WIDEST_ROW || is_rounded(word))
        || ((2..=4).contains(&words(text).count()) && words(text).any(is_small_puzzle))
        || spaced(text, alphabet).is_some()
}

/// Text that should be a run of cells and nothing else. Any fault says what a spreadsheet may have done.
pub(crate) fn read_alone(text: &str, alphabet: &Alphabet) -> Outcome {
    let run = text.trim_matches(is_separator);
    let is_number = || run.bytes().all(|byte| byte.is_ascii_digit()) && !run.starts_with('0');
    cells::from_run(run, alphabet).map_err(|cause| match run.len() {
        0 => "the puzzle is missing".into(),
        50..81 if is_number() => format!("{cause} (a spreadsheet drops leading zeros)"),
        _ if is_rounded(run) => format!(
            "a spreadsheet took the puzzle for the number {run}, and its digits are gone: \
             import the original again with that column as text"
        ),
        _ => cause,
    })
}

/// Whether a spreadsheet took a puzzle for a number, and left something like `4.30021E+78`.
fn is_rounded(word: &str) -> bool {
    word.split_once(['E', 'e']).is_some_and(|(digits, power)| {
        power.starts_with('+')
            && power.parse().is_ok_and(|power: u32| power >= 15)
            && digits.replace(',', ".").parse::<f64>().is_ok()
    })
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
fn in_sentence(run: &str, before: &str, alphabet: &Alphabet) -> Outcome {
    read_alone(run, alphabet).or_else(|cause| {
        let (cells, stop) = run.split_at(run.floor_char_boundary(run.len() - 1));
        let is_sentence = before.contains(char::is_alphabetic)
            && (before.trim().contains(' ') || before.trim_end().ends_with(':'));
        // A mark that is also this puzzle's blank could be one too many anywhere in it.
        let is_stop = ".!?".contains(stop) && (is_sentence || !cells.contains(stop));
        let draft = cells::from_run(cells, alphabet).ok().filter(|_| is_stop);
        draft.ok_or(cause)
    })
}
