//! Removing clues in a given order. A clue can go if no solution has another digit in its cell.

use std::array::from_fn;
use std::ops::ControlFlow;
use std::slice;

use super::Cells;
use super::board::{Bitboard, CellSet, position_of};
use super::glance::Glance;
use super::kernel::Kernel;
use super::search;

pub(super) fn minimize(kernel: Kernel, puzzle: &Cells, order: &[u8]) -> Cells {
    let mut thinning = Thinning::new(kernel, puzzle, order);
    while thinning.advance() {
        let board = thinning.departure();
        let mut put_back = |_: &Bitboard| {
            thinning.toggle_taken();
            ControlFlow::Break(())
        };
        search::one(kernel, &board, &mut put_back, &mut || false);
    }
    thinning.puzzle
}

/// Each test depends on the one before, so the lanes are filled with one test from each puzzle.
pub(super) fn minimize_each(
    kernel: Kernel,
    jobs: &mut dyn Iterator<Item = (&Cells, &[u8])>,
) -> Vec<Cells> {
    let mut all = Vec::from_iter(jobs.map(|(puzzle, order)| Thinning::new(kernel, puzzle, order)));
    let mut busy = Vec::from_iter(&mut all);
    let mut ambiguous = Vec::with_capacity(busy.len());
    while !busy.is_empty() {
        busy.retain_mut(|thinning| thinning.advance());
        let boards = busy.iter().map(|thinning| thinning.departure());
        search::each(kernel, boards, |index, _| {
            ambiguous.push(index);
            ControlFlow::Break(())
        });
        for index in ambiguous.drain(..) {
            busy[index].toggle_taken();
        }
    }
    all.iter().map(|thinning| thinning.puzzle).collect()
}

/// One puzzle, part of the way through its order.
struct Thinning<'a> {
    puzzle: Cells,
    order: slice::Iter<'a, u8>,
    /// The puzzle as it was at the start.
    start: Bitboard,
    /// The cells whose clues have gone since.
    blanked: CellSet,
    /// The cell and the digit of the clue that went last.
    taken: (usize, u8),
    glance: Glance,
}

impl<'a> Thinning<'a> {
    fn new(kernel: Kernel, puzzle: &Cells, order: &'a [u8]) -> Self {
        Self {
            puzzle: *puzzle,
            order: order.iter(),
            start: Bitboard::from_cells(puzzle, kernel),
            blanked: [0; 3],
            taken: (0, 0),
            glance: Glance::new(puzzle),
        }
    }

    /// Takes clues away, up to and with the next that needs a search. Returns false if there is none.
    fn advance(&mut self) -> bool {
        while let Some(cell) = self.order.next().map(|&cell| usize::from(cell)) {
            let digit @ 1..=9 = self.puzzle[cell] else {
                continue;
            };
            self.taken = (cell, digit);
            self.toggle_taken();
            if self.glance.is_hidden_single(cell, digit) {
                continue;
            }
            if !self.glance.has_trade(cell) {
                return true;
            }
            self.toggle_taken();
        }
        false
    }

    /// The board whose solutions have another digit in place of the clue that went last.
    #[inline(always)]
    fn departure(&self) -> Bitboard {
        let widen = |places: CellSet| from_fn(|word| places[word] | self.blanked[word]);
        let mut board = Bitboard {
            places: self.start.places.map(widen),
            ..self.start
        };
        let (cell, digit) = self.taken;
        let (word, bit) = POSITIONS[cell];
        board.places[usize::from(digit - 1)][word] ^= 1 << bit;
        board
    }

    /// Takes the clue of this turn away, or puts it back.
    #[inline(always)]
    fn toggle_taken(&mut self) {
        let (cell, digit) = self.taken;
        let (word, bit) = POSITIONS[cell];
        self.puzzle[cell] ^= digit;
        self.blanked[word] ^= 1 << bit;
        self.glance.toggle(cell, digit);
    }
}

/// Looking a cell's position up is quicker than the divisions.
static POSITIONS: [(usize, usize); 81] = {
    let mut positions = [(0, 0); 81];
    let mut cell = 0;
    while cell < 81 {
        positions[cell] = position_of(cell);
        cell += 1;
    }
    positions
};
