use std::ops::RangeInclusive;

use super::{Clue, Filling, Form, Shape, Site};
use crate::rules::fog::Glimpse;
use crate::rules::primitive::{Meaning, Total};
use crate::{Cell, Size, Turn, Unknowns, say};

/// A kind of [`Clue`], such as the thermo. One implementation is all that a new rule takes:
/// its clues are then read, saved, compared, solved, explained, checked and drawn.
///
/// A kind says what it means twice. The *definition* is [`holds`](Self::holds), and is all that the
/// checker believes, with any [`totals`](Self::totals) that it states outright. The solvers and strategies
/// see only the primitives of [`lay_out`](Self::lay_out), so a slip in them fails a proof.
pub trait Kind: Sync {
    /// What it is called, and what it takes.
    fn info(&self) -> KindInfo;

    /// The rule in a sentence, for players. Clues that give the same sentence share it.
    ///
    /// The built-in kinds have theirs among the [`words`](crate::words). Any other must give its own.
    fn sentence(&self, clue: &Site<'_>) -> String {
        say!(clue, &clue.message())
    }

    /// The definition: whether the digits may satisfy the clue.
    ///
    /// With one digit in each cell the answer must be exact. With more, answer false
    /// only if no choice can satisfy it; the sooner it does, the faster the checker.
    fn holds(&self, clue: &Site<'_>, digits: &Filling<'_>) -> bool;

    /// The sums that the definition states. They are primitives too, and proofs can add them up.
    fn totals(&self, _clue: &Site<'_>) -> Vec<Total> {
        Vec::new()
    }

    /// States in primitives all that the clue means beyond its [`totals`](Self::totals).
    fn lay_out(&self, _clue: &Site<'_>, _meaning: &mut Meaning) {}

    /// What is drawn on the grid.
    fn shapes(&self, clue: &Site<'_>) -> Vec<Shape>;

    /// The cells that the definition reads, if they are more than the clue's own.
    fn scope(&self, clue: &Site<'_>) -> Vec<Cell> {
        clue.cells().to_vec()
    }

    /// What is wrong with a clue that has the cells and numbers which [`info`](Self::info) asks for.
    /// The words go on from its name, as in "has an odd number of cells".
    fn problem(&self, _clue: &Site<'_>) -> Option<String> {
        None
    }

    /// The clue that says the same after `turn`, given the one whose cells have just moved along.
    fn turned(&self, moved: Clue, _turn: Turn) -> Option<Clue> {
        Some(moved)
    }
}

/// What a [`Kind`] is called, and the cells and numbers that it takes.
#[derive(Clone, Debug)]
#[must_use]
pub struct KindInfo {
    id: &'static str,
    name: &'static str,
    aliases: &'static [&'static str],
    form: Form,
    cells: RangeInclusive<usize>,
    values: RangeInclusive<usize>,
    default: Option<fn(u32) -> u32>,
    sight: Option<&'static str>,
    glimpse: Glimpse,
    unknowns: Option<Unknowns>,
    /// Where its formula applies, and the formula.
    formula: Option<(&'static str, &'static str)>,
}

/// Enough for a line through every cell of the largest grid and back to its start.
const MOST_CELLS: usize = Size::MAX_SIDE * Size::MAX_SIDE + 1;

/// Enough for a bit for each digit, and small enough that no total overflows.
const LARGEST_VALUE: u32 = 1 << Size::MAX_SIDE;

impl KindInfo {
    /// A kind with an id such as `black-dot`, a name such as "black dot", and no numbers.
    pub const fn new(id: &'static str, name: &'static str, form: Form) -> Self {
        Self {
            id,
            name,
            aliases: &[],
            form,
            cells: match form {
                Form::Grid => 0..=0,
                Form::Edge | Form::DirectedEdge => 2..=2,
                Form::Line | Form::Path => 2..=MOST_CELLS,
                _ => 1..=MOST_CELLS,
            },
            values: 0..=0,
            default: None,
            sight: None,
            glimpse: Glimpse::Nothing,
            unknowns: None,
            formula: None,
        }
    }

