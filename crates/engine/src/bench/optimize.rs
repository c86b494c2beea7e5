//! Searches for a better order of the same strategies.
//!
//! A strategy's *price* is the time that it takes per step found, and a chain is quickest with its
//! cheap steps first. But prices depend on what ran before, and not every step is as useful. So
//! prices only propose: each challenger has to beat the champion in a race on real puzzles.
//!
//! The starting order may be thousands of times slower than a good one. Pricing each strategy alone
//! gives a sane *yardstick* order at once, and every run is stopped at a multiple of its work.

use std::time::{Duration, Instant};

use pencilmark_core::{Chain, Grade};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::corpus::Case;
use super::trial::Usage;
use super::{Bench, BenchError, Goal, Ratio, Verdict};

/// A strategy that is priced alone gets this much work on each of this many puzzles.
const WORK_ALONE: u64 = 100_000;
const PUZZLES_ALONE: usize = 6;

/// A run is stopped at this multiple of the yardstick's work on the puzzle, or on an average one.
const PATIENCE: u64 = 20;

/// A race is judged after each of these numbers of puzzles, and after the last puzzle.
const CHECKPOINTS: [usize; 8] = [16, 32, 64, 128, 256, 512, 1024, 2048];

/// From here on, a challenger that is behind has lost. Before, it must be clearly behind.
const PUZZLES_TO_LEAD: usize = 64;

/// The search ends early after this many defeats in a row for each pair of strategies.
const DEFEATS_PER_PAIR: usize = 2;

/// Places in the starting chain.
type Sequence = Vec<usize>;

pub(super) struct Optimizer<'a> {
    bench: &'a Bench,
    chain: &'a Chain,
    goal: Goal,
    /// How many strategies at the front may move. Backtracking stays last: first, it would always win.
    movable: usize,
    random: ChaCha8Rng,
}

impl<'a> Optimizer<'a> {
    pub(super) fn new(bench: &'a Bench, chain: &'a Chain, goal: Goal) -> Self {
        let mut infos = chain.infos();
        let last_movable = infos.rposition(|info| info.grade() != Some(Grade::Search));
        Self {
            bench,
            chain,
            goal,
            movable: last_movable.map_or(0, |last| last + 1),
            random: ChaCha8Rng::seed_from_u64(bench.seed),
        }
    }

    /// The strategies by the price of each when it runs alone.
    pub(super) fn yardstick(&self, cases: &[Case]) -> Result<Sequence, BenchError> {
        let limited = |case: &Case| Case {
            work_limit: WORK_ALONE,
            ..case.clone()
        };
        let cases: Vec<Case> = cases.iter().take(PUZZLES_ALONE).map(limited).collect();
        let alone = |place| Ok(self.profile(&[place], &cases)?[0]);
        let usages: Vec<Usage> = (0..self.movable)
            .map(alone)
            .collect::<Result<_, BenchError>>()?;
        Ok(self.sorted_by_price(&self.start(), &usages, 1.0))
    }

    /// As many of `cases` as the yardstick can solve in `time`, but two if it can, with their work limits set.
    pub(super) fn calibrate(
        &self,
        yardstick: &[usize],
        cases: &[Case],
        time: Duration,
    ) -> Result<Vec<Case>, BenchError> {
        let (chain, began) = (self.chain_of(yardstick), Instant::now());
        let mut measured = Vec::new();
        for (tried, case) in cases.iter().enumerate() {
            if tried >= 2 && began.elapsed() > time {
                break;
            }
            let trial = self.bench.trial(&chain, case, &mut ())?;
            measured.extend(trial.is_finished.then_some((case, trial.work)));
        }
        let total: u64 = measured.iter().map(|&(_, work)| work).sum();
        let mean = total
            .checked_div(measured.len() as u64)
            .ok_or(BenchError::OutOfTime)?;
        let limited = |(case, work): (&Case, u64)| Case {
            work_limit: (PATIENCE * work.max(mean)).max(WORK_ALONE),
            ..case.clone()
        };
        Ok(measured.into_iter().map(limited).collect())
    }

    /// The best chain found by `deadline`. `on_race` is called before each race.
    pub(super) fn search(
        &mut self,
        yardstick: Sequence,
        cases: &mut [Case],
        deadline: Instant,
        on_race: impl Fn(),
    ) -> Result<Chain, BenchError> {
        let mut champion = self.start();
        let mut challenger = yardstick;
        let mut usages = Vec::new();
        let mut defeats = 0;
        while self.movable > 1 && defeats < DEFEATS_PER_PAIR * self.movable.pow(2) {
            on_race();
            cases.shuffle(&mut self.random);
            defeats += 1;
            if challenger != champion && self.race(&challenger, &champion, cases, deadline)? {
                (champion, defeats) = (challenger, 0);
                usages.clear();
            }
            if Instant::now() >= deadline {
                break;
            }
            if usages.is_empty() {
                usages = self.profile(&champion, &cases[..cases.len().div_ceil(8)])?;
            }
            challenger = self.propose(&champion, &usages, defeats);
        }
        Ok(self.chain_of(&champion))
    }

