//! Splitting a stuck board in two.

use std::array::from_fn;

use super::board::{Bitboard, CellSet};
use super::lanes::{Lanes, Words};

/// Puts the lowest candidate in a cell of the lane's board. `rest` becomes the board with that digit ruled out there.
#[inline(always)]
pub(super) fn split(lanes: &mut Lanes, lane: usize, rest: &mut Bitboard) {
    lanes.copy(lane, rest);
    let pairs = lanes.pairs.each_ref().map(|words| words.0[lane]);
    let cells = if pairs == [0; 3] {
        fewest_candidates(rest)
    } else {
        pairs
    };
    let (word, cell) = first_of(cells);

    let places = &mut lanes.board.places;
    let holds_cell = |set: &CellSet<Words>| u16::from(set[word].0[lane] & cell != 0);
    let digits = places
        .iter()
        .rev()
        .fold(0, |digits, set| 2 * digits + holds_cell(set));
    rest.places[digits.trailing_zeros() as usize][word] ^= cell;
    let mut others = digits & (digits - 1);
    while others != 0 {
        places[others.trailing_zeros() as usize][word].0[lane] ^= cell;
        others &= others - 1;
    }
}

/// The word that holds the first of `cells`, and that cell alone.
#[inline(always)]
pub(super) fn first_of(cells: CellSet) -> (usize, u32) {
    let word = usize::from(cells[0] == 0) + usize::from(cells[0] | cells[1] == 0);
    (word, cells[word] & cells[word].wrapping_neg())
}

/// The cells with the fewest candidates, among those with several.
#[cold]
pub(super) fn fewest_candidates(board: &Bitboard) -> CellSet {
    let mut counts = [[0; 3]; 4];
    for places in board.places {
        for word in 0..3 {
            let mut carry = places[word];
            for plane in &mut counts {
                (plane[word], carry) = (plane[word] ^ carry, plane[word] & carry);
            }
        }
    }
    let [_, twos, fours, eights] = counts;
    let mut cells =
        from_fn(|word| (twos[word] | fours[word] | eights[word]) & !board.settled[word]);
    for plane in counts.iter().rev() {
        let fewer = from_fn(|word| cells[word] & !plane[word]);
        if fewer != [0; 3] {
            cells = fewer;
        }
    }
    cells
}
