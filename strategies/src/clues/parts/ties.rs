//! Weak links through clues: two candidates that one clue forbids together.

use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::rc::Rc;

use pencilmark_core::{
    Candidate, Cell, CellSet, DigitSet, Fact, Link, Literal, Rules, Sentence, Sink, View,
};

use super::Part;
use crate::clues::grid::AnyGrid;

/// Two candidates of different cells that can't both be true, though sight allows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Tie {
    pub(crate) from: Candidate,
    pub(crate) to: Candidate,
    part: usize,
}

impl Tie {
    pub(crate) fn link(self) -> Link {
        Link::weak([self.from], [self.to])
    }

    /// That the two can't both hold, so that a checker need work it out only once.
    pub(crate) fn lemma(self) -> Vec<Literal> {
        let claim = |own: Candidate| Literal::is(own.cell, own.digit);
        vec![claim(self.from), claim(self.to)]
    }
}

/// Every tie of the grid as it stands, from both ends.
#[derive(Debug)]
pub(crate) struct Ties {
    parts: Rc<Vec<Part>>,
    /// Sorted.
    ties: Vec<Tie>,
}

impl Ties {
    pub(crate) fn of<S: CellSet>(
        view: &View<'_, S>,
        sink: &mut Sink<'_>,
    ) -> ControlFlow<(), Rc<Self>> {
        let mut work = 0;
        let ties = view.cached(|| Self::new(view, Part::all(view), &mut work));
        sink.spend(work)?;
        ControlFlow::Continue(ties)
    }

    fn new(grid: &dyn AnyGrid, parts: Rc<Vec<Part>>, work: &mut u64) -> Self {
        let mut ties = Vec::new();
        for (index, part) in parts.iter().enumerate() {
            for_each_tie(grid, part, work, |from, to| {
                let tie = |from, to| Tie {
                    from,
                    to,
                    part: index,
                };
                ties.extend([tie(from, to), tie(to, from)]);
            });
        }
        ties.sort();
        ties.dedup_by_key(|tie| (tie.from, tie.to));
        *work += 20 * ties.len() as u64;
        Self { parts, ties }
    }

    pub(crate) fn pairs(&self) -> impl Iterator<Item = (Candidate, Candidate)> {
        self.ties.iter().map(|tie| (tie.from, tie.to))
    }

    pub(crate) fn from(&self, candidate: Candidate) -> &[Tie] {
        let later = &self.ties[self.ties.partition_point(|tie| tie.from < candidate)..];
        &later[..later.partition_point(|tie| tie.from == candidate)]
    }

    pub(crate) fn between(&self, from: Candidate, to: Candidate) -> Option<Tie> {
        self.from(from).iter().copied().find(|tie| tie.to == to)
    }

    /// The parts that make `ties`, once each and clue by clue.
    fn parts(&self, ties: &[Tie]) -> impl Iterator<Item = &Part> + use<'_> {
        let parts = BTreeSet::from_iter(ties.iter().map(|tie| tie.part));
        parts.into_iter().map(|part| &self.parts[part])
    }

    /// The clues that make `ties`.
    pub(crate) fn names(&self, ties: &[Tie], rules: &Rules) -> Sentence {
        let mut parts = Vec::from_iter(self.parts(ties));
        parts.dedup_by_key(|part| part.clue);
        Sentence::and(parts.into_iter().map(|part| part.site(rules).name()))
    }

    pub(crate) fn facts(&self, ties: &[Tie], grid: &dyn AnyGrid) -> Vec<Fact> {
        self.parts(ties).flat_map(|part| part.facts(grid)).collect()
    }

    pub(crate) fn cells(&self, ties: &[Tie]) -> BTreeSet<Cell> {
        self.parts(ties)
            .flat_map(|part| &part.cells)
            .copied()
            .collect()
    }
}

impl Part {
    /// The clue, and what its cells can hold.
    pub(crate) fn facts(&self, grid: &dyn AnyGrid) -> Vec<Fact> {
        let cells = self.cells.iter().map(|&cell| Fact::Cell {
            cell,
            digits: grid.options(cell),
        });
        let index = self.clue;
        [Fact::Clue { index }].into_iter().chain(cells).collect()
    }
}

fn for_each_tie(
    grid: &dyn AnyGrid,
    part: &Part,
    work: &mut u64,
    mut found: impl FnMut(Candidate, Candidate),
) {
    let options = grid.options_of(&part.cells);
    for (at, &cell) in part.cells.iter().enumerate() {
        for digit in grid.candidates(cell) {
            let mut after = options.clone();
            after[at] = DigitSet::of(digit);
            // A candidate that fails by itself needs no links.
            if !part.narrow(&mut after, work) {
                continue;
            }
            for (&other, kept) in part.cells.iter().zip(after).filter(|own| *own.0 != cell) {
                let mut lost = grid.candidates(other) - kept;
                if grid.sees(cell, other) {
                    lost.remove(digit);
                }
                for rival in lost {
                    found(Candidate::new(cell, digit), Candidate::new(other, rival));
                }
            }
        }
    }
}
