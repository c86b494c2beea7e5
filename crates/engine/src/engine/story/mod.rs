//! A solve as its solver would tell it.
//!
//! A trace has every step that the chain can find, though most lead nowhere. The story keeps those
//! that the digits need, gives each just before its digit, and makes one step of those that follow
//! from one rule.

mod insight;
mod needs;

use std::cmp::max_by_key;

use pencilmark_core::{Grade, Info, Outcome, Position, Step, Trace};

pub(crate) use insight::{break_in, first_insight, is_routine};
pub use needs::{brief, steps_for_cell};
pub(crate) use needs::{premises, steps_for_facts};

use super::Engine;
use super::replay::Replay;

/// A step takes no more cases once it has so many words.
const MOST_WORDS: usize = 100;

impl Engine {
    /// The steps of `trace`, which [`explain`](Self::explain) made, as its solver would tell them.
    ///
    /// For a variant those are only the steps that it needs, with the bookkeeping of one rule as one
    /// step. The result is a trace of its own. Under plain rules, or if `trace` is unfinished, it is all of it.
    ///
    /// ```
    /// use pencilmark::{Engine, Position, lesson};
    ///
    /// let killer = lesson("cage-combination").unwrap().position().puzzle().clone();
    /// let engine = Engine::new();
    /// let trace = engine.explain(&Position::from(killer))?;
    /// assert!(engine.story(&trace).len() < trace.steps().len());
    /// # Ok::<(), pencilmark::Error>(())
    /// ```
    pub fn story(&self, trace: &Trace) -> Vec<Step> {
        let (start, replay) = (trace.start(), Replay::new(self));
        if start.rules().is_plain() || trace.outcome() != Outcome::Solved || !replay.has_singles() {
            return trace.steps().to_vec();
        }
        let plainer = self.without_futile_nets(trace);
        let trace = plainer.as_ref().unwrap_or(trace);
        if start.is_in_fog() {
            // The digits keep their order, so each step comes no sooner than the fog let it.
            return needs::retold(start, needs::in_order_of_need(start, trace.steps()));
        }
        tell(&replay, start, trace.steps())
    }

    /// Nobody gains by reading the hardest steps of a solve that must guess all the same.
    fn without_futile_nets(&self, trace: &Trace) -> Option<Trace> {
        let uses = |grade| {
            let mut infos = self.chain().infos().zip(trace.run().uses());
            infos.any(|(info, &uses)| uses > 0 && info.grade() == Some(grade))
        };
        (uses(Grade::Extreme) && uses(Grade::Search)).then_some(())?;
        let is_extreme = |info: &Info| info.grade() == Some(Grade::Extreme);
        let chain = self.chain().clone().filter(|info| !is_extreme(info));
        let plainer = self.clone().with_chain(chain).explain(trace.start()).ok()?;
        (plainer.outcome() == Outcome::Solved).then_some(plainer)
    }
}

/// The story of `steps`, which fill the grid from `start`.
pub(super) fn tell(replay: &Replay<'_>, start: &Position, steps: &[Step]) -> Vec<Step> {
    let mut steps = steps.to_vec();
    // A step that comes later knows more, and so may spare another.
    for _ in 0..2 {
        let needed = replay.trimmed(start, replay.beyond_singles(&steps), Position::is_full);
        steps = needs::in_order_of_need(start, &replay.with_singles(start, &needed));
    }
    gathered(replay, start, replay.beyond_singles(&steps))
}

/// Tells each step together with the others of its rule, as far as they hold by then.
fn gathered(replay: &Replay<'_>, start: &Position, mut waiting: Vec<&Step>) -> Vec<Step> {
    let (mut position, mut story) = (start.clone(), Vec::new());
    replay.add_singles(&mut position, &mut story);
    while !waiting.is_empty() {
        let Some(first) = replay.retold(waiting.remove(0), &position) else {
            continue;
        };
        let before = position.clone();
        position.apply(first.effects());
        let (mut whole, mut parts) = (first.clone(), vec![first]);
        while words(&whole) < MOST_WORDS
            && let Some((at, next)) = sequel(replay, &whole, &parts, &waiting, &position)
        {
            waiting.remove(at);
            position.apply(next.effects());
            let harder = max_by_key(&whole, &next, |step| replay.place(step));
            let named = |step: &Step| step.clone().named_as(harder);
            whole = named(&next).after(&Vec::from_iter(parts.iter().map(named)), &before);
            parts.push(next);
        }
        story.push(whole);
        replay.add_singles(&mut position, &mut story);
    }
    story
}

/// The place in `waiting` of a step that can be told in one breath with the `parts` of `whole`, and its words.
///
/// At best it opens like the last. Mere bookkeeping may also go on to another clue or house, or
/// to another deduction on the same kind of clue.
fn sequel(
    replay: &Replay<'_>,
    whole: &Step,
    parts: &[Step],
    waiting: &[&Step],
    position: &Position,
) -> Option<(usize, Step)> {
    let last = parts.last()?;
    let routine_of = |step: &Step| {
        let clue = step.clues().next().filter(|_| is_routine(step))?;
        Some(position.rules().clues().get(clue)?.kind())
    };
    let kind = routine_of(last).filter(|&kind| parts.iter().all(|it| routine_of(it) == Some(kind)));
    let ready = waiting.iter().enumerate().filter_map(|(at, step)| {
        let is_alike =
            step.strategy() == whole.strategy() || (kind.is_some() && routine_of(step) == kind);
        let is_ready = is_alike && replay.holds(step, position);
        Some((at, is_ready.then(|| replay.retold(step, position))??))
    });
    let is_medium = replay.grade(last) == Some(Grade::Medium);
    let is_bookkeeping = is_routine(last) || (is_medium && last.clues().next().is_none());
    let mut other = None;
    for (at, step) in ready {
        if step.opens_like(last) {
            return Some((at, step));
        }
        other.get_or_insert((at, step));
    }
    other.filter(|_| is_bookkeeping)
}

/// How many words a step takes.
pub(crate) fn words(step: &Step) -> usize {
    step.to_string().split(' ').count()
}
