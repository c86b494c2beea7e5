//! Which order should the strategies run in, and which earn their place?

mod corpus;
mod optimize;
mod order;
mod ratio;
mod record;
mod recording;
mod report;
mod stopwatch;
mod summary;
mod trial;

use std::fmt;
use std::sync::Arc;
use std::time::{Duration, Instant};

use pencilmark_core::{Budget, Chain, Observer};

pub use corpus::Corpus;
pub use order::Order;
pub use ratio::{Ratio, Verdict};
pub use report::Report;
pub use summary::{Loss, Role, StrategySummary, Summary};

use corpus::Case;
use optimize::Optimizer;
use record::Measurement;
use recording::Recording;
use trial::{Profiler, Trial, Usage};

/// What the optimiser tries to reduce.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
pub enum Goal {
    /// The time to solve the corpus.
    Time,
    /// The number of steps.
    Steps,
    /// What the steps take of a person: the harder a strategy, the more each of its steps counts.
    Effort,
}

impl Goal {
    /// What a report calls it.
    fn noun(self) -> &'static str {
        match self {
            Self::Time => "time",
            Self::Steps => "steps",
            Self::Effort => "effort",
        }
    }
}

/// Why a benchmark gave no report.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BenchError {
    /// No order was given.
    #[error("there is no order to measure")]
    NoOrders,
    /// The corpus has fewer puzzles than this.
    #[error("this needs at least {0} valid {puzzles}", puzzles = if *.0 == 1 { "puzzle" } else { "puzzles" })]
    TooFewPuzzles(usize),
    /// The optimiser could not finish a puzzle in its time.
    #[error("these puzzles take too long for that budget")]
    OutOfTime,
    /// The cancel test said so.
    #[error("the benchmark was stopped")]
    Cancelled,
}

/// How to measure. Everything runs on the calling thread, one step at a time as in an explanation.
///
/// ```
/// use pencilmark::bench::{Bench, Corpus, Order};
/// use pencilmark::{Budget, Puzzle, strategies};
///
/// let puzzle: Puzzle = "....34....32....".parse()?;
/// let mut corpus = Corpus::new();
/// corpus.add(puzzle.into(), &Budget::unlimited())?;
///
/// let orders = [
///     Order::new("classic", strategies::classic()),
///     Order::new("human", strategies::human()),
/// ];
/// let report = Bench::new().compare(&corpus, &orders)?;
/// assert_eq!(report.summaries[1].steps, 12);
/// println!("{report}");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct Bench {
    repeats: Option<usize>,
    seed: u64,
    timeout: Option<Duration>,
    cancel: Arc<dyn Fn() -> bool + Send + Sync>,
    progress: Arc<dyn Fn(f64) + Send + Sync>,
}

impl Default for Bench {
    fn default() -> Self {
        Self::new()
    }
}

impl Bench {
    /// As many timed rounds as fit in five seconds, from 2 to 20, with seed 0 and no time-out.
    pub fn new() -> Self {
        Self {
            repeats: None,
            seed: 0,
            timeout: None,
            cancel: Arc::new(|| false),
            progress: Arc::new(|_| {}),
        }
    }

    /// Times each order this many times on each puzzle, but at least twice.
    pub fn repeats(mut self, repeats: usize) -> Self {
        self.repeats = Some(repeats);
        self
    }

    /// Seeds the turns that the orders take, and the optimiser's split and moves.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Stops an order on any puzzle that takes it this long.
    pub fn timeout(mut self, timeout: Duration) -> Self {
        self.timeout = Some(timeout);
        self
    }

    /// Gives up once `test` returns true, as for Ctrl-C.
    pub fn cancelled_when(mut self, test: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        self.cancel = Arc::new(test);
        self
    }

    /// Calls `listener` now and then with the share of the work that is done, from 0 to 1.
    pub fn on_progress(mut self, listener: impl Fn(f64) + Send + Sync + 'static) -> Self {
        self.progress = Arc::new(listener);
        self
    }

    /// Measures each order against the first.
    ///
    /// # Errors
    /// If there is no order or no puzzle, or the benchmark is cancelled.
    pub fn compare(&self, corpus: &Corpus, orders: &[Order]) -> Result<Report, BenchError> {
        Ok(Report::of_comparison(orders, &self.record(corpus, orders)?))
    }

    /// Measures `order` without each of its strategies in turn.
    ///
    /// # Errors
    /// If there is no puzzle, or the benchmark is cancelled.
    pub fn ablate(&self, corpus: &Corpus, order: &Order) -> Result<Report, BenchError> {
        let places = 0..order.chain.len();
        let others = |dropped| places.clone().filter(move |&at| at != dropped);
        let without = |dropped| order.chain.select(others(dropped));
        let mut orders = vec![order.clone()];
        orders.extend(places.clone().map(without).map(Order::from));

        Ok(Report::of_ablation(&orders, &self.record(corpus, &orders)?))
    }

