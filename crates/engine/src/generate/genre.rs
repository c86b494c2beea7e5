//! The kinds of puzzle whose cages, regions or clues the generator makes itself.

use std::str::FromStr;

/// A kind of variant puzzle. A [`Request`](super::Request) can ask for one, or a mix.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
#[derive(strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Genre {
    /// Irregular regions in place of the boxes.
    Jigsaw,
    /// Lines whose digits rise from a bulb.
    Thermo,
    /// Lines whose digits add up to their circle.
    Arrow,
    /// Lines whose neighbours differ by at least half the largest digit.
    Whisper,
    /// Lines of consecutive digits, in any order.
    Renban,
    /// Cages with sums. They cover the grid, unless they share it with other clues.
    Killer,
    /// Marks between digits that add up to 10 or 5. With no other clues, all of them are given.
    Xv,
    /// Dots between digits that are consecutive, or of which one is twice the other.
    Kropki,
    /// The sum between the least and the greatest digit of a row or a column.
    Sandwich,
}

/// A word that names no [`Genre`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a kind of puzzle to make: choose from {ids}", ids = Genre::ALL.map(Genre::id).join(", "))]
pub struct UnknownGenre(String);

impl Genre {
    /// Every genre.
    pub const ALL: [Self; 9] = [
        Self::Killer,
        Self::Jigsaw,
        Self::Thermo,
        Self::Arrow,
        Self::Kropki,
        Self::Xv,
        Self::Whisper,
        Self::Renban,
        Self::Sandwich,
    ];

    /// The name that `--with` and JSON use.
    pub fn id(self) -> &'static str {
        self.into()
    }

    /// The name that players use.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Killer => "Killer",
            Self::Jigsaw => "Jigsaw",
            Self::Thermo => "Thermo",
            Self::Arrow => "Arrow",
            Self::Kropki => "Kropki",
            Self::Xv => "XV",
            Self::Whisper => "German whispers",
            Self::Renban => "Renban",
            Self::Sandwich => "Sandwich",
        }
    }

    /// Reads a list such as `thermo,kropki`, which may be empty.
    ///
    /// # Errors
    /// Names the first word that is no genre.
    pub fn parse_list(list: &str) -> Result<Vec<Self>, UnknownGenre> {
        let words = list.split([',', ' ']).filter(|word| !word.is_empty());
        words.map(str::parse).collect()
    }
}

impl FromStr for Genre {
    type Err = UnknownGenre;

    /// Takes any letter case, and a plural.
    fn from_str(text: &str) -> Result<Self, UnknownGenre> {
        let word = text.trim().trim_end_matches(['s', 'S']);
        let mut all = Self::ALL.into_iter();
        all.find(|genre| genre.id().eq_ignore_ascii_case(word))
            .ok_or_else(|| UnknownGenre(text.to_owned()))
    }
}
