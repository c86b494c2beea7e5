//! A benchmark's results, as text, JSON, CSV or a page.

mod ablation;
mod block;
mod chart;
mod conclusion;
mod html;
mod outline;
mod rows;
mod text;
mod units;

use pencilmark_formats::csv_row;
use serde::Serialize;
use serde_json::{Value, json};

use super::record::Measurement;
use super::{Goal, Loss, Order, Ratio, Role, Summary};
use rows::Row;

/// The version of a report's JSON records.
const REPORT_VERSION: u32 = 1;

/// What a benchmark found. It displays as aligned tables with bars.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    question: Question,
    rounds: usize,
    /// Each order's results. There is always the baseline's, which is first.
    pub summaries: Vec<Summary>,
    /// After a search, the best order's cost against each of the others.
    gains: Vec<Option<Ratio>>,
    rows: Vec<Row>,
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

const CSV_COLUMNS: [&str; 28] = [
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
    "short",
    "effort",
    "effort_ratio",
    "effort_low",
    "effort_high",
    "effort_verdict",
];

impl Report {
    /// There is a record for each order, and at least one.
    pub(super) fn of_comparison(orders: &[Order], records: &[Measurement]) -> Self {
        let summarise = |(index, order)| Summary::new(order, records, index);
        Self {
            question: Question::Compare,
            gains: Vec::new(),
            rows: (orders.iter().zip(records))
                .flat_map(|(order, record)| Row::all(order, record))
                .collect(),
            rounds: records[0].rounds.len(),
            summaries: orders.iter().enumerate().map(summarise).collect(),
        }
    }

    /// After the whole order comes the order without each of its strategies in turn.
    pub(super) fn of_ablation(orders: &[Order], records: &[Measurement]) -> Self {
        let mut report = Self::of_comparison(orders, records);
        report.question = Question::Ablate;
        for (index, info) in orders[0].chain.infos().enumerate() {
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
        let row = |summary| {
            let record = json!(summary);
            csv_row(CSV_COLUMNS.map(|column| csv_field(&record, column)))
        };
        let rows = self.summaries.iter().map(row);
        let lines = [csv_row(CSV_COLUMNS)].into_iter().chain(rows);
        lines.map(|line| line + "\n").collect()
    }
}

/// A column is a key of the JSON record, or a part of one of its ratios.
fn csv_field(record: &Value, column: &str) -> String {
    let (value, decimals) = match column.split_once('_') {
        Some((_, "ratio")) => (&record[column]["estimate"], 4),
        Some((cost @ ("time" | "steps" | "effort"), part)) => {
            (&record[format!("{cost}_ratio")][part], 4)
        }
        _ => (&record[column], 9),
    };
    match (value, value.as_f64()) {
        (_, Some(number)) if value.is_f64() => format!("{number:.decimals$}"),
        (Value::Number(_) | Value::Bool(_), _) => value.to_string(),
        _ => value.as_str().unwrap_or_default().to_owned(),
    }
}
