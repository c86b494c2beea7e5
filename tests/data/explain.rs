//! Every step of a whole solve agrees with the solution and has a proof, and none is a guess.

use std::fs;

use pencilmark::{Engine, Outcome, Position, Puzzle, Step};
use pencilmark_check::Checker;
use rayon::prelude::*;

use crate::support::data;

/// Each collection, and the stride through it when `PENCILMARK_FULL` is not set.
const RATED: &[(&str, usize)] = &[
    ("se/collections.tsv", 1),
    ("se/every-rating.tsv", 1),
    ("se/generated.tsv", 1),
    ("se/published.tsv", 8),
    ("se/top1465.tsv", 1),
    ("se/very-hard.tsv", 1),
];

#[test]
#[ignore = "needs PENCILMARK_DATA"]
fn rated_puzzles_are_explained_with_proofs() {
    for &(name, stride) in RATED {
        explain_each(name, stride);
    }
}

#[test]
#[ignore = "needs PENCILMARK_DATA"]
fn the_hardest_puzzles_are_explained_with_proofs() {
    explain_each("speed/hardest-375.txt", 8);
}

fn explain_each(name: &str, stride: usize) {
    let is_full = std::env::var_os("PENCILMARK_FULL").is_some();
    let text = fs::read_to_string(data(name)).unwrap();
    let lines = text.lines().filter(|line| !line.starts_with(['#', 'p']));
    let lines: Vec<&str> = lines.step_by(if is_full { 1 } else { stride }).collect();
    assert!(!lines.is_empty(), "{name} has no puzzles");
    lines.par_iter().for_each(|line| explain(&line[..81]));
}

fn explain(line: &str) {
    let puzzle: Puzzle = line.parse().unwrap();
    let solution = pencilmark::solve(&puzzle).unwrap();
    let start = Position::from(puzzle);
    let trace = Engine::new().explain(&start).unwrap();
    assert_eq!(trace.outcome(), Outcome::Solved, "{line}");

    for step in trace.steps() {
        assert_ne!(step.strategy(), "backtracking", "{line}");
        for placed in step.placements() {
            assert_eq!(solution.digit(placed.cell), placed.digit, "{line}: {step}");
        }
        for gone in step.eliminations() {
            assert_ne!(solution.digit(gone.cell), gone.digit, "{line}: {step}");
        }
    }
    assert!(replay(line, &start, trace.steps()).is_full(), "{line}");
    assert!(
        replay(line, &start, &pencilmark_engine::brief(&trace)).is_full(),
        "{line}"
    );

    let last_filled = trace.steps().iter().flat_map(Step::placements).last();
    let cell = last_filled.expect("the puzzle has an empty cell").cell;
    replay(
        line,
        &start,
        &pencilmark_engine::steps_for_cell(&trace, cell),
    );
}

fn replay(line: &str, start: &Position, steps: &[Step]) -> Checker {
    let mut checker = Checker::new(start);
    for step in steps {
        if let Err(flaw) = checker.check(step) {
            panic!("{line}: {step}: {flaw}");
        }
        checker.apply(step);
    }
    checker
}
