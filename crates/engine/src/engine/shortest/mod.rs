//! The search for a short path.
//!
//! It is a beam search. From each of the best few positions that `n` steps reach it tries every
//! [move](moves), and keeps the best few that `n + 1` steps reach. The best are those that have
//! closed the most choices for the effort. The beam starts one wide, and widens while work is left.

mod moves;

use std::collections::HashSet;
use std::rc::Rc;

use pencilmark_core::{Budget, Chain, Grade, Halt, Outcome, Position, Step, Trace};

use super::replay::Replay;
use super::story::tell;
use super::{Engine, Error, brief, solution_ahead_of};
use moves::{Move, Moves, Stage};

/// The work for the first, narrowest search. Only the hardest or largest puzzles come near it.
const MOST_WORK: u64 = 1_000_000_000;

/// The beam widens until this much work is done in all.
const WORK_FOR_WIDENING: u64 = 40_000_000;

const WIDTHS: [usize; 5] = [1, 3, 9, 27, 81];

/// How many of the paths that finish together are trimmed and compared.
const FINALISTS: usize = 4;

impl Engine {
    /// The shortest path that it can find for the puzzle of `trace`, which [`explain`](Self::explain) made.
    ///
    /// It has as little to read as it can, in steps that are short and simple, none above the grade of the
    /// trace. It never has more than [`brief`] gives, which is the answer for a trace that is
    /// unfinished, in fog, guesses, or uses a strategy with no grade. The search is bounded by work, so
    /// its result is the same on every machine.
    ///
    /// ```
    /// let puzzle: pencilmark::Puzzle =
    ///     "5...234....9.7..2.2..81.75.1...4..3.39.15..84.2.36...7.8..91..2....8.9..9.243.8.1".parse()?;
    /// let engine = pencilmark::Engine::new();
    /// let steps = engine.shortest(&engine.explain(&puzzle.into())?)?;
    /// let beyond_singles = steps.iter().filter(|step| step.placements().is_empty());
    /// assert!(beyond_singles.map(|step| step.strategy()).eq(["two-string-kite"]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the puzzle has no single solution, or the budget is cancelled.
    pub fn shortest(&self, trace: &Trace) -> Result<Vec<Step>, Error> {
        let (start, replay) = (trace.start(), Replay::new(self));
        let Some(chain) = self.chain_for(trace).filter(|_| replay.has_singles()) else {
            return Ok(self.briefest(trace));
        };
        let budget = self.fresh_budget();
        let solution = solution_ahead_of(start, &budget)?;
        let mut moves = Moves::new(&chain, &replay, &solution);
        let routes = search(&mut moves, &Stage::new(replay.filled(start)), &budget)?;

        let given = replay.beyond_singles(trace.steps());
        let given = replay.trimmed(start, given, Position::is_full);
        let found = routes.iter().map(|route| {
            let steps = route.moves.iter().map(|made| &made.step);
            replay.trimmed(start, steps.collect(), Position::is_full)
        });
        let effort = |steps: &[&Step]| steps.iter().map(|step| replay.effort(step)).sum::<usize>();
        let mut best = given.clone();
        for steps in found.filter(|steps| steps.len() <= given.len()) {
            if effort(&steps) < effort(&best) {
                best = steps;
            }
        }
        let best = replay.with_singles(start, &best);
        if start.rules().is_plain() {
            return Ok(best);
        }
        let stories = [self.story(trace), tell(&Replay::new(self), start, &best)].into_iter();
        let easiest = stories.min_by_key(|story| effort(&replay.beyond_singles(story)));
        Ok(easiest.unwrap_or(best))
    }

    /// The [brief] form of `trace` or its [story](Self::story), whichever has fewer steps.
    pub fn briefest(&self, trace: &Trace) -> Vec<Step> {
        std::cmp::min_by_key(brief(trace), self.story(trace), Vec::len)
    }

    /// The strategies that a path may use, if `trace` is one that can be bettered.
    ///
    /// The `extreme` ones differ so much in difficulty that it keeps only those that `trace` needed.
    fn chain_for(&self, trace: &Trace) -> Option<Chain> {
        let used: HashSet<&str> = trace.steps().iter().map(Step::strategy).collect();
        let chain = self.chain();
        let mut infos = chain.infos().filter(|info| used.contains(info.id()));
        let grade = infos.try_fold(Grade::Easy, |highest, info| {
            Some(highest.max(info.grade()?))
        })?;
        let is_rated = trace.steps().iter().any(|step| step.rating().is_some());
        let is_free = trace.outcome() == Outcome::Solved && !trace.start().is_in_fog();
        if !is_free || grade == Grade::Search || is_rated {
            return None;
        }
        Some(chain.filter(|info| match info.grade() {
            Some(Grade::Extreme) => used.contains(info.id()),
            own => own.is_some_and(|own| own <= grade),
        }))
    }
}

/// The routes that finish, from ever wider beams.
fn search(moves: &mut Moves<'_>, start: &Stage, budget: &Budget) -> Result<Vec<Route>, Halt> {
    let mut finished = Vec::new();
    for width in WIDTHS {
        let share = budget.portion(match width {
            1 => MOST_WORK,
            _ => WORK_FOR_WIDENING.saturating_sub(budget.spent()),
        });
        match beam(moves, start, width, &share) {
            Ok(routes) => finished.extend(routes),
            Err(Halt::OutOfWork) => break,
            Err(halt) => return Err(halt),
        }
        budget.spend(share.spent())?;
    }
    Ok(finished)
}

/// The easiest of the routes that are the first to finish. There are none if every route gets stuck.
fn beam(
    moves: &mut Moves<'_>,
    start: &Stage,
    width: usize,
    budget: &Budget,
) -> Result<Vec<Route>, Halt> {
    let mut routes = vec![Route::default()];
    while !routes.is_empty() && !routes.iter().any(|route| route.end(start).is_solved()) {
        let worth = |route: &Route| {
            let closed = start.freedom - route.end(start).freedom;
            closed as f64 / route.effort.max(1) as f64
        };
        routes.sort_by(|a, b| worth(b).total_cmp(&worth(a)));
        let mut seen = HashSet::new();
        let best = routes
            .iter()
            .filter(|route| seen.insert(&route.end(start).key));

        let mut longer = Vec::new();
        for route in best.take(width) {
            let next = moves.from(route.end(start), budget)?;
            longer.extend(next.iter().map(|made| route.then(made)));
        }
        routes = longer;
    }
    routes.retain(|route| route.end(start).is_solved());
    routes.sort_by_key(|route| route.effort);
    routes.truncate(FINALISTS);
    Ok(routes)
}

/// Moves from the start.
#[derive(Default)]
struct Route {
    moves: Vec<Rc<Move>>,
    effort: usize,
}

impl Route {
    fn end<'a>(&'a self, start: &'a Stage) -> &'a Stage {
        self.moves.last().map_or(start, |last| &last.after)
    }

    fn then(&self, next: &Rc<Move>) -> Self {
        Self {
            moves: self.moves.iter().chain([next]).cloned().collect(),
            effort: self.effort + next.effort,
        }
    }
}
