//! Forcing nets: assume a candidate, and follow singles until a cell or a house has nothing left.
//!
//! ```text
//! r1c1=5 -+-> r1c7=2 -+-> r4c7=9 --> no 9 in box 4
//!         +-> r4c1=3 -+
//! ```
//!
//! Each single is true if the assumption is, so a dead end shows that the assumption is false.
//! Unlike a chain, a net may combine several earlier results in one inference. It also takes
//! out what each clue rules out on the way.
//!
//! A nested net may also remove a candidate that fails a net of its own under the assumption.
//! With enough depth that refutes every candidate that is in no solution, so nested nets and
//! singles finish every puzzle whose rules are all houses and peers.

use std::cmp::Reverse;
use std::ops::ControlFlow::{self, Continue};

use pencilmark_core::{CellSet, Flow, Grade, Info, Sink, Strategy, View};

use super::argument::Argument;
use super::refute::{Plan, drop_irrefutable, looseness, refute};
use super::telling::explain;
use super::trial::{Id, Trial, Web};
use crate::links;
use crate::scan::wants_only_conclusions;

/// For one step, nets of the first depth are sought until there are this many to choose from.
/// A deeper net, or one through clues, costs a hundred times as much to find, so the first is taken.
const SHORTLIST: usize = 8;

/// A trial through clues is slow, so for one step the search stops once this many have failed.
const SHORTLIST_WITH_CLUES: usize = 12;

#[derive(Clone, Copy, Debug)]
pub(crate) struct ForcingNet;

impl<S: CellSet> Strategy<S> for ForcingNet {
    fn info(&self) -> Info {
        Info::new("forcing-net", "Forcing net")
            .graded(Grade::Extreme)
            .described(
                "Suppose that a candidate is true, and fill in the singles that follow. If a cell \
                 runs out of candidates, or a house out of places for a digit, the candidate is false.",
            )
    }

    fn find(&self, view: &View<'_, S>, sink: &mut Sink<'_>) -> Flow {
        let web = view.cached(|| Web::new(view));
        let base = Trial::new(&web);
        let (mut suspects, mut wanted) = (suspects(view, &web), usize::MAX);
        if !web.parts.is_empty() && !sink.wants_all() {
            // Those that would leave a single, or nearly, do the most good.
            suspects.sort_by_cached_key(|&id| looseness(&base, id));
            wanted = SHORTLIST_WITH_CLUES;
        }
        let plans = refute_each(&base, &suspects, 0, wanted, sink)?;
        offer(view, &base, &plans, sink)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct NestedForcingNet;

impl<S: CellSet> Strategy<S> for NestedForcingNet {
    fn info(&self) -> Info {
        Info::new("nested-forcing-net", "Nested forcing net")
            .graded(Grade::Extreme)
            .described(
                "Suppose that a candidate is true. When the singles run out, go on with forcing nets \
                 under that supposition, and nets inside those if need be. If a cell or a house is \
                 left with nothing, the candidate is false.",
            )
    }

    fn find(&self, view: &View<'_, S>, sink: &mut Sink<'_>) -> Flow {
        let web = view.cached(|| Web::new(view));
        let base = Trial::new(&web);
        let mut suspects = suspects(view, &web);
        if view.solution().is_none() {
            drop_irrefutable(&base, &mut suspects, sink)?;
        }
        if !sink.wants_all() {
            sort_by_promise(&base, &mut suspects, sink)?;
        }
        // A search among a few suspects need not succeed, so it is spared the deeper nets.
        let deepest = view.suspects().map_or(view.grid().open().len(), |_| 1);
        for depth in 1..=deepest {
            let wanted = match depth {
                _ if sink.wants_all() => usize::MAX,
                1 if web.parts.is_empty() => SHORTLIST,
                _ => 1,
            };
            let plans = refute_each(&base, &suspects, depth, wanted, sink)?;
            if !plans.is_empty() {
                return offer(view, &base, &plans, sink);
            }
        }
        Continue(())
    }
}

pub(super) fn suspects<S: CellSet>(view: &View<'_, S>, web: &Web) -> Vec<Id> {
    let is_suspect = |&id: &Id| links::is_suspect(view, web.candidate(id));
    web.ids().filter(is_suspect).collect()
}

/// Puts first the suspects that set off the most singles, whether they are true or false.
pub(super) fn sort_by_promise(base: &Trial<'_>, suspects: &mut [Id], sink: &mut Sink<'_>) -> Flow {
    let mut trial = base.clone();
    let mut promise = vec![(false, 0); base.web.candidates.len()];
    for &suspect in suspects.iter() {
        trial.reset_to(base);
        let fails_at_once = trial.assume(suspect).is_err();
        sink.spend(2 * trial.work())?;
        promise[usize::from(suspect)] = (fails_at_once, trial.events().len() * gain(base, suspect));
    }
    suspects.sort_by_cached_key(|&suspect| Reverse(promise[usize::from(suspect)]));
    Continue(())
}

/// One for the elimination of `suspect`, and one for each single that it uncovers.
fn gain(base: &Trial<'_>, suspect: Id) -> usize {
    let mut trial = base.clone();
    let _ = trial.deny(suspect);
    trial.events().len()
}

/// Plans for the first `wanted` suspects that can be refuted.
pub(super) fn refute_each(
    base: &Trial<'_>,
    suspects: &[Id],
    depth: usize,
    wanted: usize,
    sink: &mut Sink<'_>,
) -> ControlFlow<(), Vec<Plan>> {
    let mut trial = base.clone();
    let mut plans = Vec::new();
    for &suspect in suspects {
        plans.extend(refute(base, &mut trial, suspect, depth, sink)?);
        if plans.len() == wanted {
            break;
        }
    }
    Continue(plans)
}

pub(super) fn offer<S: CellSet>(
    view: &View<'_, S>,
    base: &Trial<'_>,
    plans: &[Plan],
    sink: &mut Sink<'_>,
) -> Flow {
    let web = base.web;
    if wants_only_conclusions(sink) {
        let refuted = plans.iter().map(|plan| web.candidate(plan.assumption));
        return links::offer_conclusions(sink, refuted);
    }
    let mut arguments = Vec::new();
    for argument in plans.iter().filter_map(|plan| Argument::new(base, plan)) {
        sink.spend(argument.work())?;
        arguments.push(argument.shortened(base, sink)?);
    }
    arguments
        .sort_by_cached_key(|argument| (argument.size(), Reverse(gain(base, argument.assumption))));
    arguments.iter().try_for_each(|argument| {
        let effects = links::eliminating([web.candidate(argument.assumption)]);
        sink.offer(effects, |effects| explain(view, web, argument, effects))
    })
}
