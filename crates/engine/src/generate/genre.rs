//! The kinds of puzzle whose board, regions or clues the generator makes itself.

use std::ops::RangeInclusive;
use std::str::FromStr;

use pencilmark_core::Size;

/// A kind of puzzle. A [`Request`](super::Request) can ask for one, or for a mix of those that are Sudokus.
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
    /// Five Sudokus that overlap at their corners.
    Samurai,
    /// A Latin square in blocks, each with a number and a sign.
    Calcudoku,
    /// A Latin square with greater-than signs.
    Futoshiki,
    /// A Latin square whose clues count the digits that they see.
    Skyscrapers,
    /// A crossword of sums.
    Kakuro,
    /// Small regions that count from 1, where no digit touches itself.
    Suguru,
}

/// What sets apart a genre that has a board of its own.
pub(super) struct OwnBoard {
    /// The sides that it can have. A samurai's is that of one of its grids, and a Kakuro's counts its sums.
    pub(super) sides: RangeInclusive<usize>,
    usual_side: usize,
    /// What turns a Sudoku of that side into it.
    pub(super) spelling: &'static str,
}

/// A word that names no [`Genre`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a kind of puzzle to make: choose from {ids}", ids = Genre::ALL.map(Genre::id).join(", "))]
pub struct UnknownGenre(String);

impl Genre {
    /// Every genre.
    pub const ALL: [Self; 15] = [
        Self::Killer,
        Self::Jigsaw,
        Self::Thermo,
        Self::Arrow,
        Self::Kropki,
        Self::Xv,
        Self::Whisper,
        Self::Renban,
        Self::Sandwich,
        Self::Samurai,
        Self::Calcudoku,
        Self::Futoshiki,
        Self::Skyscrapers,
        Self::Kakuro,
        Self::Suguru,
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
            Self::Samurai => "Samurai",
            Self::Calcudoku => "Calcudoku",
            Self::Futoshiki => "Futoshiki",
            Self::Skyscrapers => "Skyscrapers",
            Self::Kakuro => "Kakuro",
            Self::Suguru => "Suguru",
        }
    }

    /// The size to ask for when a user names none, if one of `genres` has a usual size of its own.
    pub fn usual_size(genres: &[Self]) -> Option<Size> {
        let board = genres.iter().find_map(|genre| genre.own_board())?;
        Size::new(board.usual_side).ok()
    }

    pub(super) fn own_board(self) -> Option<OwnBoard> {
        let (sides, usual_side, spelling) = match self {
            Self::Samurai => (9..=9, 9, "samurai"),
            Self::Calcudoku => (4..=9, 6, "latin"),
            Self::Futoshiki | Self::Skyscrapers => (4..=9, 5, "latin"),
            Self::Kakuro => (6..=14, 9, "digits=1,9 no-lines"),
            Self::Suguru => (5..=11, 6, "digits=1,5 no-lines"),
            _ => return None,
        };
        Some(OwnBoard {
            sides,
            usual_side,
            spelling,
        })
    }

    /// The ids of the clues that it draws. One with none is all board.
    pub(super) fn kinds(self) -> &'static [&'static str] {
        match self {
            Self::Jigsaw | Self::Samurai | Self::Suguru => &[],
            Self::Killer => &["cage"],
            Self::Thermo => &["thermo"],
            Self::Arrow => &["arrow"],
            Self::Whisper => &["whisper"],
            Self::Renban => &["renban"],
            Self::Kropki => &["white-dot", "black-dot"],
            Self::Xv => &["v", "x", "negative-xv"],
            Self::Sandwich => &["sandwich"],
            Self::Calcudoku => &["plus", "minus", "times", "divide"],
            Self::Futoshiki => &["greater-than"],
            Self::Skyscrapers => &["skyscraper"],
            Self::Kakuro => &["run"],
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
        let singular = |word: &str| word.trim().to_lowercase().trim_end_matches('s').to_owned();
        let mut all = Self::ALL.into_iter();
        all.find(|genre| singular(genre.id()) == singular(text))
            .ok_or_else(|| UnknownGenre(text.to_owned()))
    }
}
