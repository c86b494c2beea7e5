//! Clues outside the grid. Their cells run away from the clue.

mod full_rank;
mod little_killer;
mod numbered_room;
mod sandwich;
mod skyscraper;
mod x_sum;

use crate::rules::kinds::prelude::*;

pub(super) static ALL: &[&dyn Kind] = &[
    &little_killer::LittleKiller,
    &sandwich::Sandwich,
    &skyscraper::Skyscraper,
    &x_sum::XSum,
    &numbered_room::NumberedRoom,
    &full_rank::FullRank::Strict,
    &full_rank::FullRank::Tied,
    &full_rank::FullRank::NoTies,
];

/// The clue's number, beside its first cell.
fn number_outside(clue: &Site<'_>, frame: Option<Token>) -> Vec<Shape> {
    let cell = clue.cells()[0];
    let step = match clue.cells().get(1) {
        Some(&second) => cell.offset_to(second),
        // A corner alone is a diagonal that just cuts it, looked at from above or below.
        None => (
            if cell.row() == 0 { 1 } else { -1 },
            if cell.column() == 0 { -1 } else { 1 },
        ),
    };
    vec![Shape::Outside {
        cell,
        step,
        text: clue.value().to_string(),
        frame,
    }]
}

fn sum_of(digits: DigitSet, clue: &Site<'_>) -> u32 {
    digits.iter().map(|digit| clue.size().worth(digit)).sum()
}

/// For a kind that counts on the digits of its line being different.
fn repeats_along(clue: &Site<'_>) -> Option<String> {
    let may_repeat = !clue.are_in_one_group(clue.cells());
    may_repeat.then(|| "needs a row or a column in which no digit repeats".into())
}

/// What an automaton has added up so far, of digits that share a line.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Tally {
    sum: u32,
    /// A bit for each digit, on grids small enough for a state for each set of them.
    used: u32,
}

impl Tally {
    const LARGEST_WITH_SETS: u32 = 10;

    /// `None` if the digit is used already, or takes the sum past the clue's number.
    fn with(self, digit: u32, clue: &Site<'_>) -> Option<Self> {
        let bit = u32::from(clue.top() <= Self::LARGEST_WITH_SETS) << digit;
        let (sum, used) = (self.sum + digit, self.used | bit);
        (self.used & bit == 0 && sum <= clue.value()).then_some(Self { sum, used })
    }
}
