//! Histograms of a collection's ratings, in memory that does not grow with it.

use std::collections::BTreeMap;

use pencilmark_core::{Chain, Info};
use pencilmark_engine::Status;
use pencilmark_engine::rating::{Key, Scores};

use crate::{Rate, Rated, Record};

/// Where each band of minutes starts.
const MINUTE_BANDS: [u32; 9] = [0, 3, 5, 7, 10, 15, 20, 30, 60];

/// What a puzzle counts toward: a place in the histogram's order, and a name.
type Bucket = (usize, String);
type Histogram = BTreeMap<Bucket, u64>;

/// Counts the records of a [`Rate`].
#[derive(Debug)]
pub struct Summary {
    chain: Chain,
    statuses: Histogram,
    ratings: Vec<(Key, Histogram)>,
}

impl Summary {
    /// An empty summary, which lists strategies in the order of `chain`.
    pub fn new(job: &Rate, chain: &Chain) -> Self {
        let is_counted = |key: &&Key| !matches!(key, Key::Strategies | Key::Ep | Key::Ed);
        let keys = job.keys.iter().filter(is_counted);
        Self {
            chain: chain.clone(),
            statuses: Histogram::new(),
            ratings: keys.map(|&key| (key, Histogram::new())).collect(),
        }
    }

    /// Counts one more. A bad puzzle counts only toward its status.
    pub fn add(&mut self, record: &Record<Rated>) {
        let status = record.heading.status;
        let bucket = (status as usize, status.to_string());
        *self.statuses.entry(bucket).or_default() += 1;
        for (key, histogram) in self.ratings.iter_mut().filter(|_| status == Status::Ok) {
            let buckets = buckets(*key, &record.answer.scores, &self.chain);
            for bucket in buckets.unwrap_or_else(|| vec![(usize::MAX, "unrated".into())]) {
                *histogram.entry(bucket).or_default() += 1;
            }
        }
    }

    /// How many puzzles it has counted.
    pub fn puzzles(&self) -> u64 {
        self.statuses.values().sum()
    }

    /// The title of each histogram, with the name and the count of each of its bars.
    pub fn histograms(&self) -> impl Iterator<Item = (&str, Vec<(&str, u64)>)> {
        let ratings = self.ratings.iter().map(|(key, bars)| (key.name(), bars));
        let all = [("status", &self.statuses)].into_iter().chain(ratings);
        all.map(|(title, bars)| {
            let bars = bars.iter().map(|((_, name), &count)| (&name[..], count));
            (title, bars.collect())
        })
    }
}

/// The buckets of one histogram that a puzzle counts toward, if it has that rating.
fn buckets(key: Key, scores: &Scores, chain: &Chain) -> Option<Vec<Bucket>> {
    let of_strategy = |info: &Info| {
        let place = chain.position(info.id()).unwrap_or_default();
        (place, info.id().to_owned())
    };
    let bucket = match key {
        Key::Required => return Some(scores.required.as_ref()?.iter().map(of_strategy).collect()),
        Key::Grade => {
            let grade = scores.grading.as_ref()?.grade()?;
            (grade as usize, grade.to_string())
        }
        Key::Hardest => of_strategy(scores.grading.as_ref()?.hardest()?),
        Key::Er => {
            let whole = usize::from(scores.ratings?.er().tenths() / 10);
            (whole, format!("{whole}.0 to {whole}.9"))
        }
        Key::Minutes => minute_band(scores.workload?.minutes()),
        Key::Depth => scores.depth.map(|depth| (depth, depth.to_string()))?,
        Key::Strategies | Key::Ep | Key::Ed => return None,
    };
    Some(vec![bucket])
}

fn minute_band(minutes: f64) -> Bucket {
    let next = MINUTE_BANDS.partition_point(|&start| f64::from(start) <= minutes);
    let start = MINUTE_BANDS[next - 1];
    match MINUTE_BANDS.get(next) {
        Some(end) => (next, format!("{start} to {end}")),
        None => (next, format!("{start} or more")),
    }
}
