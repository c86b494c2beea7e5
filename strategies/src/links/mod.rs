//! The link graph that every chain is a path through.
//!
//! ```text
//! (5)r1c2 = (5)r1c7 - (5=3)r4c7 - (3)r4c12 = (3)r6c3
//!         ^ strong  ^ weak                 ^ strong, from a group
//! ```
//!
//! A [`Node`] claims that a digit is in one of some cells. Of two nodes joined by a strong
//! link at least one is true, and of two joined by a weak link at most one. Single candidates,
//! groups and the digits of almost locked sets are all nodes, so one search serves every
//! kind of chain, and a [`Family`] only chooses the strong links.

mod eureka;
mod graph;
mod need;
mod node;
mod path;
mod reach;
mod routes;
pub(crate) mod sets;
mod strong;
mod telling;

use std::cmp::Reverse;

use pencilmark_core::{Candidate, Cell, CellSet, Effects, Flow, Grid, Sink, Solution, View};

pub use eureka::cell_list;
pub(crate) use eureka::ending_in;
pub(crate) use graph::LinkGraph;
pub(crate) use need::Need;
pub(crate) use node::Node;
pub(crate) use path::{Cost, Path};
pub(crate) use reach::Reach;
pub(crate) use routes::Routes;
pub(crate) use strong::Family;

/// Every candidate of the grid, cell by cell.
pub(crate) fn candidates<S: CellSet>(grid: &Grid<'_, S>) -> impl Iterator<Item = Candidate> {
    grid.open()
        .iter()
        .flat_map(|cell| candidates_of(grid, cell))
}

/// The candidates of one cell.
pub(crate) fn candidates_of<S: CellSet>(
    grid: &Grid<'_, S>,
    cell: Cell,
) -> impl Iterator<Item = Candidate> + use<S> {
    let digits = grid.candidates(cell).iter();
    digits.map(move |digit| Candidate::new(cell, digit))
}

/// Whether it is worth trying to refute `candidate`: nothing refutes a digit of the solution.
pub(crate) fn is_suspect<S: CellSet>(view: &View<'_, S>, candidate: Candidate) -> bool {
    let is_true = |solution: &Solution| solution.digit(candidate.cell) == candidate.digit;
    !view.solution().is_some_and(is_true)
        && (view.suspects()).is_none_or(|suspects| suspects.contains(&candidate))
}

/// The candidates that are worth trying to refute.
pub(crate) fn suspects<S: CellSet>(view: &View<'_, S>) -> Vec<Candidate> {
    let mut suspects = Vec::with_capacity(4 * view.grid().open().len());
    candidates(view.grid())
        .filter(|&candidate| is_suspect(view, candidate))
        .for_each(|candidate| suspects.push(candidate));
    suspects
}

/// The elimination of each of `candidates`.
pub(crate) fn eliminating(candidates: impl IntoIterator<Item = Candidate>) -> Effects {
    let eliminate = |effects: Effects, gone: Candidate| effects.eliminate(gone.digit, [gone.cell]);
    candidates.into_iter().fold(Effects::new(), eliminate)
}

/// Offers eliminations to a sink that [wants only conclusions](crate::scan::wants_only_conclusions).
pub(crate) fn offer_conclusions(
    sink: &mut Sink<'_>,
    refuted: impl IntoIterator<Item = Candidate>,
) -> Flow {
    sink.offer(eliminating(refuted), |_| {
        unreachable!("the sink wants no explanations")
    })
}

/// Ranks findings that are equally simple: those that fill the most cells, then those that eliminate the most.
pub(crate) fn by_yield<S: CellSet>(grid: &Grid<'_, S>, effects: &Effects) -> Reverse<[usize; 2]> {
    let mut after = grid.clone();
    after.apply(effects);
    let is_single = |need: &Need| need.options(&after).count() == 1;
    let touched = effects.eliminations().iter();
    let uncovered = touched
        .flat_map(|&gone| Need::met_by(grid, gone))
        .filter(is_single);
    let filled = effects.placements().len() + uncovered.count();
    Reverse([filled, effects.eliminations().len()])
}
