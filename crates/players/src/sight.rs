//! The moves that show to each player, for all of them at once, each on one bit of a word.
//!
//! The solution is known, so only false candidates need watching: a move shows when the last of
//! those that hide it has gone.

use std::mem::take;

use pencilmark_core::{Cell, CellSet, Position, Size, Small, Solution};

use crate::lottery::{Group, Move};

/// By digit, some cells.
pub type Places = [Small; 9];

/// A table that a cell's index can't overrun, so that looking it up needs no check.
type ByCell<T> = [T; 256];

/// A false candidate. Cells are indices.
#[derive(Clone, Copy)]
struct Decoy {
    cell: u8,
    digit: u8,
    /// The cells that do hold its digit: in its box, its row and its column.
    homes: [u8; 3],
    /// The homes in its row and its column, whose boxes may point at it. One in its own box is [`NOWHERE`].
    pointers: [u8; 2],
    /// A 1 in the half of [`Doubts::off_lines`] for each line of its box's home that it lies off.
    strays: u64,
}

impl Decoy {
    /// The players who have not ruled it out.
    #[inline(always)]
    fn fooled(&self, empty: &ByCell<Group>) -> Group {
        let [in_box, in_row, in_column] = self.homes;
        let empty = |cell: u8| empty[usize::from(cell)];
        empty(self.cell) & empty(in_box) & empty(in_row) & empty(in_column)
    }
}

/// A place past the cells, whose digit is in doubt off both lines for everyone.
const NOWHERE: u8 = 81;

/// For whom a cell's digit is still in doubt, in each way of looking at it.
struct Doubts {
    in_cell: ByCell<Group>,
    in_row: ByCell<Group>,
    in_column: ByCell<Group>,
    /// In its box: off its row in the low half, and off its column in the high. Any rival in the box is off one.
    off_lines: ByCell<u64>,
    /// In its box, once other boxes' pointing pairs are taken into account.
    despite_pointing: ByCell<Group>,
}

/// The grids of all the players.
#[derive(Clone)]
pub(crate) struct Grids {
    /// The players who have not filled each cell.
    empty: ByCell<Group>,
    /// The cells that someone has not filled.
    open: Vec<u8>,
    /// The false candidates that fooled someone when the grids were last tidied.
    decoys: Vec<Decoy>,
}

/// What the players see in their grids.
pub(crate) struct Sight {
    /// Empty between looks.
    doubts: Doubts,
    /// For each decoy.
    fooled: Vec<Group>,
    moves: [Move; 81],
}

impl Grids {
    pub(crate) fn new(position: &Position, solution: &Solution) -> Self {
        let houses = |cell: Cell| {
            let (row, column) = (cell.row(), cell.column());
            [row / 3 * 3 + column / 3, 9 + row, 18 + column]
        };
        let mut homes = [[0; 9]; 27];
        for cell in Size::CLASSIC.cells() {
            for house in houses(cell) {
                homes[house][solution.digit(cell).index()] = cell.index() as u8;
            }
        }

        let mut grids = Self {
            empty: [0; _],
            open: Vec::with_capacity(81),
            decoys: Vec::with_capacity(256),
        };
        let cells = Size::CLASSIC.cells();
        for cell in cells.filter(|&cell| position.digit(cell).is_none()) {
            grids.empty[cell.index()] = Group::MAX;
            grids.open.push(cell.index() as u8);
            for digit in position.candidates(cell).without(solution.digit(cell)) {
                let homes = houses(cell).map(|house| homes[house][digit.index()]);
                let strays = |line: usize| homes[line] != homes[0];
                grids.decoys.push(Decoy {
                    cell: cell.index() as u8,
                    digit: digit.index() as u8,
                    homes,
                    pointers: [1, 2].map(|line| if strays(line) { homes[line] } else { NOWHERE }),
                    strays: u64::from(strays(1)) | u64::from(strays(2)) << Group::BITS,
                });
            }
        }
        grids
    }

