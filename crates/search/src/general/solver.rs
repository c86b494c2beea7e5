//! The search loop: propagate, learn from a conflict or else guess, and now and then start again.

use pencilmark_core::{Budget, Candidate, Halt, Move, Position, Search, Solution};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::SeedableRng;

use super::choose::Chooser;
use super::condition::Condition;
use super::formula;
use super::journal::Journal;
use super::learn::Learner;
use super::letters::Letters;
use super::literal::{Lit, Var};
use super::model::Model;
use super::propagate::State;
use super::schedule::Schedule;
use super::trail::{Conflict, Reason};

/// The budget is shared between threads, so work reaches it in batches.
const WORK_PER_REPORT: u64 = 1 << 12;

#[derive(Debug)]
pub(crate) struct Solver {
    pub(super) state: State,
    pub(super) learner: Learner,
    /// The guesses and retreats, while somebody wants them.
    pub(super) moves: Option<Search>,
    /// If the model letters drawn regions in a way of its own.
    letters: Option<Letters>,
    chooser: Chooser,
    schedule: Schedule,
    /// Guesses up to this level stay until all below them is searched. So no solution comes twice.
    floor: u16,
    is_exhausted: bool,
}

impl Solver {
    /// `noise` gives numbers from 0 to 1 that break ties between guesses.
    pub(super) fn new(
        position: &Position,
        journal: Option<Journal>,
        noise: impl FnMut() -> f32,
    ) -> Self {
        let conditions = Condition::all(position, journal.is_some());
        Self::on(
            Model::new(position, conditions, []),
            position,
            journal,
            noise,
        )
    }

    fn on(
        model: Model,
        position: &Position,
        journal: Option<Journal>,
        noise: impl FnMut() -> f32,
    ) -> Self {
        let mut state = State::new(model);
        state.accept_singles();
        Self {
            is_exhausted: position.clashes().next().is_some() || state.alive.contains(&0),
            learner: Learner::new(state.model.var_count(), journal),
            moves: None,
            letters: None,
            chooser: Chooser::new(&state, noise),
            schedule: Schedule::new(),
            floor: 0,
            state,
        }
    }

    /// A search that is only asked for solutions. If a formula gives one, its guesses head there.
    pub(crate) fn plain(position: &Position) -> Self {
        let mut conditions = Condition::all(position, false);
        let letters = Letters::restate(position, &mut conditions);
        let model = Model::new(
            position,
            conditions,
            letters.iter().flat_map(Letters::helpers),
        );
        let mut solver = Self::on(model, position, None, || 0.0);
        solver.letters = letters;
        if let Some(grid) = formula::solve(position, &mut ChaCha8Rng::seed_from_u64(0)) {
            let digits = grid
                .size()
                .all_cells()
                .map(|cell| Candidate::new(cell, grid.digit(cell)));
            for var in digits.filter_map(|digit| solver.state.model.var(digit)) {
                solver.chooser.remember(var.is(true));
            }
        }
        solver
    }

    /// A solution that has not come before. After a halt it can go on with another budget.
    pub(crate) fn next_solution(&mut self, budget: &Budget) -> Result<Option<Solution>, Halt> {
        let is_solved = self.search(None, budget)?;
        self.report_work(budget)?;
        let solution = is_solved.then(|| self.solution()).flatten();
        if is_solved {
            self.move_on();
        }
        Ok(solution)
    }

