//! Cuts a trace down to what its placements need, by following proofs backwards.
//!
//! A fact such as "r1c2 holds 3 or 7" needs every other digit to be gone from r1c2. Each
//! of those was gone at the start, or went in an earlier step, which is then needed too.

use std::collections::{BTreeSet, HashMap, HashSet};

use pencilmark_core::{
    Candidate, Cell, Driver, Effects, Explanation, Fact, Position, Proof, Puzzle, Rules, Sentence,
    Step, Trace,
};

use crate::catalogue;

/// Every placement of `trace`, with only the eliminations that a later placement depends on.
///
/// The result is a trace of its own: each step follows from the start and the steps before it.
/// In fog a step also needs whatever uncovered its clues, so none is left out.
pub fn brief(trace: &Trace) -> Vec<Step> {
    if trace.start().is_in_fog() {
        return trace.steps().to_vec();
    }
    // Steps after the last placement of an unfinished trace lead nowhere, so they go too.
    prune(trace.start(), trace.steps(), |step| {
        !step.placements().is_empty()
    })
}

/// Only the steps that it takes to fill `cell`. There are none if `trace` never does.
///
/// A single may come sooner than it does in `trace`, for a reason that takes fewer steps.
pub fn steps_for_cell(trace: &Trace, cell: Cell) -> Vec<Step> {
    let fills_it = |step: &Step| step.placements().iter().any(|placed| placed.cell == cell);
    if trace.start().is_in_fog() {
        let needed = trace
            .steps()
            .iter()
            .position(fills_it)
            .map_or(0, |at| at + 1);
        return trace.steps()[..needed].to_vec();
    }
    prune(trace.start(), &with_singles_hurried(trace), fills_it)
}

/// Only the `steps` from `start` that it takes to establish `facts`.
pub(crate) fn steps_for_facts(start: &Position, steps: &[Step], facts: Vec<Fact>) -> Vec<Step> {
    const GOAL: &str = "goal";
    let because = Explanation::new(Sentence::default(), Proof::from_iter(facts));
    let goal = Step::new(GOAL, Effects::new(), because);
    let mut needed = prune(start, &[steps, &[goal]].concat(), |step| {
        step.strategy() == GOAL
    });
    needed.pop();
    needed
}

/// The `steps` that a placement needs, each put off until the first such placement is next.
pub(super) fn in_order_of_need(start: &Position, steps: &[Step]) -> Vec<Step> {
    // A player in fog has no help from the givens and the clues that are still covered.
    let empty = |rules: Rules| Position::from(Puzzle::empty(rules));
    let (start, history) = match start.is_in_fog() {
        true => {
            let history = History::of(&empty(start.rules().without_clues()), steps);
            (&empty(start.rules().clone()), history)
        }
        false => (start, History::of(start, steps)),
    };
    let (mut is_told, mut ordered) = (vec![false; steps.len()], Vec::new());
    for goal in (0..steps.len()).filter(|&at| !steps[at].placements().is_empty()) {
        let (mut unexamined, mut way) = (BTreeSet::from([goal]), Vec::new());
        is_told[goal] = true;
        while let Some(now) = unexamined.pop_last() {
            way.push(&steps[now]);
            for gone in premises(&steps[now], start) {
                let mut causes = history.causes_before(gone, now);
                if !causes.clone().any(|cause| is_told[cause.step])
                    && let Some(earliest) = causes.next()
                {
                    is_told[earliest.step] = true;
                    unexamined.insert(earliest.step);
                }
            }
        }
        ordered.extend(way.into_iter().rev().cloned());
    }
    ordered
}

/// The steps of `trace`, with each single of a run taken as soon as it can be.
///
/// A trace may leave a cell until it is the last of its house, and then it seems to need all the others.
fn with_singles_hurried(trace: &Trace) -> Vec<Step> {
    // A rated step belongs to a scale that fixes the order.
    let unrated = trace.steps().iter().filter(|step| step.rating().is_none());
    let used: HashSet<&str> = unrated.map(Step::strategy).collect();
    let used_singles = catalogue().filter(|info| info.is_single() && used.contains(info.id()));
    let is_single = |step: &Step| used_singles.position(step.strategy()).is_some();
    // A story may leave the rest of a full house empty, so it tells the hidden single that it also is.
    let singles = catalogue().filter(|info| match info.id() {
        "full-house" => false,
        "hidden-single" if used.contains("full-house") => true,
        id => used_singles.position(id).is_some(),
    });

    let mut position = trace.start().clone();
    let mut steps = Vec::new();
    for run in trace.steps().chunk_by(|a, b| is_single(a) && is_single(b)) {
        let mut waiting: Vec<&Step> = run.iter().collect();
        while let Some(&first) = waiting.first() {
            let mut wave = Vec::new();
            if is_single(first) {
                wave = Driver::new(&singles)
                    .all_steps(&position)
                    .unwrap_or_default();
                wave.sort_by_cached_key(|step| premises(step, trace.start()).count());
                wave.retain(|step| take_equal(&mut waiting, step));
            }
            if wave.is_empty() {
                wave.push(waiting.remove(0).clone());
            }
            wave.iter().for_each(|step| position.apply(step.effects()));
            steps.extend(wave);
        }
    }
    steps
}

