//! Lets the two searches for variants race.
//!
//! Cheap nodes mostly win, but on any rules the learning search can be far ahead. So a puzzle
//! that the small one does not soon finish gets turns of both, and the learning one gets fewer while
//! the small one makes headway. Turns are counted in work, so the outcome is the same on every
//! machine and any number of threads.

use pencilmark_core::{Budget, Flow, Halt, Position, Solution};

use crate::general::Solver;
use crate::small::{DepthFirst, Masks};
use crate::spread;

/// The work that the small search does before the other is set up.
const HEAD_START: u64 = 2_000_000;

/// From then on, how many times the other's work it does: while it makes headway, and while it doesn't.
const LEAD_WITH_HEADWAY: u64 = 16;
const LEAD_WHILE_STUCK: u64 = 2;

/// So many solutions may be found twice, and are kept to tell. After that the small search goes on alone.
const MOST_KEPT: usize = 8;

/// Is given each solution, as a way to make it: counting has no need to.
pub(crate) type Visit<'a> = &'a mut dyn FnMut(&dyn Fn() -> Option<Solution>) -> Flow;

/// Shows `visit` each solution once, until it breaks.
pub(crate) fn run(position: &Position, budget: &Budget, visit: Visit<'_>) -> Result<(), Halt> {
    let Some(mut search) = DepthFirst::new(position) else {
        return learn_alone(position, budget, visit);
    };
    let mut found = Found {
        position,
        kept: Vec::new(),
        visit,
    };
    let (mut rival, mut work, mut rival_work, mut rival_due) = (None, 0, 0, 0);
    while !search.is_exhausted() {
        let is_open = found.kept.len() < MOST_KEPT;
        let (turn, rival_turn) = if is_open && rival_due > rival_work {
            let rival = rival.get_or_insert_with(|| Solver::plain(position));
            let share = Budget::of(rival_due - rival_work);
            let (turn, outcome) =
                spread::join(|| search.take_turn(true), || rival.next_solution(&share));
            rival_work += share.spent();
            budget.spend(share.spent())?;
            (turn, outcome.ok())
        } else {
            (search.take_turn(is_open), None)
        };
        work += turn.work;
        if work > HEAD_START {
            let lead = match search.has_headway() {
                true => LEAD_WITH_HEADWAY,
                false => LEAD_WHILE_STUCK,
            };
            rival_due += turn.work / lead;
        }
        budget.spend(turn.work)?;
        let rival_solution = match rival_turn {
            Some(None) => return Ok(()),
            turn => turn.flatten().as_ref().map(Masks::from),
        };
        let mut solutions = rival_solution.iter().chain(&turn.solutions);
        if solutions
            .try_for_each(|masks| found.offer(masks))
            .is_break()
        {
            break;
        }
    }
    Ok(())
}

pub(crate) fn learn_alone(
    position: &Position,
    budget: &Budget,
    visit: Visit<'_>,
) -> Result<(), Halt> {
    let mut solver = Solver::plain(position);
    while let Some(solution) = solver.next_solution(budget)? {
        if visit(&|| Some(solution.clone())).is_break() {
            break;
        }
    }
    Ok(())
}

struct Found<'a, 'v> {
    position: &'a Position,
    /// The solutions that may come again.
    kept: Vec<Masks>,
    visit: Visit<'v>,
}

impl Found<'_, '_> {
    fn offer(&mut self, masks: &Masks) -> Flow {
        if self.kept.contains(masks) {
            return Flow::Continue(());
        }
        // The last turn of a race can bring one from each side.
        if self.kept.len() <= MOST_KEPT {
            self.kept.push(masks.clone());
        }
        (self.visit)(&|| masks.solution(self.position.size()))
    }
}
