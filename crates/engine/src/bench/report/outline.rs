//! What a report says, in blocks that both the text and the page lay out.

use pencilmark_core::Sentence;

use super::block::{Block, Table};
use super::conclusion::verdict;
use super::units::{count, interval, percent, solved_share, time, times};
use super::{Question, Report};
use crate::bench::{Goal, Ratio, Role, Summary};

impl Report {
    pub(super) fn outline(&self) -> Vec<Block> {
        let mut blocks = Vec::from([self.conclusion(), self.method()].map(Block::Paragraph));
        if self.question == Question::Ablate {
            blocks.push(self.totals(1));
            blocks.extend(self.ablation());
            blocks.extend(self.stopped());
            return blocks;
        }
        blocks.push(self.totals(usize::MAX));
        blocks.extend(self.stopped());
        blocks.extend(self.short());
        blocks.extend(self.ratios(Goal::Time));
        blocks.extend(self.ratios(Goal::Steps));
        blocks.extend(self.ratios(Goal::Effort));
        let is_shown = |summary: &Summary| self.optimized().is_none_or(|best| best == summary);
        for (label, summary) in self.labelled().filter(|(_, summary)| is_shown(summary)) {
            blocks.push(Block::Heading(format!("Inside {label}")));
            blocks.push(strategies(summary));
        }
        blocks.extend(self.best_order());
        blocks
    }

    /// Only what is the same on every run.
    pub(super) fn untimed_outline(&self) -> Vec<Block> {
        let row = |(label, summary): (String, &Summary)| {
            [
                label,
                solved_share(summary),
                count(summary.steps),
                count(summary.guesses),
            ]
        };
        let totals = Table::new(
            ["order", "no guess", "steps", "guesses"],
            self.labelled().map(row),
        );
        let mut blocks = vec![
            Block::Paragraph(self.puzzles() + &self.key()),
            Block::Table(totals),
        ];
        blocks.extend(self.ratios(Goal::Steps));
        blocks
    }

    /// Each summary with a label that fits a column. A long name gives way to its place in the report.
    pub(super) fn labelled(&self) -> impl Iterator<Item = (String, &Summary)> + Clone {
        const LONGEST_NAME: usize = 16;
        self.summaries.iter().enumerate().map(|(index, summary)| {
            let name = &summary.order;
            let is_repeat = self.summaries[..index]
                .iter()
                .any(|other| other.order == *name);
            let label = match summary.loss {
                Some(loss) => loss.dropped.to_owned(),
                None if summary.role == Role::Optimized => "optimised".to_owned(),
                None if is_repeat || name.len() > LONGEST_NAME => format!("order {}", index + 1),
                None => name.clone(),
            };
            (label, summary)
        })
    }

    fn method(&self) -> String {
        let (puzzles, rounds, key) = (self.puzzles(), self.rounds, self.key());
        format!("{puzzles} Each time is the best of {rounds} rounds.{key}")
    }

    fn puzzles(&self) -> String {
        match (self.question, self.summaries[0].puzzles) {
            (Question::Optimize { searched, .. }, held_out) => format!(
                "Searched on {} puzzles, and measured on {} others.",
                count(searched),
                count(held_out)
            ),
            (_, 1) => "1 puzzle.".to_owned(),
            (_, puzzles) => format!("{} puzzles.", count(puzzles)),
        }
    }

    /// A line for each label that stands for a longer name.
    fn key(&self) -> String {
        let given = self
            .labelled()
            .filter(|(_, summary)| matches!(summary.role, Role::Baseline | Role::Rival));
        given
            .filter(|(label, summary)| *label != summary.order)
            .map(|(label, summary)| format!("\n{label} is {}.", summary.order.replace(',', ", ")))
            .collect()
    }

    /// The first so many orders, the fastest on top, and last any that fall short.
    fn totals(&self, orders: usize) -> Block {
        let row = |(label, summary): (String, &Summary)| {
            [
                label,
                solved_share(summary),
                count(summary.steps),
                count(summary.guesses),
                time(summary.median_seconds),
                time(summary.p95_seconds),
                time(summary.seconds),
            ]
        };
        let headers = [
            "order", "no guess", "steps", "guesses", "median", "95%", "total",
        ];
        let mut ranked: Vec<_> = self.labelled().take(orders).collect();
        ranked.sort_by(|(_, a), (_, b)| a.seconds.total_cmp(&b.seconds));
        ranked.sort_by_key(|(_, summary)| summary.short > 0);
        let table = Table::new(headers, ranked.iter().cloned().map(row));
        Block::Table(match orders {
            1 => table,
            _ => table.with_bars(ranked.iter().map(|(_, summary)| summary.seconds)),
        })
    }