    /// How many cells were open to anyone at the last look.
    pub(crate) fn open_cells(&self) -> usize {
        self.open.len()
    }

    #[inline(always)]
    pub(crate) fn fill(&mut self, cell: u8, players: Group) {
        self.empty[usize::from(cell)] &= !players;
    }

    /// Crosses candidates off for everyone, and returns whether that was news.
    pub(crate) fn rule_out(&mut self, gone: &Places) -> bool {
        let before = self.decoys.len();
        self.decoys.retain(|decoy| {
            !gone[usize::from(decoy.digit)].contains(Cell::from_index(decoy.cell.into()))
        });
        self.decoys.len() < before
    }
}

impl Sight {
    pub(crate) fn new(grids: &Grids) -> Self {
        let mut doubts = Doubts {
            in_cell: [0; _],
            in_row: [0; _],
            in_column: [0; _],
            off_lines: [0; _],
            despite_pointing: [0; _],
        };
        doubts.off_lines[usize::from(NOWHERE)] = u64::MAX;
        Self {
            doubts,
            fooled: vec![0; grids.decoys.len()],
            moves: [Move::default(); _],
        }
    }

    /// Every move that is open to anyone. It also drops the cells that everyone is done with.
    ///
    /// Its loops write first and count after: `retain` would branch on each item, and often guess wrong.
    pub(crate) fn look(&mut self, grids: &mut Grids) -> &[Move] {
        self.find_doubts(grids);
        let (mut still_open, mut moves) = (0, 0);
        for at in 0..grids.open.len() {
            let cell = grids.open[at];
            let empty = grids.empty[usize::from(cell)];
            grids.open[still_open] = cell;
            still_open += usize::from(empty != 0);

            let (doubts, at) = (&mut self.doubts, usize::from(cell));
            let off_lines = take(&mut doubts.off_lines[at]);
            let in_box = (off_lines | off_lines >> Group::BITS) as Group;
            let ways = [
                empty & !in_box,
                empty & !take(&mut doubts.in_row[at]),
                empty & !take(&mut doubts.in_column[at]),
                empty & in_box & !take(&mut doubts.despite_pointing[at]),
                empty & !take(&mut doubts.in_cell[at]),
            ];
            self.moves[moves] = Move { cell, ways };
            moves += usize::from(ways[0] | ways[1] | ways[2] | ways[3] | ways[4] != 0);
        }
        grids.open.truncate(still_open);
        &self.moves[..moves]
    }

    /// Drops the decoys that fooled nobody at the last look.
    pub(crate) fn tidy(&self, grids: &mut Grids) {
        let (decoys, mut kept) = (&mut grids.decoys[..], 0);
        for (at, &fooled) in self.fooled[..decoys.len()].iter().enumerate() {
            decoys[kept] = decoys[at];
            kept += usize::from(fooled != 0);
        }
        grids.decoys.truncate(kept);
    }

    fn find_doubts(&mut self, grids: &Grids) {
        let doubts = &mut self.doubts;
        for (decoy, kept) in grids.decoys.iter().zip(&mut self.fooled) {
            let [in_box, in_row, in_column] = decoy.homes.map(usize::from);
            let fooled = decoy.fooled(&grids.empty);
            doubts.in_cell[usize::from(decoy.cell)] |= fooled;
            doubts.in_row[in_row] |= fooled;
            doubts.in_column[in_column] |= fooled;
            doubts.off_lines[in_box] |= u64::from(fooled) * decoy.strays;
            *kept = fooled;
        }
        for (decoy, fooled) in grids.decoys.iter().zip(&self.fooled) {
            // A box that has the digit only along this line points at the decoy.
            let [by_row, by_column] = decoy
                .pointers
                .map(|home| doubts.off_lines[usize::from(home)]);
            let unpointed = fooled & (by_row & by_column >> Group::BITS) as Group;
            doubts.despite_pointing[usize::from(decoy.homes[0])] |= unpointed;
        }
    }
}
