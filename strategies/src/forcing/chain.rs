//! Forcing chains, and the death blossom whose chains are single almost locked sets.
//!
//! ```text
//!          (1)r5c5 - (1=7)r5c1 ........
//! r5c5 is  (2)r5c5 - (2=7)r1c5 ........ (7)r1c1 is false in every case
//!          (3)r5c5 - (3)r9c5=(3)r9c1 - (3=7)r3c1
//! ```
//!
//! A cell holds one of its candidates, and a house has a digit in one of its places. A chain from
//! each of those options ends in a true node, so whatever conflicts with all the ends is false.
//! The search runs the other way: it assumes a candidate, and looks for a need left with no option.

use std::collections::HashMap;

use pencilmark_core::{Candidate, CellSet, Flow, Grade, Grid, Info, Sink, Strategy, View};

use super::cases::{Branch, Cases, Dilemma};
use crate::links::{self, Cost, Family, LinkGraph, Need, Node, Path, Reach, Routes};
use crate::scan::wants_only_conclusions;

/// A chain from each option of a need, all to the same conclusion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ForcingChain {
    /// From a cell, through one almost locked set each.
    DeathBlossom,
    /// From a cell or a house, along grouped chains of any length.
    General,
}

impl ForcingChain {
    fn family(self) -> Family {
        match self {
            Self::DeathBlossom => Family::Sets,
            Self::General => Family::Grouped,
        }
    }

    fn max_links(self) -> usize {
        match self {
            Self::DeathBlossom => 1,
            Self::General => usize::MAX,
        }
    }

    fn needs<S: CellSet>(self, grid: &Grid<'_, S>) -> Vec<Need> {
        match self {
            Self::DeathBlossom => Need::of_cells(grid).collect(),
            Self::General => Need::all(grid).collect(),
        }
    }

    /// The cases that refute `suspect` with the fewest links.
    fn simplest_cases<S: CellSet>(
        self,
        grid: &Grid<'_, S>,
        routes: &mut Routes<'_, S>,
        needs: &[Need],
        suspect: Candidate,
    ) -> Option<(Cost, Need, Cases<S>)> {
        // For each candidate that the suspect rules out, the chain's end that does it, if one is needed.
        let mut excluded = HashMap::new();
        let assumed = Node::of(grid, suspect);
        excluded.extend(
            assumed
                .rivals(grid, self.family())
                .map(|rival| (rival, None)),
        );
        routes.assume(suspect);
        for end in routes.by_ref() {
            for rival in end.node.rivals(grid, self.family()) {
                excluded.entry(rival).or_insert(Some(end));
            }
        }

        let priced = needs.iter().filter_map(|&need| {
            let add = |total: Cost, option| {
                let end = excluded.get(&option)?;
                Some(end.map_or(total, |end| total + end.cost))
            };
            Some((need.options(grid).try_fold(Cost::default(), add)?, need))
        });
        let (cost, need) = priced.min_by_key(|&(cost, _)| cost)?;
        let branches = need.options(grid).map(|option| Branch {
            option,
            path: excluded[&option]
                .map_or_else(Path::default, |end| routes.path_to(&end).reversed()),
        });
        Some((cost, need, branches.collect()))
    }
}

impl<S: CellSet> Strategy<S> for ForcingChain {
    fn info(&self) -> Info {
        match self {
            Self::DeathBlossom => Info::new("death-blossom", "Death blossom")
                .graded(Grade::Expert)
                .described(
                    "Each candidate of one cell, the stem, would take a digit from an almost locked \
                     set, a petal, and make it hold all its other digits. If every petal would then \
                     hold z, no cell that sees all the petals' places for z can hold it.",
                ),
            Self::General => Info::new("forcing-chain", "Forcing chain")
                .graded(Grade::Extreme)
                .described(
                    "Try each candidate of a cell, or each place of a digit in a house, and follow \
                     a chain from it. One of the cases is true, so whatever they all lead to is true.",
                ),
        }
    }

    fn find(&self, view: &View<'_, S>, sink: &mut Sink<'_>) -> Flow {
        let (grid, graph) = (view.grid(), LinkGraph::of(view, self.family()));
        let (suspects, needs) = (links::suspects(view), self.needs(grid));
        let refuted = Reach::starving(grid, &graph, &suspects, &needs, self.max_links(), sink)?;
        if refuted.is_empty() {
            return Flow::Continue(());
        }
        if wants_only_conclusions(sink) {
            return links::offer_conclusions(sink, refuted);
        }

        let mut routes = Routes::new(&graph, self.max_links());
        let mut found = Vec::new();
        for suspect in refuted {
            sink.spend(8 * (graph.work() + needs.len() as u64))?;
            let simplest = self.simplest_cases(grid, &mut routes, &needs, suspect);
            if let Some((cost, need, cases)) = simplest {
                let effects = Node::verdict(&cases.ends(grid), grid, self.family());
                found.push((cost, effects, need, cases));
            }
        }
        found.sort_by_cached_key(|(cost, effects, ..)| (*cost, links::by_yield(grid, effects)));
        found.into_iter().try_for_each(|(_, effects, need, cases)| {
            sink.offer(effects, |effects| {
                cases.explain(grid, Dilemma::of(need, grid, effects), effects)
            })
        })
    }
}