    fn stopped(&self) -> impl Iterator<Item = Block> {
        let stopped = self
            .labelled()
            .filter(|(_, summary)| summary.unfinished > 0);
        stopped.map(|(label, summary)| {
            let without = summary.loss.map_or("", |_| "The order without ");
            Block::Paragraph(format!(
                "{without}{label} ran too long and was stopped on {} of the puzzles, \
                 so its true time and steps are higher.",
                count(summary.unfinished)
            ))
        })
    }

    fn short(&self) -> impl Iterator<Item = Block> {
        let short = self.labelled().filter(|(_, summary)| summary.short > 0);
        short.map(|(label, summary)| {
            Block::Paragraph(format!(
                "{label} gets stuck sooner than another order on {} of the puzzles, \
                 so it does less work and is out of the race.",
                count(summary.short)
            ))
        })
    }

    pub(super) fn baseline_label(&self) -> String {
        self.labelled()
            .next()
            .map(|(label, _)| label)
            .unwrap_or_default()
    }

    /// The least costly first.
    fn labelled_ratios(&self, goal: Goal) -> Vec<(String, Ratio)> {
        let with_ratio = |(label, summary)| Some((label, ratio_of(summary, goal)?));
        let mut ratios: Vec<_> = self.labelled().filter_map(with_ratio).collect();
        ratios.sort_by(|(_, a), (_, b)| a.estimate.total_cmp(&b.estimate));
        ratios
    }

    fn ratios(&self, goal: Goal) -> Vec<Block> {
        let ratios = self.labelled_ratios(goal);
        if ratios.is_empty() {
            return Vec::new();
        }
        let row = |(label, ratio): &(String, Ratio)| {
            [
                label.clone(),
                times(*ratio),
                interval(*ratio),
                verdict(*ratio, goal).to_owned(),
            ]
        };
        let table = Table::new(
            ["order", "ratio", "99% interval", "verdict"],
            ratios.iter().map(row),
        );
        let cost = Sentence::from(goal.noun()).capitalized();
        vec![
            Block::Heading(format!("{cost} against {}", self.baseline_label())),
            Block::Table(table),
            Block::Chart(ratios),
        ]
    }

    /// After a search, the chain to copy, and how it compares with any further orders.
    fn best_order(&self) -> Vec<Block> {
        let (Question::Optimize { goal, .. }, Some(best)) = (self.question, self.optimized())
        else {
            return Vec::new();
        };
        let heading = Block::Heading("The best order found".to_owned());
        let further = self.gains(goal).into_iter().skip(1).map(Block::Paragraph);
        let chain = Block::Code(format!("--strategies {}", best.chain));
        [heading]
            .into_iter()
            .chain(further)
            .chain([chain])
            .collect()
    }
}

/// Leaves out the strategies that were never reached.
fn strategies(summary: &Summary) -> Block {
    let called = summary
        .strategies
        .iter()
        .filter(|strategy| strategy.calls > 0);
    let rows = called.clone().map(|strategy| {
        let hardest = summary.hardest.iter().find(|(id, _)| *id == strategy.id);
        [
            strategy.id.to_owned(),
            count(strategy.calls),
            percent(strategy.hit_rate),
            count(strategy.placements),
            count(strategy.eliminations),
            count(hardest.map_or(0, |&(_, puzzles)| puzzles)),
            percent(strategy.time_share),
        ]
    });
    let headers = [
        "strategy", "calls", "hits", "placed", "removed", "hardest", "time",
    ];
    Block::Table(Table::new(headers, rows).with_bars(called.map(|strategy| strategy.time_share)))
}

fn ratio_of(summary: &Summary, goal: Goal) -> Option<Ratio> {
    match goal {
        Goal::Time => summary.time_ratio,
        Goal::Steps => summary.steps_ratio,
        Goal::Effort => summary.effort_ratio,
    }
}
