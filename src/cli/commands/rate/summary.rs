//! `--summary`, in each format.

use pencilmark_formats::csv_row;
use pencilmark_jobs::Summary;
use serde_json::{Value, json};

use crate::cli::io::counted;

const LONGEST_BAR: u64 = 30;

pub(super) fn text(summary: &Summary) -> String {
    let puzzles = summary.puzzles();
    let (mut text, digits) = (counted(puzzles, "puzzle"), puzzles.to_string().len());
    for (title, bars) in summary.histograms() {
        let Some(most) = bars.iter().map(|&(_, count)| count).max() else {
            continue;
        };
        text += &format!("\n\n{title}");
        for (name, count) in bars {
            let percent = 100.0 * count as f64 / puzzles as f64;
            let bar = "█".repeat((count * LONGEST_BAR).div_ceil(most) as usize);
            text += &format!("\n  {name:<19}  {count:>digits$}  {percent:>5.1}%  {bar}");
        }
    }
    text
}

pub(super) fn json(summary: &Summary) -> String {
    let mut record = json!({ "puzzles": summary.puzzles() });
    for (title, bars) in summary.histograms() {
        record[title] = Value::from_iter(bars);
    }
    record.to_string()
}

pub(super) fn csv(summary: &Summary) -> String {
    let mut rows = vec![csv_row(["key", "value", "count"])];
    for (title, bars) in summary.histograms() {
        let row = |(name, count): (&str, u64)| csv_row([title, name, &count.to_string()]);
        rows.extend(bars.into_iter().map(row));
    }
    rows.join("\n")
}
