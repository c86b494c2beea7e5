//! Suguru: first digits of which none touches itself, and then regions that count from 1.
//!
//! Few cuts of a grid into regions can be filled, while most fillings can be cut.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use pencilmark_core::{Cell, Digit, Rules, RulesBuilder, Size, Solution};
use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use super::clue;

/// The cells of the largest region.
pub(super) const LARGEST: usize = 5;

/// The regions to try before another filling is the better bet.
const PATIENCE: usize = 150;

/// A bit for each cell, by its index. That holds a grid of 11×11.
type Piece = u128;

fn bit(cell: Cell) -> Piece {
    1 << cell.index()
}

/// `board` with regions over all of `size`, and their digits, if chance finds them.
pub(super) fn filled(
    board: RulesBuilder,
    size: Size,
    rng: &mut impl Rng,
) -> Option<(Rules, Solution)> {
    let digits = digits(size, rng)?;
    let mut pieces = pieces(size, &digits);
    pieces.shuffle(rng);
    pieces.sort_by_key(|piece| Reverse(piece.count_ones()));
    let cells = Vec::from_iter(size.cells());
    let cells_of = |piece: Piece| {
        cells
            .iter()
            .copied()
            .filter(move |&it| piece & bit(it) != 0)
    };
    let cut = cut(&cells, &pieces, &mut { PATIENCE })?;
    let mut regions = Vec::from_iter(cut.into_iter().map(|own| Vec::from_iter(cells_of(own))));
    regions.sort();
    let rules = with_regions(board, regions.iter().map(Vec::as_slice));
    let rules = rules.build().ok()?;
    let digits = cells.iter().map(|it| Digit::from_index(digits[it.index()]));
    Solution::new(rules.size(), digits).map(|solution| (rules, solution))
}

/// `board` as a Suguru with these regions, which cover it.
pub(super) fn with_regions<'a>(
    board: RulesBuilder,
    regions: impl Iterator<Item = &'a [Cell]>,
) -> RulesBuilder {
    let named = regions.zip(('a'..='z').chain('A'..='Z'));
    let cells = named.flat_map(|(cells, letter)| cells.iter().map(move |&cell| (cell, letter)));
    let letters = String::from_iter(BTreeSet::from_iter(cells).into_iter().map(|it| it.1));
    board.regions(&letters).clue(clue("suguru", &[], None))
}

/// By cell, a digit's index. A cell touches four earlier ones at most, so one of the five is always free.
fn digits(size: Size, rng: &mut impl Rng) -> Option<Vec<usize>> {
    let (mut digits, mut counts) = (vec![LARGEST; size.slots()], [0; LARGEST]);
    for cell in size.cells() {
        let is_free = |&digit: &usize| size.around(cell).all(|it| digits[it.index()] != digit);
        let free = Vec::from_iter((0..LARGEST).filter(is_free));
        let &digit = free.choose_weighted(rng, |it| (LARGEST - it) as u32).ok()?;
        digits[cell.index()] = digit;
        counts[digit] += 1;
    }
    // Every region has a 1, and only the largest a 5, so the commonest must be the lowest.
    let mut order = Vec::from_iter(0..LARGEST);
    order.sort_by_key(|&digit| Reverse(counts[digit]));
    let rank = |digit| order.iter().take_while(|&&own| own != digit).count();
    Some(digits.into_iter().map(rank).collect())
}

/// Every set of cells that hangs together and holds the first few digits, once each.
fn pieces(size: Size, digits: &[usize]) -> Vec<Piece> {
    let ones = size.cells().filter(|cell| digits[cell.index()] == 0);
    let mut growing = Vec::from_iter(ones.map(|one| (vec![one], bit(one), 1_u8)));
    let (mut seen, mut pieces) = (BTreeSet::new(), Vec::new());
    while let Some((cells, piece, held)) = growing.pop() {
        if (held + 1).is_power_of_two() {
            pieces.push(piece);
        }
        for next in cells.iter().flat_map(|&cell| size.adjacent(cell)) {
            let (larger, digit) = (piece | bit(next), 1 << digits[next.index()]);
            if held & digit == 0 && seen.insert(larger) {
                growing.push(([&cells[..], &[next]].concat(), larger, held | digit));
            }
        }
    }
    pieces
}

/// Some of `pieces` that cover `cells` exactly. It starts at the cell that the fewest can cover.
fn cut(cells: &[Cell], pieces: &[Piece], patience: &mut usize) -> Option<Vec<Piece>> {
    let over = |cell| pieces.iter().filter(move |&piece| piece & bit(cell) != 0);
    let Some(&tightest) = cells.iter().min_by_key(|&&cell| over(cell).count()) else {
        return Some(Vec::new());
    };
    *patience = patience.checked_sub(1)?;
    over(tightest).find_map(|&piece| {
        let left = Vec::from_iter(cells.iter().copied().filter(|&it| piece & bit(it) == 0));
        let clear = Vec::from_iter(pieces.iter().copied().filter(|other| piece & other == 0));
        let mut chosen = cut(&left, &clear, patience)?;
        chosen.push(piece);
        Some(chosen)
    })
}
