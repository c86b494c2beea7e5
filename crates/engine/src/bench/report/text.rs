//! The report for a terminal.

use std::fmt;

use super::Report;
use super::block::{Block, Table};

const WIDTH: usize = 80;
const GAP: &str = "  ";
const SHORTEST_BAR: usize = 4;
const LONGEST_BAR: usize = 20;

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&text_of(&self.outline()))
    }
}

impl Report {
    /// The totals without the times, which makes the text the same on every run.
    pub fn to_untimed_text(&self) -> String {
        text_of(&self.untimed_outline())
    }
}

fn text_of(blocks: &[Block]) -> String {
    let written = |block: &Block| match block {
        Block::Heading(text) => format!("{text}\n"),
        Block::Code(text) => format!("{text}\n\n"),
        Block::Paragraph(text) => textwrap::fill(text, wrapping()) + "\n\n",
        Block::Table(table) => lay_out(table) + "\n\n",
        Block::Chart(_) => String::new(),
    };
    blocks
        .iter()
        .map(written)
        .collect::<String>()
        .trim_end()
        .to_owned()
}

/// A strategy's id stays in one piece.
fn wrapping() -> textwrap::Options<'static> {
    textwrap::Options::new(WIDTH).word_splitter(textwrap::WordSplitter::NoHyphenation)
}

fn lay_out(table: &Table) -> String {
    let headers: Vec<String> = table.headers.iter().map(|&header| header.into()).collect();
    let rows = || [&headers].into_iter().chain(&table.rows);
    let width_of = |column: usize| rows().map(|row| row[column].chars().count()).max();
    let widths: Vec<usize> = (0..headers.len()).filter_map(width_of).collect();
    let used: usize = widths.iter().map(|width| width + GAP.len()).sum();
    let room = WIDTH.saturating_sub(used).clamp(SHORTEST_BAR, LONGEST_BAR);

    let line = |(index, row): (usize, &Vec<String>)| {
        let mut line = format!("{:<1$}", row[0], widths[0]);
        for (field, width) in row.iter().zip(&widths).skip(1) {
            line += &format!("{GAP}{field:>width$}");
        }
        if let Some(share) = index.checked_sub(1).and_then(|row| table.bars.get(row)) {
            line = line + GAP + &bar(share * room as f64);
        }
        line.trim_end().to_owned()
    };
    rows().enumerate().map(line).collect::<Vec<_>>().join("\n")
}

fn bar(columns: f64) -> String {
    const PARTS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
    let eighths = (columns * 8.0).round() as usize;
    "█".repeat(eighths / 8) + PARTS[eighths % 8]
}
