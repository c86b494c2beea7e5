//! SudokuWiki's links, which carry the puzzle in `bd`. Their two packed forms are also pasted bare.

use pencilmark_core::{Digit, DigitSet, Size};

use super::{Found, Notation};
use crate::read::puzzle::{Alphabet, Content, Draft, cells};
use crate::read::text::link::Link;
use crate::read::text::words::{place, words};

/// Two characters for each cell.
const PACKED: usize = 162;

pub(super) struct SudokuWiki;

impl Notation for SudokuWiki {
    fn find(&self, text: &str, _: &Alphabet) -> Vec<Found> {
        let link = Link::find(text).filter(|link| link.address.contains("sudoku"));
        let linked = |link: Link| {
            let draft = on_page(&link.address, &link.parameter("bd")?);
            Some(Found::between(draft, link.around))
        };
        let bare = || {
            let word = words(text).find(|word| word.len() > 80)?;
            let board = word.trim_end_matches('.');
            let is_packed = board.bytes().all(|byte| byte.is_ascii_alphanumeric())
                && board.contains(char::is_alphabetic)
                && (board.len() == PACKED || without_mark(board).is_some());
            let place = place(word, text);
            let around = [&text[..place.start], &text[place.end..]];
            is_packed.then(|| Found::between(read(board), around))
        };
        Vec::from_iter(link.and_then(linked).or_else(bare))
    }
}

/// The site has a page for each variant, and only its name tells the rules.
fn on_page(address: &str, board: &str) -> Result<Draft, String> {
    let page = address.rsplit('/').next().unwrap_or_default();
    let mut others = ["killer", "jigsaw", "colour"].into_iter();
    if let Some(variant) = others.find(|variant| page.contains(variant)) {
        return Err(format!(
            "SudokuWiki's links to {variant} puzzles are not read"
        ));
    }
    let mut draft = read(board)?;
    for (name, variant) in [("sudokux", "diagonal"), ("windoku", "windoku")] {
        (draft.keys.rules).extend(variant.parse().ok().filter(|_| page.contains(name)));
    }
    Ok(draft)
}

fn without_mark(board: &str) -> Option<&str> {
    let (mark, pairs) = board.split_at_checked(3)?;
    mark.eq_ignore_ascii_case("S9B").then_some(pairs)
}

fn read(board: &str) -> Result<Draft, String> {
    let packed = board.trim_end_matches('.');
    match without_mark(packed) {
        Some(pairs) => unpack(pairs, 36, of_newer_form),
        None if packed.len() == PACKED => unpack(packed, 32, of_older_form),
        None => super::line::read_field(board, &Alphabet::default()),
    }
}

/// 1 to 9 is a given, 10 to 18 a placed digit plus 9, and the rest a mask of candidates plus 18.
fn of_newer_form(number: u32) -> Option<Content> {
    Some(match number {
        ..=9 => Digit::new(number as u8).into(),
        10..=18 => Content::Placed(Digit::new(number as u8 - 9)?),
        19..=529 => Content::Marks(DigitSet::from_bits(number - 18)),
        _ => return None,
    })
}

/// Twice the mask of the candidates, plus 1 for a given.
fn of_older_form(number: u32) -> Option<Content> {
    let marks = DigitSet::from_bits(number >> 1);
    Some(match marks.single() {
        given if number & 1 == 1 => Content::Given(given?),
        Some(digit) => Content::Placed(digit),
        None if marks.is_empty() => Content::Blank,
        None => Content::Marks(marks),
    })
}

fn unpack(pairs: &str, base: u32, read: fn(u32) -> Option<Content>) -> Result<Draft, String> {
    if pairs.len() != PACKED {
        let count = pairs.len();
        return Err(format!(
            "the link has {count} characters for its cells, but needs {PACKED}"
        ));
    }
    let (mut contents, mut left) = (Vec::new(), Vec::new());
    for (at, cell) in Size::CLASSIC.cells().enumerate() {
        let pair = pairs.get(2 * at..2 * at + 2);
        let number = pair.and_then(|pair| u32::from_str_radix(pair, base).ok());
        let mut content =
            (number.and_then(read)).ok_or(format!("the link is damaged at {cell}"))?;
        // They are the player's, whether or not a digit has been placed.
        if let Content::Marks(marks) = content {
            left.push((cell, marks));
            content = Content::Blank;
        }
        contents.push(content);
    }
    cells::classic(contents).map(|draft| Draft { left, ..draft })
}
