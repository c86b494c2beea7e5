//! Numbers as people read them.

use crate::bench::{Ratio, Summary};

/// `1234567` as "1,234,567".
pub(super) fn count(number: impl ToString) -> String {
    let mut text = number.to_string();
    for at in (1..text.len()).rev().skip(2).step_by(3) {
        text.insert(at, ',');
    }
    text
}

pub(super) fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}

pub(super) fn solved_share(summary: &Summary) -> String {
    percent(summary.solved as f64 / summary.puzzles as f64)
}

pub(super) fn times(ratio: Ratio) -> String {
    three_figures(ratio.estimate) + "×"
}

pub(super) fn interval(ratio: Ratio) -> String {
    let [low, high] = [ratio.low, ratio.high].map(three_figures);
    format!("{low} to {high}")
}

pub(super) fn time(seconds: f64) -> String {
    match seconds {
        ..1e-3 => format!("{} µs", three_figures(seconds * 1e6)),
        ..1.0 => format!("{} ms", three_figures(seconds * 1e3)),
        _ => format!("{} s", three_figures(seconds)),
    }
}

fn three_figures(number: f64) -> String {
    let decimals = match number {
        ..1e-3 => return format!("{number:.0e}"),
        ..0.01 => 4,
        ..0.1 => 3,
        ..10.0 => 2,
        ..100.0 => 1,
        ..1e6 => 0,
        _ => return format!("{number:.0e}"),
    };
    format!("{number:.decimals$}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_easily() {
        assert_eq!(
            [999, 1000, 1234567].map(count),
            ["999", "1,000", "1,234,567"]
        );
        assert_eq!(
            [1.234e-5, 0.25, 3.0].map(time),
            ["12.3 µs", "250 ms", "3.00 s"]
        );
    }
}
