use serde::{Deserialize, Serialize};

use super::stored::StoredPosition;
use super::veil::Moves;
use super::{Clash, Puzzle, Solution, line};
use crate::{Cell, CellSet, Digit, DigitSet, Effects, Geometry, Rules, Sentence, Size, Symbols};

/// A puzzle part-way solved: the digits placed so far and the candidates left.
///
/// A player's position can hold mistakes. Methods that take a [`Cell`] may panic if it is off the grid.
///
/// ```
/// use pencilmark_core::{Cell, Position, Puzzle};
///
/// let position = Position::from("....34....32....".parse::<Puzzle>()?);
/// assert_eq!(position.candidates(Cell::new(1, 3)).len(), 1);
/// # Ok::<(), pencilmark_core::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "StoredPosition", into = "StoredPosition")]
pub struct Position {
    puzzle: Puzzle,
    digits: Vec<Option<Digit>>,
    candidates: Vec<DigitSet>,
    /// Kept only in fog.
    moves: Option<Box<Moves>>,
}

impl From<Puzzle> for Position {
    /// The start: every candidate that no given rules out.
    fn from(puzzle: Puzzle) -> Self {
        let rules = puzzle.rules().clone();
        if rules.size().is_small() {
            Self::start(rules.small_geometry(), puzzle)
        } else {
            Self::start(rules.large_geometry(), puzzle)
        }
    }
}

impl Position {
    fn start<S: CellSet>(geometry: &Geometry<S>, puzzle: Puzzle) -> Self {
        let slots = puzzle.size().slots();
        let (mut digits, mut candidates) = (vec![None; slots], vec![DigitSet::EMPTY; slots]);
        let (mut open, mut ruled_out) = (geometry.all(), S::per_digit(S::EMPTY));
        for given in puzzle.givens() {
            digits[given.cell.index()] = Some(given.digit);
            open.remove(given.cell);
            ruled_out[given.digit.index()] |= geometry.peers(given.cell);
        }
        for digit in puzzle.size().digits() {
            for cell in (open - ruled_out[digit.index()]).iter() {
                candidates[cell.index()].insert(digit);
            }
        }
        for cell in open.iter() {
            candidates[cell.index()] &= puzzle.allowed(cell);
        }
        Self {
            moves: puzzle.fog().map(|_| Moves::none_yet(&puzzle)),
            puzzle,
            digits,
            candidates,
        }
    }

    pub(crate) fn from_cells(
        puzzle: Puzzle,
        digit: impl Fn(Cell) -> Option<Digit>,
        candidates: impl Fn(Cell) -> DigitSet,
    ) -> Self {
        let cells = (0..puzzle.size().slots()).map(Cell::from_index);
        Self {
            digits: cells.clone().map(digit).collect(),
            candidates: cells.map(candidates).collect(),
            puzzle,
            moves: None,
        }
    }

    #[inline]
    pub(super) fn moves(&self) -> Option<&Moves> {
        self.moves.as_deref()
    }

    /// The puzzle that is being solved.
    #[inline]
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The puzzle's rules.
    #[inline]
    pub fn rules(&self) -> &Rules {
        self.puzzle.rules()
    }

    /// The size of the grid.
    #[inline]
    pub fn size(&self) -> Size {
        self.puzzle.size()
    }

    /// The digit in `cell`, given or placed.
    #[inline]
    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        self.digits[cell.index()]
    }

    /// The candidates of `cell`. A filled cell has none.
    #[inline]
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.candidates[cell.index()]
    }

    /// What `cell` may hold: its digit, or else its candidates.
    #[inline]
    pub fn possible(&self, cell: Cell) -> DigitSet {
        // A filled cell has no candidates, so this needs no branch.
        let value = self.digit(cell).map_or(0, Digit::value);
        self.candidates(cell) | DigitSet::from_bits(1 << value >> 1)
    }

    /// Fills `cell` and takes `digit` from its peers. A cell that is filled already stays as it is.
    ///
    /// # Panics
    /// If the digit is too large for the grid.
    pub fn place(&mut self, cell: Cell, digit: Digit) {
        assert!(self.size().digits().contains(digit));
        if let Some(moves) = &mut self.moves {
            moves.entries[cell.index()].get_or_insert(digit);
        }
        if self.digit(cell).is_some() {
            return;
        }
        self.digits[cell.index()] = Some(digit);
        self.candidates[cell.index()] = DigitSet::EMPTY;
        for peer in self.puzzle.rules().peers(cell) {
            self.candidates[peer.index()].remove(digit);
        }
    }

    /// Takes a candidate away.
    pub fn eliminate(&mut self, cell: Cell, digit: Digit) {
        self.restrict(cell, self.size().digits().without(digit));
    }

    /// Takes away every candidate of `cell` but `digits`.
    pub fn restrict(&mut self, cell: Cell, digits: DigitSet) {
        self.candidates[cell.index()] &= digits;
        if let Some(moves) = &mut self.moves {
            moves.kept[cell.index()] &= digits;
        }
    }

    /// Makes a step's placements and eliminations.
    pub fn apply(&mut self, effects: &Effects) {
        for gone in effects.eliminations() {
            self.eliminate(gone.cell, gone.digit);
        }
        for placed in effects.placements() {
            self.place(placed.cell, placed.digit);
        }
    }

    /// Whether every cell is filled.
    pub fn is_full(&self) -> bool {
        let mut cells = self.size().all_cells();
        cells.all(|cell| self.digit(cell).is_some())
    }

    /// Whether nothing has been placed or eliminated yet.
    pub fn is_start(&self) -> bool {
        *self == Self::from(self.puzzle.clone())
    }

    /// The digits, if they fill the grid and break no rule.
    pub fn to_solution(&self) -> Option<Solution> {
        let digits = self.size().all_cells().map_while(|cell| self.digit(cell));
        Solution::new(self.size(), digits).filter(|_| self.clashes().next().is_none())
    }

    /// Every way in which the filled cells break the rules.
    pub fn clashes(&self) -> impl Iterator<Item = Clash> {
        Clash::all(self.rules(), &self.digits)
    }

    /// What is known of the further unknowns, a phrase for each value: "r1c1 and r1c2 are shaded".
    pub fn unknowns_in_words(&self) -> Vec<String> {
        let board = self.rules().board();
        let mut phrases = Vec::new();
        for layer in board.layers() {
            for digit in layer.digits() {
                let holders = layer
                    .cells()
                    .iter()
                    .filter(|&&own| self.digit(own) == Some(digit));
                let name = |&cell: &Cell| {
                    layer
                        .under(cell)
                        .map_or_else(|| board.cell_name(cell), |own| own.to_string())
                };
                let names = Vec::from_iter(holders.map(name));
                let verb = if names.len() == 1 { "is" } else { "are" };
                let value = board.value_name(layer.cells()[0], digit);
                phrases.extend(
                    (!names.is_empty()).then(|| format!("{} {verb} {value}", Sentence::and(names))),
                );
            }
        }
        phrases
    }

    /// The filled cells on one line, with `.` for the rest.
    pub fn to_line(&self, symbols: &Symbols) -> String {
        let digits = self.size().cells().map(|cell| self.digit(cell));
        line::write_digits(self.size(), symbols, digits)
    }
}
