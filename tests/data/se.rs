//! The Sudoku Explainer scale against the reference's ratings and solving paths.

use std::collections::HashMap;
use std::fs;

use pencilmark::{Position, Step};
use pencilmark_engine::equivalence;

use crate::support::data;
use crate::support::se::{assert_rated_as, assert_rated_by_its_path, checked_path, ratings, start};
use crate::support::table::rows;

/// Every `usual`th item, or all of them if `PENCILMARK_FULL` is set.
fn stride(usual: usize) -> usize {
    std::env::var_os("PENCILMARK_FULL").map_or(usual, |_| 1)
}

#[test]
#[ignore = "needs PENCILMARK_DATA"]
fn every_rating_is_the_references() {
    for name in [
        "generated",
        "every-rating",
        "collections",
        "top1465",
        "very-hard",
    ] {
        let table = rows(&data(&format!("se/{name}.tsv")));
        assert!(!table.is_empty(), "{name}");
        table.iter().for_each(assert_rated_as);
    }
}

/// The candidates that `step` takes away, as the reference lists them.
fn losses(position: &mut Position, step: &Step) -> String {
    let before = position.clone();
    position.apply(step.effects());
    let mut losses = Vec::new();
    for cell in before.size().cells() {
        for digit in before.candidates(cell) - position.possible(cell) {
            losses.push(format!("{cell}<>{}", digit.value()));
        }
    }
    losses.join(" ")
}

#[test]
#[ignore = "needs PENCILMARK_DATA"]
fn every_step_is_the_references_and_is_proved() {
    let text = fs::read_to_string(data("se/paths.txt")).unwrap();
    let paths: Vec<&str> = text.split("# ").skip(1).collect();
    assert!(!paths.is_empty());
    for path in paths {
        let (heading, lines) = path.split_once('\n').unwrap();
        let mut position = start(&heading[..81]);
        let steps = checked_path(&position);
        let lines: Vec<&str> = lines.trim_end_matches('\n').lines().collect();
        for (number, (step, line)) in (1..).zip(steps.iter().zip(&lines)) {
            let fields: Vec<&str> = line.split('\t').collect();
            let found = [
                step.rating().unwrap().to_string(),
                losses(&mut position, step),
            ];
            assert_eq!(found, [fields[0], fields[2]], "{heading}, step {number}");
        }
        assert_eq!(steps.len(), lines.len(), "{heading}");
    }
}

#[test]
#[ignore = "needs PENCILMARK_DATA"]
fn reshuffled_hard_puzzles_are_rated_by_their_paths() {
    let puzzles = fs::read_to_string(data("speed/top1465.txt")).unwrap();
    for (seed, line) in (0..).zip(puzzles.lines()).step_by(stride(5)) {
        let puzzle = equivalence::shuffle(&line.parse().unwrap(), seed);
        assert_rated_by_its_path(&puzzle.into());
    }
}

/// `docs/se-scale.md` explains each difference.
#[test]
#[ignore = "needs PENCILMARK_DATA"]
fn the_published_ratings_differ_only_on_the_known_lines() {
    let differing = HashMap::from([
        (34, "11.5/11.5/10.1"),
        (40, "11.8/11.8/10.8"),
        (41, "11.7/1.2/1.2"),
        (81, "10.5/10.5/10.5"),
        (83, "10.4/1.2/1.2"),
        (84, "11.4/11.4/10.8"),
        (113, "11.3/11.3/2.6"),
        (154, "11.3/11.3/2.6"),
    ]);
    let table = rows(&data("se/published.tsv"));
    assert_eq!(table.len(), 268);
    for (line, row) in (2..).zip(&table) {
        let published = ["er", "ep", "ed"].map(|key| row[key].as_str()).join("/");
        let expected = match differing.get(&line) {
            Some(&ours) => ours,
            None if (line - 2) % stride(16) == 0 => &published,
            None => continue,
        };
        assert_eq!(ratings(&start(&row["puzzle"])), expected, "line {line}");
    }
}