    fn start(&self) -> Sequence {
        (0..self.chain.len()).collect()
    }

    fn chain_of(&self, sequence: &[usize]) -> Chain {
        self.chain.select(sequence.iter().copied())
    }

    fn profile(&self, sequence: &[usize], cases: &[Case]) -> Result<Vec<Usage>, BenchError> {
        let chain = self.chain_of(sequence);
        let mut totals = vec![Usage::default(); chain.len()];
        for case in cases {
            self.bench.profile(&chain, case, &mut totals)?;
        }
        Ok(totals)
    }

    /// With a `boldness` below 1, each strategy moves only that part of the way to where its price puts it.
    fn sorted_by_price(&self, sequence: &[usize], usages: &[Usage], boldness: f64) -> Sequence {
        let price = |place: usize| match usages[place] {
            Usage { calls: 0, .. } => f64::INFINITY,
            // Half a hit keeps the price of a strategy that found nothing finite.
            Usage { hits, time, .. } => time.as_secs_f64() / (hits as f64 + 0.5),
        };
        let mut places: Vec<usize> = (0..self.movable).collect();
        places.sort_by(|&a, &b| price(a).total_cmp(&price(b)));

        let target = |(rank, place)| {
            (
                boldness * rank as f64 + (1.0 - boldness) * place as f64,
                place,
            )
        };
        let mut targets: Vec<(f64, usize)> = places.into_iter().enumerate().map(target).collect();
        targets.sort_by(|a, b| a.0.total_cmp(&b.0));
        let places = targets.into_iter().map(|(_, place)| place);
        let places = places.chain(self.movable..sequence.len());
        places.map(|place| sequence[place]).collect()
    }

    /// A new champion first meets its own prices. After that, one strategy moves at a time.
    fn propose(&mut self, champion: &[usize], usages: &[Usage], defeats: usize) -> Sequence {
        if self.goal == Goal::Time && defeats < 3 {
            return self.sorted_by_price(champion, usages, 0.5_f64.powi(defeats as i32));
        }
        // Moving a strategy matters more the more time it takes, but an idle one may deserve a try.
        let total: Duration = usages.iter().map(|usage| usage.time).sum();
        let share = |place: usize| usages[place].time.div_duration_f64(total);
        let weight = |&place: &usize| match self.goal {
            Goal::Time => share(place) + 0.5 / self.movable as f64,
            Goal::Steps | Goal::Effort => 1.0,
        };
        let places: Vec<usize> = (0..self.movable).collect();
        let from = *places
            .choose_weighted(&mut self.random, weight)
            .unwrap_or(&0);
        let to = (from + self.random.random_range(1..self.movable)) % self.movable;

        let mut challenger = champion.to_vec();
        let moved = challenger.remove(from);
        challenger.insert(to, moved);
        challenger
    }

    /// Whether `challenger` wins. Most challengers lose, so a race stops as soon as it can.
    fn race(
        &mut self,
        challenger: &[usize],
        champion: &[usize],
        cases: &[Case],
        deadline: Instant,
    ) -> Result<bool, BenchError> {
        let chains = [self.chain_of(challenger), self.chain_of(champion)];
        let mut pairs = Vec::new();
        for case in cases {
            pairs.push(self.costs(&chains, case)?);
            let is_last = pairs.len() == cases.len() || Instant::now() >= deadline;
            if !is_last && !CHECKPOINTS.contains(&pairs.len()) {
                continue;
            }
            let Some(ratio) = Ratio::of(&pairs) else {
                return Ok(false);
            };
            let is_behind = ratio.estimate >= 1.0 && pairs.len() >= PUZZLES_TO_LEAD;
            match ratio.verdict {
                Verdict::Better => return Ok(true),
                // With nothing more to learn, a lead of half the interval will do.
                _ if is_last => return Ok(ratio.estimate * ratio.high < 1.0),
                Verdict::NoDifferent | Verdict::Inconclusive if !is_behind => {}
                _ => return Ok(false),
            }
        }
        Ok(false)
    }

    fn costs(&mut self, chains: &[Chain; 2], case: &Case) -> Result<(f64, f64), BenchError> {
        let first = usize::from(self.random.random::<bool>());
        let turns = [first, 1 - first, first, 1 - first];
        let runs = if self.goal == Goal::Time { 4 } else { 2 };
        let most_steps = case.start.size().cell_count() * case.start.size().side();

        let mut costs = [f64::INFINITY; 2];
        for turn in turns.into_iter().take(runs) {
            let trial = self.bench.trial(&chains[turn], case, &mut ())?;
            costs[turn] = costs[turn].min(match self.goal {
                goal if trial.is_finished => trial.cost(goal),
                // Finishing would have cost more, by an unknown amount.
                Goal::Time => 2.0 * trial.seconds,
                Goal::Steps => most_steps as f64,
                Goal::Effort => (most_steps as u64 + 2 * trial.effort) as f64,
            });
        }
        Ok(costs.into())
    }
}
