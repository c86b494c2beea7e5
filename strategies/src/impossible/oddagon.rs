//! The bivalue oddagon: a ring of an odd number of cells, each of which sees the next.
//!
//! ```text
//! | ab  .  . | ab  .  . |
//! | .   .  . | .   ab . |
//! | .   .  . | .   .  . |
//! +----------+----------+
//! | abx .  . | .  aby . |     One of x and y is true.
//! ```
//!
//! Two digits would have to alternate around the ring, and an odd ring brings them back to a clash.

use pencilmark_core::{
    Candidate, Cell, CellSet, DigitSet, Flow, Grade, Grid, Info, Link, Pattern, Role, Sentence,
    Sink, Strategy, View, sentence,
};

use super::Impossible;
use crate::words::number;

/// A ring of three is a naked subset.
const SHORTEST_RING: usize = 5;

/// Beyond these, a forcing chain is easier to find and no harder to follow.
const MOST_GUARDIANS: usize = 3;
const MOST_LINKS: usize = 2;

pub(crate) struct BivalueOddagon;

impl<S: CellSet> Strategy<S> for BivalueOddagon {
    fn info(&self) -> Info {
        Info::new("bivalue-oddagon", "Bivalue oddagon")
            .graded(Grade::Extreme)
            .described(
                "An odd number of cells form a ring, each seeing the next. Two digits can't \
                 alternate around it, so some cell holds another of its candidates, a guardian. \
                 Whatever every guardian rules out, at once or along a chain, is false.",
            )
    }

    fn find(&self, view: &View<'_, S>, sink: &mut Sink<'_>) -> Flow {
        let grid = view.grid();
        let mut found = Vec::new();
        let mut starts = grid.bivalue_cells();
        let mut done = S::EMPTY;
        while let Some(start) = starts.pop_first() {
            done.insert(start);
            let digits = grid.candidates(start);
            let with_both = |cells, digit| cells & grid.places(digit);
            let pool = digits.iter().fold(grid.open() - done, with_both);
            let mut ring = Ring {
                cells: vec![start],
                digits,
            };
            ring.extend(grid, pool, &mut found, sink)?;
        }
        found.sort_by_key(|ring| ring.cells.len());
        super::offer(view, &found, MOST_LINKS, sink)
    }
}

#[derive(Clone)]
struct Ring {
    /// In order around the ring.
    cells: Vec<Cell>,
    digits: DigitSet,
}

impl Ring {
    /// Finds every way to close the ring from `pool`, with no cell seeing any but its neighbours.
    fn extend<S: CellSet>(
        &mut self,
        grid: &Grid<'_, S>,
        pool: S,
        found: &mut Vec<Self>,
        sink: &mut Sink<'_>,
    ) -> Flow {
        sink.spend(4)?;
        let peers = |cell| grid.geometry().peers(cell);
        let (first, last) = (self.cells[0], self.cells[self.cells.len() - 1]);
        let further = if first == last {
            pool
        } else {
            pool - peers(last)
        };
        for next in pool & peers(last) {
            self.cells.push(next);
            let closes = first != last && peers(first).contains(next);
            match (self.has_few_guardians(grid), closes) {
                (true, false) => self.extend(grid, further.without(next), found, sink)?,
                // Each ring is met from both sides, and kept from one.
                (true, true) if self.is_odd() && self.cells[1] < next => found.push(self.clone()),
                _ => {}
            }
            self.cells.pop();
        }
        Flow::Continue(())
    }

    fn is_odd(&self) -> bool {
        self.cells.len() % 2 == 1 && self.cells.len() >= SHORTEST_RING
    }

    /// Those of a single cell may be any number, since no chain need start from them.
    fn has_few_guardians<S: CellSet>(&self, grid: &Grid<'_, S>) -> bool {
        let extras = |&cell: &Cell| (grid.candidates(cell) - self.digits).len();
        let by_cell = self.cells.iter().map(extras).filter(|&count| count > 0);
        by_cell.clone().count() <= 1 || by_cell.sum::<usize>() <= MOST_GUARDIANS
    }
}

impl<S: CellSet> Impossible<S> for Ring {
    fn cells(&self) -> S {
        self.cells.iter().copied().collect()
    }

    fn digits(&self) -> DigitSet {
        self.digits
    }

    fn reason(&self) -> Sentence {
        sentence!(
            "{cells} form a ring in which each sees the next, and {digits} can't alternate around \
             {count} cells.",
            cells = Sentence::and(self.cells.iter().copied()),
            digits = Sentence::and(self.digits),
            count = number(self.cells.len()),
        )
    }

    fn picture(&self) -> Pattern {
        let digit = self.digits.first().expect("a ring has two digits");
        let ends = self.cells.iter().map(|&cell| [Candidate::new(cell, digit)]);
        let sides = ends.clone().zip(ends.cycle().skip(1));
        Pattern::new()
            .tint(Role::Base, self.cells.iter().copied())
            .link(sides.map(|(from, to)| Link::weak(from, to)))
    }
}
