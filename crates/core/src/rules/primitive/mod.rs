//! The few things that every clue comes down to. Solvers and strategies know these, and no kind.

mod area;
mod automaton;
mod case;
mod doubling;
mod meaning;
mod rank;
mod relation;
mod total;

use std::sync::Arc;

pub use area::Area;
pub use automaton::{Automaton, Transition};
pub use case::Case;
pub use meaning::Meaning;
pub use rank::Rank;
pub use relation::Relation;
pub use total::Total;

use crate::{Cell, Digit, DigitSet, HouseKind};

/// A part of what a clue means: a [`Demand`] on some cells.
#[derive(Clone, Debug)]
pub struct Primitive {
    clue: usize,
    cells: Vec<Cell>,
    pub(super) demand: Demand,
}

impl Primitive {
    /// The place in [`Rules::clues`](crate::Rules::clues) of the clue that it comes from.
    pub fn clue(&self) -> usize {
        self.clue
    }

    /// Its cells. They may repeat only in an automaton, or between the halves of the same digits.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// What it asks of them.
    pub fn demand(&self) -> &Demand {
        &self.demand
    }

    /// Whether all that it asks is that its cells differ.
    pub fn only_differs(&self) -> bool {
        matches!(self.demand, Demand::Differ | Demand::House(_))
    }

    /// Roughly the words of memory that it takes, and so the work of looking at it.
    pub(super) fn weight(&self) -> usize {
        self.demand.weight(self.cells.len())
    }
}

impl Demand {
    fn weight(&self, cells: usize) -> usize {
        match self {
            Self::Sets(sets) => cells + sets.len(),
            Self::Cases(cases) => cells * cases.len(),
            Self::Automaton(automaton) => automaton.way_count(),
            Self::Either(cases) => {
                let parts = cases.iter().flat_map(Case::parts);
                parts
                    .map(|(demand, places)| demand.weight(places.len()))
                    .sum()
            }
            _ => 8 + cells,
        }
    }
}

/// What a [`Primitive`] asks of its cells.
#[derive(Clone, Debug)]
pub enum Demand {
    /// They hold different digits, and so are peers.
    Differ,
    /// They hold every digit once, and are among the [houses](crate::Rules::houses).
    House(HouseKind),
    /// The one cell holds one of these digits.
    OneOf(DigitSet),
    /// The two cells hold digits that the table pairs.
    Pair(Arc<Relation>),
    /// They make a weighted sum.
    Total {
        /// The sum.
        total: Total,
        /// Its place in its clue's [totals](crate::clues::Site::totals).
        part: usize,
    },
    /// They hold a digit at least so many times.
    Contains {
        /// The digit.
        digit: Digit,
        /// How often.
        times: usize,
    },
    /// They differ, and share out one of these sets of digits.
    Sets(Vec<DigitSet>),
    /// The first half of them hold each digit as often as the second half.
    SameDigits,
    /// They differ, and share out the digits of one of these cases, each a set for every cell.
    /// It says again what the clue's automaton says, in a form that a search can try faster.
    Cases(Vec<Vec<DigitSet>>),
    /// Their digits, in order, lead through an automaton.
    Automaton(Arc<Automaton>),
    /// They meet all the demands of at least one case.
    Either(Arc<[Case]>),
    /// By digit: how often they may hold it, fewest first.
    Counts(Arc<[Vec<usize>]>),
    /// Those of them that hold certain digits are joined edge to edge.
    Connected(Arc<Area>),
    /// A line among them has a certain rank.
    Ranked(Arc<Rank>),
    /// The first half of them pick out some of the second half, whose digits then differ.
    Picked {
        /// What a cell of the first half holds, to pick its twin in the second.
        mark: Digit,
        /// The digits that those which are picked must hold.
        needed: DigitSet,
    },
}
