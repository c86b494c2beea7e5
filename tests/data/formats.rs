//! Files as people save them, and canonical forms at scale.

use std::collections::HashSet;

use pencilmark::{Engine, Puzzle, Status};
use pencilmark_engine::equivalence::{Dedupe, canonical, shuffle};

use crate::support::{command, data, table};

#[test]
#[ignore = "needs the data folder"]
fn every_file_gives_its_expected_results() {
    let rows = table::rows(&data("formats/expected.tsv"));
    assert!(!rows.is_empty());
    for row in rows {
        let path = data("formats").join(&row["file"]);
        let ran = command::run(&["solve".as_ref(), path.as_os_str()]);
        assert_eq!(
            ran.stdout.trim_end().replace('\n', " "),
            row["results"],
            "{path:?}"
        );
        assert_eq!(
            ran.status,
            i32::from(row["results"].contains("invalid")),
            "{path:?}"
        );
    }
}

#[test]
#[ignore = "needs the data folder"]
fn every_input_that_was_once_misread_has_its_count() {
    let mut wrong = Vec::new();
    for row in table::rows(&data("faults/expected.tsv")) {
        let path = data("faults").join(&row["file"]);
        let ran = command::run(&["count".as_ref(), path.as_os_str()]);
        if ran.stdout.trim_end().replace('\n', " ") != row["count"] {
            wrong.push(format!("{}: {ran}", row["file"]));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
#[ignore = "needs the data folder"]
fn every_file_of_another_app_is_solved_or_refused_by_name() {
    for row in table::rows(&data("other-apps/expected.tsv")) {
        let (name, path) = (&row["file"], data("other-apps").join(&row["file"]));
        let ran = command::run(&["explain", "--format", "json", path.to_str().unwrap()]);
        let [record] = &ran.records()[..] else {
            panic!("{name}: {ran}");
        };
        if record["status"] == "ok" {
            assert_eq!(record["solution"], row["solution"], "{name}");
            let progress = record["start"]["digits"].as_str().unwrap_or_default();
            assert_eq!(progress, row["progress"], "{name}");
        } else {
            let cause = (row["read"] == "may").then_some(&row["cause"]);
            let error = record["error"].to_string().to_lowercase();
            assert!(cause.is_some_and(|it| error.contains(it)), "{name}: {ran}");
        }
    }
}

#[test]
#[ignore = "needs the data folder"]
fn no_pasted_text_gets_a_false_status_or_hint() {
    for file in std::fs::read_dir(data("wild/pasted")).unwrap() {
        let path = file.unwrap().path();
        let entry = pencilmark::formats::parse(&std::fs::read_to_string(&path).unwrap());
        let Ok(entry) = entry else { continue };
        let source = entry.puzzle().source().expect("it has words and drawings");
        match pencilmark::solve(entry.puzzle()) {
            Ok(solution) => assert_eq!(source.solution, Some(solution.to_string()), "{path:?}"),
            Err(error) => {
                assert_eq!(error.status(), Status::UnreadRule, "{path:?}");
                assert_eq!(Engine::new().hint(&entry.position()), Err(error));
            }
        }
    }
}

#[test]
#[ignore = "needs the data folder"]
fn the_17_clue_puzzles_are_all_different_and_survive_a_shuffle() {
    let text = std::fs::read_to_string(data("speed/17-clue.txt")).unwrap();
    let (mut forms, mut seen) = (HashSet::new(), Dedupe::default());
    for (seed, line) in (0..).zip(text.lines()) {
        let puzzle: Puzzle = line.parse().unwrap();
        let (form, disguised) = (canonical(&puzzle).unwrap(), shuffle(&puzzle, seed));
        assert_eq!(canonical(&disguised).unwrap(), form);
        assert!(seen.insert(&puzzle) && !seen.insert(&disguised));
        forms.insert(form.to_string());
    }
    assert_eq!(forms.len(), 49_158);
}
