//! The parts that a report is made of.

use crate::bench::Ratio;

pub(super) enum Block {
    Heading(String),
    Paragraph(String),
    /// Text to be copied whole.
    Code(String),
    Table(Table),
    /// Labelled ratios. Only the page draws them: a table has the same figures.
    Chart(Vec<(String, Ratio)>),
}

/// The first column is a label, and the others are figures.
pub(super) struct Table {
    pub(super) headers: Vec<&'static str>,
    pub(super) rows: Vec<Vec<String>>,
    /// The length of each row's bar, from 0 to 1, or nothing.
    pub(super) bars: Vec<f64>,
}

impl Table {
    pub(super) fn new<const N: usize>(
        headers: [&'static str; N],
        rows: impl Iterator<Item = [String; N]>,
    ) -> Self {
        Self {
            headers: headers.into(),
            rows: rows.map(Vec::from).collect(),
            bars: Vec::new(),
        }
    }

    pub(super) fn with_bars(self, values: impl Iterator<Item = f64> + Clone) -> Self {
        let largest = values.clone().fold(f64::MIN_POSITIVE, f64::max);
        let bars = values.map(|value| value / largest).collect();
        Self { bars, ..self }
    }
}
