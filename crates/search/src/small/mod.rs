//! The search for variants on grids up to 9×9: depth first, with cheap nodes and no learning.
//!
//! A node is a [`Masks`] of 81 masks, copied at each guess. The rules are compiled to a
//! [`Plan`] of checks that each take digits from it. Sums leave a learning search
//! little to learn, so here the effort goes into stronger checks and into where to guess.
//!
//! A search that lasts gains the sums that its clues imply, and starts again a few times with the
//! blame that it has gathered. After about 0.1 s it is shared out among divers, which threads can run.

mod blame;
mod checks;
mod diver;
mod extremes;
mod guess;
mod houses;
mod mask;
mod masks;
mod pairs;
mod peers;
mod plan;
mod settle;

use pencilmark_core::{Position, Rules};

pub(crate) use masks::Masks;

use crate::spread;
use diver::Diver;
use plan::Plan;
use settle::Node;

/// The work of one diver in one turn.
const TURN: u64 = 30_000;

/// After this much work, the search is shared out.
const WORK_ALONE: u64 = 10_000_000;

/// However many threads there are, so that the solutions always come in the same order.
const DIVERS: usize = 32;

/// A search that has seen less than this share of its tree has little to lose by starting again.
const SHARE_TO_LOSE: f32 = 0.05;

/// A search that goes on in short turns.
pub(crate) struct DepthFirst<'a> {
    rules: &'a Rules,
    plan: Plan,
    root: Node,
    divers: Vec<Diver>,
    work: u64,
    /// The work at which to think again of starting afresh.
    next_review: u64,
    /// The share of the tree that was left after the last review.
    share_left: f32,
    /// Whether it had shrunk since the review before.
    has_headway: bool,
}

/// What one turn found and cost.
pub(crate) struct Stint {
    pub(crate) solutions: Vec<Masks>,
    pub(crate) work: u64,
}

impl<'a> DepthFirst<'a> {
    /// `None` if the grid is too large.
    pub(crate) fn new(position: &'a Position) -> Option<Self> {
        let rules = position.rules();
        if !rules.size().is_small() {
            return None;
        }
        let mut masks = Masks::new(position);
        let plan = Plan::new(rules, &mut masks);
        let root = Node::root(masks, &plan);
        Some(Self {
            divers: vec![Diver::new(root.clone(), &plan)],
            rules,
            plan,
            root,
            work: 0,
            next_review: TURN,
            share_left: 1.0,
            has_headway: false,
        })
    }

    /// Whether it seems to be on its way to an end.
    pub(crate) fn has_headway(&self) -> bool {
        self.has_headway
    }

    pub(crate) fn is_exhausted(&self) -> bool {
        self.divers.iter().all(Diver::is_idle)
    }

    /// If it `may_restart`, a solution may come again.
    pub(crate) fn take_turn(&mut self, may_restart: bool) -> Stint {
        let plan = &self.plan;
        let turn = if self.work < WORK_ALONE {
            self.divers[0].dive(plan, TURN, 1)
        } else {
            diver::share_out(&mut self.divers, DIVERS);
            let turns = spread::map(&mut self.divers, |diver| diver.dive(plan, TURN, usize::MAX));
            Stint {
                work: turns.iter().map(|turn| turn.work).sum(),
                solutions: turns.into_iter().flat_map(|turn| turn.solutions).collect(),
            }
        };
        self.work += turn.work;
        if self.work >= self.next_review && !self.is_exhausted() {
            self.review(may_restart);
        }
        turn
    }

    /// The first guesses weigh the most, and were made when nothing was known of the puzzle.
    fn review(&mut self, may_restart: bool) {
        let is_first = self.next_review == TURN;
        if is_first {
            self.plan
                .add_implied_sums(self.rules, &self.root.settled(&self.plan));
        }
        let share_left: f32 = self.divers.iter().map(Diver::share_left).sum();
        self.has_headway = share_left < (1.0 - SHARE_TO_LOSE) * self.share_left;
        self.share_left = share_left;
        if may_restart && self.work < WORK_ALONE && (is_first || 1.0 - share_left < SHARE_TO_LOSE) {
            self.divers[0].restart(self.root.clone());
            self.share_left = 1.0;
        }
        self.next_review = self.work + self.work / 2 + TURN;
    }
}
