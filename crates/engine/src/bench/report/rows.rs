//! What each order did on each puzzle.

use pencilmark_formats::csv_row;
use serde::Serialize;
use serde_json::json;

use super::{REPORT_VERSION, Report, csv_field};
use crate::bench::Order;
use crate::bench::record::Measurement;

const CSV_COLUMNS: [&str; 10] = [
    "order", "number", "puzzle", "solved", "finished", "steps", "guesses", "effort", "hardest",
    "seconds",
];

/// One order on one puzzle.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(super) struct Row {
    version: u32,
    order: String,
    number: usize,
    puzzle: String,
    solved: bool,
    finished: bool,
    steps: u64,
    guesses: u64,
    effort: u64,
    hardest: Option<&'static str>,
    seconds: f64,
}

impl Row {
    pub(super) fn all(order: &Order, record: &Measurement) -> Vec<Self> {
        let trials = record.trials.iter().zip(record.seconds());
        let rows = trials.zip(&record.puzzles);
        let rows = rows.map(|((trial, seconds), (number, puzzle))| Self {
            version: REPORT_VERSION,
            order: order.name.clone(),
            number: *number,
            puzzle: puzzle.to_string(),
            solved: trial.is_solved,
            finished: trial.is_finished,
            steps: trial.steps,
            guesses: trial.guesses,
            effort: trial.effort,
            hardest: (trial.hardest).and_then(|at| Some(order.chain.info(at)?.id())),
            seconds,
        });
        let mut rows = Vec::from_iter(rows);
        rows.sort_by_key(|row| row.number);
        rows
    }
}

impl Report {
    /// A line of JSON for each order on each puzzle.
    pub fn per_puzzle_json_lines(&self) -> String {
        self.rows
            .iter()
            .map(|row| format!("{}\n", json!(row)))
            .collect()
    }

    /// A header, then a row for each order on each puzzle.
    pub fn per_puzzle_csv(&self) -> String {
        let line = |row| {
            let record = json!(row);
            csv_row(CSV_COLUMNS.map(|column| csv_field(&record, column)))
        };
        let lines = [csv_row(CSV_COLUMNS)]
            .into_iter()
            .chain(self.rows.iter().map(line));
        lines.map(|line| line + "\n").collect()
    }
}
