//! Setters' real links, and the puzzles that come with Interactive Sudoku Solver.

use pencilmark::formats::{self, Format, Item, ReadOptions, Reader};
use pencilmark::{Engine, Puzzle};

use crate::support::data;
use crate::support::table::{Row, rows};

/// Above 9x9 the table has numbers with commas between them.
fn require_answer(puzzle: &Puzzle, row: &Row, form: &str) {
    let name = format!("{} as {form}", row["name"]);
    if row.get("solutions").is_some_and(|count| count == "2+") {
        return assert_eq!(Engine::new().count(puzzle, 2).unwrap(), 2, "{name}");
    }
    let solution = Engine::new().solve(puzzle).expect(&name);
    let digits = puzzle
        .size()
        .cells()
        .map(|cell| solution.digit(cell).value().to_string());
    let between = if puzzle.size().side() > 9 { "," } else { "" };
    assert_eq!(
        Vec::from_iter(digits).join(between),
        row["solution"],
        "{name}"
    );
}

/// Returns how many rows f-puzzles and ISS can each hold.
fn solve_and_pass_on(file: &str) -> [usize; 2] {
    let path = data(file);
    let entries = Reader::new(std::fs::File::open(&path).unwrap(), ReadOptions::default());
    let (entries, rows) = (Vec::from_iter(entries.map(Result::unwrap)), rows(&path));
    assert_eq!(entries.len(), rows.len());
    let mut held = [0; 2];
    for (entry, row) in entries.iter().zip(&rows) {
        let puzzle = entry.puzzle();
        require_answer(puzzle, row, "read");
        let json = Item::from(entry.clone()).to_json();
        assert_eq!(formats::parse(&json).unwrap().puzzle(), puzzle, "{json}");

        let backs = [Format::Fpuzzles, Format::Iss, Format::Sudokupad].map(|format| {
            let text = format.share(puzzle, entry.label()).unwrap().ok()?;
            Some((format, formats::parse(&text).expect(&text).puzzle().clone()))
        });
        assert_eq!(
            backs[0].as_ref().map(|own| &own.1),
            backs[2].as_ref().map(|own| &own.1)
        );
        for (back, held) in backs.iter().zip(&mut held) {
            *held += usize::from(back.is_some());
            // A rule may come back in other terms, as a fortress does from ISS.
            if let Some((format, back)) = back.as_ref().filter(|own| &own.1 != puzzle) {
                require_answer(back, row, format.id());
            }
        }
    }
    held
}

#[test]
#[ignore = "needs PENCILMARK_DATA"]
fn every_link_is_solved_and_passed_on() {
    assert_eq!(solve_and_pass_on("variants/links.tsv"), [72, 72]);
}

#[test]
#[ignore = "needs PENCILMARK_DATA"]
fn every_iss_puzzle_is_solved_and_passed_on() {
    assert_eq!(solve_and_pass_on("variants/iss.tsv"), [123, 133]);
}

#[test]
#[ignore = "needs PENCILMARK_DATA"]
fn every_incomplete_link_says_what_is_missing() {
    for row in rows(&data("variants/incomplete.tsv")) {
        let said = match formats::parse(&row["puzzle"]) {
            Ok(entry) => entry.unread().concat(),
            Err(error) => error.to_string(),
        };
        let causes: &[&str] = match row["why"].as_str() {
            "drawn" => &[" drawn "],
            "scripted" => &["is a script"],
            _ => &["is not supported", "only the digits"],
        };
        assert!(
            causes.iter().any(|cause| said.contains(cause)),
            "{}: {said}",
            row["name"]
        );
    }
}
