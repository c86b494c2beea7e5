//! Setters' real links, and the puzzles that come with Interactive Sudoku Solver.

use pencilmark::formats::{self, Format, Item, ReadOptions, Reader};
use pencilmark::{Budget, Engine, Puzzle, Source, Status};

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

/// Returns how many rows f-puzzles, ISS and SudokuPad can each hold.
fn solve_and_pass_on(file: &str) -> [usize; 3] {
    let path = data(file);
    let entries = Reader::new(std::fs::File::open(&path).unwrap(), ReadOptions::default());
    let (entries, rows) = (Vec::from_iter(entries.map(Result::unwrap)), rows(&path));
    assert_eq!(entries.len(), rows.len());
    let mut held = [0; 3];
    for (entry, row) in entries.iter().zip(&rows) {
        let puzzle = entry.puzzle();
        require_answer(puzzle, row, "read");
        let json = Item::from(entry.clone()).to_json();
        assert_eq!(formats::parse(&json).unwrap().puzzle(), puzzle, "{json}");

        // Only SudokuPad can hold a sentence that was not read.
        let puzzle = &puzzle.clone().with_source(Source::default());
        let backs = [Format::Fpuzzles, Format::Iss, Format::Sudokupad].map(|format| {
            let text = format.share(puzzle, entry.label()).unwrap().ok()?;
            Some((format, formats::parse(&text).expect(&text).puzzle().clone()))
        });
        if let [Some((_, by_keys)), _, Some((_, on_the_pad))] = &backs {
            assert_eq!(by_keys, on_the_pad);
        }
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
    assert_eq!(solve_and_pass_on("variants/links.tsv"), [72, 72, 72]);
}

#[test]
#[ignore = "needs PENCILMARK_DATA"]
fn every_iss_puzzle_is_solved_and_passed_on() {
    assert_eq!(solve_and_pass_on("variants/iss.tsv"), [123, 133, 133]);
}

#[test]
#[ignore = "needs PENCILMARK_DATA"]
fn a_link_with_a_rare_rule_is_solved_or_says_what_is_missing() {
    for row in rows(&data("variants/incomplete.tsv")) {
        let (name, why) = (&row["name"], row["why"].as_str());
        let entry = formats::parse(&row["puzzle"]).expect(name);
        let is_in_doubt = entry.puzzle().source().is_some_and(Source::is_in_doubt);
        assert_eq!(is_in_doubt, why != "unsupported", "{name}");
        match why {
            "drawn" => {}
            "scripted" => assert!(entry.unread().concat().contains("the script"), "{name}"),
            _ => assert_eq!(Engine::new().count(entry.puzzle(), 2).unwrap(), 1, "{name}"),
        }
    }
}

/// Whether the link is solved. It fails if the link gets a false status or solution.
fn is_solved(link: &str, row: &Row) -> bool {
    const WORK: u64 = 20_000_000;
    let (name, engine) = (&row["id"], Engine::new().with_budget(Budget::of(WORK)));
    let entry = match formats::parse(link) {
        Ok(entry) => entry,
        Err(error) => {
            let causes = ["only square ones", "only 1 to", "is not a digit of"];
            assert!(
                causes.iter().any(|own| error.to_string().contains(own)),
                "{name}: {error}"
            );
            return false;
        }
    };
    let solution = match engine.solve(entry.puzzle()) {
        Ok(solution) => solution.to_string(),
        Err(error) => {
            assert!(
                matches!(error.status(), Status::UnreadRule | Status::Timeout),
                "{name}: {error}"
            );
            return false;
        }
    };
    let mut pairs = row
        .get("solution")
        .into_iter()
        .flat_map(|own| own.chars())
        .zip(solution.chars());
    assert!(
        pairs.all(|(setters, own)| setters == own || !setters.is_alphanumeric()),
        "{name}"
    );
    true
}

/// The link with the name of its solution spoilt, in a way that the reader passes over.
fn without_solution(link: &str) -> String {
    let start = link.find("N4").unwrap();
    let payload = link[start..]
        .replace("%2B", "+")
        .replace("%2F", "/")
        .replace("%3D", "=");
    let text = String::from_utf16_lossy(&lz_str::decompress_from_base64(&payload).unwrap());
    let text = text.replace("solution:", "source:").replace(
        "\"solution\"",
        match text.contains("\"grid\"") {
            true => "\"successMessage\"",
            false => "\"source\"",
        },
    );
    format!(
        "{}{}",
        &link[..start],
        lz_str::compress_to_base64(text.as_str())
    )
}

#[test]
#[ignore = "needs PENCILMARK_DATA"]
fn a_share_of_real_links_is_solved_and_none_falsely() {
    for (file, step, floor) in [
        ("wild/puzzles.tsv", 6, 46),
        ("wild/no-solution-given.tsv", 9, 32),
    ] {
        let rows = Vec::from_iter(rows(&data(file)).into_iter().step_by(step));
        let solved = rows
            .iter()
            .filter(|row| is_solved(&row["puzzle"], row))
            .count();
        assert!(
            solved * 100 >= floor * rows.len(),
            "{file}: {solved} of {}",
            rows.len()
        );
        for row in rows.iter().filter(|row| row.contains_key("solution")) {
            is_solved(&without_solution(&row["puzzle"]), row);
        }
    }
}
