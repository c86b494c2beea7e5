//! The labelled photos and screenshots, and our own books.
#![cfg(feature = "pdf-pages")]

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use pencilmark::formats::{Entry, ReadOptions, Reader};
use rayon::prelude::*;

use crate::support::command::run;
use crate::support::table::{Row, rows};

#[derive(Clone, Copy, Debug, Default)]
struct Tally {
    pictures: usize,
    right: usize,
    /// Wrong, but with no doubt.
    passed_off: usize,
    digits: usize,
    digits_right: usize,
    digits_wrong: usize,
}

fn entries(file: &Path) -> Vec<Entry> {
    let reader = Reader::new(std::fs::File::open(file).unwrap(), ReadOptions::default());
    reader.flatten().collect()
}

fn group(row: &Row) -> &'static str {
    match &row["rule"][..] {
        _ if row["file"].starts_with("wicht/") => "wicht",
        "" => "other classics",
        rule if rule.starts_with("--cages") => "killers",
        _ => "jigsaws and diagonals",
    }
}

impl Tally {
    fn add(&mut self, row: &Row, found: &[Entry]) {
        let (key, text) = row["rule"]
            .trim_start_matches("--")
            .split_once(' ')
            .unwrap_or_default();
        let options = ReadOptions::new().with_key(key, text).unwrap();
        let truth = Reader::new(row["givens"].as_bytes(), options)
            .next()
            .unwrap()
            .unwrap();
        let sure = || {
            found
                .iter()
                .filter(|entry| entry.puzzle().doubts().is_empty())
        };
        self.pictures += 1;
        self.right += usize::from(sure().any(|entry| entry.puzzle() == truth.puzzle()));
        self.passed_off += sure()
            .filter(|entry| entry.puzzle() != truth.puzzle())
            .count();

        let read = found
            .first()
            .map(|entry| entry.position().to_line(entry.symbols()))
            .unwrap_or_default();
        self.digits += row["entered"].chars().filter(|&digit| digit != '.').count();
        for (written, read) in row["entered"]
            .chars()
            .zip(read.chars())
            .filter(|&(a, b)| a != '.' && b != '.')
        {
            *if written == read {
                &mut self.digits_right
            } else {
                &mut self.digits_wrong
            } += 1;
        }
    }
}

/// Every third puzzle, in the order of the labels, was set aside before any tuning.
#[test]
#[ignore = "needs PENCILMARK_DATA"]
fn pictures_are_read_and_never_passed_off() {
    let folder = PathBuf::from(std::env::var_os("PENCILMARK_DATA").expect("PENCILMARK_DATA"))
        .join("pictures");
    let rows = rows(&folder.join("labels.tsv"));
    let found: Vec<_> = rows
        .par_iter()
        .map(|row| entries(&folder.join(&row["file"])))
        .collect();
    let (mut numbers, mut tallies) = (BTreeMap::new(), BTreeMap::<_, Tally>::new());
    for (row, found) in rows.iter().zip(&found) {
        let next = numbers.len();
        let number = *numbers
            .entry((&row["givens"], &row["rule"]))
            .or_insert(next);
        for part in [
            "all",
            if number % 3 == 2 {
                "set aside"
            } else {
                "tuned on"
            },
        ] {
            tallies
                .entry((group(row), part))
                .or_default()
                .add(row, found);
        }
    }
    for (name, tally) in &tallies {
        println!("{name:?}: {tally:?}");
    }
    assert!(tallies.values().all(|tally| tally.passed_off == 0));
    for (group, floor) in [
        ("wicht", 0.97),
        ("other classics", 0.9),
        ("killers", 0.75),
        ("jigsaws and diagonals", 0.6),
    ] {
        let tally = tallies[&(group, "all")];
        assert!(
            tally.right as f64 >= floor * tally.pictures as f64,
            "{group}"
        );
        assert!(
            tally.digits_right as f64 >= 0.85 * tally.digits as f64,
            "{group}"
        );
    }
}

#[test]
#[ignore = "draws and reads many pages"]
fn every_puzzle_of_a_book_comes_back() {
    let folder = tempfile::tempdir().unwrap();
    for (order, paper) in [
        ("--count=24", "a4"),
        ("--count=6", "6x9"),
        ("--count=16 --with=killer", "a4"),
        ("--count=6 --with=killer", "a5"),
    ] {
        let [list, book] =
            ["list.json", "book.pdf"].map(|name| folder.path().join(format!("{order} {name}")));
        let made = run(&Vec::from_iter(
            "generate --seed=9 --format=json"
                .split(' ')
                .chain(order.split(' ')),
        ));
        std::fs::write(&list, made.stdout).unwrap();
        run(&[
            "convert",
            list.to_str().unwrap(),
            "--paper",
            paper,
            "-o",
            book.to_str().unwrap(),
        ]);
        // A book has an order of its own.
        let puzzles = |file| {
            BTreeSet::from_iter(
                entries(file)
                    .iter()
                    .map(|entry| format!("{:?} {:?}", entry.puzzle(), entry.puzzle().doubts())),
            )
        };
        assert!(!puzzles(&list).is_empty());
        assert_eq!(puzzles(&book), puzzles(&list), "{order}");
    }
}
