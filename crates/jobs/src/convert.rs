//! Gets a puzzle ready to be written again.

use pencilmark_core::Solution;
use pencilmark_engine::rating::Difficulty;
use pencilmark_engine::{Engine, Error, Status, equivalence};
use pencilmark_formats::{CannotHold, Entry, Format, Item, Writer};
use serde_json::Value;

use crate::{Fault, Finding, Job};

/// Whatever puzzles can be written as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    /// A format of text.
    Text(Format),
    /// A book.
    Pdf,
    /// A picture of each.
    Svg,
    /// The same, in pixels.
    Png,
}

impl Medium {
    /// Every medium, the usual one first.
    pub fn all() -> impl Iterator<Item = Self> {
        let texts = Format::ALL.iter().copied().map(Self::Text);
        texts.chain([Self::Pdf, Self::Svg, Self::Png])
    }

    /// The medium with this [id](Self::id), in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|medium| medium.id().eq_ignore_ascii_case(name))
    }

    /// The name that `--format` uses.
    pub fn id(self) -> &'static str {
        match self {
            Self::Text(format) => format.id(),
            Self::Pdf => "pdf",
            Self::Svg => "svg",
            Self::Png => "png",
        }
    }

    /// What it looks like, in a few words.
    pub fn summary(self) -> &'static str {
        match self {
            Self::Text(format) => format.summary(),
            Self::Pdf => "A book, graded, with the solutions at the back",
            Self::Svg => "A picture of each puzzle, in files such as -o 'day-{nn}.svg'",
            Self::Png => "The same, in pixels",
        }
    }
}

/// Makes a [`Manuscript`]. A puzzle whose givens clash gets one too, with the status `invalid`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Convert {
    /// A puzzle that is changed starts afresh, without its progress.
    pub transform: Option<Transform>,
    /// Whether to solve it.
    pub with_solution: bool,
    /// Whether to rate it.
    pub with_difficulty: bool,
}

/// A change that leaves a puzzle equivalent.
#[derive(Clone, Copy, Debug)]
pub enum Transform {
    /// To the form that equivalent puzzles share.
    Canonical,
    /// At random, from this seed.
    Shuffle(u64),
}

/// A puzzle, and all that any [`Medium`] needs to know of it.
#[derive(Debug)]
pub struct Manuscript {
    /// The puzzle.
    pub entry: Entry,
    /// Its solution, if that was asked for.
    pub solution: Option<Solution>,
    /// Its difficulty, if that was asked for.
    pub difficulty: Option<Difficulty>,
    /// Further keys of JSON and columns of CSV.
    pub(crate) facts: Vec<(&'static str, Value)>,
}

impl Job for Convert {
    type Answer = Option<Manuscript>;

    fn work(&self, entry: &Entry, engine: &Engine) -> Result<Finding<Self::Answer>, Fault> {
        let mut manuscript = Manuscript {
            entry: entry.clone(),
            solution: None,
            difficulty: None,
            facts: Vec::new(),
        };
        if let Some(clash) = Fault::of_clash(entry) {
            return Ok(Finding::of(Some(manuscript)).despite(clash));
        }
        if let Some(transform) = self.transform {
            // What was not read can't be rearranged, so it must be shown not to matter.
            if entry.puzzle().source().is_some() {
                engine.count(entry.puzzle(), 1)?;
            }
            if entry.puzzle().source().is_some_and(|own| own.fog.is_some()) {
                let cause = "its fog can't be moved with its cells";
                return Err(Fault::new(Status::Invalid, cause));
            }
            manuscript.entry = manuscript.entry.with_puzzle(match transform {
                Transform::Shuffle(seed) => equivalence::shuffle(entry.puzzle(), seed),
                Transform::Canonical => equivalence::canonical(entry.puzzle())
                    .map_err(|cause| Fault::new(Status::Stuck, cause))?,
            });
        }
        let puzzle = manuscript.entry.puzzle();
        if self.with_solution {
            manuscript.solution = match engine.solve(puzzle) {
                // A book can print such a puzzle as its setter drew it, with no grade.
                Err(Error::Unread(_)) if self.with_difficulty => puzzle.setters_solution(),
                Err(unread @ Error::Unread(_)) => Some(puzzle.setters_solution().ok_or(unread)?),
                solution => Some(solution?),
            };
        }
        if self.with_difficulty {
            // On paper there is no fog.
            manuscript.difficulty = match engine.difficulty(&puzzle.without_fog().into()) {
                Err(Error::Unread(_)) => None,
                difficulty => Some(difficulty?),
            };
        }
        Ok(Finding::of(Some(manuscript)))
    }
}

impl Manuscript {
    /// The puzzle as a writer or a collection takes it.
    pub fn item(&self) -> Item {
        let add = |item: Item, (key, value): &(&str, Value)| item.with_key(*key, value.clone());
        self.facts.iter().fold(self.entry.clone().into(), add)
    }

    /// The puzzle as one of many in a file.
    pub fn text(&self, writer: &Writer) -> Result<String, CannotHold> {
        match writer.format() {
            // An item would take as long to make as the generator takes for a puzzle.
            Format::Line if !writer.drops_rules() => Ok(self.entry.to_line()),
            Format::Json => writer.puzzle(&self.item().with_key("status", Status::Ok.id())),
            _ => writer.puzzle(&self.item()),
        }
    }
}
