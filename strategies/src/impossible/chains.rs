//! Follows chains from guardians, to find what all of them rule out.

use std::collections::HashMap;
use std::ops::ControlFlow::{self, Continue};

use pencilmark_core::{Candidate, CellSet, Sink, View};

use crate::forcing::{Branch, Cases};
use crate::links::{self, Cost, Family, LinkGraph, Node, Path, Routes};

/// The links that a chain from a guardian may use.
pub(super) const FAMILY: Family = Family::Grouped;

pub(super) struct Chains<'a, S: CellSet> {
    view: &'a View<'a, S>,
    routes: Routes<'a, S>,
    work_per_guardian: u64,
    /// What each guardian rules out, with the cost of the chain. Patterns share many guardians.
    victims: HashMap<Candidate, HashMap<Candidate, Cost>>,
}

impl<'a, S: CellSet> Chains<'a, S> {
    pub(super) fn new(view: &'a View<'a, S>, graph: &'a LinkGraph<S>, max_links: usize) -> Self {
        Self {
            view,
            routes: Routes::new(graph, max_links),
            work_per_guardian: 8 * graph.work(),
            victims: HashMap::new(),
        }
    }

    /// The candidates that every one of `guardians` rules out, with the cost of all the chains.
    pub(super) fn common_victims(
        &mut self,
        guardians: &[Candidate],
        sink: &mut Sink<'_>,
    ) -> ControlFlow<(), Vec<(Cost, Candidate)>> {
        for &guardian in guardians {
            if !self.victims.contains_key(&guardian) {
                sink.spend(self.work_per_guardian)?;
                let victims = self.victims_of(guardian);
                self.victims.insert(guardian, victims);
            }
        }
        let each: Vec<_> = guardians.iter().map(|one| &self.victims[one]).collect();
        let priced = |&victim: &Candidate| {
            let add = |total, victims: &&HashMap<_, Cost>| Some(total + *victims.get(&victim)?);
            Some((each.iter().try_fold(Cost::default(), add)?, victim))
        };
        // A map's own order changes from run to run.
        let of_first = each.iter().take(1).flat_map(|victims| victims.keys());
        let mut common = Vec::from_iter(of_first.filter_map(priced));
        common.sort_by_key(|&(_, victim)| victim);
        Continue(common)
    }

    fn victims_of(&mut self, guardian: Candidate) -> HashMap<Candidate, Cost> {
        let grid = self.view.grid();
        self.routes.assume(guardian);
        let reached = self.routes.by_ref().map(|end| (end.node, end.cost));
        let at_once = (Node::of(grid, guardian), Cost::default());
        let mut victims = HashMap::new();
        for (node, cost) in [at_once].into_iter().chain(reached) {
            let rivals = node.rivals(grid, FAMILY);
            for rival in rivals.filter(|&rival| links::is_suspect(self.view, rival)) {
                victims.entry(rival).or_insert(cost);
            }
        }
        victims
    }

    /// The simplest chain from each of `guardians` to one of their common victims.
    pub(super) fn cases_against(&mut self, victim: Candidate, guardians: &[Candidate]) -> Cases<S> {
        let branch = |&option: &Candidate| {
            let mut path = Path::default();
            if !Node::of(self.view.grid(), option).excludes(victim, FAMILY) {
                self.routes.assume(option);
                let end = self.routes.find(|end| end.node.excludes(victim, FAMILY));
                path = self
                    .routes
                    .path_to(&end.expect("each guardian rules it out"));
            }
            Branch { option, path }
        };
        guardians.iter().map(branch).collect()
    }
}