    /// Adds other ids that people use for it.
    pub const fn also_called(mut self, aliases: &'static [&'static str]) -> Self {
        self.aliases = aliases;
        self
    }

    /// Asks for more cells than its form does, or fewer.
    pub const fn with_at_least(mut self, cells: usize) -> Self {
        self.cells = cells..=MOST_CELLS;
        self
    }

    /// Takes just so many cells.
    pub const fn with_exactly(mut self, cells: usize) -> Self {
        self.cells = cells..=cells;
        self
    }

    /// Says how many numbers it takes.
    pub const fn with_values(mut self, count: RangeInclusive<usize>) -> Self {
        self.values = count;
        self
    }

    /// Takes one number, which may be left out. `default` gives it from the side of the grid.
    pub const fn with_default(mut self, default: fn(u32) -> u32) -> Self {
        self.default = Some(default);
        self.with_values(0..=1)
    }

    /// For a rule over the whole grid: what a step says that two cells see each other by.
    pub const fn seen_by(mut self, means: &'static str) -> Self {
        self.sight = Some(means);
        self
    }

    /// Gives the board these further unknowns, for the kind to read.
    pub const fn with_unknowns(mut self, unknowns: Unknowns) -> Self {
        self.unknowns = Some(unknowns);
        self
    }

    pub(in crate::rules) const fn unknowns(&self) -> Option<Unknowns> {
        self.unknowns
    }

    pub(in crate::rules) const fn with_formula(
        mut self,
        on: &'static str,
        holds: &'static str,
    ) -> Self {
        self.formula = Some((on, holds));
        self
    }

    pub(in crate::rules) const fn formula(&self) -> Option<(&'static str, &'static str)> {
        self.formula
    }

    pub(crate) const fn sight(&self) -> Option<&'static str> {
        self.sight
    }

    /// Says what a clue tells a player while fog covers a part of it.
    pub(crate) const fn in_fog(mut self, glimpse: Glimpse) -> Self {
        self.glimpse = glimpse;
        self
    }

    pub(crate) const fn glimpse(&self) -> Glimpse {
        self.glimpse
    }

    /// The id that `--constraint` and JSON use.
    pub const fn id(&self) -> &'static str {
        self.id
    }

    /// What players call one, in lower case unless it is a name.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// Other ids that are understood.
    pub const fn aliases(&self) -> &'static [&'static str] {
        self.aliases
    }

    /// How its cells lie.
    pub const fn form(&self) -> Form {
        self.form
    }

    /// How many numbers it takes.
    pub fn value_count(&self) -> RangeInclusive<usize> {
        self.values.clone()
    }

    /// The number that a clue without one has.
    pub fn default_value(&self, size: Size) -> Option<u32> {
        self.default.map(|default| default(size.side() as u32))
    }

    pub(super) fn require_counts(&self, clue: &Clue) -> Result<(), String> {
        require_count(clue.cells().len(), &self.cells, "cell")?;
        require_count(clue.values().len(), &self.values, "number")?;
        match clue.values().iter().find(|&&value| value > LARGEST_VALUE) {
            Some(value) => Err(format!("has {value}, which is far too large")),
            None => Ok(()),
        }
    }
}

fn require_count(count: usize, allowed: &RangeInclusive<usize>, noun: &str) -> Result<(), String> {
    let takes = match (*allowed.start(), *allowed.end()) {
        _ if allowed.contains(&count) => return Ok(()),
        (0, 0) => "none".to_owned(),
        (least, most) if least == most => least.to_string(),
        (least, _) if count < least => format!("at least {least}"),
        (_, most) => format!("at most {most}"),
    };
    let plural = if count == 1 { "" } else { "s" };
    Err(format!("has {count} {noun}{plural}, but takes {takes}"))
}
