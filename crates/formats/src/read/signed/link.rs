//! The links that carry a puzzle: setters', Pencilmark's own, SudokuWiki's and Sudoku Exchange's.

use super::{Word, sudokuwiki};
use crate::ReadOptions;
use crate::links::{self, EDGES, Link, Visit};
use crate::read::input::Input;
use crate::read::notation;
use crate::read::puzzle::{Alphabet, Draft, Outcome, cells};
use crate::read::reading::{Found, Reading};
use crate::read::text::{names, unused, words};

/// What our page itself takes from a link, and what sites add to count their visitors.
const OTHER_KEYS: [&str; 6] = ["puzzle", "label", "edit", "walkthrough", "fbclid", "utm_"];

pub(crate) fn read(word: &mut Word<'_>, alphabet: &Alphabet) -> Option<Outcome> {
    if let Some(Visit::Puzzle(import)) = links::visit(word.text(), word.after()) {
        // Its `+` may have become spaces, so what follows is no name.
        word.end += links::continuation(word.after()).len();
        return Some(import.map(Draft::from));
    }
    let Some(link) = Link::parse(word.text()) else {
        let bare = word.text().rsplit([':', '=']).next();
        return sudokuwiki::packed(bare.filter(|text| text.len() > 81)?);
    };
    // Other sites have a `puzzle` too, which is an id.
    let is_cells = |text| words::words(text).any(|word| words::is_run(word, alphabet));
    let is_ours = |puzzle| is_cells(puzzle) || link.get("symbols").is_some();
    if link.get("puzzle").is_some_and(is_ours) {
        let text = word.extend_to(&[' ', '\t', '"', '\'', '`', '>', ')', ']']);
        return Some(own(
            &Link::parse(text.trim_end_matches([',', '!']))?,
            alphabet,
        ));
    }
    let address = format!("{}/{}", link.host, link.path).to_lowercase();
    let (_, page) = address
        .rsplit_once('/')
        .filter(|_| address.contains("sudoku"))?;
    let wiki = link.get("bd").map(|board| sudokuwiki::on_page(page, board));
    wiki.or_else(|| link.get("s").map(sudoku_exchange))
}

/// Takes SudokuPad's shortened JSON, which the site shows for a short link. It starts with a bare key.
pub(crate) fn take_shorthand(input: &mut Input, _: &Alphabet) -> Option<Reading> {
    let text = input.peek(0)?.trim();
    text.strip_prefix('{')
        .filter(|rest| rest.starts_with(char::is_lowercase))?;
    let import = links::read_json(&links::parse_shorthand(text)?)?;
    Reading::of_line(input, vec![Found::unnamed(import.map(Draft::from))])
}

/// What to say of `text`, if it has a link that only names a puzzle on a setter's site.
pub(crate) fn refusal(text: &str) -> Option<String> {
    text.split(EDGES)
        .find_map(|word| match links::visit(word, "")? {
            Visit::Short(refusal) => Some(refusal),
            Visit::Puzzle(_) => None,
        })
}

/// `#puzzle=…`, with the keys that describe the puzzle beside it.
fn own(link: &Link, alphabet: &Alphabet) -> Outcome {
    let mut stated = ReadOptions::new();
    // As in a form, a plus is a space.
    let spaced = |text: &str| names::shortened(text).replace('+', " ");
    for (key, value) in &link.parameters {
        // The link may end a sentence.
        stated = stated.with_key(key, &value.trim_end_matches('.').replace('+', " "))?;
    }
    let mut draft = notation::field(link.get("puzzle").unwrap_or_default(), stated, alphabet)?;
    draft.title = link.get("label").map(spaced);
    for (key, _) in &link.parameters {
        if !(ReadOptions::has_key(key) || OTHER_KEYS.iter().any(|own| key.starts_with(own))) {
            let phrase = unused::phrase("parameter", key);
            match unused::is_about_rules(key) {
                true => draft.doubt(phrase),
                false => draft.warn_unused(&phrase),
            }
        }
    }
    Ok(draft)
}

fn sudoku_exchange(board: &str) -> Outcome {
    if !board.contains(char::is_alphabetic) {
        return cells::from_run(board, &Alphabet::default());
    }
    let mut givens = Vec::new();
    for c in board.chars() {
        let run = links::digit_and_blanks(c);
        givens.extend(run.ok_or_else(|| format!("{c:?} has no meaning in a short link"))?);
    }
    cells::classic(givens.into_iter().map(Into::into).collect())
}
