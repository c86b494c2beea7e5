//! The two one-line spellings of some cells: a character a cell, or a character a candidate.

use crate::{Digit, DigitSet, ParseError, Size, Symbols};

pub(super) const EXPECTED_DIGITS: &str = "a line with a digit or '.' for each cell of the grid";
const EXPECTED_MARKS: &str = "a line with a digit or '.' for each candidate of each cell";

pub(super) fn write_digits(
    size: Size,
    symbols: &Symbols,
    digits: impl Iterator<Item = Option<Digit>>,
) -> String {
    // Blanks fall at random, so a table is quicker than a branch.
    let (mut by_value, symbols) = (['.'; 32], symbols.on(size));
    for digit in size.digits() {
        by_value[usize::from(digit.value())] = symbols.symbol(digit);
    }
    let symbol = |digit: Option<Digit>| by_value[usize::from(digit.map_or(0, Digit::value))];
    digits.map(symbol).collect()
}

pub(super) fn write_marks(
    size: Size,
    symbols: &Symbols,
    marks: impl Iterator<Item = DigitSet>,
) -> String {
    let slots = marks.flat_map(|marks| {
        let digits = size.digits().iter();
        digits.map(move |digit| marks.contains(digit).then_some(digit))
    });
    write_digits(size, symbols, slots)
}

/// The digits of `count` cells.
pub(super) fn read_digits(
    size: Size,
    count: usize,
    text: &str,
) -> Result<Vec<Option<Digit>>, ParseError> {
    read(size, text)
        .filter(|cells| cells.len() == count)
        .ok_or_else(|| ParseError::new(text, EXPECTED_DIGITS))
}

/// The marks of `count` cells.
pub(super) fn read_marks(
    size: Size,
    count: usize,
    text: &str,
) -> Result<Vec<DigitSet>, ParseError> {
    let slots = read(size, text)
        .filter(|slots| slots.len() == count * size.side())
        .ok_or_else(|| ParseError::new(text, EXPECTED_MARKS))?;
    let marks = |cell: &[Option<Digit>]| cell.iter().flatten().copied().collect();
    Ok(slots.chunks(size.side()).map(marks).collect())
}

fn read(size: Size, text: &str) -> Option<Vec<Option<Digit>>> {
    let read_one = |symbol: char| {
        let digit = symbol.to_digit(36).and_then(|own| size.digit_worth(own));
        (digit.is_some() || matches!(symbol, '.' | '0')).then_some(digit)
    };
    text.chars().map(read_one).collect()
}
