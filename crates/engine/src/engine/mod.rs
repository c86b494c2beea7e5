//! The library's front door: it establishes what kind of puzzle it has, then lets the driver work.

mod error;
mod focus;
mod gate;
mod hint;
mod mistake;
mod notation;
mod repair;
mod replay;
mod shortest;
mod story;

use std::sync::{Arc, LazyLock};

use pencilmark_core::{Budget, Chain, Driver, Flow, Position, Puzzle, Solution, Trace};

pub(crate) use error::dead_end;
pub use error::{Error, Status};
pub use hint::{Hint, HintLevel};
pub use mistake::Mistake;
pub use notation::forum_notation;
pub use repair::{Repair, ranked_repairs};
pub(crate) use replay::Replay;
pub(crate) use story::{break_in, is_routine, steps_for_facts, words};
pub use story::{brief, steps_for_cell};

use crate::strategies;

static HUMAN: LazyLock<Arc<Chain>> = LazyLock::new(|| Arc::new(strategies::human()));

/// The one solution of `puzzle`.
///
/// # Errors
/// Says why there is none, or where two differ.
pub fn solve(puzzle: &Puzzle) -> Result<Solution, Error> {
    unique_solution(puzzle, &Budget::unlimited())
}

/// A chain of strategies and a budget, ready to solve, check, explain and rate. Cloning is cheap.
///
/// ```
/// use pencilmark::{Engine, Outcome, Puzzle};
///
/// let puzzle: Puzzle =
///     "7.8..6...1.6..59..3....862.4..792...............581..2.638....4..76..3.8...2..7.1".parse()?;
/// let trace = Engine::new().explain(&puzzle.into())?;
/// assert_eq!(trace.outcome(), Outcome::Solved);
/// for step in trace.steps() {
///     println!("{step}");
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Engine {
    chain: Arc<Chain>,
    uniqueness: bool,
    budget: Arc<Budget>,
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl Engine {
    /// An engine with the `human` chain and no limit on work.
    pub fn new() -> Self {
        Self {
            chain: HUMAN.clone(),
            uniqueness: true,
            budget: Arc::default(),
        }
    }

    /// Tries the strategies of `chain`, in its order.
    pub fn with_chain(mut self, chain: Chain) -> Self {
        let chain = chain.filter(|info| self.uniqueness || !info.assumes_one_solution());
        self.chain = Arc::new(chain);
        self
    }

    /// Leaves out the strategies that assume one solution, from this chain and any later one.
    pub fn without_uniqueness(mut self) -> Self {
        self.uniqueness = false;
        let chain = Chain::clone(&self.chain);
        self.with_chain(chain)
    }

    /// Gives each call this much work, and cancels it when `budget` would be.
    pub fn with_budget(mut self, budget: Budget) -> Self {
        self.budget = Arc::new(budget);
        self
    }

    /// The strategies in use.
    pub fn chain(&self) -> &Chain {
        &self.chain
    }

    pub(crate) fn has_human_chain(&self) -> bool {
        Arc::ptr_eq(&self.chain, &HUMAN)
    }

    /// The limit on each call. Take a [portion](Budget::portion) of it to set a lower one.
    pub fn budget(&self) -> &Budget {
        &self.budget
    }

    /// The budget for one call.
    pub(crate) fn fresh_budget(&self) -> Budget {
        self.budget.portion(u64::MAX)
    }

    /// The one solution of `puzzle`, by brute force.
    ///
    /// # Errors
    /// Says why there is none, or where two differ.
    pub fn solve(&self, puzzle: &Puzzle) -> Result<Solution, Error> {
        unique_solution(puzzle, &self.fresh_budget())
    }

    /// The first `limit` solutions, or as many as there are.
    ///
    /// # Errors
    /// If there is none, or the budget stops the search.
    pub fn solutions(&self, puzzle: &Puzzle, limit: usize) -> Result<Vec<Solution>, Error> {
        first_solutions(puzzle, limit, &self.fresh_budget())
    }

    /// Shows `visit` each solution in turn, until it breaks. The order is that of [`solutions`](Self::solutions).
    ///
    /// # Errors
    /// If there is none, or the budget stops the search.
    pub fn for_each_solution(
        &self,
        puzzle: &Puzzle,
        mut visit: impl FnMut(Solution) -> Flow,
    ) -> Result<(), Error> {
        let (mut is_solvable, budget) = (false, self.fresh_budget());
        gate::admit(puzzle, &budget)?;
        pencilmark_search::for_each_puzzle_solution(puzzle, &budget, |solution| {
            is_solvable = true;
            visit(solution)
        })?;
        if !is_solvable {
            return Err(Error::unsolvable(&puzzle.clone().into()));
        }
        Ok(())
    }

    /// The number of solutions, up to `limit`. Clashing givens have none.
    ///
    /// # Errors
    /// If a rule [may be unread](Error::Unread), or the budget stops the search.
    pub fn count(&self, puzzle: &Puzzle, limit: u64) -> Result<u64, Error> {
        let budget = self.fresh_budget();
        gate::admit(puzzle, &budget)?;
        Ok(pencilmark_search::count_puzzle(puzzle, limit, &budget)?)
    }

    /// Every step from `position` on. The trace's outcome says whether the chain finished the puzzle.
    ///
    /// # Errors
    /// If the puzzle has no single solution, or the position departs from it.
    pub fn explain(&self, position: &Position) -> Result<Trace, Error> {
        let budget = self.fresh_budget();
        let solution = solution_ahead_of(position, &budget)?;
        Ok(self
            .driver(&budget)
            .unique_solution(&solution)
            .trace(position))
    }

    pub(crate) fn driver<'a>(&'a self, budget: &'a Budget) -> Driver<'a> {
        Driver::new(&self.chain).budget(budget)
    }
}

/// The puzzle's one solution, if `position` still leads to it.
pub(crate) fn solution_ahead_of(position: &Position, budget: &Budget) -> Result<Solution, Error> {
    let solution = unique_solution(position.puzzle(), budget)?;
    let mistakes = Mistake::all(&position.uncovered(), &solution);
    if mistakes.is_empty() {
        Ok(solution)
    } else {
        Err(Error::Mistaken(mistakes))
    }
}

/// The same, for a scale that only classic 9×9 has.
pub(crate) fn classic_solution(position: &Position, budget: &Budget) -> Result<Solution, Error> {
    if !position.rules().is_classic() {
        return Err(Error::NotClassic);
    }
    solution_ahead_of(position, budget)
}

pub(crate) fn unique_solution(puzzle: &Puzzle, budget: &Budget) -> Result<Solution, Error> {
    let mut solutions = first_solutions(puzzle, 2, budget)?.into_iter();
    match (solutions.next(), solutions.next()) {
        (Some(only), None) => Ok(only),
        (Some(one), Some(other)) => Err(Error::MultipleSolutions([one, other])),
        (None, _) => Err(Error::unsolvable(&puzzle.clone().into())),
    }
}

fn first_solutions(puzzle: &Puzzle, limit: usize, budget: &Budget) -> Result<Vec<Solution>, Error> {
    gate::admit(puzzle, budget)?;
    let mut solutions = pencilmark_search::puzzle_solutions(puzzle, limit, budget)?;
    if solutions.is_empty() {
        return Err(Error::unsolvable(&puzzle.clone().into()));
    }
    solutions.truncate(limit);
    Ok(solutions)
}
