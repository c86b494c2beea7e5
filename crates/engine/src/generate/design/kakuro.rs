//! Kakuro: a crossword's black cells, and digits whose sums can be made in few ways.
//!
//! The sums of random digits never have one solution, so here it is the digits that change.

use std::iter::successors;
use std::sync::LazyLock;

use pencilmark_core::{Cell, Digit, DigitSet, Rules, RulesBuilder, Size, Solution};
use rand::Rng;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::{Designer, Sketch, clue};
use crate::Symmetry;

/// The percentage of the cells that stay white, not counting the row and the column of sums.
const WHITE: usize = 66;

const LONGEST_RUN: usize = 9;
const ACROSS_AND_DOWN: [(isize, isize); 2] = [(0, 1), (1, 0)];

/// How often each digit is chosen again before the first solve.
const SWEEPS: usize = 4;

/// By length and sum: how many sets of different digits make a run.
static WAYS: LazyLock<[[u32; 46]; 10]> = LazyLock::new(|| {
    let mut ways = [[0; 46]; 10];
    for set in (0..1 << 9).map(DigitSet::from_bits) {
        ways[set.len()][sum_of(set)] += 1;
    }
    ways
});

fn sum_of(digits: DigitSet) -> usize {
    digits.iter().map(|digit| usize::from(digit.value())).sum()
}

/// `board` with black cells, and digits that differ along every run, if chance finds both.
pub(super) fn filled(
    board: RulesBuilder,
    side: usize,
    symmetry: Symmetry,
    rng: &mut impl Rng,
) -> Option<(Rules, Solution)> {
    let white = white_cells(side - 1, symmetry, rng)?;
    let is_black = |cell: &Cell| {
        let inner = cell.row().checked_sub(1).zip(cell.column().checked_sub(1));
        inner.is_none_or(|(row, column)| !white.contains(Cell::new(row, column)))
    };
    let black = Vec::from_iter(Size::oblong(side, side).ok()?.cells().filter(is_black));
    let rules = board.clue(clue("holes", &black, None)).build().ok()?;
    let mut filling = Filling::empty(rules.size());
    for cell in rules.size().cells() {
        filling.choose(cell, 0, rng)?;
    }
    Some((rules, filling.solution()?))
}

/// Blackens cells, those of long runs first. With no symmetry asked for, it has a crossword's.
fn white_cells(side: usize, symmetry: Symmetry, rng: &mut impl Rng) -> Option<Size> {
    let symmetry = match symmetry {
        Symmetry::None => Symmetry::Rotational,
        asked => asked,
    };
    let mut white = Size::oblong(side, side).ok()?;
    let wanted = side * side * WHITE / 100;
    for _ in 0..4 * side * side {
        let lengths = |cell| ACROSS_AND_DOWN.map(|way| run(white, cell, way).len());
        let cells = Vec::from_iter(white.cells().map(|cell| (cell, lengths(cell))));
        if cells.len() <= wanted && cells.iter().flat_map(|it| it.1).max() <= Some(LONGEST_RUN) {
            return Some(white);
        }
        let weight = |&(_, [across, down]): &(Cell, [usize; 2])| (across * down).pow(2) as u32;
        let (cell, _) = cells.choose_weighted(rng, weight).ok()?;
        let images = symmetry.images(white, &[*cell]).concat();
        let fewer = without_strays(white.with_holes(images.iter().copied()));
        // A long cascade of strays would leave a black lump.
        let is_slight = fewer.cell_count() + 2 * images.len() >= white.cell_count();
        if is_slight && is_whole(fewer) {
            white = fewer;
        }
    }
    None
}

/// Blackens every cell that would be a run by itself.
fn without_strays(mut white: Size) -> Size {
    let is_stray = |white, cell| {
        ACROSS_AND_DOWN
            .iter()
            .any(|&way| run(white, cell, way).len() == 1)
    };
    while let Some(stray) = white.cells().find(|&cell| is_stray(white, cell)) {
        white = white.with_holes([stray]);
    }
    white
}

