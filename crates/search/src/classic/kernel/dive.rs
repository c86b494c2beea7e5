//! A depth-first search of one board, with a digit in each lane.
//!
//! A sweep takes as long for one board as for sixteen. Here all nine digits take their turn at
//! once, so a round is several times as quick, and a short search is over that much sooner.

#![forbid(unsafe_code)]

use std::ops::ControlFlow;

use smallvec::SmallVec;

use super::deduce::{HiddenSingles, TakenBoxes, any, each_word, lock_columns, lock_rows};
use super::vector::Vector;
use crate::classic::board::{Bitboard, CellSet, FULL_WORD};
use crate::classic::guess::{fewest_candidates, first_of};
use crate::classic::lanes::LANES;

/// After this many failures and solutions, the search is wide enough to fill the lanes of a sweep.
const LEAVES: u32 = 5;

/// Takes each solution, and says whether to go on.
pub(in crate::classic) type Visit<'a> = &'a mut dyn FnMut(&Bitboard) -> ControlFlow<()>;

/// A vector with a word of every digit.
pub(super) trait Digits: Vector {
    /// By digit, and rising.
    const LANES: [usize; 9];

    fn is_zero(self) -> bool;

    /// Gives each digit the union of the eight others' words.
    fn of_others(self) -> Self;

    /// The cells that just two digits have.
    fn pairs(self) -> u32;
}

/// Searches until `visit` breaks or [`LEAVES`] are reached. Returns the boards left, the next one last.
#[inline(always)]
pub(super) fn dive<D: Digits>(board: &Bitboard, visit: Visit<'_>) -> Vec<Bitboard> {
    let mut places = load::<D>(board);
    let mut put_aside = SmallVec::<[CellSet<D>; 16]>::new();
    for _ in 0..LEAVES {
        let solved = loop {
            match deduce(&mut places) {
                Verdict::Stuck => put_aside.push(guess(&mut places)),
                Verdict::Failed => break false,
                Verdict::Solved => break true,
            }
        };
        if solved && visit(&store(places)).is_break() {
            return Vec::new();
        }
        match put_aside.pop() {
            Some(next) => places = next,
            None => return Vec::new(),
        }
    }
    put_aside.push(places);
    let mut boards = Vec::with_capacity(put_aside.len());
    for &places in &put_aside {
        boards.push(store(places));
    }
    boards
}

enum Verdict {
    Failed,
    Solved,
    /// Some cell has several candidates.
    Stuck,
}

#[inline(always)]
fn deduce<D: Digits>(places: &mut CellSet<D>) -> Verdict {
    let mut known = [D::splat(FULL_WORD); 3];
    loop {
        let before = *places;
        let shared = each_word!(|w| D::of_others(before[w]));
        let naked = each_word!(|w| before[w] & !shared[w]);
        let undecided = any(each_word!(|w| before[w] & shared[w]));
        let news = any(each_word!(|w| naked[w] ^ known[w]));
        if news.is_zero() && !undecided.is_zero() {
            return Verdict::Stuck;
        }
        known = naked;
        let empty = any(each_word!(|w| !(before[w] | shared[w])));
        let taken = TakenBoxes::by(naked);
        let cleared = each_word!(|w| naked[w] | before[w] & !taken.cells);
        let locked = lock_columns(lock_rows(cleared));
        let hidden = HiddenSingles::among(locked);
        *places = each_word!(|w| locked[w] & !D::of_others(hidden.cells[w]));

        if !D::is_zero((empty | taken.clash | hidden.homeless) & D::splat(FULL_WORD)) {
            return Verdict::Failed;
        }
        if D::is_zero(undecided | any(each_word!(|w| before[w] ^ places[w]))) {
            return Verdict::Solved;
        }
    }
}

/// Puts the lowest candidate in a cell that has few. Returns the board with it ruled out there.
#[inline(always)]
fn guess<D: Digits>(places: &mut CellSet<D>) -> CellSet<D> {
    let mut cells = each_word!(|w| places[w].pairs());
    if cells == [0; 3] {
        cells = fewest_candidates(&store(*places));
    }
    let (word, first) = first_of(cells);
    let cell = each_word!(|w| D::splat(if w == word { first } else { 0 }));

    let candidates = !any(each_word!(|w| places[w] & cell[w])).zeros();
    let digit = D::load(&ONE_LANE[LANES - candidates.trailing_zeros() as usize..]);
    let rest = each_word!(|w| places[w] & !(cell[w] & digit));
    *places = each_word!(|w| places[w] & !(cell[w] & !digit));
    rest
}

/// A window on this picks out one lane.
static ONE_LANE: [u32; 2 * LANES] = {
    let mut words = [0; 2 * LANES];
    words[LANES] = u32::MAX;
    words
};

/// The cells that at least one, two and three of some digits have.
#[derive(Clone, Copy)]
pub(super) struct Counts<V> {
    pub once: V,
    pub twice: V,
    pub thrice: V,
}

impl<V: Vector> Counts<V> {
    #[inline(always)]
    pub(super) fn of(digit: V) -> Self {
        Self {
            once: digit,
            twice: V::splat(0),
            thrice: V::splat(0),
        }
    }

    #[inline(always)]
    pub(super) fn plus(self, other: Self) -> Self {
        Self {
            once: self.once | other.once,
            twice: self.twice | other.twice | self.once & other.once,
            thrice: self.thrice | other.thrice | self.twice & other.once | self.once & other.twice,
        }
    }

    #[inline(always)]
    pub(super) fn pairs(self) -> V {
        self.twice & !self.thrice
    }
}

#[inline(always)]
fn load<D: Digits>(board: &Bitboard) -> CellSet<D> {
    let mut words = [[0; LANES]; 3];
    for (digit, places) in board.places.iter().enumerate() {
        for word in 0..3 {
            words[word][D::LANES[digit]] = places[word];
        }
    }
    each_word!(|w| D::load(&words[w]))
}

#[inline(always)]
fn store<D: Digits>(places: CellSet<D>) -> Bitboard {
    let mut words = [[0; LANES]; 3];
    for word in 0..3 {
        places[word].store(&mut words[word]);
    }
    let mut board = Bitboard::default();
    for (digit, places) in board.places.iter_mut().enumerate() {
        *places = each_word!(|w| words[w][D::LANES[digit]]);
    }
    board
}
