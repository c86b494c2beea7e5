//! A rule that another program has worked out into a machine, which reads the digits along a line.
//!
//! Its numbers are three lists, each after its length: the states that it starts in, those that it
//! accepts, and the places before which it also reads a break. Then come its moves, three numbers each:
//! from a state, by any of some symbols, to a state. The symbols have a bit for each digit, and one more for a break.

use smallvec::SmallVec;

use crate::rules::kinds::prelude::*;

const MOST_NUMBERS: usize = 300_000;

pub(super) struct Machine;

type States = SmallVec<[u32; 4]>;

struct Table<'a> {
    starts: &'a [u32],
    accepted: &'a [u32],
    breaks: &'a [u32],
    /// Sorted.
    moves: Vec<[u32; 3]>,
    break_symbol: u32,
}

impl<'a> Table<'a> {
    fn of(clue: &Site<'a>) -> Option<Self> {
        let mut numbers = clue.values();
        let mut list = || {
            let (&length, rest) = numbers.split_first()?;
            let list;
            (list, numbers) = rest.split_at_checked(length as usize)?;
            Some(list)
        };
        let (starts, accepted, breaks) = (list()?, list()?, list()?);
        let (moves, []) = numbers.as_chunks() else {
            return None;
        };
        let mut moves = moves.to_vec();
        moves.sort_unstable();
        let break_symbol = 1 << clue.size().side();
        Some(Self {
            starts,
            accepted,
            breaks,
            moves,
            break_symbol,
        })
    }

    fn follow(&self, states: &[u32], symbols: u32) -> States {
        let moves_from = |&state: &u32| {
            let first = self.moves.partition_point(|own| own[0] < state);
            self.moves[first..]
                .iter()
                .take_while(move |own| own[0] == state)
        };
        let moves = states
            .iter()
            .flat_map(moves_from)
            .filter(|own| own[1] & symbols != 0);
        let mut next: States = moves.map(|own| own[2]).collect();
        next.sort_unstable();
        next.dedup();
        next
    }

    fn past_breaks(&self, states: &[u32], at: usize) -> States {
        let breaks = self.breaks.iter().filter(|&&own| own as usize == at);
        breaks.fold(States::from_slice(states), |states, _| {
            self.follow(&states, self.break_symbol)
        })
    }

    /// Where one of `digits` at a place may lead from `states`.
    fn read(&self, states: &[u32], at: usize, digits: DigitSet) -> States {
        self.follow(&self.past_breaks(states, at), digits.bits())
    }

    fn accepts(&self, states: &[u32], length: usize) -> bool {
        let ends = self.past_breaks(states, length);
        ends.iter().any(|own| self.accepted.contains(own))
    }
}

impl Kind for Machine {
    fn info(&self) -> KindInfo {
        KindInfo::new("machine", "custom rule", Form::Path)
            .with_at_least(1)
            .with_values(3..=MOST_NUMBERS)
    }

    fn problem(&self, clue: &Site<'_>) -> Option<String> {
        Table::of(clue)
            .is_none()
            .then(|| "has numbers that are no machine".into())
    }

    fn holds(&self, clue: &Site<'_>, digits: &Filling<'_>) -> bool {
        Table::of(clue).is_some_and(|table| {
            let read = |states: States, (at, &cell)| table.read(&states, at, digits.options(cell));
            let ends = clue
                .cells()
                .iter()
                .enumerate()
                .fold(table.starts.into(), read);
            table.accepts(&ends, clue.cells().len())
        })
    }

    fn lay_out(&self, clue: &Site<'_>, meaning: &mut Meaning) {
        let Some(table) = Table::of(clue) else { return };
        // Before the first cell, it may be in any of its starts.
        let step = |state: &Option<u32>, at, number| {
            let digit = DigitSet::from_iter(clue.size().digit_worth(number));
            let states = if state.is_some() {
                state.as_slice()
            } else {
                table.starts
            };
            table.read(states, at, digit).into_iter().map(Some)
        };
        let accepts = |end: &Option<u32>| table.accepts(end.as_slice(), clue.cells().len());
        meaning.automaton(clue.cells(), None, step, accepts);
    }

    fn shapes(&self, clue: &Site<'_>) -> Vec<Shape> {
        let start = &clue.cells()[..clue.cells().len().min(2)];
        vec![
            Shape::line(clue.cells(), Ink::Purple, Stroke::Thin),
            Shape::mark(start, Dot::Clear, "*"),
        ]
    }
}
