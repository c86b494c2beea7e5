//! What a report comes to, in the sentence that opens it.

use pencilmark_core::Sentence;

use super::units::{count, interval, solved_share, time, times};
use super::{Question, Report};
use crate::bench::{Goal, Loss, Ratio, Summary, Verdict};

/// More strategies than this are counted, and not named.
const MOST_NAMED: usize = 4;

impl Report {
    pub(super) fn conclusion(&self) -> String {
        match self.question {
            Question::Compare => self.race(),
            Question::Ablate => self.losses(),
            Question::Optimize { goal, .. } => self.gains(goal).swap_remove(0),
        }
    }

    /// The baseline against the fastest of the others that do the same work.
    fn race(&self) -> String {
        let (baseline, first) = (self.baseline_label(), &self.summaries[0]);
        if first.short > 0 {
            return format!(
                "There is no race: {baseline} gets stuck sooner than another order on {} of the \
                 puzzles, so put one first that does not.",
                count(first.short)
            );
        }
        let rivals = self
            .labelled()
            .skip(1)
            .filter(|(_, rival)| rival.short == 0);
        let Some((rival, summary)) = rivals.min_by(|a, b| a.1.seconds.total_cmp(&b.1.seconds))
        else {
            let (share, time) = (solved_share(first), time(first.seconds));
            return format!("{baseline} finishes {share} of the puzzles with no guess, in {time}.");
        };
        let Some(ratio) = summary.time_ratio else {
            return format!("The race is inconclusive: there is too little to time {rival} by.");
        };
        let measured = format!(
            "{} the time of {baseline} ({})",
            times(ratio),
            interval(ratio)
        );
        match ratio.verdict {
            Verdict::Better => format!(
                "{rival} is the fastest, at {measured}, and finishes {} of the puzzles with no guess.",
                solved_share(summary)
            ),
            Verdict::Worse => format!(
                "{baseline} is the fastest, and finishes {} of the puzzles with no guess; the next, \
                 {rival}, takes {measured}.",
                solved_share(first)
            ),
            Verdict::NoDifferent => {
                format!(
                    "No order is faster than {baseline}, and {rival} is no different: {measured}."
                )
            }
            Verdict::Inconclusive => format!(
                "The race is inconclusive: {rival} takes {measured}, and more puzzles would narrow that."
            ),
        }
    }

    /// Which strategies earn their place.
    fn losses(&self) -> String {
        let dropped = |test: fn(&Summary, Loss) -> bool| {
            let ranked = self.ranked_by_loss().into_iter();
            let passing = ranked.filter(|&(summary, loss)| test(summary, loss));
            strategies(passing.map(|(_, loss)| loss.dropped).collect())
        };
        let baseline = self.baseline_label();
        let needed = match dropped(|_, loss| loss.unsolvable > 0) {
            Some(ids) => format!("On these puzzles {baseline} can't do without {ids}"),
            None => format!("On these puzzles {baseline} can do without any one of its strategies"),
        };
        let useful = dropped(|_, loss| loss.unsolvable == 0 && loss.harder > 0);
        let useful = useful.map(|ids| format!("; some get harder without {ids}"));
        let burdens = dropped(is_burden).map(|ids| format!("; it is faster without {ids}"));
        needed + &useful.unwrap_or_default() + &burdens.unwrap_or_default() + "."
    }

    /// A sentence for each order that was given, on how the best one found compares with it.
    pub(super) fn gains(&self, goal: Goal) -> Vec<String> {
        let best = &self.summaries[self.summaries.len() - 1];
        let cost = goal.noun();
        let tell = |((label, other), gain): ((String, &Summary), &Option<Ratio>)| match *gain {
            _ if best.chain == other.chain => {
                format!("The search found nothing better than {label}.")
            }
            None if best.short + other.short > 0 => {
                format!(
                    "The best order found does other work than {label}, so they can't be compared."
                )
            }
            None => {
                format!("Too few held-out puzzles were finished for a comparison with {label}.")
            }
            Some(ratio) => {
                let is_bound = goal == Goal::Time && other.unfinished > 0;
                format!(
                    "The best order found takes {}{} the {cost} of {label} ({}): {}.",
                    if is_bound { "at most " } else { "" },
                    times(ratio),
                    interval(ratio),
                    verdict(ratio, goal)
                )
            }
        };
        self.labelled().zip(&self.gains).map(tell).collect()
    }
}

/// Whether the order is surely faster without the strategy, and loses nothing.
fn is_burden(summary: &Summary, loss: Loss) -> bool {
    let is_faster = |ratio: Ratio| ratio.verdict == Verdict::Better;
    loss.unsolvable == 0 && loss.harder == 0 && summary.time_ratio.is_some_and(is_faster)
}

/// "x-wing or bug", or "any one of 12 strategies".
fn strategies(ids: Vec<&'static str>) -> Option<String> {
    match ids.len() {
        0 => None,
        1..=MOST_NAMED => Some(Sentence::or(ids).to_string()),
        many => Some(format!("any one of {} strategies", count(many))),
    }
}

pub(super) fn verdict(ratio: Ratio, goal: Goal) -> &'static str {
    match (ratio.verdict, goal) {
        (Verdict::NoDifferent, _) => "no different",
        (Verdict::Inconclusive, _) => "inconclusive",
        (Verdict::Better, Goal::Time) => "faster",
        (Verdict::Worse, Goal::Time) => "slower",
        (Verdict::Better, Goal::Steps) => "fewer",
        (Verdict::Better, Goal::Effort) => "less",
        (Verdict::Worse, Goal::Steps | Goal::Effort) => "more",
    }
}
