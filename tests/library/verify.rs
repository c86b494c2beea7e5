//! A trace is accepted as it was written, and rejected at the step that was altered.

use pencilmark::verify::{Rejection, Report};
use pencilmark::{Budget, Engine, Position, Puzzle, Solution, Trace, strategies};
use pencilmark_engine::verify::{SavedTrace, TraceReader};
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use crate::support::fixture;
use crate::support::variants::generate;

fn save(start: &pencilmark::Position, steps: &[pencilmark::Step]) -> SavedTrace {
    SavedTrace::new(Some(start.clone()), steps, &Default::default())
}

fn check(saved: &Value) -> Result<Report, Rejection> {
    let text = saved.to_string();
    let record = TraceReader::new(text.as_bytes()).next().unwrap().unwrap();
    record.verify(&Budget::unlimited())
}

/// Each step but the singles, saved as a trace of its own from the position before it.
fn lone_steps(trace: &Trace) -> Vec<Value> {
    let mut position = trace.start().clone();
    let mut saved = Vec::new();
    for (at, step) in trace.steps().iter().enumerate() {
        if at % 20 == 0 || !step.eliminations().is_empty() || step.search().is_some() {
            saved.push(json!(save(&position, std::slice::from_ref(step))));
        }
        position.apply(step.effects());
    }
    saved
}

/// Ways to spoil a step for certain. Each returns whether it applied.
const ALTERATIONS: [fn(&mut Value, &Solution, &mut ChaCha8Rng) -> bool; 5] = [
    |step, solution, rng| {
        let cell = solution.size().cells().choose(rng).unwrap();
        let truth = json!({"cell": cell, "digit": solution.digit(cell)});
        list(&mut step["eliminations"]).push(truth);
        true
    },
    |step, solution, rng| {
        let cell = solution.size().cells().choose(rng).unwrap();
        let wrong = solution.size().digits().without(solution.digit(cell));
        step["placements"] = json!([{"cell": cell, "digit": wrong.iter().choose(rng)}]);
        true
    },
    |step, _, _| {
        let placements = step["placements"].take();
        step["placements"] = std::mem::replace(&mut step["eliminations"], placements);
        true
    },
    |step, _, _| {
        step["proof"]["facts"] = json!([]);
        true
    },
    |step, _, rng| {
        let choices = list(&mut step["proof"]["facts"])
            .iter_mut()
            .filter_map(|fact| match fact["fact"].as_str() {
                Some("cell") => Some(list(&mut fact["digits"])),
                Some("house") => Some(list(&mut fact["cells"])),
                _ => None,
            });
        let choice = choices.choose(rng);
        choice
            .map(|choice| choice.remove(rng.random_range(0..choice.len())))
            .is_some()
    },
];

fn list(value: &mut Value) -> &mut Vec<Value> {
    value.as_array_mut().unwrap()
}

#[test]
fn an_altered_conclusion_or_premise_is_rejected() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let plain = (0..12).map(|seed| generate(9, &[], seed));
    let varied = [["killer"], ["diagonal"], ["jigsaw"]].map(|names| generate(6, &names, 3));
    let mut tried = 0;
    for puzzle in plain.chain(varied).flatten() {
        let solution = pencilmark::solve(&puzzle).unwrap();
        for chain in [strategies::human(), strategies::classic()] {
            let trace = Engine::new()
                .with_chain(chain)
                .explain(&puzzle.clone().into());
            for saved in lone_steps(&trace.unwrap()) {
                check(&saved).unwrap();
                for alter in ALTERATIONS {
                    let mut altered = saved.clone();
                    if alter(&mut altered["steps"][0], &solution, &mut rng) {
                        let verdict = check(&altered).map_err(|rejection| rejection.step);
                        assert_eq!(verdict, Err(Some(1)), "{altered}");
                        tried += 1;
                    }
                }
            }
        }
    }
    assert!(tried > 500, "{tried}");
}

#[test]
fn a_step_can_not_come_before_what_it_needs() {
    let puzzle: Puzzle = "....34....32....".parse().unwrap();
    let trace = Engine::new().explain(&puzzle.into()).unwrap();
    let mut saved = json!(save(trace.start(), trace.steps()));
    list(&mut saved["steps"]).reverse();
    let rejection = check(&saved).unwrap_err().to_string();
    assert!(rejection.contains("fact 1 is wrong"), "{rejection}");
}

#[test]
fn a_deadly_pattern_needs_a_puzzle_with_one_solution() {
    let start = Position::from("..3434......43..".parse::<Puzzle>().unwrap());
    let mut saved = json!(save(&start, &[]));
    let corners = ["r1c1", "r1c2", "r3c1", "r3c2"];
    let facts = corners[..3]
        .iter()
        .map(|cell| json!({"fact": "cell", "cell": cell, "digits": [1, 2]}));
    let deadly = json!({"fact": "deadly", "cells": corners.map(|cell| json!([cell, [1, 2]]))});
    saved["steps"] = json!([{
        "strategy": "unique-rectangle",
        "placements": [],
        "eliminations": [{"cell": "r3c2", "digit": 1}],
        "proof": {"facts": facts.chain([deadly]).collect::<Vec<_>>()},
    }]);
    assert_eq!(
        check(&saved).unwrap_err().to_string(),
        "step 1 (unique-rectangle) assumes one solution, but the puzzle has several"
    );
}

#[test]
fn the_frozen_traces_with_constraints_verify() {
    for name in ["v2", "v2-mixed", "v3", "v3-unknowns"] {
        let text = std::fs::read_to_string(fixture(&format!("traces/{name}.jsonl"))).unwrap();
        let record = TraceReader::new(text.as_bytes()).next().unwrap().unwrap();
        assert!(record.verify(&Budget::unlimited()).unwrap().fills_grid());
    }
}

#[test]
fn traces_in_the_first_version_of_the_format_still_verify() {
    let file = std::fs::File::open(fixture("traces/v1.jsonl")).unwrap();
    let verify = |record: std::io::Result<_>| {
        let record: pencilmark_engine::verify::UncheckedTrace = record.unwrap();
        record.verify(&Budget::unlimited()).unwrap().steps()
    };
    assert_eq!(
        TraceReader::new(file).map(verify).collect::<Vec<_>>(),
        [12, 68, 21, 1]
    );
}
