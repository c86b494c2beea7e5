//! Which step of a variant is worth pointing at.
//!
//! Some steps only restate a rule, as "a black dot has no 5" does. More are routine: what one clue
//! says of its own cells. An insight puts several things together.

use std::collections::HashSet;
use std::sync::LazyLock;

use pencilmark_core::{Candidate, Chain, Driver, Position, Puzzle, Step};

use super::needs::steps_for_facts;
use super::words;
use crate::engine::replay::Replay;

static ROUTINE: LazyLock<Chain> = LazyLock::new(pencilmark_strategies::single_clues);

/// A hint passes over routine to reach an insight, if the two take no more words than this.
const MOST_WORDS: usize = 120;
/// The break-in comes before one empty cell in this many is filled.
const OPENING: usize = 3;

/// Whether one clue gives `step` by itself.
pub(crate) fn is_routine(step: &Step) -> bool {
    ROUTINE.position(step.strategy()).is_some()
}

/// What the clues rule out at a glance, each alone on an empty grid.
struct Bookkeeping(HashSet<Candidate>);

impl Bookkeeping {
    fn of(start: &Position) -> Self {
        let empty = Position::from(Puzzle::empty(start.rules().clone()));
        let steps = Driver::new(&ROUTINE).all_steps(&empty).unwrap_or_default();
        Self((steps.iter().flat_map(|it| it.effects().losses(&empty))).collect())
    }

    fn restates_a_rule(&self, step: &Step, start: &Position) -> bool {
        let losses = step.effects().losses(start);
        is_routine(step) && losses.iter().all(|gone| self.0.contains(gone))
    }
}

/// The first step of `way` that is worth a hint, as one step with those that it needs from `start`.
pub(crate) fn first_insight(start: &Position, way: &[Step]) -> Option<Step> {
    let prepared = |at: usize| {
        let needed = steps_for_facts(start, &way[..at], way[at].proof().facts().to_vec());
        // A solver marks all that a step shows, and not just what the next one needs.
        let is_needed = |step: &&Step| {
            let mut narrowed = needed.iter().flat_map(Step::eliminations);
            narrowed.any(|gone| step.eliminations().contains(gone))
        };
        let earlier = Vec::from_iter(way[..at].iter().filter(is_needed).cloned());
        way[at].clone().after(&earlier, start)
    };
    let insight = way.iter().position(|step| !is_routine(step)).map(prepared);
    insight.filter(|it| words(it) <= MOST_WORDS).or_else(|| {
        let bookkeeping = Bookkeeping::of(start);
        let is_news = |step| !bookkeeping.restates_a_rule(step, start);
        let at = way.iter().position(is_news).or(way.len().checked_sub(1));
        at.map(prepared)
    })
}

/// The hardest step on the way to the first digit that takes an insight, if that comes early in
/// `story`. Or else the first step that does more than restate a rule, or else the first of all.
pub(crate) fn break_in<'s>(
    replay: &Replay<'_>,
    start: &Position,
    story: &'s [Step],
) -> Option<&'s Step> {
    let logic = story.split(|step| step.search().is_some()).next()?;
    let is_insight = |step: &&Step| !is_routine(step) && !replay.is_single(step);
    let mut left = story
        .iter()
        .flat_map(Step::placements)
        .count()
        .div_ceil(OPENING);
    for way in logic.split_inclusive(|step| !step.placements().is_empty()) {
        let insights = way.iter().filter(is_insight).rev();
        if let Some(hardest) = insights.max_by_key(|step| replay.place(step)) {
            return Some(hardest);
        }
        left = left.saturating_sub(way.iter().flat_map(Step::placements).count());
        if left == 0 {
            break;
        }
    }
    let (steps, bookkeeping) = (replay.beyond_singles(logic), Bookkeeping::of(start));
    let news = steps
        .iter()
        .find(|it| !bookkeeping.restates_a_rule(it, start));
    news.or(steps.first()).copied()
}
