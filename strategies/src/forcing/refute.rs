//! The search for a net: which trials to make inside a trial, so that it fails.

use std::ops::ControlFlow::{self, Continue};

use pencilmark_core::Sink;

use super::trial::{Id, Trial};

/// An assumption that fails, once the assumptions of `cases` have failed in turn.
#[derive(Clone, Debug)]
pub(super) struct Plan {
    pub(super) assumption: Id,
    pub(super) cases: Vec<Plan>,
}

/// Tries to refute `suspect` from `base`, with trials nested `depth` deep inside its own.
///
/// Whether it succeeds does not depend on the order of the trials, since a candidate that
/// can be refuted stays so as others go. On failure `trial` holds what the suspect leads to.
pub(super) fn refute<'a>(
    base: &Trial<'a>,
    trial: &mut Trial<'a>,
    suspect: Id,
    depth: usize,
    sink: &mut Sink<'_>,
) -> ControlFlow<(), Option<Plan>> {
    let mut plan = Plan {
        assumption: suspect,
        cases: Vec::new(),
    };
    trial.reset_to(base);
    let outcome = trial.assume(suspect);
    sink.spend(trial.work())?;
    if outcome.is_err() {
        return Continue(Some(plan));
    }
    let mut inner_depth = 0;
    while inner_depth < depth {
        match sweep(trial, inner_depth, &mut plan.cases, sink)? {
            Sweep::DeadEnd => return Continue(Some(plan)),
            Sweep::Progress => inner_depth = 0,
            Sweep::Nothing => inner_depth += 1,
        }
    }
    Continue(None)
}

enum Sweep {
    DeadEnd,
    Progress,
    Nothing,
}

/// Tries the open candidates, and removes those that fail.
fn sweep(
    trial: &mut Trial<'_>,
    depth: usize,
    cases: &mut Vec<Plan>,
    sink: &mut Sink<'_>,
) -> ControlFlow<(), Sweep> {
    let mut order: Vec<Id> = trial.web.ids().filter(|&id| trial.is_open(id)).collect();
    // Refuting one of a need's two options places the other, which makes for short arguments.
    order.sort_by_cached_key(|&id| looseness(trial, id));
    sink.spend(3 * order.len() as u64)?;

    let mut inner = trial.clone();
    let mut has_survived = vec![false; trial.web.candidates.len()];
    let mut result = Sweep::Nothing;
    for id in order {
        if !trial.is_open(id) || has_survived[usize::from(id)] {
            continue;
        }
        let Some(case) = refute(trial, &mut inner, id, depth, sink)? else {
            // What a surviving trial made true would survive a trial of its own.
            for &event in inner.events().iter().filter(|&&event| inner.is_true(event)) {
                has_survived[usize::from(event)] = true;
            }
            continue;
        };
        cases.push(case);
        let events_before = trial.events().len();
        if trial.deny(id).is_err() {
            return Continue(Sweep::DeadEnd);
        }
        result = Sweep::Progress;
        let has_placed = trial.events().len() > events_before + 1;
        if has_placed || depth > 0 {
            break;
        }
    }
    Continue(result)
}

/// Low for a candidate whose needs have few options.
pub(super) fn looseness(trial: &Trial<'_>, id: Id) -> (u8, u32) {
    let fewest = trial.choices(id).min().unwrap_or(0);
    (fewest, trial.choices(id).map(u32::from).sum())
}

/// Drops the suspects that some way of filling the houses makes true: no depth of nesting refutes those.
///
/// A puzzle with several solutions has such candidates, and so does one that leans on cage sums.
pub(super) fn drop_irrefutable(
    base: &Trial<'_>,
    suspects: &mut Vec<Id>,
    sink: &mut Sink<'_>,
) -> ControlFlow<()> {
    let mut is_possible = vec![false; base.web.candidates.len()];
    for &suspect in suspects.iter() {
        if !is_possible[usize::from(suspect)]
            && let Some(filled) = fill(base, suspect, sink)?
        {
            for id in base.web.ids().filter(|&id| filled.is_true(id)) {
                is_possible[usize::from(id)] = true;
            }
        }
    }
    suspects.retain(|&suspect| !is_possible[usize::from(suspect)]);
    Continue(())
}

fn fill<'a>(
    base: &Trial<'a>,
    first: Id,
    sink: &mut Sink<'_>,
) -> ControlFlow<(), Option<Trial<'a>>> {
    let mut trial = base.clone();
    trial.reset_to(base);
    let outcome = trial.assume(first);
    sink.spend(trial.work() + base.web.needs.len() as u64 / 8)?;
    if outcome.is_err() {
        return Continue(None);
    }
    let Some(need) = trial.tightest_need() else {
        return Continue(Some(trial));
    };
    for &option in base.web.options(need) {
        if trial.is_open(option)
            && let Some(filled) = fill(&trial, option, sink)?
        {
            return Continue(Some(filled));
        }
    }
    Continue(None)
}
