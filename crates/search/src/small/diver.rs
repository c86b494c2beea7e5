//! One depth-first search.

use super::Stint;
use super::blame::Blame;
use super::guess::{self, Guess};
use super::masks::Masks;
use super::plan::Plan;
use super::settle::{Node, Settler};

/// The work of choosing a guess and copying the board.
const WORK_PER_GUESS: u64 = 12;

#[derive(Clone)]
pub(super) struct Diver {
    /// What is still to search. The last is next, and the first is nearest the root.
    branches: Vec<Branch>,
    settler: Settler,
    blame: Blame,
}

#[derive(Clone)]
struct Branch {
    node: Node,
    /// How much of the whole tree it is, if every digit of a cell leads equally far.
    share: f32,
}

impl Diver {
    pub(super) fn new(root: Node, plan: &Plan) -> Self {
        Self {
            branches: vec![Branch {
                node: root,
                share: 1.0,
            }],
            settler: Settler::default(),
            blame: Blame::new(plan),
        }
    }

    /// Starts again, and keeps what it knows of where to guess.
    pub(super) fn restart(&mut self, root: Node) {
        self.branches = vec![Branch {
            node: root,
            share: 1.0,
        }];
    }

    pub(super) fn is_idle(&self) -> bool {
        self.branches.is_empty()
    }

    pub(super) fn share_left(&self) -> f32 {
        self.branches.iter().map(|branch| branch.share).sum()
    }

    /// Goes on until it has done `work`, has found `most` solutions or has nothing left.
    pub(super) fn dive(&mut self, plan: &Plan, work: u64, most: usize) -> Stint {
        let mut solutions = Vec::new();
        self.blame.take_in(plan);
        while self.settler.work < work
            && solutions.len() < most
            && let Some(branch) = self.branches.pop()
        {
            solutions.extend(self.descend(plan, branch));
        }
        let work = std::mem::take(&mut self.settler.work);
        Stint { solutions, work }
    }

    /// Guesses on until a solution or a dead end, and leaves the other side of each guess for later.
    fn descend(&mut self, plan: &Plan, mut branch: Branch) -> Option<Masks> {
        loop {
            let (guess, open) = (branch.node.last_guess(), branch.node.open);
            if let Err(failure) = self.settler.settle(plan, &mut branch.node) {
                self.blame.record(&failure, guess, open, branch.node.open);
                return None;
            }
            let blame = self.blame.by_cell(plan, &branch.node);
            let Some(Guess { cell, digit, ways }) = guess::choose(plan, &branch.node, &blame)
            else {
                return Some(branch.node.masks);
            };
            self.settler.work += WORK_PER_GUESS;

            let share = branch.share / f32::from(ways);
            let mut other = branch.clone();
            other.node.narrow(cell, !digit);
            other.share -= share;
            self.branches.push(other);
            branch.node.narrow(cell, digit);
            branch.share = share;
        }
    }
}

/// Makes up to `count` busy divers. Each new one takes the largest branch that another can spare.
pub(super) fn share_out(divers: &mut Vec<Diver>, count: usize) {
    divers.retain(|diver| !diver.is_idle());
    while divers.len() < count {
        let donors = divers.iter_mut().filter(|diver| diver.branches.len() > 1);
        let largest = donors.max_by(|a, b| a.branches[0].share.total_cmp(&b.branches[0].share));
        let Some(donor) = largest else { return };
        let helper = Diver {
            branches: vec![donor.branches.remove(0)],
            settler: Settler::default(),
            blame: donor.blame.clone(),
        };
        divers.push(helper);
    }
}
