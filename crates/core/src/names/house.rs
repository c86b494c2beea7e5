use std::fmt;
use std::str::FromStr;

use super::{ParseError, serde_as_text};

/// The kinds of [`House`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum HouseKind {
    /// A row.
    Row,
    /// A column.
    Column,
    /// A rectangular box.
    Box,
    /// A jigsaw region.
    Region,
    /// One of the two long diagonals: first the one from the top left.
    Diagonal,
    /// A shaded window of windoku.
    Window,
    /// The cells that have the same place in their boxes.
    Group,
    /// An extra region.
    Extra,
}

impl HouseKind {
    const ALL: [Self; 8] = [
        Self::Row,
        Self::Column,
        Self::Box,
        Self::Region,
        Self::Diagonal,
        Self::Window,
        Self::Group,
        Self::Extra,
    ];

    /// The word for it, such as "row".
    pub const fn name(self) -> &'static str {
        match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Box => "box",
            Self::Region => "region",
            Self::Diagonal => "diagonal",
            Self::Window => "window",
            Self::Group => "group",
            Self::Extra => "area",
        }
    }

    /// Whether the board has it, and not a clue.
    pub fn is_usual(self) -> bool {
        self <= Self::Region
    }

    /// Whether it is a row or a column.
    pub const fn is_line(self) -> bool {
        matches!(self, Self::Row | Self::Column)
    }
}

/// A set of cells that holds every digit exactly once, named like `row 4` or `box 5`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House(u16);

impl House {
    /// How many houses of one kind there can be.
    pub(crate) const PER_KIND: usize = 64;

    /// The length of a table that [`index`](Self::index) indexes. It grows with the kinds of house.
    pub const SLOTS: usize = Self::PER_KIND * HouseKind::ALL.len();

    /// House `number` of its kind, counted from 0.
    ///
    /// # Panics
    /// If `number` is 64 or more.
    #[inline]
    pub const fn new(kind: HouseKind, number: usize) -> Self {
        assert!(number < Self::PER_KIND);
        Self((kind as usize * Self::PER_KIND + number) as u16)
    }

    /// What kind of house it is.
    #[inline]
    pub const fn kind(self) -> HouseKind {
        HouseKind::ALL[self.index() / Self::PER_KIND]
    }

    /// Which one of its kind it is, counted from 0.
    #[inline]
    pub const fn number(self) -> usize {
        self.index() % Self::PER_KIND
    }

    /// The house's slot in tables, below [`SLOTS`](Self::SLOTS).
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind().name(), self.number() + 1)
    }
}

impl fmt::Debug for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for House {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let parse = || {
            let (name, number) = text.split_once(' ')?;
            let mut kinds = HouseKind::ALL.into_iter();
            let kind = kinds.find(|kind| kind.name() == name)?;
            let number = number.parse::<usize>().ok()?.checked_sub(1)?;
            (number < Self::PER_KIND).then(|| Self::new(kind, number))
        };
        parse().ok_or_else(|| ParseError::new(text, "a house such as \"row 4\""))
    }
}

serde_as_text!(House);
