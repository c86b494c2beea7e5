//! How much recent dead ends have involved each cell.

use super::masks::{CELLS, Cells, each};
use super::plan::{Plan, TIERS};
use super::settle::{Failure, Node};

/// How much more each dead end counts than the one before.
const GROWTH: f32 = 1.004;
const MOST_BLAME: f32 = 1e20;

/// What a clue's cells share before any dead end, so that the search starts among the clues.
const HEAD_START: f32 = 10.0;

/// What the blame on a check counts for beside that on a cell.
const CHECK_WEIGHT: f32 = 15.0;

/// What a guess gets when it fails at once, beside all the other cells together.
const GUESS_WEIGHT: f32 = 0.6;

/// How many times as much the cell counts whose guess failed last: its other digits are likely to fail too.
const LAST_GUESS_WEIGHT: f32 = 3.0;

#[derive(Clone)]
pub(super) struct Blame {
    cells: [f32; CELLS],
    /// By tier and check.
    checks: [Vec<f32>; TIERS],
    /// What the next dead end adds.
    bump: f32,
    last_guess: Option<u8>,
}

impl Blame {
    pub(super) fn new(plan: &Plan) -> Self {
        let mut cells = [1.0; CELLS];
        for scope in plan.clue_scopes() {
            let share = HEAD_START / scope.count_ones() as f32;
            each(scope).for_each(|cell| cells[usize::from(cell)] += share);
        }
        Self {
            cells,
            checks: Default::default(),
            bump: 1.0,
            last_guess: None,
        }
    }

    /// Makes room for the checks that `plan` has gained.
    pub(super) fn take_in(&mut self, plan: &Plan) {
        for (checks, tier) in self.checks.iter_mut().zip(&plan.tiers) {
            checks.resize(tier.scopes.len(), self.bump);
        }
    }

    /// Blames the last guess, the check that failed, and its cells with those that were filled on the way there.
    pub(super) fn record(
        &mut self,
        failure: &Failure,
        guess: u8,
        open_before: Cells,
        open_after: Cells,
    ) {
        if let Some((tier, at)) = failure.check
            && let Some(blame) = self.checks[tier].get_mut(at)
        {
            *blame += self.bump;
        }
        self.cells[usize::from(guess)] += GUESS_WEIGHT * self.bump;
        self.last_guess = Some(guess);
        let cells = open_before & (failure.cells | !open_after);
        let share = self.bump / cells.count_ones() as f32;
        each(cells).for_each(|cell| self.cells[usize::from(cell)] += share);

        self.bump *= GROWTH;
        if self.bump > MOST_BLAME {
            self.bump /= MOST_BLAME;
            for blame in self
                .cells
                .iter_mut()
                .chain(self.checks.iter_mut().flatten())
            {
                // The floor keeps clear of subnormal numbers, which are slow.
                *blame = blame.max(1.0) / MOST_BLAME;
            }
        }
    }

    /// A check's blame counts for more the fewer of its cells are open.
    pub(super) fn by_cell(&self, plan: &Plan, node: &Node) -> [f32; CELLS] {
        let mut scores = self.cells;
        if let Some(cell) = self.last_guess {
            scores[usize::from(cell)] *= LAST_GUESS_WEIGHT;
        }
        for (checks, tier) in self.checks.iter().zip(&plan.tiers) {
            for (blame, scope) in checks.iter().zip(&tier.scopes) {
                let open = scope & node.open;
                let share = CHECK_WEIGHT * blame / open.count_ones().pow(2) as f32;
                each(open).for_each(|cell| scores[usize::from(cell)] += share);
            }
        }
        scores
    }
}
