//! Generated puzzles, as the checker and an independent solver see them.

use std::fs::{self, File};
use std::process::Command;

use pencilmark::generate::{Generator, Genre, Request};
use pencilmark::{Engine, Grade, Position, verify};
use rayon::prelude::*;

use crate::support::command::{run, run_with_input};

fn check(genre: Genre, grade: Grade, start: &Position) {
    let (engine, puzzle) = (Engine::new(), start.puzzle());
    assert_eq!(engine.count(puzzle, 2), Ok(1), "{puzzle:?}");
    let trace = engine.explain(start).unwrap();
    verify::trace(&trace).unwrap();
    let grading = engine.grade_behind(&trace).unwrap();
    assert_eq!(grading.grade(), Some(grade), "{puzzle:?}");
    if matches!(genre, Genre::Samurai | Genre::Suguru) {
        return;
    }
    if grade == Grade::Hard {
        assert!(grading.hardest().unwrap().needs_variant(), "{puzzle:?}");
    }
    if genre != Genre::Jigsaw {
        let mut used = grading.strategies().map(|(info, _)| info);
        assert!(used.any(|info| info.needs_clues() && info.grade() == Some(grade)));
        let bare = puzzle.clone().with_rules(puzzle.rules().without_clues());
        assert_eq!(engine.count(&bare.unwrap(), 2), Ok(2), "{puzzle:?}");
    }
}

#[test]
#[ignore = "takes long without optimisation"]
fn every_kind_is_unique_meets_its_grade_by_its_rule_and_verifies() {
    let is_full = std::env::var_os("PENCILMARK_FULL").is_some();
    let grades = [Grade::Easy, Grade::Medium, Grade::Hard];
    let orders = Genre::ALL.map(|genre| grades.map(|grade| (genre, grade)));
    orders
        .as_flattened()
        .par_iter()
        .for_each(|&(genre, grade)| {
            let generator = Generator::new(Request::new().with([genre]).grade(grade), 1).unwrap();
            for made in generator.take(if is_full { 20 } else { 1 }) {
                check(genre, grade, &made.into_puzzle().into());
            }
        });
}

#[test]
#[ignore = "needs qqwing"]
fn qqwing_and_rate_confirm_a_thousand_puzzles() {
    let mut puzzles = String::new();
    for grade in ["easy", "medium", "hard", "expert", "extreme"] {
        let made = run(&[
            "generate", "--count", "200", "--seed", "1", "--grade", grade,
        ])
        .stdout;
        let rated = run_with_input(&["rate", "--scale", "grade", "--format", "json"], &made);
        let agreeing = rated
            .records()
            .into_iter()
            .filter(|record| record["grade"] == grade);
        assert_eq!(agreeing.count(), 200);
        puzzles += &made;
    }

    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, puzzles).unwrap();
    let mut qqwing = Command::new("qqwing");
    qqwing.args(["--solve", "--count-solutions", "--nosolution"]);
    let output = qqwing
        .stdin(File::open(&file).unwrap())
        .output()
        .expect("qqwing should run");
    let verdicts = String::from_utf8(output.stdout).unwrap();
    assert_eq!(verdicts.matches("is unique").count(), 1000);
}
