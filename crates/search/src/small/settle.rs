//! Draws consequences until there are no more.
//!
//! Checks just take digits from the board, and tell nobody. After each tier, comparing the
//! board with a copy shows in a few vector steps which cells changed, and so which checks are due.

use super::checks::Scratch;
use super::mask::{ANY, Mask};
use super::masks::{Cells, Masks, each};
use super::plan::{HOUSES_AND_PAIRS, Plan, TIERS};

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
    /// The tier and place of the check, unless some cell just ran out of digits.
    pub(super) check: Option<(usize, usize)>,
}

/// Room to work in, and the work done.
#[derive(Clone, Default)]
pub(super) struct Settler {
    due: Vec<u32>,
    scratch: Scratch,
    pub(super) work: u64,
}

impl Settler {
    pub(super) fn settle(&mut self, plan: &Plan, node: &mut Node) -> Result<(), Failure> {
        // By tier: the cells that changed since it last ran.
        let mut changed = [std::mem::take(&mut node.changed); TIERS];
        let mut seen = node.masks.clone();
        loop {
            self.place_naked_singles(plan, node)?;
            let news = node.masks.differences(&seen);
            changed = changed.map(|cells| cells | news);
            seen.clone_from(&node.masks);
            loop {
                let is_due = |&tier: &usize| changed[tier] != 0 && !plan.tiers[tier].is_empty();
                let Some(tier) = (0..TIERS).find(is_due) else {
                    return Ok(());
                };
                self.run(
                    plan,
                    tier,
                    std::mem::take(&mut changed[tier]),
                    &mut node.masks,
                )?;
                if node.masks.differences(&seen) != 0 {
                    break;
                }
            }
        }
    }

    #[inline]
    fn place_naked_singles(&mut self, plan: &Plan, node: &mut Node) -> Result<(), Failure> {
        let empty = |cells| Err(Failure { cells, check: None });
        loop {
            let singles = node.masks.decided() & node.open;
            if singles == 0 {
                let cells = plan.cells & !node.masks.places(ANY);
                return if cells == 0 { Ok(()) } else { empty(cells) };
            }
            node.open ^= singles;
            for cell in each(singles) {
                if node.masks[cell] == 0 {
                    return empty(1 << cell);
                }
                plan.peers.clear(&mut node.masks, cell);
                self.work += 1;
            }
        }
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
        let (mut count, mut first) = (0, 0);
        if tier == HOUSES_AND_PAIRS {
            plan.houses.for_each_due(masks, changed, |house| {
                self.due[count] = house as u32;
                count += 1;
            });
            first = plan.houses.count();
            self.work += first as u64 / 4;
        }
        // Listing them first has no branch to mispredict.
        for (scope, at) in scopes[first..].iter().zip(first as u32..) {
            self.due[count] = at;
            count += usize::from(scope & changed != 0);
        }
        self.work += 2 + Plan::WORK_PER_CHECK[tier] * count as u64;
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
