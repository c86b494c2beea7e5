//! The naked subsets of a house, of every size at once. Each hidden one is the rest of a naked one.
//!
//! Give each cell a digit of its own. A set of digits is then used up just if the cells that were
//! given them have no other candidate.

use pencilmark_core::{CellSet, Digit, DigitSet, Grid, House};

/// By digit: the candidates of the cell that was given it.
type Seats = [DigitSet; u32::BITS as usize];

/// Shows `found` the smallest used-up set around each cell, or else a set with too many cells.
/// Sets that are only a naked or a hidden single are left out.
pub(super) fn each_tight_set<S: CellSet>(
    grid: &Grid<'_, S>,
    house: House,
    found: &mut dyn FnMut(DigitSet),
) {
    let (mut seats, mut seated) = (Seats::default(), DigitSet::EMPTY);
    for cell in grid.geometry().cells(house) & grid.open() {
        let mut tried = DigitSet::EMPTY;
        if !seat(grid.candidates(cell), &mut seats, &mut seated, &mut tried) {
            return found(tried);
        }
    }
    let mut told = DigitSet::EMPTY;
    for digit in seated {
        let (mut set, mut followed) = (seats[digit.index()], DigitSet::EMPTY);
        while let Some(next) = (set - followed).first().filter(|_| set != seated) {
            set |= seats[next.index()];
            followed.insert(next);
        }
        if (2..seated.len().saturating_sub(1)).contains(&set.len()) && !set.is_subset(told) {
            told |= set;
            found(set);
        }
    }
}

/// Finds a digit for a cell with these `candidates`, moving other cells along if need be.
fn seat(
    candidates: DigitSet,
    seats: &mut Seats,
    seated: &mut DigitSet,
    tried: &mut DigitSet,
) -> bool {
    let free = (candidates - *seated).first();
    let mut can_move = |digit: &Digit| {
        let is_new = !tried.contains(*digit);
        tried.insert(*digit);
        is_new && seat(seats[digit.index()], seats, seated, tried)
    };
    let Some(digit) = free.or_else(|| candidates.iter().find(&mut can_move)) else {
        return false;
    };
    seats[digit.index()] = candidates;
    seated.insert(digit);
    true
}
