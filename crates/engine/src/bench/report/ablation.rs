//! The part of a report that says what each strategy is worth.

use std::cmp::Reverse;

use super::Report;
use super::block::{Block, Table};
use super::conclusion::verdict;
use super::units::{count, interval, times};
use crate::bench::{Goal, Loss, Ratio, Summary, Verdict};

const HEADERS: [&str; 6] = [
    "without",
    "unsolvable",
    "harder",
    "time",
    "99% interval",
    "verdict",
];

const LEGEND: &str = "Unsolvable puzzles can no longer be finished without guessing. Harder ones \
                      can, but only with a later strategy. The most missed comes first.";

impl Report {
    /// The orders that lack a strategy: by puzzles lost, then by puzzles made harder, then by time.
    pub(super) fn ranked_by_loss(&self) -> Vec<(&Summary, Loss)> {
        let summaries = self.summaries.iter();
        let mut ranked: Vec<_> = summaries.filter_map(|one| Some((one, one.loss?))).collect();
        ranked.sort_by(|(a, _), (b, _)| b.seconds.total_cmp(&a.seconds));
        ranked.sort_by_key(|(_, loss)| Reverse((loss.unsolvable, loss.harder)));
        ranked
    }

    pub(super) fn ablation(&self) -> Vec<Block> {
        let ranked = self.ranked_by_loss().into_iter();
        let (idle, shown): (Vec<_>, Vec<_>) =
            ranked.partition(|&(summary, loss)| self.is_idle(summary, loss));
        let charted = |&(summary, loss): &(&Summary, Loss)| {
            Some((loss.dropped.to_owned(), summary.time_ratio?))
        };
        let mut blocks = vec![
            Block::Heading(format!(
                "Each strategy dropped from {}",
                self.baseline_label()
            )),
            Block::Paragraph(LEGEND.to_owned()),
            Block::Table(Table::new(HEADERS, shown.iter().copied().map(row))),
            Block::Chart(shown.iter().filter_map(charted).collect()),
        ];
        if !idle.is_empty() {
            let mut ids: Vec<&str> = idle.iter().map(|(_, loss)| loss.dropped).collect();
            ids.sort_unstable();
            let ids = ids.join(", ");
            let words = format!("These never found a step, and took no time that shows: {ids}.");
            blocks.push(Block::Paragraph(words));
        }
        blocks
    }

    /// Whether there is nothing to say of the strategy that `summary` lacks.
    fn is_idle(&self, summary: &Summary, loss: Loss) -> bool {
        let mut strategies = self.summaries[0].strategies.iter();
        let has_hit = strategies.any(|own| own.id == loss.dropped && own.hits > 0);
        let shows = |ratio: Ratio| matches!(ratio.verdict, Verdict::Better | Verdict::Worse);
        !has_hit && summary.short == 0 && !summary.time_ratio.is_some_and(shows)
    }
}

fn row((summary, loss): (&Summary, Loss)) -> [String; 6] {
    let ratio = summary.time_ratio;
    [
        loss.dropped.to_owned(),
        count(loss.unsolvable),
        count(loss.harder),
        ratio.map(times).unwrap_or_default(),
        ratio.map(interval).unwrap_or_default(),
        ratio
            .map_or("", |ratio| verdict(ratio, Goal::Time))
            .to_owned(),
    ]
}
