//! Why a puzzle got no answer.

use std::fmt;

use pencilmark_core::{
    Candidate, Cell, Clash, DigitSet, Halt, Outcome, Position, Puzzle, Sentence, Solution, sentence,
};

use super::{Mistake, Repair};

/// Why a puzzle has no single solution, or why the work on it stopped.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The givens break a rule.
    Invalid(Clash),
    /// The givens agree, but nothing completes them.
    NoSolution(DeadEnd),
    /// There is more than one solution.
    MultipleSolutions(Ambiguity),
    /// The puzzle is sound, but the position has departed from its solution.
    Mistaken(Vec<Mistake>),
    /// The budget stopped the work.
    Halted(Halt),
    /// The Sudoku Explainer rating, the minutes or the depth were asked of a grid of another size, or with other rules.
    NotClassic,
}

impl Error {
    pub(super) fn unsolvable(start: &Position) -> Self {
        match start.clashes().next() {
            Some(clash) => Self::Invalid(clash),
            None => Self::NoSolution(DeadEnd::of(start)),
        }
    }

    /// The status that a record of this puzzle has.
    pub fn status(&self) -> Status {
        match self {
            Self::Invalid(_) | Self::NotClassic => Status::Invalid,
            Self::NoSolution(_) | Self::Mistaken(_) => Status::NoSolution,
            Self::MultipleSolutions(_) => Status::MultipleSolutions,
            Self::Halted(_) => Status::Timeout,
        }
    }

    /// The cause and the cells at fault.
    pub fn sentence(&self) -> Sentence {
        match self {
            Self::Invalid(clash) => clash.sentence().clone(),
            Self::NoSolution(dead_end) => dead_end.reason.clone(),
            Self::MultipleSolutions(ambiguity) => ambiguity.sentence(),
            Self::Mistaken(mistakes) => {
                Sentence::join("; ", mistakes.iter().map(|mistake| mistake.sentence()))
            }
            Self::Halted(halt) => halt.to_string().into(),
            Self::NotClassic => {
                "the Sudoku Explainer rating, the minutes and the depth are only for classic 9x9"
                    .into()
            }
        }
    }
}

impl From<Halt> for Error {
    fn from(halt: Halt) -> Self {
        Self::Halted(halt)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.sentence().fmt(f)
    }
}

/// What can be said of a puzzle with no solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeadEnd {
    reason: Sentence,
}

impl DeadEnd {
    fn of(start: &Position) -> Self {
        let starved_cell = || {
            let cell = start
                .size()
                .cells()
                .find(|&cell| start.possible(cell).is_empty())?;
            Some(sentence!("no digit fits in {cell}", cell))
        };
        let homeless_digit = || {
            start.rules().houses().find_map(|(house, cells)| {
                let add = |digits, &cell| digits | start.possible(cell);
                let missing = start.size().digits() - cells.iter().fold(DigitSet::EMPTY, add);
                Some(sentence!(
                    "{digit} fits nowhere in {house}",
                    digit = missing.first()?,
                    house
                ))
            })
        };
        let deeper = "no givens clash, but every way to fill the grid breaks a rule";
        let reason = starved_cell().or_else(homeless_digit);
        Self {
            reason: reason.unwrap_or_else(|| deeper.into()),
        }
    }

    /// Also names the digits of `puzzle` that `repairs` would change.
    pub(super) fn blaming(mut self, puzzle: &Puzzle, repairs: &[Repair]) -> Self {
        let is_suspect = |given: &Candidate| repairs.iter().any(|fix| fix.cell() == given.cell);
        let name = |Candidate { cell, digit }| sentence!("the {digit} in {cell}", digit, cell);
        let suspects: Vec<Sentence> = puzzle.givens().filter(is_suspect).map(name).collect();
        if !suspects.is_empty() {
            self.reason.push("; the wrong digit may be ");
            self.reason.push(Sentence::or(suspects));
        }
        self
    }
}

/// Two solutions of the same puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ambiguity {
    solutions: [Solution; 2],
}

impl Ambiguity {
    pub(super) fn new(solutions: [Solution; 2]) -> Self {
        Self { solutions }
    }

    /// The two solutions.
    pub fn solutions(&self) -> &[Solution; 2] {
        &self.solutions
    }

    /// The cells in which they differ, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        let [one, other] = &self.solutions;
        one.size()
            .cells()
            .filter(|&cell| one.digit(cell) != other.digit(cell))
    }

    fn sentence(&self) -> Sentence {
        const CELLS_SHOWN: usize = 6;
        // With no template, since a file may hold millions of ambiguous puzzles.
        let difference = |&cell: &Cell| {
            let [one, other] = self.solutions.each_ref().map(|own| own.digit(cell));
            let mut words = Sentence::from(cell);
            words.push(" (");
            words.push(one.min(other));
            words.push(" or ");
            words.push(one.max(other));
            words.push(")");
            words
        };
        let cells: Vec<_> = self.cells().collect();
        let mut places: Vec<_> = cells.iter().take(CELLS_SHOWN).map(difference).collect();
        match cells.len() - places.len() {
            0 => {}
            1 => places.push("1 more cell".into()),
            more => places.push(sentence!("{more} more cells", more)),
        }
        let mut whole = Sentence::from("two solutions differ in ");
        whole.push(Sentence::and(places));
        whole
    }
}

/// How the work on a puzzle ended: the `status` of its JSON record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    /// All is well.
    Ok,
    /// It can't be read, or its givens clash.
    Invalid,
    /// It has no solution.
    NoSolution,
    /// It has more than one.
    MultipleSolutions,
    /// The chain can't finish it.
    Stuck,
    /// The budget ran out.
    Timeout,
}

impl Status {
    /// The word that the command and JSON use.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Ok => "ok",
            Self::Invalid => "invalid",
            Self::NoSolution => "no-solution",
            Self::MultipleSolutions => "multiple-solutions",
            Self::Stuck => "stuck",
            Self::Timeout => "timeout",
        }
    }
}

impl From<Outcome> for Status {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Solved => Self::Ok,
            Outcome::Contradiction => Self::NoSolution,
            Outcome::Halted(_) => Self::Timeout,
            _ => Self::Stuck,
        }
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}
