//! Ratios as dots with whiskers, on a logarithmic axis around 1.

use quick_xml::escape::escape;

use super::units::times;
use crate::bench::{Ratio, Verdict};

const WIDTH: f64 = 760.0;
const PLOT_LEFT: f64 = 190.0;
const PLOT_RIGHT: f64 = 690.0;
const ROW_HEIGHT: f64 = 24.0;

/// Tick marks for ever wider ranges. The first list that covers the data is used.
const SCALES: [&[f64]; 5] = [
    &[0.8, 0.9, 1.0, 1.1, 1.25],
    &[0.5, 0.7, 1.0, 1.4, 2.0],
    &[0.1, 0.2, 0.5, 1.0, 2.0, 5.0, 10.0],
    &[0.01, 0.03, 0.1, 0.3, 1.0, 3.0, 10.0, 30.0, 100.0],
    &[0.0001, 0.001, 0.01, 0.1, 1.0, 10.0, 100.0, 1000.0, 10000.0],
];

struct Axis {
    ticks: &'static [f64],
}

impl Axis {
    fn covering(ratios: &[(String, Ratio)]) -> Self {
        let low = ratios
            .iter()
            .map(|(_, ratio)| ratio.low)
            .fold(0.99, f64::min);
        let high = ratios
            .iter()
            .map(|(_, ratio)| ratio.high)
            .fold(1.01, f64::max);
        let covers = |ticks: &&[f64]| ticks[0] <= low && high <= ticks[ticks.len() - 1];
        let ticks = SCALES
            .into_iter()
            .find(covers)
            .unwrap_or(SCALES[SCALES.len() - 1]);
        let first = ticks.iter().rposition(|&tick| tick <= low).unwrap_or(0);
        let last = ticks
            .iter()
            .position(|&tick| tick >= high)
            .unwrap_or(ticks.len() - 1);
        Self {
            ticks: &ticks[first..=last],
        }
    }

    fn x(&self, ratio: f64) -> f64 {
        let (first, last) = (self.ticks[0], self.ticks[self.ticks.len() - 1]);
        let share = (ratio / first).log(last / first).clamp(0.0, 1.0);
        (PLOT_LEFT + share * (PLOT_RIGHT - PLOT_LEFT)).round()
    }
}

pub(super) fn intervals(ratios: &[(String, Ratio)]) -> String {
    let axis = Axis::covering(ratios);
    let bottom = ROW_HEIGHT * ratios.len() as f64;
    let (height, tick_y) = (bottom + ROW_HEIGHT, bottom + ROW_HEIGHT / 2.0);
    let mut svg = format!(
        r#"<svg viewBox="0 0 {WIDTH} {height}" role="img" aria-label="Ratios with their intervals">"#
    );
    for &tick in axis.ticks {
        let (x, class) = (axis.x(tick), if tick == 1.0 { "equal" } else { "grid" });
        svg += &format!(r#"<path class="{class}" d="M{x} 0V{bottom}"/>"#);
        svg += &format!(r#"<text class="tick" x="{x}" y="{tick_y}">{tick}×</text>"#);
    }
    for (index, (label, ratio)) in ratios.iter().enumerate() {
        svg += &row(&axis, label, *ratio, ROW_HEIGHT * (index as f64 + 0.5));
    }
    svg + "</svg>"
}

fn row(axis: &Axis, label: &str, ratio: Ratio, y: f64) -> String {
    let class = match ratio.verdict {
        Verdict::Better => "better",
        Verdict::NoDifferent | Verdict::Inconclusive => "same",
        Verdict::Worse => "worse",
    };
    let [low, middle, high] = [ratio.low, ratio.estimate, ratio.high].map(|ratio| axis.x(ratio));
    let (label, value) = (escape(label), times(ratio));
    format!(
        r#"
<g class="{class}"><text x="0" y="{y}">{label}</text>
<path d="M{low} {y}H{high}"/><circle cx="{middle}" cy="{y}" r="4"/>
<text class="value" x="{WIDTH}" y="{y}">{value}</text></g>"#
    )
}
