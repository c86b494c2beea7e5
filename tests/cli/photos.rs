//! Reading photos, screenshots and PDFs. The samples are drawn in a font that the model has not seen.
#![cfg(feature = "pdf-pages")]

use std::fs;
use std::io::Write;

use serde_json::{Value, json};

use crate::support::command::{Ran, run, run_with_input};

const PUZZLE: &str =
    "7.8..6...1.6..59..3....862.4..792...............581..2.638....4..76..3.8...2..7.1";

fn sample(name: &str) -> String {
    format!("{}/fixtures/pictures/{name}", env!("CARGO_MANIFEST_DIR"))
}

fn converted(file: &str) -> Vec<Value> {
    run(&["convert", "--format", "json", file]).records()
}

/// What makes each record the puzzle that it is. Regions may have any letters.
fn puzzles(records: &[Value]) -> Vec<Value> {
    let puzzle = |record: &Value| {
        let letters = record["regions"].as_str().unwrap_or_default();
        let regions = Vec::from_iter(letters.chars().map(|letter| letters.find(letter)));
        json!([
            record["puzzle"],
            record["boxes"],
            record["rules"],
            record["cages"],
            regions
        ])
    };
    records.iter().map(puzzle).collect()
}

fn assert_comes_back(order: &str, name: &str) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join(name).display().to_string();
    let generate = Vec::from_iter("generate --seed 5".split(' ').chain(order.split(' ')));
    let made = run(&[&generate[..], &["--format", "json"]].concat()).records();
    assert_eq!(run(&[&generate[..], &["-o", &file]].concat()).status, 0);
    assert_eq!(puzzles(&converted(&file)), puzzles(&made), "{order}");
}

#[test]
fn a_turned_and_bent_photo_gives_the_givens_and_the_handwriting() {
    let [record] = &converted(&sample("photo.jpg"))[..] else {
        panic!("there is one grid")
    };
    assert_eq!(record["puzzle"], PUZZLE);
    let digits = record["start"]["digits"].as_str().unwrap();
    assert_eq!(digits[..18], *"7589.6..3126..59..");
    assert_eq!(digits[18..], PUZZLE[18..]);
}

#[test]
fn a_dark_screenshot_keeps_its_notes_and_its_mistake() {
    let start = &converted(&sample("dark.webp"))[0]["start"];
    assert_eq!(start["givens"], PUZZLE);
    assert!(start["digits"].as_str().unwrap().starts_with("728..6"));
    assert_eq!(start["candidates"].as_str().unwrap()[27..36], *"..3.....9");
    assert!(
        run(&["hint", &sample("dark.webp")])
            .to_string()
            .contains("r1c2")
    );
}

#[test]
fn a_doubtful_cell_is_named_and_no_command_answers() {
    let blot = sample("blot.png");
    for command in [
        "solve",
        "count",
        "rate",
        "hint",
        "explain",
        "check",
        "candidates",
    ] {
        let ran = run(&[command, "--format", "json", &blot]);
        let record = &ran.records()[0];
        assert_eq!(
            (ran.status, &record["status"]),
            (1, &json!("unsure")),
            "{command}"
        );
        assert_eq!(record["doubtful"][0], "r1c1");
        // The doubt stays with the record.
        let again = run_with_input(&["solve", "--format", "json"], &ran.stdout);
        assert_eq!(again.records()[0]["status"], "unsure", "{command}");
    }
    assert_eq!(run(&["convert", &blot]).status, 1);
    assert_eq!(run(&["convert", "--ignore-unread", &blot]).status, 0);
}

#[test]
fn our_own_pictures_come_back() {
    for order in [
        "--with killer",
        "--with jigsaw",
        "--rules diagonal",
        "--rules windoku",
        "--boxes 2x2",
        "--boxes 3x2",
        "--boxes 3x4",
    ] {
        assert_comes_back(order, "puzzle.png");
    }
}

#[test]
fn a_book_comes_back_in_order_and_without_its_solutions() {
    assert_comes_back(
        "--count 3 --grade easy,medium,hard --for-readers",
        "book.pdf",
    );
}

#[test]
fn a_rule_that_is_not_drawn_must_be_stated() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("knights.png").display().to_string();
    run(&[
        "generate",
        "--seed",
        "1",
        "--rules",
        "anti-knight",
        "-o",
        &file,
    ]);
    assert!(
        run(&["solve", &file])
            .stderr
            .contains("a given or a rule may be missing")
    );
    assert_eq!(run(&["solve", "--rules", "anti-knight", &file]).status, 0);
}

#[test]
fn a_picture_that_holds_no_puzzle_is_refused() {
    let png = |side: u32, pixels: &[u8]| {
        let mut file = Vec::new();
        let mut writer = png::Encoder::new(&mut file, side, side)
            .write_header()
            .unwrap();
        writer.stream_writer().unwrap().write_all(pixels).unwrap();
        drop(writer);
        file
    };
    let squares = Vec::from_iter((0..400 * 400).map(|at| {
        if at % 20 == 0 || at / 400 % 20 == 0 {
            0
        } else {
            255
        }
    }));
    let start = |name| fs::read(sample(name)).unwrap()[..3000].to_vec();
    for (file, cause) in [
        (png(1, &[0]), "no Sudoku was found"),
        (png(400, &squares), "no Sudoku was found"),
        (png(60_000, &[]), "has 60000x60000 pixels"),
        (start("photo.jpg"), "the picture is damaged"),
        (start("dark.webp"), "the picture is damaged"),
        (start("blot.png"), "the picture is damaged"),
        (b"%PDF-1.7\nnothing".to_vec(), "the PDF can't be read"),
    ] {
        let Ran { status, stderr, .. } = run_with_input(&["solve"], file);
        assert!(status != 0 && stderr.contains(cause), "{stderr}");
    }
}