    /// Goes on until the grid is full, and says whether it is. If `doubted` is given, it is
    /// taken to be false, and the search also ends once it is proved true.
    pub(super) fn search(&mut self, doubted: Option<Var>, budget: &Budget) -> Result<bool, Halt> {
        while !self.is_exhausted {
            if self.state.work >= WORK_PER_REPORT {
                self.report_work(budget)?;
            }
            if let Err(conflict) = self.state.propagate() {
                self.recover(conflict);
                continue;
            }
            if self.state.trail.level() == 0 {
                self.learner.journal_roots(&mut self.state);
            }
            let trail = &self.state.trail;
            match doubted {
                Some(var) if trail.holds(var.is(true)) => return Ok(false),
                Some(var) if !trail.holds(var.is(false)) => self.guess(var.is(false)),
                _ if trail.is_complete() => return Ok(true),
                _ if self.schedule.take_restart() => self.restart(),
                _ => {
                    let is_struggling = self.schedule.is_struggling();
                    match self.chooser.choose(&mut self.state, is_struggling) {
                        Some(var) => self.guess(var.is(true)),
                        None => return Ok(true),
                    }
                }
            }
        }
        Ok(false)
    }

    pub(super) fn report_work(&mut self, budget: &Budget) -> Result<(), Halt> {
        budget.spend(std::mem::take(&mut self.state.work))
    }

    /// The digits, once the grid is full.
    pub(super) fn solution(&self) -> Option<Solution> {
        let State { model, alive, .. } = &self.state;
        let digit_in = |(vars, alive): (&[Var], &u32)| {
            self.candidate(vars[alive.trailing_zeros() as usize]).digit
        };
        let solution = Solution::new(model.size, model.groups.iter().zip(alive).map(digit_in))?;
        match &self.letters {
            Some(letters) => letters.in_reading_order(&solution),
            None => Some(solution),
        }
    }

    pub(super) fn candidate(&self, var: Var) -> Candidate {
        self.state.model.candidates[var.index()]
    }

    /// Leaves a solution, never to meet it again.
    fn move_on(&mut self) {
        self.reverse_last_guess();
        if self.schedule.count_solution(self.state.clauses.len()) {
            self.forget_clauses();
        }
    }

    /// Everything below the last guess has been seen, so its opposite is next.
    fn reverse_last_guess(&mut self) {
        let Some(level) = self.state.trail.level().checked_sub(1) else {
            self.is_exhausted = true;
            return;
        };
        let last = self.state.trail.guesses_above(level).next();
        self.retreat(level);
        self.floor = level;
        if let Some(last) = last {
            self.state.trail.push(!last, Reason::None);
        }
    }

    fn guess(&mut self, literal: Lit) {
        if let Some(moves) = &mut self.moves {
            moves.record(Move::Guess(
                self.state.model.candidates[literal.var().index()],
            ));
        }
        self.state.trail.guess(literal);
    }

    /// Keeps only the first `level` guesses.
    pub(super) fn retreat(&mut self, level: u16) {
        if let Some(moves) = &mut self.moves {
            for guess in self.state.trail.guesses_above(level) {
                moves.record(Move::Retreat(
                    self.state.model.candidates[guess.var().index()],
                ));
            }
        }
        self.state.unwind(level, |gone| self.chooser.remember(gone));
    }

    fn recover(&mut self, conflict: Conflict) {
        let level = self.learner.examine(&mut self.state, conflict);
        self.retreat(level);
        if level == 0 {
            self.learner.journal_roots(&mut self.state);
        }
        if level <= self.floor {
            return self.reverse_last_guess();
        }
        let blame = |state: &State, var| self.chooser.blame(state, var);
        let clause = self.learner.learn(&mut self.state, blame);
        self.chooser.end_conflict();
        self.schedule.count_conflict();

        let level_of = |literal: &Lit| self.state.trail.origin(literal.var()).level;
        let level = clause.literals.get(1).map_or(0, level_of);
        self.retreat(level.max(self.floor));
        let asserted = clause.literals[0];
        let reason = Reason::Clause(self.state.clauses.add(clause));
        self.state.trail.push(asserted, reason);
    }

    fn restart(&mut self) {
        self.retreat(self.floor);
        if self.schedule.take_cleanup(self.state.clauses.len()) {
            self.forget_clauses();
        }
    }

    /// Only at the floor, where no reason will be asked for again.
    fn forget_clauses(&mut self) {
        self.state.trail.forget_reasons();
        self.state.clauses.forget_half();
    }
}
