//! What shows at a glance about a clue that has just been taken away. That spares most turns a search.
//!
//! The clue can go if it is a hidden single. It must stay if two lines of a band or a stack can trade digits:
//!
//! ```text
//! 1 . . | 2 . . | 3 . .      With none of these six given, the rows
//! 2 . . | 3 . . | 1 . .      could as well read 2 3 1 and 1 2 3.
//! ```

use super::Cells;

/// A longer trade is seldom free of givens.
const LONGEST_TRADE: usize = 5;

/// Where a trade ends up if it needs a digit that the puzzle never gave.
const NOWHERE: u8 = 15;

/// Houses are numbered from the rows, through the columns, to the boxes.
pub(super) struct Glance {
    /// By house, a bit for each place that is empty.
    empty: [u16; 27],
    /// By digit, a bit for each house that has it.
    houses: [u32; 9],
    /// By line and place: where the line has the digit that the [next](next_line) has in that place.
    trades: [[u8; 16]; 18],
}

impl Glance {
    pub(super) fn new(puzzle: &Cells) -> Self {
        let mut glance = Self {
            empty: [0; 27],
            houses: [0; 9],
            trades: [[NOWHERE; 16]; 18],
        };
        let mut places = [[NOWHERE; 10]; 18];
        for (cell, &digit) in puzzle.iter().enumerate() {
            let 1..=9 = digit else {
                glance.toggle_empty(cell);
                continue;
            };
            glance.houses[usize::from(digit - 1)] |= HOUSES[cell];
            for &(line, place) in &SPOTS[cell][..2] {
                places[usize::from(line)][usize::from(digit)] = place;
            }
        }
        for (cell, &digit) in puzzle.iter().enumerate() {
            for &(line, place) in &SPOTS[cell][..2] {
                let before = previous_line(line.into());
                let home = places[before].get(usize::from(digit));
                glance.trades[before][usize::from(place)] = *home.unwrap_or(&NOWHERE);
            }
        }
        glance
    }

    /// Takes a given away, or puts it back.
    pub(super) fn toggle(&mut self, cell: usize, digit: u8) {
        self.toggle_empty(cell);
        self.houses[usize::from(digit - 1)] ^= HOUSES[cell];
    }

    fn toggle_empty(&mut self, cell: usize) {
        for (house, place) in SPOTS[cell] {
            self.empty[usize::from(house)] ^= 1 << place;
        }
    }

    /// In each of its houses, the crossing houses that have the digit bar some places.
    pub(super) fn is_hidden_single(&self, cell: usize, digit: u8) -> bool {
        /// Each of three bits, three times over.
        const TRIPLED: [u32; 8] = [0, 0o7, 0o70, 0o77, 0o700, 0o707, 0o770, 0o777];
        let tripled = |bits: u32| TRIPLED[bits as usize & 7];

        let rows = self.houses[usize::from(digit - 1)];
        let (columns, boxes) = (rows >> 9, rows >> 18);
        let [in_row @ (_, column), in_column @ (_, row), in_box] = SPOTS[cell];
        let (top, left) = (row - row % 3, column - column % 3);
        let is_alone = |(house, place): (u8, u8), barred: u32| {
            u32::from(self.empty[usize::from(house)]) & !barred == 1 << place
        };
        let across_row = columns | tripled(boxes >> top);
        let across_column = rows | ((boxes >> (left / 3) & 0o111) * 7);
        let across_box = tripled(rows >> top) | ((columns >> left & 7) * 0o111);
        is_alone(in_row, across_row)
            | is_alone(in_column, across_column)
            | is_alone(in_box, across_box)
    }

    /// Whether some trade changes `cell` and no given.
    pub(super) fn has_trade(&self, cell: usize) -> bool {
        let mut found = false;
        for &(line, place) in &SPOTS[cell][..2] {
            let line = usize::from(line);
            found |= self.trades_with_next(line, place);
            found |= self.trades_with_next(previous_line(line), place);
        }
        found
    }

    /// It takes every step: leaving early would be a branch that is hard to predict.
    fn trades_with_next(&self, line: usize, first: u8) -> bool {
        let (mut place, mut met) = (first, 0_u16);
        for _ in 0..LONGEST_TRADE {
            place = self.trades[line][usize::from(place & NOWHERE)];
            met |= 1 << place;
        }
        let free = self.empty[line] & self.empty[next_line(line)];
        (met >> first & 1 == 1) & (met & !free == 0)
    }
}

/// The next line of the band or the stack, cyclically.
fn next_line(line: usize) -> usize {
    static NEXT: [u8; 18] = [1, 2, 0, 4, 5, 3, 7, 8, 6, 10, 11, 9, 13, 14, 12, 16, 17, 15];
    NEXT[line].into()
}

fn previous_line(line: usize) -> usize {
    next_line(next_line(line))
}

/// For each cell: its row, column and box, each with the cell's place in it.
static SPOTS: [[(u8, u8); 3]; 81] = {
    let mut spots = [[(0, 0); 3]; 81];
    let mut cell = 0;
    while cell < 81 {
        let (row, column) = (cell / 9, cell % 9);
        let in_box = (18 + row / 3 * 3 + column / 3, row % 3 * 3 + column % 3);
        spots[cell as usize] = [(row, column), (9 + column, row), in_box];
        cell += 1;
    }
    spots
};

/// For each cell, a bit for each of its houses.
static HOUSES: [u32; 81] = {
    let mut houses = [0; 81];
    let mut cell = 0;
    while cell < 81 {
        let [row, column, block] = SPOTS[cell];
        houses[cell] = 1 << row.0 | 1 << column.0 | 1 << block.0;
        cell += 1;
    }
    houses
};
