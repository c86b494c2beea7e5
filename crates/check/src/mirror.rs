//! The checker's own candidates and peers, laid out unlike the engine's so that a slip is not made twice.

use pencilmark_core::clues::{Filling, Site};
use pencilmark_core::{Candidate, Cell, Digit, DigitSet, Literal, Position, Puzzle, Rules, Size};

use crate::Flaw;

#[derive(Clone, Debug)]
pub(crate) struct Mirror {
    puzzle: Puzzle,
    side: usize,
    /// By [`Mirror::slot`]. A filled cell keeps its digit.
    possible: Vec<bool>,
    filled: Vec<bool>,
    /// The grid's cells in reading order, and then any further unknowns. A cell's place here is its number.
    cells: Vec<Cell>,
    /// By [`Cell::index`].
    numbers: Vec<usize>,
    /// For each cell, the numbers of its peers.
    peers: Vec<Vec<usize>>,
}

impl Mirror {
    pub(crate) fn new(position: &Position) -> Self {
        let size = position.size();
        let cells = Vec::from_iter(size.all_cells());
        let mut numbers = vec![0; size.slots()];
        for (number, cell) in cells.iter().enumerate() {
            numbers[cell.index()] = number;
        }
        let mut mirror = Self {
            puzzle: position.puzzle().clone(),
            side: size.side(),
            possible: vec![false; cells.len() * size.side()],
            filled: vec![false; cells.len()],
            cells,
            numbers,
            peers: Vec::new(),
        };
        for (number, cell) in size.all_cells().enumerate() {
            mirror.filled[number] = position.digit(cell).is_some();
            for digit in position.possible(cell) {
                let slot = mirror.slot(Candidate::new(cell, digit));
                mirror.possible[slot] = true;
            }
        }
        mirror.peers = mirror.find_peers();
        mirror
    }

    fn find_peers(&self) -> Vec<Vec<usize>> {
        let rules = self.rules();
        let mut peers = vec![Vec::new(); self.cells.len()];
        let mut differ = |cells: &[Cell]| {
            for &cell in cells {
                let others = cells.iter().filter(|&&other| other != cell);
                peers[self.number(cell)].extend(others.map(|&other| self.number(other)));
            }
        };
        rules.named_groups().for_each(|(_, cells)| differ(cells));
        // That a clue makes cells peers is a primitive, and so only a hint of what to ask its definition.
        for group in rules.distinct_groups() {
            let Some(clue) = rules.site(group.clue()) else {
                continue;
            };
            for (at, &a) in group.cells().iter().enumerate() {
                let earlier = group.cells()[..at].iter();
                let apart = earlier.filter(|&&b| !may_match(clue, a, b));
                apart.for_each(|&b| differ(&[a, b]));
            }
        }
        for numbers in &mut peers {
            numbers.sort_unstable();
            numbers.dedup();
        }
        peers
    }

    pub(crate) fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub(crate) fn rules(&self) -> &Rules {
        self.puzzle.rules()
    }

    pub(crate) fn size(&self) -> Size {
        self.puzzle.size()
    }

    /// The cell's place in reading order.
    pub(crate) fn number(&self, cell: Cell) -> usize {
        self.numbers[cell.index()]
    }

    pub(crate) fn cell_count(&self) -> usize {
        self.cells.len()
    }

    pub(crate) fn slot_count(&self) -> usize {
        self.possible.len()
    }

    /// Numbers the candidates of the grid, a cell at a time.
    pub(crate) fn slot(&self, candidate: Candidate) -> usize {
        self.number(candidate.cell) * self.side + candidate.digit.index()
    }

    pub(crate) fn candidate(&self, slot: usize) -> Candidate {
        let cell = self.cells[slot / self.side];
        Candidate::new(cell, Digit::from_index(slot % self.side))
    }

    /// The slots that are false when this one is true: the cell's other digits, and the digit in its peers.
    pub(crate) fn rivals(&self, slot: usize) -> impl Iterator<Item = usize> {
        let (number, digit, side) = (slot / self.side, slot % self.side, self.side);
        let in_cell = (slot - digit..slot - digit + side).filter(move |&other| other != slot);
        let in_peers = self.peers[number].iter();
        in_cell.chain(in_peers.map(move |peer| peer * side + digit))
    }

    pub(crate) fn are_peers(&self, a: Cell, b: Cell) -> bool {
        self.peers[self.number(a)].contains(&self.number(b))
    }

    pub(crate) fn allows(&self, candidate: Candidate) -> bool {
        self.possible[self.slot(candidate)]
    }

    pub(crate) fn digits_of(&self, cell: Cell) -> DigitSet {
        let digits = self.size().digits().iter();
        digits
            .filter(|&digit| self.allows(Candidate::new(cell, digit)))
            .collect()
    }

    pub(crate) fn is_full(&self) -> bool {
        !self.filled.contains(&false)
    }

    pub(crate) fn require_cell(&self, cell: Cell) -> Result<(), Flaw> {
        let is_inside = self.size().has(cell);
        is_inside.then_some(()).ok_or(Flaw::CellOffGrid(cell))
    }

    pub(crate) fn require_candidate(&self, candidate: Candidate) -> Result<(), Flaw> {
        self.require_cell(candidate.cell)?;
        let fits = candidate.digit.index() < self.side;
        fits.then_some(())
            .ok_or(Flaw::DigitOffGrid(candidate.digit))
    }

    /// Takes a conclusion as true. One that is off the grid changes nothing.
    pub(crate) fn accept(&mut self, conclusion: Literal) {
        if self.require_candidate(conclusion.candidate).is_err() {
            return;
        }
        let slot = self.slot(conclusion.candidate);
        let mut gone = vec![slot];
        if conclusion.holds {
            self.filled[slot / self.side] = true;
            gone = self.rivals(slot).collect();
        }
        for slot in gone {
            self.possible[slot] = false;
        }
    }
}

/// Whether the definition of `clue` may let `a` and `b` hold the same digit.
fn may_match(clue: Site<'_>, a: Cell, b: Cell) -> bool {
    let all = clue.size().digits();
    all.iter().map(DigitSet::of).any(|same| {
        let options = |cell| if cell == a || cell == b { same } else { all };
        clue.holds(&Filling::new(&options))
    })
}
