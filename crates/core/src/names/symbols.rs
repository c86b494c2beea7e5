use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use super::{Digit, ParseError, Size};

/// The characters that stand for the digits, lowest first. The default is 1-9, then A-P.
///
/// ```
/// use pencilmark_core::{Digit, Symbols};
///
/// let hexadecimal: Symbols = "0123456789ABCDEF".parse()?;
/// assert_eq!(hexadecimal.digit('0'), Digit::new(1));
/// # Ok::<(), pencilmark_core::ParseError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Symbols {
    /// Empty for the default.
    custom: Cow<'static, [char]>,
}

impl Symbols {
    /// These symbols, or if they are the default ones, those of the numbers that fill a board of `size`.
    #[must_use]
    pub fn on(&self, size: Size) -> Self {
        if size.counts_from_one() || !self.custom.is_empty() {
            return self.clone();
        }
        let symbols = size
            .numbers()
            .filter_map(|number| char::from_digit(number, 36));
        let custom = symbols.map(|symbol| symbol.to_ascii_uppercase()).collect();
        Self { custom }
    }

    /// How many symbols were listed, unless these are the default ones.
    pub fn listed(&self) -> Option<usize> {
        (!self.custom.is_empty()).then_some(self.custom.len())
    }

    /// The symbol of `digit`. A digit past the end of the list keeps its usual one.
    #[inline]
    pub fn symbol(&self, digit: Digit) -> char {
        let custom = self.custom.get(digit.index()).copied();
        custom.unwrap_or(digit.symbol())
    }

    /// The digit that `symbol` stands for. A letter's case matters only if both cases are listed.
    pub fn digit(&self, symbol: char) -> Option<Digit> {
        if self.custom.is_empty() {
            return Digit::from_symbol(symbol);
        }
        let listed = || self.custom.iter();
        listed()
            .position(|&own| own == symbol)
            .or_else(|| listed().position(|own| own.eq_ignore_ascii_case(&symbol)))
            .map(Digit::from_index)
    }
}

impl FromStr for Symbols {
    type Err = ParseError;

    /// Reads the symbols in order, with or without commas between them.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let is_symbol = |symbol: &char| *symbol != ',' && !symbol.is_whitespace();
        let custom: Vec<char> = text.chars().filter(is_symbol).collect();
        let is_valid = (2..=Size::MAX_SIDE).contains(&custom.len())
            && !custom.iter().any(|&c| c == '.' || c.is_control())
            && (1..custom.len()).all(|at| !custom[..at].contains(&custom[at]));
        if !is_valid {
            let expected = "a list of 2 to 25 different symbols, without '.'";
            return Err(ParseError::new(text, expected));
        }
        Ok(Self {
            custom: custom.into(),
        })
    }
}

impl fmt::Display for Symbols {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count = self.listed().unwrap_or(Size::MAX_SIDE);
        (0..count).try_for_each(|index| write!(f, "{}", self.symbol(Digit::from_index(index))))
    }
}
