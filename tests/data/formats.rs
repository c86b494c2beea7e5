//! Files as people save them, and canonical forms at scale.

use std::collections::HashSet;

use pencilmark::Puzzle;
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
