//! A benchmark's results, as text, JSON, CSV or a page.

mod ablation;
mod block;
mod chart;
mod conclusion;
mod html;
mod outline;
mod text;
mod units;

use pencilmark_formats::csv_row;
use serde::Serialize;

use super::record::Measurement;
use super::{Goal, Loss, Order, Ratio, Role, Summary};

/// The version of a report's JSON records.
const REPORT_VERSION: u32 = 1;

/// What a benchmark found. It displays as aligned tables with bars.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    question: Question,
    rounds: usize,
    /// Never empty: the baseline is first.
    summaries: Vec<Summary>,
    /// After a search, the best order's cost against each of the others.
    gains: Vec<Option<Ratio>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Question {
    Compare,
    Ablate,
    Optimize { goal: Goal, searched: usize },
}

#[derive(Serialize)]
struct JsonRecord<'a> {
    version: u32,
    #[serde(flatten)]
    summary: &'a Summary,
    rounds: usize,
}

const CSV_COLUMNS: [&str; 22] = [
    "order",
    "role",
    "puzzles",
    "solved",
    "unfinished",
    "steps",
    "guesses",
    "seconds",
    "median_seconds",
    "p95_seconds",
    "time_ratio",
    "time_low",
    "time_high",
    "time_verdict",
    "steps_ratio",
    "steps_low",
    "steps_high",
    "steps_verdict",
    "dropped",
    "unsolvable",
    "harder",
    "chain",
];

impl Report {
    /// There is a record for each order, and at least one.
    pub(super) fn of_comparison(orders: &[Order], records: &[Measurement]) -> Self {
        let summarise = |(index, (order, record))| {
            Summary::new(order, record, records.first().filter(|_| index > 0))
        };
        Self {
            question: Question::Compare,
            gains: Vec::new(),
            rounds: records[0].rounds.len(),
            summaries: orders
                .iter()
                .zip(records)
                .enumerate()
                .map(summarise)
                .collect(),
        }
    }

    /// After the whole order comes the order without each of its strategies in turn.
    pub(super) fn of_ablation(orders: &[Order], records: &[Measurement]) -> Self {
        let mut report = Self::of_comparison(orders, records);
        report.question = Question::Ablate;
        for (index, info) in orders[0].chain().infos().enumerate() {
            let summary = &mut report.summaries[index + 1];
            summary.role = Role::Ablated;
            summary.loss = Some(Loss::of(info.id(), index, &records[0], &records[index + 1]));
        }
        report
    }

    /// The last order is the best that was found, on `searched` other puzzles.
    pub(super) fn of_search(
        goal: Goal,
        searched: usize,
        orders: &[Order],
        records: &[Measurement],
    ) -> Self {
        let mut report = Self::of_comparison(orders, records);
        let best = orders.len() - 1;
        let gain = |other| records[best].ratio_to(other, goal);
        report.question = Question::Optimize { goal, searched };
        report.summaries[best].role = Role::Optimized;
        report.gains = records[..best].iter().map(gain).collect();
        report
    }

    /// Each order's results, the baseline's first.
    pub fn summaries(&self) -> &[Summary] {
        &self.summaries
    }

    /// The results of the order that the optimiser found.
    pub fn optimized(&self) -> Option<&Summary> {
        self.summaries
            .last()
            .filter(|summary| summary.role == Role::Optimized)
    }

    /// A line of JSON for each order.
    pub fn to_json_lines(&self) -> String {
        let line = |summary| {
            let record = JsonRecord {
                version: REPORT_VERSION,
                summary,
                rounds: self.rounds,
            };
            serde_json::to_string(&record).expect("every key is a string") + "\n"
        };
        self.summaries.iter().map(line).collect()
    }

    /// A header, then a row for each order. The figures for each strategy are only in the other formats.
    pub fn to_csv(&self) -> String {
        let rows = self
            .summaries
            .iter()
            .map(|summary| csv_row(csv_fields(summary)));
        let lines = [csv_row(CSV_COLUMNS)].into_iter().chain(rows);
        lines.map(|line| line + "\n").collect()
    }
}

fn csv_fields(summary: &Summary) -> Vec<String> {
    let counts = [summary.puzzles, summary.solved, summary.unfinished];
    let times = [summary.seconds, summary.median_seconds, summary.p95_seconds];
    let loss = summary.loss.map(|loss| {
        [
            loss.dropped.to_owned(),
            loss.unsolvable.to_string(),
            loss.harder.to_string(),
        ]
    });

    let mut fields = vec![summary.order.clone(), json_name(summary.role)];
    fields.extend(counts.map(|count| count.to_string()));
    fields.extend([summary.steps, summary.guesses].map(|count| count.to_string()));
    fields.extend(times.map(|seconds| format!("{seconds:.9}")));
    for ratio in [summary.time_ratio, summary.steps_ratio] {
        fields.extend(ratio.map(ratio_fields).unwrap_or_default());
    }
    fields.extend(loss.unwrap_or_default());
    fields.push(summary.chain.clone());
    fields
}

fn ratio_fields(ratio: Ratio) -> [String; 4] {
    let [estimate, low, high] = [ratio.estimate, ratio.low, ratio.high].map(|x| format!("{x:.4}"));
    [estimate, low, high, json_name(ratio.verdict)]
}

fn json_name(variant: impl Serialize) -> String {
    let value = serde_json::to_value(variant).unwrap_or_default();
    value.as_str().unwrap_or_default().to_owned()
}