    /// Rearranges the first of `orders` to reduce `goal`, in about `budget` altogether.
    ///
    /// A third of the corpus is held out of the search. The report measures all of `orders` on
    /// that part, and then the best order found. Backtracking at the end of the chain stays there.
    ///
    /// # Errors
    /// If there is no order, there are fewer than four puzzles, or the benchmark is cancelled.
    pub fn optimize(
        &self,
        corpus: &Corpus,
        orders: &[Order],
        goal: Goal,
        budget: Duration,
    ) -> Result<Report, BenchError> {
        // The rest of the budget is slack, for the run that is under way when each part ends.
        const SEARCH_SHARE: f64 = 0.7;
        const MEASURING_SHARE: f64 = 0.22;
        const FEWEST_PUZZLES: usize = 4;
        const LONGEST_BUDGET: Duration = Duration::from_secs(365 * 24 * 3600);
        const SHORTEST_TIMEOUT: Duration = Duration::from_secs(1);

        let start = orders.first().ok_or(BenchError::NoOrders)?;
        if corpus.len() < FEWEST_PUZZLES {
            return Err(BenchError::TooFewPuzzles(FEWEST_PUZZLES));
        }
        let (began, budget) = (Instant::now(), budget.min(LONGEST_BUDGET));
        let progress = || (self.progress)(began.elapsed().div_duration_f64(budget).min(1.0));
        let timeout = self.timeout.unwrap_or((budget / 10).max(SHORTEST_TIMEOUT));
        let bench = self.clone().timeout(timeout);

        let shuffled = corpus.clone().sample(usize::MAX, self.seed).cases;
        let (held_out, training) = shuffled.split_at(shuffled.len().div_ceil(3));
        let mut optimizer = Optimizer::new(&bench, &start.chain, goal);
        let yardstick = optimizer.yardstick(training)?;
        let held_out = optimizer.calibrate(&yardstick, held_out, budget / 25)?;
        let mut training = optimizer.calibrate(&yardstick, training, budget / 15)?;
        let deadline = began + budget.mul_f64(SEARCH_SHARE);
        let best = optimizer.search(yardstick, &mut training, deadline, progress)?;

        let orders = [orders, &[Order::from(best)]].concat();
        let recording = Recording {
            bench: &bench,
            chains: orders.iter().map(|order| &order.chain).collect(),
            cases: &held_out,
            allowance: budget.mul_f64(MEASURING_SHARE),
            progress: &|_| progress(),
        };
        Ok(Report::of_search(
            goal,
            training.len(),
            &orders,
            &recording.run()?,
        ))
    }

    fn record(&self, corpus: &Corpus, orders: &[Order]) -> Result<Vec<Measurement>, BenchError> {
        if orders.is_empty() {
            return Err(BenchError::NoOrders);
        }
        if corpus.is_empty() {
            return Err(BenchError::TooFewPuzzles(1));
        }
        let recording = Recording {
            bench: self,
            chains: orders.iter().map(|order| &order.chain).collect(),
            cases: &corpus.cases,
            allowance: Duration::MAX,
            progress: &*self.progress,
        };
        recording.run()
    }

    /// Counts a run, and adds each strategy's part in it to `totals`.
    ///
    /// It runs twice, and each strategy keeps its better time, which sheds most interruptions.
    fn profile(
        &self,
        chain: &Chain,
        case: &Case,
        totals: &mut [Usage],
    ) -> Result<Trial, BenchError> {
        let mut first = Profiler::new(chain);
        let trial = self.trial(chain, case, &mut first)?;
        let mut second = Profiler::new(chain);
        if trial.is_finished && self.trial(chain, case, &mut second)?.is_finished {
            first.keep_better_times(&second);
        }
        for (total, usage) in totals.iter_mut().zip(first.usages) {
            *total += usage;
        }
        Ok(trial)
    }

    fn trial(
        &self,
        chain: &Chain,
        case: &Case,
        observer: &mut impl Observer,
    ) -> Result<Trial, BenchError> {
        let cancel = self.cancel.clone();
        let deadline = self
            .timeout
            .and_then(|timeout| Instant::now().checked_add(timeout));
        let is_late = move || deadline.is_some_and(|deadline| Instant::now() >= deadline);
        let budget = Budget::of(case.work_limit).cancelled_when(move || cancel() || is_late());
        let trial = Trial::run(chain, case, &budget, observer);
        if (self.cancel)() {
            return Err(BenchError::Cancelled);
        }
        Ok(trial)
    }
}

impl fmt::Debug for Bench {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Bench")
            .field("repeats", &self.repeats)
            .field("seed", &self.seed)
            .field("timeout", &self.timeout)
            .finish_non_exhaustive()
    }
}
