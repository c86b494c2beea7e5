//! Rules on single cells and on sets of them.

mod arithmetic;
pub(super) mod cage;
mod clone;
mod counts;
mod diagonal;
mod distinct;
mod equal_sums;
mod fortress;
mod indexer;
mod one_of;
mod parity;
mod region;
mod rellik;
mod run;
mod same_digits;
mod suguru;
mod sum;

use crate::rules::kinds::prelude::*;

pub(super) static ALL: &[&dyn Kind] = &[
    &cage::KillerCage,
    &sum::Sum,
    &parity::Parity::Odd,
    &parity::Parity::Even,
    &fortress::Fortress::Maximum,
    &fortress::Fortress::Minimum,
    &clone::Clones,
    &same_digits::SameDigits,
    &region::ExtraRegion,
    &diagonal::Diagonal::Falling,
    &diagonal::Diagonal::Rising,
    &indexer::Indexer::Column,
    &indexer::Indexer::Row,
    &indexer::Indexer::Box,
    &arithmetic::Arithmetic::Product,
    &arithmetic::Arithmetic::Plus,
    &arithmetic::Arithmetic::Minus,
    &arithmetic::Arithmetic::Times,
    &arithmetic::Arithmetic::Divide,
    &run::Run,
    &suguru::Suguru,
    &equal_sums::EqualSums::Parts,
    &equal_sums::EqualSums::MagicSquare,
    &counts::Counts::Circles,
    &counts::Counts::AtLeast,
    &counts::Counts::LookAndSay,
    &distinct::CountDistinct,
    &rellik::Rellik,
    &one_of::OneOf,
];

/// The cells cut into as many equal lists as the clue's number says.
fn equal_lists<'a>(clue: &Site<'a>) -> impl Iterator<Item = &'a [Cell]> + Clone + use<'a> {
    clue.cells()
        .chunks(clue.cells().len() / clue.value() as usize)
}

fn unequal_lists(clue: &Site<'_>) -> Option<String> {
    let (cells, lists) = (clue.cells().len(), clue.value() as usize);
    match lists {
        0 | 1 => Some("needs at least 2 parts".into()),
        _ if cells.is_multiple_of(lists) => None,
        _ => Some(format!(
            "has {cells} cells, which don't make {lists} equal parts"
        )),
    }
}

pub(super) fn lacks_diagonals(clue: &Site<'_>) -> Option<String> {
    let size = clue.size();
    let is_square = size.cell_count() == size.rows().pow(2) && size.rows() == size.columns();
    (!is_square).then(|| "needs a square grid with no holes".into())
}

/// A tint that tells the clue from its neighbours in the list.
fn tint(clue: &Site<'_>) -> Ink {
    const TINTS: [Ink; 8] = [
        Ink::Blue,
        Ink::Green,
        Ink::Gold,
        Ink::Pink,
        Ink::Teal,
        Ink::Orange,
        Ink::Purple,
        Ink::Red,
    ];
    TINTS[clue.index() % TINTS.len()]
}
