//! Shared partners: cells that see each other can't all be the one partner of the cell between them.
//!
//! ```text
//! . - x - .      on a whisper in one row, 4 in the middle would need a 9 on both sides
//! ```
//!
//! The same count keeps 1 and 8 from between two black dots, and lifts a fortress above its neighbours.

use std::ops::ControlFlow::{self, Continue};

use pencilmark_core::{
    Cell, CellSet, Digit, DigitSet, Effects, Fact, Flow, Grade, Info, Sentence, Sink, Strategy,
    View, sentence,
};

use super::grid::{AnyGrid, Few};
use super::partner::Pair;
use super::reason::Reason;

/// As many as share an edge with one cell.
const MOST_NEIGHBOURS: usize = 4;

pub(crate) struct SharedPartner;

impl<S: CellSet> Strategy<S> for SharedPartner {
    fn info(&self) -> Info {
        Info::new("shared-partner", "Shared partner")
            .graded(Grade::Medium)
            .for_clues(&[])
            .reading_no_numbers()
            .described(
                "When dots, signs or lines tie a cell to others that see each other, each of those \
                 needs a partner of its own. A 4 on a whisper can't stand between two cells of one \
                 box, as both would be 9.",
            )
    }

    fn find(&self, view: &View<'_, S>, sink: &mut Sink<'_>) -> Flow {
        find(view, sink)
    }
}

fn find(grid: &dyn AnyGrid, sink: &mut Sink<'_>) -> Flow {
    let is_open = |pair: &Pair<'_>| grid.is_open(pair.from) && grid.is_open(pair.to);
    let mut pairs = Vec::from_iter(Pair::all(grid.rules().primitives()).filter(is_open));
    pairs.sort_by_key(|pair| (pair.from.index(), pair.to.index()));
    for around in pairs.chunk_by(|a, b| a.from == b.from) {
        let hub = around[0].from;
        let mut crowds: Vec<Crowd<'_>> = Vec::new();
        for digit in grid.candidates(hub) {
            sink.spend(4 * around.len() as u64)?;
            crowds.extend(Crowd::default().grown(grid, digit, around, sink)?);
        }
        for alike in crowds.chunk_by(|a, b| a.cells().eq(b.cells())) {
            let lost = alike.iter().filter_map(|crowd| crowd.digit).collect();
            sink.offer(Effects::new().eliminate_from(hub, lost), |effects| {
                reason(grid, hub, alike).explain(grid, effects)
            })?;
        }
    }
    Continue(())
}

/// Cells that see each other, with the partners that they have between them for one digit.
#[derive(Clone, Default)]
struct Crowd<'a> {
    digit: Option<Digit>,
    pairs: Few<Pair<'a>>,
    partners: DigitSet,
}

impl<'a> Crowd<'a> {
    fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
        self.pairs.iter().map(|pair| pair.to)
    }

    /// Adds cells from `rest` until they outnumber their partners.
    fn grown(
        &self,
        grid: &dyn AnyGrid,
        digit: Digit,
        rest: &[Pair<'a>],
        sink: &mut Sink<'_>,
    ) -> ControlFlow<(), Option<Self>> {
        sink.spend(rest.len() as u64)?;
        for (at, pair) in rest.iter().enumerate() {
            let mut own = pair.partners(digit) & grid.options(pair.to);
            if grid.sees(pair.from, pair.to) {
                own.remove(digit);
            }
            let partners = self.partners | own;
            let fits = !own.is_empty() && partners.len() < MOST_NEIGHBOURS;
            if !fits || !self.cells().all(|cell| grid.sees(cell, pair.to)) {
                continue;
            }
            let mut crowd = Self {
                digit: Some(digit),
                pairs: self.pairs.clone(),
                partners,
            };
            crowd.pairs.push(*pair);
            if crowd.pairs.len() > partners.len() {
                return Continue(Some(crowd));
            }
            if let found @ Some(_) = crowd.grown(grid, digit, &rest[at + 1..], sink)? {
                return Continue(found);
            }
        }
        Continue(None)
    }
}

fn reason(grid: &dyn AnyGrid, hub: Cell, crowds: &[Crowd<'_>]) -> Reason {
    let pairs = crowds.iter().flat_map(|crowd| &crowd.pairs);
    let mut clues = Vec::from_iter(pairs.map(|pair| pair.clue));
    clues.sort();
    clues.dedup();
    let names = clues.iter().filter_map(|&clue| grid.rules().site(clue));
    let names = Sentence::and(names.map(|clue| clue.name()));
    let others = crowds[0].cells();
    let cases = crowds.iter().map(|crowd| {
        sentence!(
            "{digit} in {hub} would leave them only {partners}",
            hub,
            digit = Sentence::or(crowd.digit),
            partners = Sentence::and(crowd.partners),
        )
    });
    let words = sentence!(
        "Cells that see each other need different partners. {hub} is tied to {others} by {names}, \
         but {cases}",
        hub,
        others = Sentence::and(others.clone()),
        names = names.clone(),
        cases = Sentence::join(", and ", cases),
    );
    Reason::new(words)
        .citing(clues.into_iter().map(|index| Fact::Clue { index }))
        .given(others.clone())
        .about(names, others.chain([hub]))
}
