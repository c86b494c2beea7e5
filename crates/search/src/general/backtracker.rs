//! A search that shows its work.

use pencilmark_core::{
    Budget, Candidate, Cell, Fact, Halt, Literal, Position, Proof, Search, Solution,
};

use super::journal::Journal;
use super::literal::Lit;
use super::solver::Solver;

/// A search that tells what it guessed, and proves what it finds.
///
/// ```
/// use pencilmark_core::{Budget, Candidate, Cell, Position, Puzzle};
/// use pencilmark_search::Backtracker;
///
/// let position = Position::from("....34....32....".parse::<Puzzle>()?);
/// let (mut backtracker, budget) = (Backtracker::with_proof(&position), Budget::unlimited());
/// let (solution, _moves) = backtracker.solve(&budget)?;
///
/// let cell = Cell::new(0, 0);
/// let claim = Candidate::new(cell, solution.unwrap().digit(cell));
/// assert_eq!(backtracker.forced(&[claim], &budget)?, [claim]);
/// assert!(!backtracker.proof().facts().is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Backtracker<'a> {
    position: &'a Position,
    solver: Solver,
}

impl<'a> Backtracker<'a> {
    /// A search from `position` whose [`proof`](Self::proof) will have no lemmas.
    pub fn new(position: &'a Position) -> Self {
        let solver = Solver::new(position, None, || 0.0);
        Self { position, solver }
    }

    /// A search from `position` that keeps what it learns for its [`proof`](Self::proof).
    pub fn with_proof(position: &'a Position) -> Self {
        let solver = Solver::new(position, Some(Journal::new()), || 0.0);
        Self { position, solver }
    }

    /// A solution if there is one, and the guesses and retreats on the way.
    ///
    /// # Errors
    /// If the budget stops the search.
    pub fn solve(&mut self, budget: &Budget) -> Result<(Option<Solution>, Search), Halt> {
        self.solver.retreat(0);
        self.solver.moves = Some(Search::new());
        let outcome = self.solver.search(None, budget);
        let moves = self.solver.moves.take().unwrap_or_default();
        let solution = outcome?.then(|| self.solver.solution()).flatten();
        self.solver.report_work(budget)?;
        Ok((solution, moves))
    }

    /// Those of `claims` that hold in every solution. The position must have one.
    ///
    /// # Errors
    /// If the budget stops the search.
    pub fn forced(
        &mut self,
        claims: &[Candidate],
        budget: &Budget,
    ) -> Result<Vec<Candidate>, Halt> {
        let solver = &mut self.solver;
        let on_grid = claims
            .iter()
            .filter(|claim| self.position.size().has(claim.cell));
        let vars = on_grid.filter_map(|&claim| solver.state.model.var(claim));
        let mut doubted: Vec<_> = vars.rev().collect();
        let mut forced = Vec::new();
        while let Some(var) = doubted.pop() {
            solver.retreat(0);
            if solver.search(Some(var), budget)? {
                doubted.retain(|other| solver.state.trail.holds(other.is(true)));
            } else {
                forced.push(solver.candidate(var));
            }
        }
        solver.report_work(budget).map(|()| forced)
    }

    /// A proof of all that was found to be forced, or that there is no solution.
    pub fn proof(&self) -> Proof {
        let conditions = self.solver.state.model.conditions.iter();
        let conditions = conditions.map(|condition| condition.fact.clone());
        let facts = self
            .cell_facts()
            .chain(self.house_facts())
            .chain(conditions);

        let denial = |literal: &Lit| Literal {
            candidate: self.solver.candidate(literal.var()),
            holds: !literal.is_positive(),
        };
        let clauses = self.solver.learner.journal.iter().flat_map(Journal::needed);
        let lemmas = clauses.map(|clause| clause.iter().map(denial).collect());
        Proof::from_iter(facts).with_lemmas(lemmas)
    }

    /// A filled cell has left its peers' candidates already, so only a condition needs its digit.
    fn cell_facts(&self) -> impl Iterator<Item = Fact> {
        let model = &self.solver.state.model;
        let matters = |cell: &Cell| {
            self.position.digit(*cell).is_none() || !model.conditions_on(*cell).is_empty()
        };
        let cells = self.position.size().all_cells().filter(matters);
        cells.map(|cell| Fact::Cell {
            cell,
            digits: self.position.possible(cell),
        })
    }

    fn house_facts(&self) -> impl Iterator<Item = Fact> {
        let position = self.position;
        position.rules().houses().flat_map(move |(house, cells)| {
            let filled = cells.iter().filter_map(|&cell| position.digit(cell));
            let needed = position.size().digits() - filled.collect();
            needed.iter().map(move |digit| {
                let fits = |cell: &Cell| position.candidates(*cell).contains(digit);
                Fact::House {
                    house,
                    digit,
                    cells: cells.iter().copied().filter(fits).collect(),
                }
            })
        })
    }
}
