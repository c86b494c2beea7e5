use std::fmt;
use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};

use super::operators::set_traits;
use super::{ParseError, Size};

/// A digit from 1 to 25. It is written 1-9, then A-P, and is a number in JSON.
///
/// On a board that does not count from 1, it is the first digit, the second and so on:
/// see [`Size::worth`].
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(into = "u8")]
pub struct Digit(NonZeroU8);

impl<'de> Deserialize<'de> for Digit {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let value: u8 = crate::whole::one(from)?;
        value.try_into().map_err(serde::de::Error::custom)
    }
}

impl Digit {
    /// The digit worth `value`, if that is from 1 to 25.
    #[inline]
    pub const fn new(value: u8) -> Option<Self> {
        match NonZeroU8::new(value) {
            Some(digit) if value as usize <= Size::MAX_SIDE => Some(Self(digit)),
            _ => None,
        }
    }

    /// The digit worth `index + 1`.
    ///
    /// # Panics
    /// If `index` is 25 or more.
    #[inline]
    pub const fn from_index(index: usize) -> Self {
        assert!(index < Size::MAX_SIDE);
        Self(NonZeroU8::MIN.saturating_add(index as u8))
    }

    /// The digit written as `symbol`: 1-9, then A-P in either case.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        Self::new(symbol.to_digit(36)? as u8)
    }

    /// The digit's worth, from 1.
    #[inline]
    pub const fn value(self) -> u8 {
        self.0.get()
    }

    /// The digit's slot in tables, from 0.
    #[inline(always)]
    pub const fn index(self) -> usize {
        self.0.get() as usize - 1
    }

    /// The usual symbol: 1-9, then A-P.
    #[inline]
    pub const fn symbol(self) -> char {
        b"123456789ABCDEFGHIJKLMNOP"[self.index()] as char
    }
}

impl TryFrom<u8> for Digit {
    type Error = ParseError;

    fn try_from(value: u8) -> Result<Self, ParseError> {
        Self::new(value).ok_or_else(|| ParseError::new(&value.to_string(), "a digit from 1 to 25"))
    }
}

impl From<Digit> for u8 {
    fn from(digit: Digit) -> u8 {
        digit.value()
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.symbol().fmt(f)
    }
}

impl fmt::Debug for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A set of digits, as a bitmask. `a - b` is the difference.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "Vec<Digit>", into = "Vec<Digit>")]
pub struct DigitSet(u32);

impl DigitSet {
    /// No digits.
    pub const EMPTY: Self = Self(0);

    #[inline(always)]
    fn combine(self, other: Self, operation: impl Fn(u32, u32) -> u32) -> Self {
        Self(operation(self.0, other.0))
    }

    /// The set whose digit `d` is bit `d - 1` of `bits`. Bits past the 25th are dropped.
    #[inline]
    pub const fn from_bits(bits: u32) -> Self {
        Self(bits & ((1 << Size::MAX_SIDE) - 1))
    }

    /// The mask in which digit `d` is bit `d - 1`.
    #[inline]
    pub const fn bits(self) -> u32 {
        self.0
    }

    /// The set of one digit.
    #[inline]
    pub const fn of(digit: Digit) -> Self {
        Self(1 << digit.index())
    }

    /// The number of digits.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there are no digits.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether `digit` is in the set.
    #[inline]
    pub const fn contains(self, digit: Digit) -> bool {
        self.0 & Self::of(digit).0 != 0
    }

    /// Whether every digit is in `other` too.
    #[inline]
    pub const fn is_subset(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    /// Whether some digit is in `other` too.
    #[inline]
    pub const fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// The set with `digit`.
    #[inline]
    #[must_use]
    pub const fn with(self, digit: Digit) -> Self {
        Self(self.0 | Self::of(digit).0)
    }

    /// The set without `digit`.
    #[inline]
    #[must_use]
    pub const fn without(self, digit: Digit) -> Self {
        Self(self.0 & !Self::of(digit).0)
    }

    /// Adds `digit`.
    #[inline]
    pub fn insert(&mut self, digit: Digit) {
        *self = self.with(digit);
    }

    /// Takes `digit` out.
    #[inline]
    pub fn remove(&mut self, digit: Digit) {
        *self = self.without(digit);
    }

    /// The lowest digit.
    #[inline(always)]
    pub fn first(self) -> Option<Digit> {
        Digit::new(self.0.trailing_zeros() as u8 + 1)
    }

    /// The digit, if there is exactly one.
    #[inline]
    pub fn single(self) -> Option<Digit> {
        self.0.is_power_of_two().then(|| self.first())?
    }

    /// The digits, lowest first.
    #[inline]
    pub fn iter(self) -> Digits {
        Digits(self)
    }
}

/// The digits of a [`DigitSet`], lowest first.
#[derive(Clone, Debug)]
pub struct Digits(DigitSet);

impl Iterator for Digits {
    type Item = Digit;

    #[inline(always)]
    fn next(&mut self) -> Option<Digit> {
        let digit = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(digit)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl ExactSizeIterator for Digits {}

set_traits!(DigitSet, Digit, Digits, DigitSet::combine);

impl From<Vec<Digit>> for DigitSet {
    fn from(digits: Vec<Digit>) -> Self {
        digits.into_iter().collect()
    }
}

impl From<DigitSet> for Vec<Digit> {
    fn from(digits: DigitSet) -> Self {
        digits.iter().collect()
    }
}
