use std::fmt;
use std::str::FromStr;

use crate::names::serde_as_text;
use crate::{Clue, ParseError, Rules};

/// A tier of strategies, and the grade of the puzzles that need it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    /// Singles, and the plain uses of a clue.
    Easy,
    /// Intersections, pairs and triples.
    Medium,
    /// Fish, wings, colouring and uniqueness.
    Hard,
    /// Chains and almost locked sets.
    Expert,
    /// Forcing chains and nets.
    Extreme,
    /// Guessing.
    Search,
}

impl Grade {
    /// Every grade, easiest first.
    pub const ALL: &'static [Self] = &[
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::Expert,
        Self::Extreme,
        Self::Search,
    ];

    /// The name that the command and JSON use.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Extreme => "extreme",
            Self::Search => "search",
        }
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

impl FromStr for Grade {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        const EXPECTED: &str = "a grade: easy, medium, hard, expert, extreme or search";
        let found = Self::ALL.iter().find(|grade| grade.id() == text);
        found
            .copied()
            .ok_or_else(|| ParseError::new(text, EXPECTED))
    }
}

serde_as_text!(Grade);

/// What a strategy is called, how hard it is, and when it may run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Info {
    id: &'static str,
    name: &'static str,
    summary: &'static str,
    grade: Option<Grade>,
    assumes_one_solution: bool,
    classic_only: bool,
    variants_only: bool,
    needs_square: bool,
    reads_no_numbers: bool,
    /// The kinds of clue that it needs. An empty list takes any kind.
    kinds: Option<&'static [&'static str]>,
}

impl Info {
    /// A strategy with an id such as `x-wing` and a name such as "X-Wing".
    pub const fn new(id: &'static str, name: &'static str) -> Self {
        Self {
            id,
            name,
            summary: "",
            grade: None,
            assumes_one_solution: false,
            classic_only: false,
            variants_only: false,
            needs_square: false,
            reads_no_numbers: false,
            kinds: None,
        }
    }

    /// Puts it in a tier.
    pub const fn graded(mut self, grade: Grade) -> Self {
        self.grade = Some(grade);
        self
    }

    /// Adds a sentence or two that teach it.
    pub const fn described(mut self, summary: &'static str) -> Self {
        self.summary = summary;
        self
    }

    /// Keeps it off unless the puzzle is known to have one solution, and has no variant rule.
    pub const fn assuming_one_solution(mut self) -> Self {
        self.assumes_one_solution = true;
        self
    }

    /// Keeps it off on anything but classic 9×9.
    pub const fn classic_only(mut self) -> Self {
        self.classic_only = true;
        self
    }

    /// Keeps it off where there are only rows, columns and boxes.
    pub const fn variants_only(mut self) -> Self {
        self.variants_only = true;
        self
    }

    /// Keeps it off unless every row and column is a house, on a [square](crate::Board::is_square) board.
    pub const fn on_squares_only(mut self) -> Self {
        self.needs_square = true;
        self
    }

    /// For a strategy [for clues](Self::for_clues) that never works with what a digit is worth.
    /// The others stay off on a board that does not count from 1.
    pub const fn reading_no_numbers(mut self) -> Self {
        self.reads_no_numbers = true;
        self
    }

    /// Keeps it off unless the rules have a clue of one of these kinds, or of any kind if none is named.
    /// A [variant](Clue::is_variant) only makes peers, which every strategy knows, and so is not "any".
    pub const fn for_clues(mut self, kinds: &'static [&'static str]) -> Self {
        self.kinds = Some(kinds);
        self.variants_only()
    }

    /// The id that `--strategies` and JSON use.
    pub const fn id(&self) -> &'static str {
        self.id
    }

    /// The name that players use.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// How it works. It may be empty.
    pub const fn summary(&self) -> &'static str {
        self.summary
    }

    /// Its tier.
    pub const fn grade(&self) -> Option<Grade> {
        self.grade
    }

    /// Whether it is a single: the part of the easy tier that needs no clue.
    pub const fn is_single(&self) -> bool {
        matches!(self.grade, Some(Grade::Easy)) && !self.variants_only
    }

    /// Whether it holds only in a puzzle with exactly one solution.
    pub const fn assumes_one_solution(&self) -> bool {
        self.assumes_one_solution
    }

    /// Whether it is [only for clues](Self::for_clues).
    pub const fn needs_clues(&self) -> bool {
        self.kinds.is_some()
    }

    /// Whether it is [only for variants](Self::variants_only), as every strategy for clues is.
    pub const fn needs_variant(&self) -> bool {
        self.variants_only
    }

    /// Whether `clue` is of a kind that it is [for](Self::for_clues).
    pub fn works_on(&self, clue: &Clue) -> bool {
        match self.kinds {
            None => false,
            Some([]) => !clue.is_variant(),
            Some(kinds) => kinds.contains(&clue.kind()),
        }
    }

    /// Whether it can run under `rules`.
    pub fn suits(&self, rules: &Rules) -> bool {
        let has_work = || rules.clues().iter().any(|clue| self.works_on(clue));
        if (self.variants_only && rules.is_plain()) || (self.needs_clues() && !has_work()) {
            return false;
        }
        if rules.is_classic() {
            return true;
        }
        let reads_numbers = self.needs_clues() && !self.reads_no_numbers;
        !self.classic_only
            && (!self.assumes_one_solution || rules.is_plain())
            && (!self.needs_square || rules.board().is_square())
            && (!reads_numbers || rules.size().counts_from_one())
    }
}
