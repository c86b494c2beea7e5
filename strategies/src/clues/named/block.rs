//! The blocks of Calcudoku: few sets of digits make a block's number by its sign.
//!
//! ```text
//! [ 12×:  .  . ]      on a 6×6 grid that is 2×6 or 3×4, so neither cell is 1 or 5
//! ```

use super::cage;
use super::prelude::*;
use crate::clues::obstacles::obstacles;
use crate::clues::sums;

/// As many as a person would write down.
const MOST_WAYS: usize = 9;
const MOST_CELLS: usize = 6;

pub(super) const STRATEGY: Deductions = Deductions::new(
    Info::new("block-combination", "Block combination")
        .for_clues(&["plus", "minus", "times", "divide"])
        .described(
            "In Calcudoku, list the sets of digits that make a block's number by its sign. A digit \
             may repeat in cells that share no line. One that fits no set leaves the block, and one \
             that is in every set leaves the cells that see all its places there.",
        ),
    &[combinations],
);

fn combinations(view: ClueView<'_>, sink: &mut Sink<'_>) -> Flow {
    match view.kind() {
        "plus" => sums::of_clue(view, sink, &|| cage::rule(view)),
        _ => offer(view, sink, MOST_WAYS),
    }
}

/// What a difference, a product or a quotient rules out, if at most `most_ways` sets of digits make it.
pub(super) fn offer(view: ClueView<'_>, sink: &mut Sink<'_>, most_ways: usize) -> Flow {
    let (grid, cells) = (view.grid, view.cells());
    if cells.len() > MOST_CELLS || cells.iter().all(|&cell| !grid.is_open(cell)) {
        return Flow::Continue(());
    }
    let ways = Ways::of(view, &grid.options_of(cells));
    sink.spend(3 * ways.tries)?;
    if !(1..=most_ways).contains(&ways.sets.len()) {
        return Flow::Continue(());
    }
    let kept = cells.iter().copied().zip(ways.used.iter().copied());
    view.offer(sink, grid.keeping(kept.clone()), || {
        ways.reason().given(cells.iter().copied())
    })?;

    let locks = Locks::new(grid, ways.in_all, |digit| {
        let is_home = |&(cell, used): &(Cell, DigitSet)| grid.is_open(cell) && used.contains(digit);
        kept.clone().filter(is_home).map(|own| own.0).collect()
    });
    view.offer(sink, locks.effects(grid), || {
        let lead = sentence!("{it}. That puts", it = ways.words());
        locks.reason(grid, lead).given(cells.iter().copied())
    })
}

struct Ways<'a> {
    view: ClueView<'a>,
    /// Each in rising order.
    sets: Vec<Few<Digit>>,
    /// By cell: the digits that some way puts there.
    used: Few<DigitSet>,
    /// The digits that every way puts in an empty cell.
    in_all: DigitSet,
    tries: u64,
}

impl<'a> Ways<'a> {
    fn of(view: ClueView<'a>, options: &[DigitSet]) -> Self {
        let mut ways = Self {
            view,
            sets: Vec::new(),
            used: Few::from_elem(DigitSet::EMPTY, options.len()),
            in_all: view.digits(),
            tries: 0,
        };
        ways.extend(options, &mut Few::new());
        ways.sets.sort();
        ways
    }

    /// Completes `chosen` in every way.
    fn extend(&mut self, options: &[DigitSet], chosen: &mut Few<Digit>) {
        let (view, at) = (self.view, chosen.len());
        if at == options.len() {
            return self.record(chosen);
        }
        let earlier = view.cells().iter().zip(chosen.iter());
        let seen = earlier.filter(|own| view.grid.sees(*own.0, view.cells()[at]));
        for digit in options[at] - seen.map(|own| *own.1).collect() {
            self.tries += 1;
            chosen.push(digit);
            if self.may_make(chosen, at + 1 == options.len()) {
                self.extend(options, chosen);
            }
            chosen.pop();
        }
    }

    fn may_make(&self, digits: &[Digit], are_all: bool) -> bool {
        let number = self.view.clue.value();
        let product = || digits.iter().copied().map(worth).product::<u32>();
        match (self.view.kind(), digits) {
            ("times", _) if are_all => number == product(),
            ("times", _) => number.is_multiple_of(product()),
            ("minus", &[a, b]) => worth(a).abs_diff(worth(b)) == number,
            (_, &[a, b]) => worth(a.max(b)) == worth(a.min(b)) * number,
            _ => true,
        }
    }

    fn record(&mut self, chosen: &[Digit]) {
        for (used, &digit) in self.used.iter_mut().zip(chosen) {
            used.insert(digit);
        }
        let filling = self.view.cells().iter().zip(chosen);
        let open = filling.filter(|own| self.view.grid.is_open(*own.0));
        self.in_all &= open.map(|own| *own.1).collect();
        let mut set = Few::from_slice(chosen);
        set.sort_unstable();
        if !self.sets.contains(&set) {
            self.sets.push(set);
        }
    }

    /// Why the cells keep only the digits that some way puts there.
    fn reason(&self) -> Reason {
        let (view, words) = (self.view, self.words());
        let narrow = |own: &mut [DigitSet]| {
            let used = Self::of(view, own).used;
            own.copy_from_slice(&used);
        };
        match obstacles(view.grid, view.cells(), view.digits(), narrow) {
            Some(known) => Reason::new(sentence!("{words}. {known}", words, known)),
            None => Reason::stated(words),
        }
    }

    /// The block and its ways, with no full stop.
    fn words(&self) -> Sentence {
        let view = self.view;
        let spelt = |set: &Few<Digit>| match view.kind() {
            "times" => Sentence::join("×", set.iter().copied()),
            "minus" => Sentence::join("−", set.iter().rev().copied()),
            _ => Sentence::join("÷", set.iter().rev().copied()),
        };
        let any = Few::from_elem(view.digits(), self.used.len());
        let template = match Self::of(view, &any).sets == self.sets {
            true => "{name} is {sets}",
            false => "{name} is down to {sets}",
        };
        let sets = Sentence::or(self.sets.iter().map(spelt));
        sentence!(template, name = view.name(), sets)
    }
}
