//! Setters' puzzles, told as their solvers would.

use std::collections::HashMap;
use std::fs::File;

use pencilmark::formats::{Entry, ReadOptions, Reader};
use pencilmark::verify::Checker;
use pencilmark::{Engine, Grade, Step};
use pencilmark_engine::strategy_info;
use rayon::prelude::*;

use crate::support::{data, table};

/// The stride through the puzzles when `PENCILMARK_FULL` is not set.
const STRIDE: usize = 5;

fn grade_of(step: &Step) -> Option<Grade> {
    strategy_info(step.strategy()).unwrap().grade()
}

/// The steps beyond singles of a story that verifies, and is as hard as the puzzle's grade.
fn length_of_story(entry: &Entry) -> usize {
    let (engine, start, label) = (Engine::new(), entry.position(), entry.label());
    let trace = engine.explain(&start).unwrap();
    let (story, mut checker) = (engine.story(&trace), Checker::new(&start));
    for step in &story {
        assert_eq!(checker.check(step), Ok(()), "{label:?}: {step}");
        checker.apply(step);
    }
    assert!(checker.is_full(), "{label:?}");
    let hardest = |steps: &[Step]| steps.iter().map(grade_of).max();
    assert_eq!(hardest(&story), hardest(trace.steps()), "{label:?}");
    let is_single = |step: &&Step| strategy_info(step.strategy()).unwrap().is_single();
    story.len() - story.iter().filter(is_single).count()
}

#[test]
#[ignore = "needs PENCILMARK_DATA"]
fn stories_are_short() {
    let rows = table::rows(&data("wild/puzzles.tsv"));
    let sources: HashMap<_, _> = rows
        .iter()
        .map(|row| (&*row["id"], &*row["source"]))
        .collect();
    let file = File::open(data("wild/stated.jsonl")).unwrap();
    let is_full = std::env::var_os("PENCILMARK_FULL").is_some();
    let entries = Reader::new(file, ReadOptions::default()).map(Result::unwrap);
    let entries = Vec::from_iter(entries.step_by(if is_full { 1 } else { STRIDE }));
    for (source, most) in [("ctc", 35), ("gas", 10)] {
        let own = entries
            .par_iter()
            .filter(|it| sources[it.label().unwrap()] == source);
        let mut lengths: Vec<usize> = own.map(length_of_story).collect();
        lengths.sort_unstable();
        let median = lengths[lengths.len() / 2];
        println!("{source}: a median of {median} steps beyond singles");
        assert!(median <= most, "{source}: {median}");
    }
}
