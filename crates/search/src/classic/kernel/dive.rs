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

/// The digits lie in three trios, each followed by a spare lane that stays zero.
const DIGIT_LANES: u16 = 0x777;

const fn lane_of(digit: usize) -> usize {
    digit + digit / 3
}

/// Takes each solution, and says whether to go on.
pub(in crate::classic) type Visit<'a> = &'a mut dyn FnMut(&Bitboard) -> ControlFlow<()>;

/// A vector wide enough for a word of every digit. Spare lanes only ever trade with each other.
pub(super) trait Digits: Vector {
    /// Gives each digit the words of the two others in its trio.
    fn rest_of_trio(self) -> [Self; 2];

    /// Gives each trio the words of the two other trios.
    fn other_trios(self) -> [Self; 2];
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
        let shared = each_word!(|w| of_other_digits(before[w]));
        let naked = each_word!(|w| before[w] & !shared[w]);
        let undecided = any(each_word!(|w| before[w] & shared[w]));
        let news = any(each_word!(|w| naked[w] ^ known[w]));
        if is_zero(news) && !is_zero(undecided) {
            return Verdict::Stuck;
        }
        known = naked;
        let empty = any(each_word!(|w| !(before[w] | shared[w])));
        let taken = TakenBoxes::by(naked);
        let cleared = each_word!(|w| naked[w] | before[w] & !taken.cells);
        let locked = lock_columns(lock_rows(cleared));
        let hidden = HiddenSingles::among(locked);
        *places = each_word!(|w| locked[w] & !of_other_digits(hidden.cells[w]));

        if !is_zero((empty | taken.clash | hidden.homeless) & D::splat(FULL_WORD)) {
            return Verdict::Failed;
        }
        if is_zero(undecided | any(each_word!(|w| before[w] ^ places[w]))) {
            return Verdict::Solved;
        }
    }
}

/// Puts the lowest candidate in a cell that has few. Returns the board with it ruled out there.
#[inline(always)]
fn guess<D: Digits>(places: &mut CellSet<D>) -> CellSet<D> {
    let counts = each_word!(|w| Counts::of(places[w]));
    let mut cells = each_word!(|w| first_word(counts[w].twice & !counts[w].thrice));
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

/// The cells with at least two and three candidates, the same for every digit.
struct Counts<D> {
    twice: D,
    thrice: D,
}

impl<D: Digits> Counts<D> {
    #[inline(always)]
    fn of(a: D) -> Self {
        let [b, c] = a.rest_of_trio();
        let (once, twice, thrice) = (a | b | c, a & b | (a | b) & c, a & b & c);
        let ([once_b, once_c], [twice_b, twice_c]) = (once.other_trios(), twice.other_trios());
        let [thrice_b, thrice_c] = thrice.other_trios();
        let once_elsewhere = once_b | once_c;
        let twice_elsewhere = twice_b | twice_c | once_b & once_c;
        let thrice_elsewhere = thrice_b | thrice_c | twice_b & once_c | once_b & twice_c;
        Self {
            twice: twice | twice_elsewhere | once & once_elsewhere,
            thrice: thrice | thrice_elsewhere | twice & once_elsewhere | once & twice_elsewhere,
        }
    }
}

/// Gives each digit the union of the eight others' words.
#[inline(always)]
fn of_other_digits<D: Digits>(own: D) -> D {
    let [a, b] = own.rest_of_trio();
    let [c, d] = (own | a | b).other_trios();
    a | b | c | d
}

#[inline(always)]
fn is_zero<D: Digits>(words: D) -> bool {
    !words.zeros() & DIGIT_LANES == 0
}

#[inline(always)]
fn first_word<D: Digits>(vector: D) -> u32 {
    let mut words = [0; LANES];
    vector.store(&mut words);
    words[0]
}

#[inline(always)]
fn load<D: Digits>(board: &Bitboard) -> CellSet<D> {
    let mut words = [[0; LANES]; 3];
    for (digit, places) in board.places.iter().enumerate() {
        for word in 0..3 {
            words[word][lane_of(digit)] = places[word];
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
        *places = each_word!(|w| words[w][lane_of(digit)]);
    }
    board
}
