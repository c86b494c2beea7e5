//! A clue by the name of its kind, as a flag's text, and as JSON.

use std::fmt;
use std::str::FromStr;

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{self, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::clue::{Clue, Form};
use super::kinds;
use crate::{Cell, RulesError, whole};

impl Clue {
    /// A clue of the kind with this id or alias, in any letter case.
    ///
    /// # Errors
    /// If no such kind is built in or [registered](crate::clues::register).
    pub fn new(
        kind: &str,
        cells: impl IntoIterator<Item = Cell>,
        values: impl IntoIterator<Item = u32>,
    ) -> Result<Self, RulesError> {
        Ok(Self::of(kinds::named(kind, false)?, cells, values))
    }

    /// Reads several clues with spaces, commas or semicolons between them. Each is a name such as
    /// `anti-knight`, a cage such as `15:r1c1,r1c2`, or in full `whisper=5:r1c1,r1c2`.
    ///
    /// # Errors
    /// Names the first that is not a clue.
    pub fn parse_list(text: &str) -> Result<Vec<Self>, RulesError> {
        let mut spellings: Vec<Spelling> = Vec::new();
        for piece in text.split_inclusive(is_separator) {
            let word = piece.trim_end_matches(is_separator);
            match spellings.last_mut() {
                Some(last) if word.is_empty() || last.goes_on_with(word) => last.push(piece),
                _ if word.is_empty() => {}
                _ => spellings.push(Spelling::starting_with(piece)),
            }
        }
        let texts = spellings.iter().map(|spelling| &spelling.text);
        texts
            .map(|text| text.trim_end_matches(is_separator).parse())
            .collect()
    }

    pub(super) fn quoted(&self) -> String {
        shortened(&self.to_string())
    }
}

fn is_separator(letter: char) -> bool {
    matches!(letter, ',' | ';') || letter.is_whitespace()
}

/// One clue of a list, as far as it has been read.
#[derive(Default)]
struct Spelling {
    text: String,
    has_values: bool,
    has_cells: bool,
}

impl Spelling {
    /// No name is longer.
    const LONGEST_NAME: usize = 40;

    fn starting_with(piece: &str) -> Self {
        let mut spelling = Self::default();
        spelling.push(piece);
        spelling
    }

    fn push(&mut self, piece: &str) {
        self.text.push_str(piece);
        self.has_values |= piece.contains('=');
        self.has_cells |= piece.contains(':');
    }

    fn goes_on_with(&self, word: &str) -> bool {
        let text = self.text.trim_end();
        if text.ends_with([':', '=']) || word.starts_with([':', '=']) {
            return true;
        }
        let head = word.split([':', '=']).next().unwrap_or(word);
        let is_name = |name: &str| kinds::find(name, false).is_some();
        let follows_comma = text.ends_with(',');
        if text.ends_with(';') {
            false
        } else if self.has_cells {
            // No name has a digit, so a mistyped cell gets a message about cells.
            head == word && word.contains(|letter: char| letter.is_ascii_digit())
        } else if self.has_values {
            head.parse::<u32>().is_ok() && (follows_comma || head == word)
        } else {
            // A name may have spaces in it, as `anti knight` has.
            let is_longer_name = || !is_name(text) || is_name(&format!("{text}{head}"));
            !follows_comma && text.len() < Self::LONGEST_NAME && is_longer_name()
        }
    }
}

fn shortened(text: &str) -> String {
    const LONGEST_QUOTE: usize = 70;
    match text.char_indices().nth(LONGEST_QUOTE) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}

fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split(is_separator).filter(|item| !item.is_empty())
}

/// `r4` is row 4 from the left and `c4` column 4 from the top. Two cells set a ray's course.
fn line_start(name: &str) -> Option<[Cell; 2]> {
    let [first, second] = match name.get(..1)? {
        "r" | "R" => [1, 2].map(|column| format!("{name}c{column}")),
        "c" | "C" => [1, 2].map(|row| format!("r{row}{name}")),
        _ => return None,
    };
    Some([first.parse().ok()?, second.parse().ok()?])
}

impl FromStr for Clue {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let (head, cells) = text.split_once(':').unwrap_or((text, ""));
        let (kind, values) = match head.split_once('=') {
            Some(parts) => parts,
            None if !cells.is_empty() && head.trim().parse::<u32>().is_ok() => ("cage", head),
            None => (head, ""),
        };
        let kind = kinds::named(kind.trim(), kind == text)?;
        let wrong = |item: &str, expected: &str| {
            let (text, item) = (shortened(text), shortened(item));
            RulesError::new(format!(
                "the constraint {text} has {item:?}, which is not {expected}"
            ))
        };
        let value = |item: &str| item.parse().map_err(|_| wrong(item, "a whole number"));
        let values: Vec<u32> = items(values).map(value).collect::<Result<_, _>>()?;
        if let (Form::Ray, Some(start)) = (kind.info().form(), line_start(cells.trim())) {
            return Ok(Self::of(kind, start, values));
        }
        let cell = |item: &str| item.parse().map_err(|_| wrong(item, "a cell such as r4c5"));
        let cells: Vec<Cell> = items(cells).map(cell).collect::<Result<_, _>>()?;
        Ok(Self::of(kind, cells, values))
    }
}

/// With `{:#}`, a cage is only its sum and its cells: `15:r1c1,r1c2`.
impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(sum) = self.cage_sum().filter(|_| f.alternate()) {
            write!(f, "{sum}")?;
        } else {
            f.write_str(self.kind())?;
            for (at, value) in self.values().iter().enumerate() {
                write!(f, "{}{value}", if at == 0 { '=' } else { ',' })?;
            }
        }
        for (at, cell) in self.cells().iter().enumerate() {
            write!(f, "{}{cell}", if at == 0 { ':' } else { ',' })?;
        }
        Ok(())
    }
}

impl fmt::Debug for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }
}

/// A misspelt key would change the puzzle, so it is refused.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredClue {
    kind: Option<String>,
    /// A cage may give this in place of its kind and values.
    #[serde(default, skip_serializing, deserialize_with = "whole::optional")]
    sum: Option<u32>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    cells: Vec<Cell>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[serde(deserialize_with = "whole::list")]
    values: Vec<u32>,
}

impl Serialize for Clue {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stored = StoredClue {
            kind: Some(self.kind().to_owned()),
            sum: None,
            cells: self.cells().to_vec(),
            values: self.values().to_vec(),
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Clue {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(TextOrObject)
    }
}

struct TextOrObject;

impl<'de> Visitor<'de> for TextOrObject {
    type Value = Clue;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a constraint such as \"thermo:r1c1,r1c2\", or its kind, cells and values")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Clue, E> {
        text.parse().map_err(E::custom)
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Clue, A::Error> {
        let stored = StoredClue::deserialize(MapAccessDeserializer::new(map))?;
        let cage = stored.sum.map(|_| "cage");
        let kind = stored.kind.as_deref().or(cage);
        let kind =
            kind.ok_or_else(|| de::Error::custom("a constraint needs its kind or its sum"))?;
        let values = stored.values.into_iter().chain(stored.sum);
        Clue::new(kind, stored.cells, values).map_err(de::Error::custom)
    }
}

/// Reads a list of clues, or one text that [spells](Clue::parse_list) them all.
pub(super) fn list<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Clue>, D::Error> {
    deserializer.deserialize_any(TextOrList)
}

struct TextOrList;

impl<'de> Visitor<'de> for TextOrList {
    type Value = Vec<Clue>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of constraints")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Vec<Clue>, E> {
        Clue::parse_list(text).map_err(E::custom)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Vec<Clue>, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(list))
    }
}
