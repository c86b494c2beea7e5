//! One order on one puzzle: counted, or only timed.

use std::hint::black_box;
use std::ops::AddAssign;
use std::time::{Duration, Instant};

use pencilmark_core::{Budget, Chain, Driver, Effects, Grade, Observer, Outcome, Pace};

use super::Goal;
use super::corpus::Case;
use super::stopwatch::Stopwatch;
use crate::rating::effort;

/// How many singles a person could place for one unit of the effort that the minutes count.
const SINGLES_IN_A_UNIT: u64 = 4;

/// What one run did. All but `seconds` is the same every time, unless a clock stopped it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Trial {
    pub(super) is_finished: bool,
    /// Whether it filled the grid without backtracking.
    pub(super) is_solved: bool,
    /// The cells that it left empty.
    pub(super) cells_left: usize,
    pub(super) steps: u64,
    pub(super) guesses: u64,
    /// What its steps take of a person, in singles.
    pub(super) effort: u64,
    pub(super) work: u64,
    /// Where in the chain the last strategy that supplied a step is.
    pub(super) hardest: Option<usize>,
    pub(super) seconds: f64,
}

impl Trial {
    /// How much of `goal` it took.
    pub(super) fn cost(&self, goal: Goal) -> f64 {
        match goal {
            Goal::Time => self.seconds,
            Goal::Steps => self.steps as f64,
            Goal::Effort => self.effort as f64,
        }
    }
    /// With `()` as its observer, the run has no instrumentation compiled in.
    pub(super) fn run(
        chain: &Chain,
        case: &Case,
        budget: &Budget,
        observer: &mut impl Observer,
    ) -> Self {
        let driver = Driver::new(chain)
            .budget(budget)
            .unique_solution(&case.solution);
        let stopwatch = Stopwatch::start();
        let run = black_box(driver.run_observed(&case.start, Pace::OneStep, observer));
        let seconds = stopwatch.stop().as_secs_f64();

        let mut uses = chain.infos().zip(run.uses());
        let has_searched = run.guesses() > 0
            || uses.any(|(info, &steps)| steps > 0 && info.grade() == Some(Grade::Search));
        let (end, cells) = (run.end(), case.start.size().cells());
        Self {
            cells_left: cells.filter(|&cell| end.digit(cell).is_none()).count(),
            is_finished: !matches!(run.outcome(), Outcome::Halted(_)),
            is_solved: run.outcome() == Outcome::Solved && !has_searched,
            steps: run.uses().iter().sum(),
            guesses: run.guesses(),
            effort: (chain.infos().zip(run.uses()))
                .map(|(info, steps)| steps * (1 + SINGLES_IN_A_UNIT * u64::from(effort(info))))
                .sum(),
            work: budget.spent(),
            hardest: run.hardest(),
            seconds,
        }
    }
}

/// What one strategy did over many scans.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Usage {
    pub(super) calls: u64,
    pub(super) hits: u64,
    pub(super) placements: u64,
    pub(super) eliminations: u64,
    pub(super) time: Duration,
}

impl AddAssign for Usage {
    fn add_assign(&mut self, other: Self) {
        self.calls += other.calls;
        self.hits += other.hits;
        self.placements += other.placements;
        self.eliminations += other.eliminations;
        self.time += other.time;
    }
}

/// Counts and times every scan.
#[derive(Clone, Debug)]
pub(super) struct Profiler {
    /// By place in the chain.
    pub(super) usages: Vec<Usage>,
    scan_began: Instant,
}

impl Profiler {
    pub(super) fn new(chain: &Chain) -> Self {
        Self {
            usages: vec![Usage::default(); chain.len()],
            scan_began: Instant::now(),
        }
    }

    /// `other` watched the same run.
    pub(super) fn keep_better_times(&mut self, other: &Self) {
        for (own, other) in self.usages.iter_mut().zip(&other.usages) {
            own.time = own.time.min(other.time);
        }
    }
}

impl Observer for Profiler {
    fn before_scan(&mut self, _strategy: usize) {
        self.scan_began = Instant::now();
    }

    fn after_scan(&mut self, strategy: usize, found: &Effects) {
        self.usages[strategy] += Usage {
            time: self.scan_began.elapsed(),
            calls: 1,
            hits: u64::from(!found.is_empty()),
            placements: found.placements().len() as u64,
            eliminations: found.eliminations().len() as u64,
        };
    }
}
