//! The grade: how far down the chain one must go to solve a puzzle.
//!
//! The driver goes back to the top of the chain after every finding, so it reaches a strategy only
//! when all before it are stuck. The last one that it uses therefore ends the shortest start of the
//! chain that solves the puzzle. Each strategy applies all its findings at once, so the order of
//! scanning plays no part, and puzzles that differ only by a symmetry get the same answer.
//!
//! A variant's harder strategies get only so much work, and how they spend it depends on the pace.
//! So its grade is read from the very trace that explains it.

use pencilmark_core::{
    Budget, Chain, Driver, Effects, Grade, Halt, Info, Observer, Outcome, Pace, Position, Run,
    Solution, Trace,
};

use crate::engine::solution_ahead_of;
use crate::{Engine, Error};

/// A puzzle's grade, and the strategies behind it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grading {
    is_solved: bool,
    is_hurried: bool,
    /// In the order of the chain.
    uses: Vec<Use>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Use {
    /// The strategy's place in the chain.
    index: usize,
    info: Info,
    count: u64,
}

impl Grading {
    /// Grades a position that is known to lead to `solution`, the puzzle's only one.
    pub(crate) fn of(
        chain: &Chain,
        position: &Position,
        solution: &Solution,
        budget: &Budget,
    ) -> Result<Self, Halt> {
        Self::observed(chain, position, solution, budget, &mut ())
    }

    /// The same, with `observer` told of each scan that found something.
    pub(super) fn observed(
        chain: &Chain,
        position: &Position,
        solution: &Solution,
        budget: &Budget,
        observer: &mut dyn Observer,
    ) -> Result<Self, Halt> {
        let counts = vec![0; chain.len()];
        let mut passes = Passes { counts, observer };
        let driver = Driver::new(chain).budget(budget).unique_solution(solution);
        let run = driver.run_observed(position, Pace::AllAtOnce, &mut passes);
        Self::of_run(chain, &run, &passes.counts)
    }

    /// The grade of the solve in `trace`, which `chain` made.
    pub(super) fn of_trace(chain: &Chain, trace: &Trace) -> Result<Self, Halt> {
        Self::of_run(chain, trace.run(), trace.run().uses())
    }

    /// `passes` counts, for each strategy, the scans that found something.
    fn of_run(chain: &Chain, run: &Run, passes: &[u64]) -> Result<Self, Halt> {
        if let Outcome::Halted(halt) = run.outcome() {
            return Err(halt);
        }
        let infos = chain.infos().enumerate();
        let used = infos.filter(|&(index, _)| passes[index] > 0);
        let uses = used.map(|(index, &info)| {
            // Every single is needed, while most of a pass's eliminations are not.
            let count = match info.is_single() {
                true => run.uses()[index],
                false => passes[index],
            };
            Use { index, info, count }
        });
        Ok(Self {
            is_solved: run.outcome() == Outcome::Solved,
            is_hurried: run.has_searched_early(),
            uses: uses.collect(),
        })
    }

    /// Whether the chain finished the puzzle. One that ends in backtracking always does.
    pub fn is_solved(&self) -> bool {
        self.is_solved
    }

    /// Whether the solve turned to backtracking to save work, so that the grade is not known. A
    /// [thorough](Budget::thorough) budget finds it.
    pub fn is_hurried(&self) -> bool {
        self.is_hurried
    }

    /// The highest tier that the solve needed.
    ///
    /// There is none if the chain got stuck, was hurried, or used a strategy that has no tier.
    pub fn grade(&self) -> Option<Grade> {
        let mut tiers = self.uses.iter().map(|used| used.info.grade());
        let highest = tiers.try_fold(Grade::Easy, |highest, tier| Some(highest.max(tier?)));
        highest.filter(|_| self.is_solved && !self.is_hurried)
    }

    /// The last strategy of the shortest start of the chain that solves the puzzle.
    ///
    /// There is none if the chain got stuck or was hurried, or the grid was full already.
    pub fn hardest(&self) -> Option<&Info> {
        let last = self
            .uses
            .last()
            .filter(|_| self.is_solved && !self.is_hurried);
        last.map(|used| &used.info)
    }

    /// The strategies used, in the order of the chain, and how often.
    ///
    /// A single counts once for each digit placed. Any other strategy counts once each time that
    /// the solve turned to it, however much it found then.
    pub fn strategies(&self) -> impl DoubleEndedIterator<Item = (&Info, u64)> + ExactSizeIterator {
        self.uses.iter().map(|used| (&used.info, used.count))
    }
}

/// Counts, for each strategy, the scans that found something.
struct Passes<'a> {
    counts: Vec<u64>,
    observer: &'a mut dyn Observer,
}

impl Observer for Passes<'_> {
    fn after_scan(&mut self, strategy: usize, found: &Effects) {
        if !found.is_empty() {
            self.counts[strategy] += 1;
            self.observer.after_scan(strategy, found);
        }
    }
}

impl Engine {
    /// Grades the puzzle from `position` on.
    ///
    /// ```
    /// use pencilmark::{Engine, Grade, Puzzle};
    ///
    /// let puzzle: Puzzle =
    ///     "3..5..2..1..67..9..62..9.........1.3........5....3146.7..12..54..........5...362.".parse()?;
    /// let grading = Engine::new().grade(&puzzle.into())?;
    /// assert_eq!(grading.grade(), Some(Grade::Medium));
    /// assert_eq!(grading.hardest().map(|info| info.id()), Some("claiming"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the puzzle has no single solution, the position departs from it, or the budget stops the work.
    pub fn grade(&self, position: &Position) -> Result<Grading, Error> {
        if !position.rules().is_plain() {
            return Ok(Grading::of_trace(self.chain(), &self.explain(position)?)?);
        }
        let budget = self.fresh_budget();
        let solution = solution_ahead_of(position, &budget)?;
        Ok(Grading::of(self.chain(), position, &solution, &budget)?)
    }

    /// Grades the puzzle of `trace`, which [`explain`](Self::explain) made, from its givens.
    ///
    /// # Errors
    /// As for [`grade`](Self::grade).
    pub fn grade_behind(&self, trace: &Trace) -> Result<Grading, Error> {
        let start = trace.start();
        match start.is_start() && !start.rules().is_plain() {
            true => Ok(Grading::of_trace(self.chain(), trace)?),
            false => self.grade(&start.puzzle().clone().into()),
        }
    }

    /// The strategies that the chain, cut off after its [hardest](Grading::hardest), can't do without.
    ///
    /// They come in the order of the chain, so the hardest is last. There are none if the chain gets stuck.
    ///
    /// # Errors
    /// As for [`grade`](Self::grade).
    pub fn required(&self, position: &Position) -> Result<Vec<Info>, Error> {
        let (chain, budget) = (self.chain(), self.fresh_budget());
        let solution = solution_ahead_of(position, &budget)?;
        let grading = Grading::of(chain, position, &solution, &budget)?;
        let Some((hardest, others)) = grading.uses.split_last().filter(|_| grading.is_solved)
        else {
            return Ok(Vec::new());
        };

        // Leaving out a strategy that was never used would change nothing.
        let mut required = Vec::new();
        for used in others {
            let rest = chain.select((0..=hardest.index).filter(|&index| index != used.index));
            if !Grading::of(&rest, position, &solution, &budget)?.is_solved {
                required.push(used.info);
            }
        }
        required.push(hardest.info);
        Ok(required)
    }
}
