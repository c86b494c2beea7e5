//! Puzzles, positions and solutions: plain data of any size, for everything outside the hot loops.

mod clash;
mod line;
mod position;
mod solution;
mod source;
mod stored;
mod veil;

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

pub use clash::Clash;
pub use position::Position;
pub use solution::Solution;
pub use source::{Doubt, Drawing, Fog, Group, Meaning, Rgba, Source, Spot, Trigger};

use crate::{Candidate, Cell, Digit, DigitSet, ParseError, Rules, Size, Symbols};

/// Givens under [`Rules`]. A pencil-mark puzzle also limits the digits of its empty cells.
///
/// Nothing here says that it has a solution, or even that its givens agree: see [`clash`](Self::clash).
/// Methods that take a [`Cell`] may panic if it is off the grid.
///
/// ```
/// use pencilmark_core::{Cell, Digit, Puzzle};
///
/// let puzzle: Puzzle = "....34....32....".parse()?;
/// assert_eq!(puzzle.size().side(), 4);
/// assert_eq!(puzzle.given(Cell::new(1, 0)), Digit::new(3));
/// # Ok::<(), pencilmark_core::ParseError>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Puzzle {
    rules: Rules,
    givens: Vec<Option<Digit>>,
    /// By cell, in a pencil-mark puzzle. Otherwise empty.
    allowed: Vec<DigitSet>,
    source: Option<Arc<Source>>,
}

impl Puzzle {
    /// A grid with no givens.
    pub fn empty(rules: Rules) -> Self {
        Self {
            givens: vec![None; rules.size().slots()],
            allowed: Vec::new(),
            source: None,
            rules,
        }
    }

    /// A puzzle from its cells in reading order. Cells past the end of `givens` are empty.
    ///
    /// # Panics
    /// If a digit is too large for the grid.
    pub fn new(rules: Rules, givens: impl IntoIterator<Item = Option<Digit>>) -> Self {
        let mut puzzle = Self::empty(rules);
        for (cell, given) in puzzle.size().cells().zip(givens) {
            puzzle.set_given(cell, given);
        }
        puzzle
    }

    /// The same cells under other rules, if those have the same cells and digits.
    pub fn with_rules(mut self, rules: Rules) -> Option<Self> {
        let (old, new) = (self.size(), rules.size());
        if old.numbers() != new.numbers() || (old != new && !old.cells().eq(new.cells())) {
            return None;
        }
        self.givens.resize(new.slots(), None);
        if self.has_marks() {
            self.allowed.resize(new.slots(), new.digits());
        }
        Some(Self { rules, ..self })
    }

    /// The same givens, with no limit on the empty cells.
    #[must_use]
    pub fn without_marks(&self) -> Self {
        Self {
            allowed: Vec::new(),
            ..self.clone()
        }
    }

    /// The same puzzle, with what came with it. An empty `source` is none.
    #[must_use]
    pub fn with_source(self, source: Source) -> Self {
        let source = (source != Source::default()).then(|| Arc::new(source));
        Self { source, ..self }
    }

    /// What came with the puzzle, if anything did.
    #[inline]
    pub fn source(&self) -> Option<&Source> {
        self.source.as_deref()
    }

    /// The digit that the setter's solution has in `cell`, if it has one.
    pub fn setters_digit(&self, cell: Cell) -> Option<Digit> {
        let mut cells = self
            .size()
            .cells()
            .zip(self.source()?.solution.as_ref()?.chars());
        let (_, symbol) = cells.find(|&(own, _)| own == cell)?;
        Digit::from_symbol(symbol).filter(|&digit| self.size().digits().contains(digit))
    }

    /// The setter's solution, if it has a digit for every cell.
    pub fn setters_solution(&self) -> Option<Solution> {
        let cells = self.size().cells();
        Solution::new(
            self.size(),
            cells.map_while(|cell| self.setters_digit(cell)),
        )
    }

    /// Where the picture that it was read from is unclear. Such a puzzle gets no answer.
    #[inline]
    pub fn doubts(&self) -> &[Doubt] {
        self.source().map_or(&[], |source| &source.doubts)
    }

    /// The rules.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The size of the grid.
    #[inline]
    pub fn size(&self) -> Size {
        self.rules.size()
    }

    /// The given in `cell`.
    #[inline]
    pub fn given(&self, cell: Cell) -> Option<Digit> {
        self.givens[cell.index()]
    }

    /// Every given, in reading order.
    pub fn givens(&self) -> impl Iterator<Item = Candidate> + Clone {
        let cells = self.size().cells();
        cells.filter_map(|cell| Some(Candidate::new(cell, self.given(cell)?)))
    }

    /// Sets or clears the given in `cell`.
    ///
    /// # Panics
    /// If the digit is too large for the grid.
    #[inline]
    pub fn set_given(&mut self, cell: Cell, given: Option<Digit>) {
        // Blanks fall at random, so this takes no branch on them.
        assert!(usize::from(given.map_or(0, Digit::value)) <= self.size().side());
        self.givens[cell.index()] = given;
    }

    /// Whether this is a pencil-mark puzzle.
    #[inline]
    pub fn has_marks(&self) -> bool {
        !self.allowed.is_empty()
    }

    /// The digits that the puzzle lets `cell` hold, before any peer is considered.
    #[inline]
    pub fn allowed(&self, cell: Cell) -> DigitSet {
        match (self.given(cell), self.allowed.get(cell.index())) {
            (Some(digit), _) => DigitSet::of(digit),
            (None, Some(&allowed)) => allowed & self.rules.digits_of(cell),
            (None, None) => self.rules.digits_of(cell),
        }
    }

    /// Limits `cell` to `digits`, as part of the puzzle.
    pub fn restrict(&mut self, cell: Cell, digits: DigitSet) {
        let size = self.size();
        self.allowed.resize(size.slots(), size.digits());
        self.allowed[cell.index()] &= digits;
    }

    /// The first way in which the givens break the rules.
    pub fn clash(&self) -> Option<Clash> {
        Clash::find(&self.rules, &self.givens)
    }

    /// The puzzle on one line with `.` for blanks. A pencil-mark puzzle takes a
    /// character for each candidate of each cell: 729 on a 9×9 grid.
    pub fn to_line(&self, symbols: &Symbols) -> String {
        let (size, cells) = (self.size(), self.size().cells());
        if self.has_marks() {
            line::write_marks(size, symbols, cells.map(|cell| self.allowed(cell)))
        } else {
            line::write_digits(size, symbols, cells.map(|cell| self.given(cell)))
        }
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.to_line(&Symbols::default()))
    }
}

impl fmt::Debug for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Puzzle({self}, {:?})", self.rules)
    }
}

impl FromStr for Puzzle {
    type Err = ParseError;

    /// Reads one line of cells, with `.` or `0` for blanks, under the plain rules of its size.
    /// The `pencilmark` crate reads every other format.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let size = Size::new(text.len().isqrt());
        let size = size.map_err(|_| ParseError::new(text, line::EXPECTED_DIGITS))?;
        Ok(Self::new(
            Rules::plain(size),
            line::read_digits(size, size.cell_count(), text)?,
        ))
    }
}
