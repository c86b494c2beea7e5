//! Alternating inference chains: X-Chains, XY-Chains, nice loops, and chains of groups and sets.
//!
//! ```text
//! (5)r1c2 ===== (5)r1c7      =  strong: at least one end is true
//!    :             |         |  weak: at most one end is true
//! (5)r5c2          |         :  r5c2 sees both ends, so it can't be 5
//!    :             |
//! (5)r4c3 ===== (5)r4c7
//! ```
//!
//! If the start of a chain is false, its strong link makes the next node true, the weak link
//! makes the one after that false, and so on until its end is true. So one of the two ends is
//! true, and a candidate that conflicts with both is false. If both ends are the same candidate,
//! it is true. If the ends conflict with each other the chain is a loop, which can be cut at any
//! weak link to give another chain.

mod clue;
mod finding;

use pencilmark_core::{CellSet, Flow, Grade, Info, Sink, Strategy, View};

use crate::links::{self, Family, LinkGraph, Reach, Routes};
use crate::scan::wants_only_conclusions;
use crate::sieves::Suspects;
pub(crate) use clue::ClueChain;
use finding::Finding;

/// The chains that can be made from one family of links.
#[derive(Clone, Copy, Debug)]
pub(crate) struct AlternatingChain {
    info: Info,
    family: Family,
    max_links: usize,
}

impl AlternatingChain {
    pub(crate) const X_CHAIN: Self = Self::new(
        Family::Houses,
        Info::new("x-chain", "X-Chain").described(
            "Follow one digit through houses where it has just two places. If it isn't at one \
             end of the chain it is at the other, so no cell that sees both ends can hold it.",
        ),
    );

    pub(crate) const XY_CHAIN: Self = Self::new(
        Family::Cells,
        Info::new("xy-chain", "XY-Chain").described(
            "Follow cells with two candidates, each of which forces the next. If the first isn't \
             some digit and that makes the last one that digit, no cell that sees both can hold it.",
        ),
    );

    pub(crate) const AIC: Self = Self::new(
        Family::Plain,
        Info::new("aic", "Alternating inference chain").described(
            "Alternate between \"if this is false, that is true\" (a cell with two candidates, or \
             a digit with two places in a house) and \"if this is true, that is false\". One end of \
             the chain is true, so whatever conflicts with both ends goes. A chain that closes on \
             itself is a nice loop.",
        ),
    );

    pub(crate) const GROUPED_AIC: Self = Self::new(
        Family::Grouped,
        Info::new("grouped-aic", "Grouped alternating inference chain").described(
            "An alternating inference chain in which a digit's places where a box meets a line \
             count as one: whichever of them holds the digit, the rest of the box and the line can't.",
        ),
    );

    pub(crate) const ALS_XY_WING: Self = Self {
        max_links: 3,
        ..Self::new(
            Family::Sets,
            Info::new("als-xy-wing", "ALS-XY-Wing").described(
                "An XY-Wing of almost locked sets: cells of one house with one more candidate than \
                 cells, which lack just one of their digits. If the first set lacks a digit, it takes \
                 another from the middle set, which takes one from the last, which must then hold \
                 the first digit. No cell that sees all its places in both outer sets can hold it.",
            ),
        )
    };

    pub(crate) const ALS_CHAIN: Self = Self::new(
        Family::Sets,
        Info::new("als-chain", "ALS chain").described(
            "An XY-Chain of almost locked sets. A set that loses one digit must hold all its others, \
             and so takes a digit from the next set. One of the two end sets holds the digit that \
             they share, so no cell that sees all its places in both can.",
        ),
    );

    pub(crate) const ALS_AIC: Self = Self::new(
        Family::All,
        Info::new("als-aic", "Alternating inference chain with almost locked sets").described(
            "An alternating inference chain that may also pass through almost locked sets: cells of \
             one house with one more candidate than cells. If such a set loses one digit, it must \
             hold each of the others.",
        ),
    );

    const fn new(family: Family, info: Info) -> Self {
        Self {
            info: info.graded(Grade::Expert),
            family,
            max_links: usize::MAX,
        }
    }
}

impl<S: CellSet> Strategy<S> for AlternatingChain {
    fn info(&self) -> Info {
        self.info
    }

    fn find(&self, view: &View<'_, S>, sink: &mut Sink<'_>) -> Flow {
        if self.family == Family::Houses && Suspects::of(view).is_empty() {
            return Flow::Continue(());
        }
        let (grid, graph) = (view.grid(), LinkGraph::of(view, self.family));
        let suspects = links::suspects(view);
        let refuted = Reach::self_refuting(grid, &graph, &suspects, self.max_links, sink)?;
        if refuted.is_empty() {
            return Flow::Continue(());
        }
        if wants_only_conclusions(sink) {
            return links::offer_conclusions(sink, refuted);
        }

        let mut routes = Routes::new(&graph, self.max_links);
        let mut findings = Vec::new();
        for suspect in refuted {
            sink.spend(4 * graph.work())?;
            routes.assume(suspect);
            if let Some(end) = routes.find(|end| end.node.excludes(suspect, self.family)) {
                findings.push((end.cost, Finding::new(grid, routes.path_to(&end), self)));
            }
        }
        findings
            .sort_by_cached_key(|(cost, finding)| (*cost, links::by_yield(grid, &finding.effects)));
        findings.into_iter().try_for_each(|(_, finding)| {
            sink.offer(finding.effects.clone(), |effects| {
                finding.explain(grid, effects)
            })
        })
    }
}
