//! Reads a puzzle that takes a token for each cell: a symbol, a number, a blank or a group of pencil marks.

use pencilmark_core::{Cell, Digit, DigitSet, Size};

use super::alphabet::{Alphabet, is_dash};
use super::cells::{doubting_zeros, from_run};
use super::draft::{Content, Draft, Outcome};

/// How programs spell an empty cell.
const BLANK_WORDS: [&str; 8] = ["-1", "null", "none", "nil", "nan", "na", "n/a", "undefined"];

pub(crate) fn is_blank_word(token: &str) -> bool {
    let mut words = BLANK_WORDS.iter();
    words.any(|word| word.eq_ignore_ascii_case(token))
}

/// The value of a cell written as a number: `7`, `07`, `12` or a data frame's `7.0`.
pub(crate) fn number(token: &str) -> Option<usize> {
    let whole = token.strip_suffix(".0").unwrap_or(token);
    let is_number = whole.len() <= 2 && whole.bytes().all(|byte| byte.is_ascii_digit());
    whole.parse().ok().filter(|_| is_number)
}

/// Whether `token` could be one cell of a grid with about this side.
pub(crate) fn is_cell(token: &str, side: usize, alphabet: &Alphabet) -> bool {
    token.parse().is_ok_and(|c| alphabet.is_cell(c, side))
        || is_blank_word(token)
        || number(token).is_some()
}

/// The token's one character, with `.` for any way of saying that the cell is empty.
fn symbol(token: &str) -> Option<char> {
    let is_empty = token.is_empty() || is_blank_word(token);
    if is_empty {
        Some('.')
    } else {
        token.parse().ok()
    }
}

/// The puzzle with these cells, in reading order.
pub(crate) fn from_tokens(tokens: &[String], alphabet: &Alphabet) -> Outcome {
    let size = alphabet.size_of(tokens.len())?;
    let symbols = tokens.iter().map(|token| symbol(token));
    if let Some(run) = symbols.collect::<Option<String>>() {
        return from_run(&run, alphabet);
    }
    // `12` is a number, unless other tokens are too large to be one and could be pencil marks.
    let is_blank = |token: &String| symbol(token).is_some_and(|c| alphabet.is_blank(c));
    let has_blanks = tokens.iter().any(is_blank) || tokens.iter().any(|own| number(own) == Some(0));
    let is_slip = |token: &str| size.side() > 9 || marks(token, size.side(), alphabet).is_none();
    let is_number = |token: &String| {
        let fits = |value| value <= size.side() || (has_blanks && is_slip(token));
        is_blank(token) || number(token).is_some_and(fits)
    };
    if tokens.iter().all(is_number) {
        from_numbers(tokens, size, alphabet)
    } else {
        from_marks(tokens, size, alphabet, has_blanks)
    }
}

fn from_marks(tokens: &[String], size: Size, alphabet: &Alphabet, has_blanks: bool) -> Outcome {
    let groups = Vec::from_iter(
        size.cells()
            .zip(tokens)
            .filter(|(_, own)| symbol(own).is_none()),
    );
    // On a large grid, a few groups among blanks are numbers with a slip among them.
    let are_marks = !has_blanks || size.side() <= 9 || groups.len() > size.side();
    let has = |c: char| tokens.iter().any(|token| token.contains(c));
    let alphabet = alphabet.counting_from_zero_if(are_marks && has('0') && !has('G'), size);
    let read = |(cell, token): (Cell, &String)| match symbol(token) {
        Some(c) => {
            let digit = alphabet.read(c, cell, size)?;
            Ok(digit.map_or(Content::Blank, Content::Lone))
        }
        None => marks(token, size.side(), &alphabet)
            .filter(|_| are_marks)
            .ok_or_else(|| alphabet.stray(token, cell, size)),
    };
    let cells = size.cells().zip(tokens).map(read);
    let cells = cells.collect::<Result<_, _>>()?;
    let mut draft = Draft::new(size, cells, &alphabet);
    if has_blanks && let [(cell, token)] = groups[..] {
        draft.doubt(format!(
            "whether the {token} in {cell} is pencil marks or a slip"
        ));
    }
    Ok(draft)
}

/// Numbers are the digits' values, whatever symbols are in use. Any other token is a blank.
fn from_numbers(tokens: &[String], size: Size, alphabet: &Alphabet) -> Outcome {
    let read = |(cell, token): (Cell, &String)| match number(token).unwrap_or(0) {
        value if value <= size.side() => Ok(Digit::new(value as u8).into()),
        _ => Err(format!(
            "{cell} holds {token}, but the digits of a {size} grid end at {}",
            size.side()
        )),
    };
    let cells = size.cells().zip(tokens).map(read);
    let cells = cells.collect::<Result<_, _>>()?;
    let zeros = tokens.iter().filter(|own| number(own) == Some(0)).count();
    Ok(doubting_zeros(Draft::new(size, cells, alphabet), zeros))
}

/// The values of a list in a program, where a bare number is never a symbol or a group of marks.
pub(crate) fn from_values(tokens: &[String], alphabet: &Alphabet) -> Outcome {
    let size = alphabet.size_of(tokens.len())?;
    let is_value = |token: &String| is_blank_word(token) || number(token).is_some();
    // Symbols that start at 0 are how a list that counts from 0 is read.
    let counts_from_zero = size.side() <= 10 && alphabet.digit('0', 1).is_some();
    if tokens.iter().all(is_value) && !counts_from_zero {
        return from_numbers(tokens, size, alphabet);
    }
    from_tokens(tokens, alphabet)
}

/// A group of pencil marks such as `25`, `*67`, `(5)` or `579a`, or SudoCue's placed `u9`.
pub(crate) fn marks(token: &str, side: usize, alphabet: &Alphabet) -> Option<Content> {
    let digit = |c: char| alphabet.digit(c, side);
    if let Some(placed) = token.strip_prefix('u').filter(|rest| rest.len() == 1) {
        return placed.chars().next().and_then(digit).map(Content::Placed);
    }
    let is_note = |c: char| is_dash(c) || "*#+^@'\"()[]{}".contains(c);
    let is_tag = |c: char| c.is_ascii_alphabetic() && digit(c).is_none();
    let bare = token.trim_matches(is_note);
    let bare = bare.strip_prefix(is_tag).unwrap_or(bare);
    let bare = bare.strip_suffix(is_tag).unwrap_or(bare);
    let mut marks = DigitSet::EMPTY;
    for c in bare.chars().filter(|&c| !is_note(c)) {
        marks.insert(digit(c).filter(|&digit| !marks.contains(digit))?);
    }
    match token.starts_with('(') {
        true if token == "()" || !marks.is_empty() => Some(Content::Marks(marks)),
        _ if marks.is_empty() => None,
        _ => Some(Content::of_marks(marks)),
    }
}