/// Takes out the step that has the same effects as `step`, and says whether there was one.
fn take_equal(waiting: &mut Vec<&Step>, step: &Step) -> bool {
    let mut equal = waiting.extract_if(.., |other| other.effects() == step.effects());
    equal.next().is_some()
}

fn prune(start: &Position, steps: &[Step], is_goal: impl Fn(&Step) -> bool) -> Vec<Step> {
    let history = History::of(start, steps);
    let mut is_needed: Vec<bool> = steps.iter().map(is_goal).collect();
    let mut needed_eliminations = HashSet::new();

    for (now, step) in steps.iter().enumerate().rev() {
        if !is_needed[now] {
            continue;
        }
        for gone in premises(step, start) {
            let mut causes = history.causes_before(gone, now);
            let is_free = |cause: &Cause| cause.is_placement && is_needed[cause.step];
            if causes.clone().any(is_free) {
                continue;
            }
            if let Some(earliest) = causes.next() {
                is_needed[earliest.step] = true;
                needed_eliminations.insert(gone);
            }
        }
    }

    let narrowed = |index: usize| {
        let mut step = steps[index].clone();
        step.retain_eliminations(|gone| needed_eliminations.contains(&gone));
        step
    };
    let needed = (0..steps.len()).filter(|&at| is_needed[at]);
    retold(start, needed.map(narrowed).collect())
}

/// A variant's conclusions say what cells are, which depends on the steps that went before.
pub(super) fn retold(start: &Position, steps: Vec<Step>) -> Vec<Step> {
    if start.rules().is_plain() {
        return steps;
    }
    let mut position = start.clone();
    let retell = |step: Step| {
        let had_effects = !step.effects().is_empty();
        let step = step.told_at(&position.uncovered());
        position.apply(step.effects());
        (!had_effects || !step.effects().is_empty()).then_some(step)
    };
    steps.into_iter().filter_map(retell).collect()
}

/// The candidates of `start` that must go before `step` holds.
pub(crate) fn premises(step: &Step, start: &Position) -> impl Iterator<Item = Candidate> {
    let facts = step.proof().facts().iter();
    let absences = facts.flat_map(|fact| absences(fact, start));
    absences.filter(|gone| start.candidates(gone.cell).contains(gone.digit))
}

/// The candidates whose absence `fact` may rely on.
fn absences(fact: &Fact, start: &Position) -> Vec<Candidate> {
    let rules = start.rules();
    let all_of = |cell| {
        start
            .candidates(cell)
            .iter()
            .map(move |digit| Candidate::new(cell, digit))
    };
    match fact {
        Fact::Cell { cell, digits } => all_of(*cell)
            .filter(|one| !digits.contains(one.digit))
            .collect(),
        Fact::House {
            house,
            digit,
            cells,
        } => {
            let house = rules.house(*house).unwrap_or_default();
            let elsewhere = house.iter().filter(|cell| !cells.contains(cell));
            elsewhere
                .map(|&cell| Candidate::new(cell, *digit))
                .collect()
        }
        // The other facts restate the rules. What their cells can still hold comes as cell facts.
        _ => Vec::new(),
    }
}

/// A step that rules a candidate out.
struct Cause {
    step: usize,
    is_placement: bool,
}

/// Everything that rules out each candidate of the start, in order.
struct History(HashMap<Candidate, Vec<Cause>>);

impl History {
    fn of(start: &Position, steps: &[Step]) -> Self {
        let mut causes = HashMap::<Candidate, Vec<Cause>>::new();
        for (index, step) in steps.iter().enumerate() {
            let mut record = |gone: Candidate, is_placement| {
                if start.candidates(gone.cell).contains(gone.digit) {
                    causes.entry(gone).or_default().push(Cause {
                        step: index,
                        is_placement,
                    });
                }
            };
            for &gone in step.eliminations() {
                record(gone, false);
            }
            for &placed in step.placements() {
                rivals(placed, start.rules()).for_each(|gone| record(gone, true));
            }
        }
        Self(causes)
    }

    fn causes_before(&self, gone: Candidate, now: usize) -> impl Iterator<Item = &Cause> + Clone {
        let causes = self.0.get(&gone).into_iter().flatten();
        causes.take_while(move |cause| cause.step < now)
    }
}

/// What placing a digit rules out.
fn rivals(placed: Candidate, rules: &Rules) -> impl Iterator<Item = Candidate> {
    let other_digits = rules.size().digits().without(placed.digit).iter();
    let in_cell = other_digits.map(move |digit| Candidate::new(placed.cell, digit));
    let in_peers = rules
        .peers(placed.cell)
        .map(move |peer| Candidate::new(peer, placed.digit));
    in_cell.chain(in_peers)
}