/// Whether the white cells hang together, and reach every edge.
fn is_whole(white: Size) -> bool {
    let (mut reached, mut apart) = (Vec::from_iter(white.cells().take(1)), white);
    let mut done = 0;
    while let Some(&cell) = reached.get(done) {
        let around = Vec::from_iter(apart.adjacent(cell).filter(|it| !reached.contains(it)));
        apart = apart.with_holes([cell]);
        reached.extend(around);
        done += 1;
    }
    let has_line = |line| {
        let mut ways = [Cell::row, Cell::column].into_iter();
        ways.all(|line_of| reached.iter().any(|&cell| line_of(cell) == line))
    };
    apart.cell_count() == 0 && has_line(0) && has_line(white.rows() - 1)
}

/// The run through `cell`, in order.
fn run(white: Size, cell: Cell, (down, across): (isize, isize)) -> Vec<Cell> {
    let onward = |from, step| successors(Some(from), move |&own| white.step(own, step));
    let first = onward(cell, (-down, -across)).last().unwrap_or(cell);
    onward(first, (down, across)).collect()
}

struct Filling {
    size: Size,
    /// By cell.
    digits: Vec<Option<Digit>>,
}

impl Filling {
    fn empty(size: Size) -> Self {
        let digits = vec![None; size.slots()];
        Self { size, digits }
    }

    fn of(solution: &Solution) -> Self {
        let mut filling = Self::empty(solution.size());
        for cell in solution.size().cells() {
            filling.digits[cell.index()] = Some(solution.digit(cell));
        }
        filling
    }

    fn digits_in(&self, cells: &[Cell]) -> DigitSet {
        let digits = cells.iter().filter_map(|cell| self.digits[cell.index()]);
        digits.collect()
    }

    /// Puts a digit in `cell` that its runs lack. The higher `bias`, the fewer ways their sums tend to have.
    fn choose(&mut self, cell: Cell, bias: u32, rng: &mut impl Rng) -> Option<()> {
        self.digits[cell.index()] = None;
        let others = ACROSS_AND_DOWN.map(|way| self.digits_in(&run(self.size, cell, way)));
        let weight = |&digit: &Digit| {
            let ways = others.map(|own| WAYS[own.len() + 1][sum_of(own.with(digit))]);
            1.0 / f64::from((ways[0] * ways[1]).pow(bias))
        };
        let free = Vec::from_iter(self.size.digits() - others[0] - others[1]);
        self.digits[cell.index()] = Some(*free.choose_weighted(rng, weight).ok()?);
        Some(())
    }

    fn solution(&self) -> Option<Solution> {
        let cells = self.size.cells();
        Solution::new(
            self.size,
            cells.filter_map(|cell| self.digits[cell.index()]),
        )
    }

    fn sketch(&self) -> Option<Sketch> {
        let mut clues = Vec::new();
        for cell in self.size.cells() {
            let is_first = |way: &(isize, isize)| self.size.step(cell, (-way.0, -way.1)).is_none();
            for way in ACROSS_AND_DOWN.into_iter().filter(is_first) {
                let cells = run(self.size, cell, way);
                let sum = sum_of(self.digits_in(&cells)) as u32;
                clues.push(clue("run", &cells, Some(sum)));
            }
        }
        let solution = self.solution()?;
        Some(Sketch { clues, solution })
    }
}

impl Designer<'_> {
    /// Other digits than the board came with, and their sums.
    pub(super) fn runs(&self, rng: &mut impl Rng) -> Option<Sketch> {
        let mut filling = Filling::of(self.solution);
        for cell in (0..SWEEPS).flat_map(|_| self.size().cells()) {
            filling.choose(cell, self.by_grade([3, 2, 2]), rng)?;
        }
        filling.sketch()
    }

    /// The same after a change to one or two digits, in `focus` or its runs.
    pub(super) fn other_runs(&self, focus: Cell, rng: &mut impl Rng) -> Option<Sketch> {
        let mut filling = Filling::of(self.solution);
        let near = ACROSS_AND_DOWN.map(|way| run(self.size(), focus, way));
        for cell in [focus, near.into_iter().flatten().choose(rng)?] {
            filling.choose(cell, 1, rng)?;
        }
        filling.sketch().filter(|it| it.solution != *self.solution)
    }
}
