//! Other sizes and rules, and awkward grids.

use pencilmark::{Budget, Engine, Puzzle, Rules, Size, Solution, formats};

use crate::support::data;
use crate::support::table::{Row, rows};
use crate::support::variants::{explain_every_pair, explain_soundly};

fn puzzle_of(row: &Row, rules: Rules) -> Puzzle {
    let puzzle: Puzzle = row["puzzle"].parse().unwrap();
    puzzle.with_rules(rules).unwrap()
}

fn solve_and_explain(row: &Row, rules: Rules) {
    let trace = explain_soundly(&Engine::new(), &puzzle_of(row, rules));
    assert_eq!(
        trace.end().to_solution().unwrap().to_string(),
        row["solution"]
    );
}

#[test]
#[ignore = "needs PENCILMARK_DATA"]
fn every_variant_is_solved_and_explained() {
    for row in rows(&data("cases/variants.tsv")) {
        let (plain, extra) = (Rules::builder(Size::CLASSIC), &row["extra"]);
        let rules = match row["rules"].as_str() {
            "jigsaw" => plain.regions(extra),
            "killer" => plain.clues(extra.split(' ').map(|cage| cage.parse().unwrap())),
            names => plain.clues(names.split(',').map(|name| name.parse().unwrap())),
        };
        solve_and_explain(&row, rules.build().unwrap());
    }
}

#[test]
#[ignore = "needs PENCILMARK_DATA"]
fn every_size_is_solved_and_explained() {
    for row in rows(&data("cases/sizes.tsv")) {
        let (rows, columns) = row["box"].split_once('x').unwrap();
        let size = Size::with_boxes(rows.parse().unwrap(), columns.parse().unwrap());
        solve_and_explain(&row, Rules::plain(size.unwrap()));
    }
}

/// Regions that are just the boxes send a classic grid to the general search.
#[test]
#[ignore = "needs PENCILMARK_DATA"]
fn both_searches_count_the_awkward_grids() {
    const MANY: u64 = 1_000_000;
    let letter = |cell| char::from(b'a' + Size::CLASSIC.box_of(cell) as u8);
    let boxes: String = Size::CLASSIC.cells().map(letter).collect();
    let jigsaw = Rules::builder(Size::CLASSIC)
        .regions(&boxes)
        .build()
        .unwrap();
    for row in rows(&data("cases/edge.tsv")) {
        let expected = row["solutions"].parse().unwrap_or(MANY);
        for rules in [Rules::classic(), jigsaw.clone()] {
            let puzzle = puzzle_of(&row, rules);
            assert_eq!(
                Engine::new().count(&puzzle, MANY),
                Ok(expected),
                "{}",
                row["name"]
            );
            let solution = pencilmark::solve(&puzzle).map_or("-".into(), |one| one.to_string());
            assert_eq!(solution, row["solution"], "{}", row["name"]);
        }
    }
}

#[test]
#[ignore = "slow without optimisation"]
fn every_rule_and_pair_is_explained_soundly_at_full_size() {
    assert_eq!(explain_every_pair(9, 1), [""; 0]);
}

/// With digits from 0, ISS's search for a sandwich misses solutions that it accepts when they are given in full.
const HAS_ANOTHER_SOLUTION: &str = "0-indexed: Sums and indexing";

/// The dozen slowest cases run only with `PENCILMARK_FULL`.
#[test]
#[ignore = "needs PENCILMARK_DATA"]
fn every_case_of_the_suite_of_iss_has_its_count_and_solution() {
    let is_full = std::env::var_os("PENCILMARK_FULL").is_some();
    let is_wanted = |row: &Row| is_full || row["iss_ms"].parse::<f64>().unwrap() < 210.0;
    for row in rows(&data("variants/iss-suite.tsv"))
        .into_iter()
        .filter(is_wanted)
    {
        let (name, entry) = (&row["name"], formats::parse(&row["puzzle"]));
        let puzzle = entry.expect(name).puzzle().clone();
        let found = pencilmark_search::puzzle_solutions(&puzzle, 2, &Budget::unlimited()).unwrap();
        let count = found.len() - usize::from(name == HAS_ANOTHER_SOLUTION);
        assert_eq!(count.to_string(), row["solutions"], "{name}");

        let (size, expected) = (puzzle.size(), &row["solution"]);
        let spelt = |solution: &Solution| {
            let number = |cell| size.worth(solution.digit(cell)).to_string();
            let between = if expected.contains(',') { "," } else { "" };
            Vec::from_iter(size.cells().map(number)).join(between)
        };
        let is_found = found.iter().any(|own| spelt(own) == *expected);
        assert!(count != 1 || is_found, "{name}");
    }
}
