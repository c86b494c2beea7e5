//! Draws consequences until there are no more.
//!
//! Checks just take digits from the board, and tell nobody. After each stage, comparing the
//! board with a copy shows in a few vector steps which cells changed, and so which checks are due.

use super::checks::Scratch;
use super::mask::Mask;
use super::masks::{Cells, Masks, each};
use super::plan::{Plan, TIERS};

/// The stages, cheapest first. Each runs only when those before it find nothing more.
const PAIRS: usize = 0;
const HOUSES: usize = 1;
const FIRST_TIER: usize = 2;
const STAGES: usize = FIRST_TIER + TIERS;

/// A board, and what is still to be drawn from it.
#[derive(Clone, Debug)]
pub(super) struct Node {
    pub(super) masks: Masks,
    /// The cells whose digit has not left their peers.
    pub(super) open: Cells,
    /// The cells that changed since the board was last settled.
    changed: Cells,
}

impl Node {
    pub(super) fn root(masks: Masks, plan: &Plan) -> Self {
        let (open, changed) = (plan.cells, plan.cells);
        Self {
            masks,
            open,
            changed,
        }
    }

    pub(super) fn narrow(&mut self, cell: u8, digits: Mask) {
        self.masks[cell] &= digits;
        self.changed |= 1 << cell;
    }

    /// The cell that was narrowed since the board was last settled. At the root, the first.
    pub(super) fn last_guess(&self) -> u8 {
        self.changed.trailing_zeros() as u8
    }

    /// The board with every consequence drawn, or as it is if they lead to a dead end.
    pub(super) fn settled(&self, plan: &Plan) -> Masks {
        let mut node = self.clone();
        match Settler::default().settle(plan, &mut node) {
            Ok(()) => node.masks,
            Err(_) => self.masks.clone(),
        }
    }
}

/// Where a dead end showed.
pub(super) struct Failure {
    pub(super) cells: Cells,
    /// The tier and place of the check, if it was one that failed.
    pub(super) check: Option<(usize, usize)>,
}

/// Room to work in, and the work done.
#[derive(Clone, Default)]
pub(super) struct Settler {
    due: Vec<u32>,
    scratch: Scratch,
    pub(super) work: u64,
}

impl From<Cells> for Failure {
    fn from(cells: Cells) -> Self {
        Self { cells, check: None }
    }
}

impl Settler {
    pub(super) fn settle(&mut self, plan: &Plan, node: &mut Node) -> Result<(), Failure> {
        let [a, b, c] = &plan.tiers;
        let scopes = [plan.pairs.cells, plan.cells, a.cells, b.cells, c.cells];
        // By stage: the cells that changed since it last ran.
        let mut changed = [0; STAGES];
        let (mut news, mut last) = (std::mem::take(&mut node.changed), None);
        loop {
            let mut seen = node.masks.clone();
            let mut cleared = 0;
            if self.place_naked_singles(plan, node)? {
                cleared = node.masks.differences(&seen);
                seen.clone_from(&node.masks);
            }
            for (changed, scope) in changed.iter_mut().zip(scopes) {
                *changed |= (news | cleared) & scope;
            }
            // The pairs follow up their own changes.
            if last == Some(PAIRS) {
                changed[PAIRS] &= cleared;
            }
            news = 0;
            while news == 0 {
                let Some(stage) = changed.iter().position(|&cells| cells != 0) else {
                    return Ok(());
                };
                let (cells, masks) = (std::mem::take(&mut changed[stage]), &mut node.masks);
                match stage {
                    PAIRS => plan.pairs.narrow(masks, cells, &mut self.work)?,
                    HOUSES => plan.houses.narrow(masks, cells, &mut self.work)?,
                    _ => self.run(plan, stage - FIRST_TIER, cells, masks)?,
                }
                news = node.masks.differences(&seen);
                last = Some(stage);
                self.work += 2;
            }
            // A filled cell can change only by losing its digit.
            if news & !node.open != 0 {
                return Err((news & !node.open).into());
            }
        }
    }

    /// Returns whether there were any.
    #[inline]
    fn place_naked_singles(&mut self, plan: &Plan, node: &mut Node) -> Result<bool, Failure> {
        let open = node.open;
        while let singles @ 1.. = node.masks.decided() & node.open {
            node.open ^= singles;
            for cell in each(singles) {
                if node.masks[cell] == 0 {
                    return Err((1_u128 << cell).into());
                }
                plan.peers.clear(&mut node.masks, cell);
                self.work += 1;
            }
        }
        Ok(node.open != open)
    }

    /// Runs the checks of a tier that have one of the `changed` cells.
    #[inline]
    fn run(
        &mut self,
        plan: &Plan,
        tier: usize,
        changed: Cells,
        masks: &mut Masks,
    ) -> Result<(), Failure> {
        let (scopes, checks) = (&plan.tiers[tier].scopes, &plan.tiers[tier].checks);
        self.due.resize(self.due.len().max(scopes.len()), 0);
        let mut count = 0;
        // Listing them first has no branch to mispredict.
        for (scope, at) in scopes.iter().zip(0..) {
            self.due[count] = at;
            count += usize::from(scope & changed != 0);
        }
        self.work += Plan::WORK_PER_CHECK[tier] * count as u64;
        self.work += std::mem::take(&mut self.scratch.work);
        for at in self.due[..count].iter().map(|&at| at as usize) {
            if checks[at]
                .narrow(masks, &plan.peers, &mut self.scratch)
                .is_err()
            {
                let (cells, check) = (scopes[at], Some((tier, at)));
                return Err(Failure { cells, check });
            }
        }
        Ok(())
    }
}
