//! The values that commands take.

use std::str::FromStr;

use pencilmark_core::{Chain, Clue, Grade, Rules, Size, clues};
use pencilmark_engine::generate::Genre;
use pencilmark_engine::{UnknownStrategy, catalogue, parse_chain};
use pencilmark_formats::Format;

use super::{GRAMMAR, Misuse, names};

/// The words that a name in the grammar stands for. There are none for a number, a cell or a file.
pub(crate) fn vocabulary(name: &'static str) -> Vec<&'static str> {
    let grades = Grade::ALL.iter().filter(|&&grade| grade != Grade::Search);
    match name {
        "COMMAND" => names(&GRAMMAR).collect(),
        "FORMAT" => Format::ALL
            .iter()
            .map(|format| format.id())
            .chain(["svg", "html"])
            .collect(),
        "GRADE" => grades.map(|grade| grade.id()).collect(),
        "KIND" => Genre::ALL.iter().map(|genre| genre.id()).collect(),
        "ID" | "ORDER" => [vocabulary("STRATEGY"), vec!["classic", "human", "se"]].concat(),
        "PART" => clues::kinds().iter().map(|kind| kind.id()).collect(),
        "RULE" => clues::variants().map(|variant| variant.id()).collect(),
        "STRATEGY" => catalogue().infos().map(|info| info.id()).collect(),
        word if word.starts_with(char::is_lowercase) => vec![word],
        _ => Vec::new(),
    }
}

/// Reads a number from 1, and answers anything else with `example`.
pub(super) fn number(example: &'static str) -> impl Fn(&str) -> Result<usize, Misuse> + Clone {
    move |word| {
        let number = word.parse().ok().filter(|&number| number > 0);
        number.ok_or_else(|| Misuse::expected(example))
    }
}

pub(super) fn how_many(example: &'static str) -> impl Fn(&str) -> Result<usize, Misuse> + Clone {
    move |word| match word {
        "all" => Ok(usize::MAX),
        word => number(example)(word),
    }
}

pub(super) fn until(text: &str) -> Result<String, Misuse> {
    match Vec::from_iter(listed(text))[..] {
        ["until", id] | [id] if id != "until" => Ok(id.to_owned()),
        _ => Err(Misuse::expected("run until x-wing")),
    }
}

pub(super) fn rules(text: &str) -> Result<Box<[Clue]>, pencilmark_core::RulesError> {
    let text = if text == "none" { "" } else { text };
    Clue::parse_list(text).map(Vec::into_boxed_slice)
}

/// A size such as `6x8` if it is not 9×9, and then any rules.
pub(super) fn board(text: &str) -> Result<Rules, pencilmark_core::RulesError> {
    let (first, rest) = text.split_once(' ').unwrap_or((text, ""));
    let sides = first.split_once(['x', 'X', '×']);
    let sides = sides.and_then(|(rows, columns)| rows.parse().ok().zip(columns.parse().ok()));
    let (size, clues) = match sides {
        Some((rows, columns)) => (Size::oblong(rows, columns)?, rest),
        None => (Size::CLASSIC, text),
    };
    Rules::builder(size).clues(Clue::parse_list(clues)?).build()
}

/// The items of a list, whether commas or spaces part them.
fn listed(text: &str) -> impl Iterator<Item = &str> {
    text.split([',', ' ', '\t']).filter(|item| !item.is_empty())
}

/// Parts "hard seed 7 killer" into its other words and its seed.
fn seeded(text: &str, example: &str) -> Result<(Vec<String>, Option<u64>), Misuse> {
    let mut words = Vec::from_iter(listed(text).map(str::to_lowercase));
    let Some(at) = words.iter().position(|word| word == "seed") else {
        return Ok((words, None));
    };
    let seed = words.get(at + 1).and_then(|seed| seed.parse().ok());
    let seed = seed.ok_or_else(|| Misuse::expected(example))?;
    words.drain(at..=at + 1);
    Ok((words, Some(seed)))
}

#[derive(Clone, Debug, PartialEq, clap::Args)]
pub(crate) struct Ids {
    #[arg(value_name = "ID", required = true)]
    ids: Vec<String>,
}

impl Ids {
    pub(crate) fn chain(&self) -> Result<Chain, UnknownStrategy> {
        parse_chain(&Vec::from_iter(listed(&self.ids.join(" "))).join(","))
    }
}

/// What empty cells show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Look {
    Digits,
    /// The player's notes.
    Notes,
    /// Every candidate.
    Marks,
    /// Where the digit with this symbol is, and where it can still go.
    Only(char),
}

impl FromStr for Look {
    type Err = Misuse;

    fn from_str(word: &str) -> Result<Self, Misuse> {
        match word {
            "digits" => Ok(Self::Digits),
            "notes" => Ok(Self::Notes),
            "marks" | "candidates" => Ok(Self::Marks),
            _ => (word.parse().map(Self::Only))
                .map_err(|_| Misuse::unknown("view", word, ["digits", "notes", "marks"])),
        }
    }
}

/// How far to undo.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Back {
    Moves(usize),
    BeforeMistakes,
}

impl FromStr for Back {
    type Err = Misuse;

    fn from_str(word: &str) -> Result<Self, Misuse> {
        match word {
            "mistake" | "mistakes" => Ok(Self::BeforeMistakes),
            word => how_many("undo 3")(word).map(Self::Moves),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Exercise {
    pub(crate) technique: Option<String>,
    pub(crate) seed: Option<u64>,
}

impl FromStr for Exercise {
    type Err = Misuse;

    fn from_str(text: &str) -> Result<Self, Misuse> {
        let (name, seed) = seeded(text, "practice x-wing seed 7")?;
        let technique = (!name.is_empty()).then(|| name.join("-"));
        Ok(Self { technique, seed })
    }
}

/// What kind of puzzle a new game should have.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Order {
    pub(crate) grade: Grade,
    pub(crate) size: Option<Size>,
    pub(crate) variants: Vec<Clue>,
    pub(crate) genres: Vec<Genre>,
    pub(crate) seed: Option<u64>,
}

impl FromStr for Order {
    type Err = Misuse;

    fn from_str(text: &str) -> Result<Self, Misuse> {
        let (words, seed) = seeded(text, "new hard seed 7")?;
        let mut order = Self {
            grade: Grade::Easy,
            size: None,
            variants: Vec::new(),
            genres: Vec::new(),
            seed,
        };
        for word in words {
            let square = word
                .split_once('x')
                .filter(|(rows, columns)| rows == columns);
            if let Some(side) = square.and_then(|(side, _)| side.parse().ok()) {
                order.size = Some(Size::new(side).map_err(|error| Misuse(error.to_string()))?);
            } else if let Some(grade) = word.parse().ok().filter(|&grade| grade != Grade::Search) {
                order.grade = grade;
            } else if let Ok(genre) = word.parse() {
                order.genres.push(genre);
            } else {
                let choices = ["GRADE", "RULE", "KIND"].into_iter().flat_map(vocabulary);
                let unknown = |_| Misuse::unknown("grade or rule", &word, choices);
                order.variants.push(word.parse().map_err(unknown)?);
            }
        }
        Ok(order)
    }
}
