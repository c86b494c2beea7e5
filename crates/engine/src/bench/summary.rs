//! What a benchmark reports of each order.

use pencilmark_core::{Chain, Info};
use serde::{Serialize, Serializer};

use super::record::Measurement;
use super::trial::{Trial, Usage};
use super::{Goal, Order, Ratio};

/// One order's results. It serialises as that order's JSON record.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Summary {
    /// The order's name.
    pub order: String,
    /// Why it is in the report.
    pub role: Role,
    /// Its strategies, as `--strategies` takes them.
    pub chain: String,
    /// How many puzzles it was given.
    pub puzzles: usize,
    /// How many it finished with no guess.
    pub solved: usize,
    /// How many it was stopped on. Their steps and time count only up to then.
    pub unfinished: usize,
    /// On how many it gets stuck sooner than another order. If there are any, it can't win.
    pub short: usize,
    /// Steps over all puzzles.
    pub steps: u64,
    /// Guesses over all puzzles.
    pub guesses: u64,
    /// What its steps take of a person, over all puzzles. A single counts 1.
    pub effort: u64,
    /// The time for one pass over the puzzles.
    pub seconds: f64,
    /// The time for the middle puzzle.
    pub median_seconds: f64,
    /// The time that 95% of the puzzles stay within.
    pub p95_seconds: f64,
    /// Its time against the baseline's. There is none for the baseline, or if the two do different work.
    pub time_ratio: Option<Ratio>,
    /// Its steps against the baseline's, on the puzzles where neither was stopped.
    pub steps_ratio: Option<Ratio>,
    /// The same, of its effort.
    pub effort_ratio: Option<Ratio>,
    /// What dropping a strategy cost, in an ablation.
    #[serde(flatten)]
    pub loss: Option<Loss>,
    /// How many puzzles had each strategy as the furthest down the chain that they used, furthest first.
    #[serde(serialize_with = "as_map")]
    pub hardest: Vec<(&'static str, usize)>,
    /// Each strategy's share of the work, in the order of the chain.
    pub strategies: Vec<StrategySummary>,
}

/// Why an order is in a report.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    /// The others are measured against it.
    Baseline,
    /// The caller asked for it.
    Rival,
    /// It is the baseline without one strategy.
    Ablated,
    /// The optimiser found it.
    Optimized,
}

/// What an order loses without one of its strategies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Loss {
    /// The strategy's id.
    pub dropped: &'static str,
    /// Puzzles that can no longer be finished without guessing.
    pub unsolvable: usize,
    /// Puzzles that still can, but only by going further down the chain.
    pub harder: usize,
}

/// What one strategy did within an order.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct StrategySummary {
    /// Its id.
    pub id: &'static str,
    /// How often it scanned the grid.
    pub calls: u64,
    /// How many of those scans found a step.
    pub hits: u64,
    /// Hits per call.
    pub hit_rate: f64,
    /// The digits that it placed.
    pub placements: u64,
    /// The candidates that it eliminated, other than by placing a digit.
    pub eliminations: u64,
    /// Its share of the time that the order spent scanning, from 0 to 1.
    pub time_share: f64,
}

fn as_map<S: Serializer>(pairs: &[(&str, usize)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(pairs.iter().copied())
}

impl Summary {
    pub(super) fn new(order: &Order, records: &[Measurement], index: usize) -> Self {
        let (record, baseline) = (&records[index], records.first().filter(|_| index > 0));
        let trials = &record.trials;
        let mut seconds = record.seconds();
        seconds.sort_by(f64::total_cmp);
        let percentile = |percent: usize| seconds[(seconds.len() * percent).div_ceil(100) - 1];
        let ratio = |goal| record.ratio_to(baseline?, goal);
        Self {
            order: order.name.to_owned(),
            role: baseline.map_or(Role::Baseline, |_| Role::Rival),
            chain: order.chain.to_string(),
            puzzles: trials.len(),
            solved: trials.iter().filter(|trial| trial.is_solved).count(),
            unfinished: trials.iter().filter(|trial| !trial.is_finished).count(),
            short: record.shortfall(records),
            steps: trials.iter().map(|trial| trial.steps).sum(),
            guesses: trials.iter().map(|trial| trial.guesses).sum(),
            seconds: seconds.iter().sum(),
            median_seconds: percentile(50),
            p95_seconds: percentile(95),
            time_ratio: ratio(Goal::Time),
            steps_ratio: ratio(Goal::Steps),
            effort: trials.iter().map(|trial| trial.effort).sum(),
            effort_ratio: ratio(Goal::Effort),
            loss: None,
            hardest: hardest(&order.chain, trials),
            strategies: strategies(&order.chain, &record.usages),
        }
    }
}

fn hardest(chain: &Chain, trials: &[Trial]) -> Vec<(&'static str, usize)> {
    let count = |index| {
        trials
            .iter()
            .filter(|trial| trial.hardest == Some(index))
            .count()
    };
    let infos = chain.infos().enumerate().rev();
    let counted = infos.map(|(index, info)| (info.id(), count(index)));
    counted.filter(|&(_, puzzles)| puzzles > 0).collect()
}

fn strategies(chain: &Chain, usages: &[Usage]) -> Vec<StrategySummary> {
    let total: f64 = usages.iter().map(|usage| usage.time.as_secs_f64()).sum();
    let summarise = |(info, usage): (&Info, &Usage)| StrategySummary {
        id: info.id(),
        calls: usage.calls,
        hits: usage.hits,
        hit_rate: usage.hits as f64 / usage.calls.max(1) as f64,
        placements: usage.placements,
        eliminations: usage.eliminations,
        time_share: usage.time.as_secs_f64() / total.max(f64::MIN_POSITIVE),
    };
    chain.infos().zip(usages).map(summarise).collect()
}

impl Loss {
    /// Compares the trials of a chain with those of the same chain without the strategy at `index`.
    pub(super) fn of(
        dropped: &'static str,
        index: usize,
        with: &Measurement,
        without: &Measurement,
    ) -> Self {
        let pairs = with.trials.iter().zip(&without.trials);
        let were_solved = pairs.filter(|(with, without)| with.is_solved && without.is_finished);
        let in_full_chain = |place: usize| place + usize::from(place >= index);
        let is_harder = |(with, without): &(&Trial, &Trial)| {
            without.is_solved && without.hardest.map(in_full_chain) > with.hardest
        };
        Self {
            dropped,
            harder: were_solved.clone().filter(is_harder).count(),
            unsolvable: were_solved
                .filter(|(_, without)| !without.is_solved)
                .count(),
        }
    }
}
