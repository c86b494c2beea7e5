//! What must hold for every kind of clue, on seeded small cases.

use std::fmt::Write;

use pencilmark::clues::{Form, KindInfo};
use pencilmark::*;
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::json;

use crate::support::clues::{any_rules, full_grid, obeyed, obeys, plain_kinds};

fn for_each_kind(mut test: impl FnMut(&KindInfo, &mut ChaCha8Rng)) {
    // A Latin square is a board, and leaves no clue.
    for kind in plain_kinds()
        .into_iter()
        .filter(|kind| kind.id() != "latin")
    {
        test(&kind, &mut ChaCha8Rng::seed_from_u64(1));
    }
}

fn solutions(puzzle: &Puzzle) -> Vec<Solution> {
    let mut found = Vec::new();
    let visit = |solution| {
        found.push(solution);
        Flow::Continue(())
    };
    pencilmark_search::for_each_puzzle_solution(puzzle, &Budget::unlimited(), visit).unwrap();
    found.sort_by_cached_key(Solution::to_string);
    found
}

/// `grid`, less some cells and less the cells of the clues.
fn opened(grid: &Solution, rules: &Rules, blanks: usize, rng: &mut impl Rng) -> Puzzle {
    let mut puzzle = grid.to_puzzle(rules.clone());
    let own = rules.clues().iter().flat_map(Clue::cells).copied();
    for cell in own.chain(grid.size().cells().choose_multiple(rng, blanks)) {
        puzzle.set_given(cell, None);
    }
    puzzle
}

fn assert_search_agrees_with_definition(puzzle: &Puzzle) {
    let plain = puzzle.clone().with_rules(Rules::plain(puzzle.size()));
    let mut expected = solutions(&plain.unwrap());
    expected.retain(|grid| obeys(grid, puzzle.rules()));
    assert_eq!(solutions(puzzle), expected, "{:?}", puzzle.rules().clues());
}

#[test]
fn the_primitives_allow_exactly_what_the_definition_allows() {
    for_each_kind(|kind, rng| {
        for rules in (0..6).filter_map(|_| any_rules(kind, Size::new(4).unwrap(), rng)) {
            assert_search_agrees_with_definition(&Puzzle::empty(rules));
        }
        for (side, blanks) in [(6, 26), (6, 26), (9, 48), (9, 48), (12, 70)] {
            let grid = full_grid(side, rng);
            let rules = obeyed(&grid, kind, 2, rng);
            assert_search_agrees_with_definition(&opened(&grid, &rules, blanks, rng));
        }
    });
}

#[test]
fn a_clue_survives_the_flag_and_json() {
    for_each_kind(|kind, rng| {
        let rules = any_rules(kind, Size::CLASSIC, rng).unwrap();
        let clue = &rules.clues()[0];
        assert_eq!(&clue.to_string().parse::<Clue>().unwrap(), clue);
        let twice = Clue::parse_list(&format!("{clue} {clue}")).unwrap();
        assert_eq!(twice, [clue.clone(), clue.clone()]);

        let json = serde_json::to_string(&rules).unwrap();
        assert_eq!(serde_json::from_str::<Rules>(&json).unwrap(), rules);
    });
}

#[test]
fn a_clue_is_drawn_and_told() {
    for_each_kind(|kind, rng| {
        let rules = any_rules(kind, Size::CLASSIC, rng).unwrap();
        assert!(!rules.shapes().is_empty() || kind.form() == Form::Grid);
        assert_eq!(rules.sentences().len(), 2);
    });
}

#[test]
fn a_turned_clue_has_the_turned_solutions() {
    let size = Size::new(4).unwrap();
    let grids = solutions(&Puzzle::empty(Rules::plain(size)));
    for_each_kind(|kind, rng| {
        let Some(rules) = any_rules(kind, size, rng) else {
            return;
        };
        for turn in pencilmark_core::Turn::all() {
            let Some(clue) = rules.clues()[0].turned(turn, size) else {
                continue;
            };
            let turned_rules = Rules::builder(size).clue(clue).build().unwrap();
            for grid in grids.iter().step_by(7) {
                let source = |cell| size.cells().find(|&own| turn.apply(own, size) == cell);
                let digits = size.cells().map(|cell| grid.digit(source(cell).unwrap()));
                let turned = Solution::new(size, digits).unwrap();
                assert_eq!(
                    obeys(&turned, &turned_rules),
                    obeys(grid, &rules),
                    "{rules:?} {turn:?}"
                );
            }
        }
    });
}

#[test]
fn every_step_verifies_and_a_forged_one_does_not() {
    for_each_kind(|kind, rng| {
        let grid = full_grid(6, rng);
        let mut puzzle = grid.to_puzzle(obeyed(&grid, kind, 4, rng));
        for cell in grid.size().cells() {
            puzzle.set_given(cell, None);
            if solutions(&puzzle).len() > 1 {
                puzzle.set_given(cell, Some(grid.digit(cell)));
            }
        }
        let start = Position::from(puzzle);
        let trace = Engine::new().explain(&start).unwrap();
        let report = verify::trace(&trace);
        assert!(report.is_ok_and(|own| own.fills_grid()), "{start:?}");

        let cell = grid
            .size()
            .cells()
            .find(|&at| start.digit(at).is_none())
            .unwrap();
        let facts = (0..start.rules().clues().len()).map(|index| Fact::Clue { index });
        let why = Explanation::new("Forged.".into(), facts.collect());
        let effects =
            Effects::new().eliminate(grid.digit(cell), [cell].into_iter().collect::<Small>());
        let checker = pencilmark_check::Checker::new(&start);
        assert!(checker.check(&Step::new("forged", effects, why)).is_err());
    });
}

fn rules_of(text: &str) -> Result<Rules, RulesError> {
    Rules::builder(Size::CLASSIC)
        .clues(Clue::parse_list(text)?)
        .build()
}

#[test]
fn rules_are_equal_when_they_say_the_same() {
    let same = |a, b| rules_of(a).unwrap() == rules_of(b).unwrap();
    assert!(same(
        "whisper=5:r1c1,r1c2 odd:r3c3",
        "Odd:R3C3; german-whisper: r1c2, r1c1"
    ));
    assert!(same("sandwich=5:c2", "sandwich=5:r1c2,r2c2"));
    assert!(!same("thermo:r1c1,r1c2", "thermo:r1c2,r1c1"));
    assert!(!same("whisper=4:r1c1,r1c2", "whisper:r1c1,r1c2"));
}

#[test]
fn every_rule_takes_every_spelling() {
    let expected = json!({
        "rules": ["diagonal", "anti-knight", "latin"],
        "cages": [{"sum": 3, "cells": ["r1c1", "r1c2"]}],
        "constraints": [
            {"kind": "negative-xv", "values": [5, 15]},
            {"kind": "x", "cells": ["r4c4", "r4c5"]},
        ],
    });
    let spellings = [
        json!("negative-xv=5,15 3:r1c1,r1c2,x:r4c4,r4c5,Anti Knight, Sudoku X;no boxes"),
        json!("negative-xv = 5, 15; cage=3: r1c1 r1c2 x:r4c4,r4c5 knight x latin"),
        json!([
            "negative-xv=5,15",
            "3:r1c1,r1c2",
            "x:r4c4,r4c5",
            "anti knight",
            "x",
            "latin"
        ]),
        json!([
            {"kind": "negative-xv", "values": [5, 15]},
            {"sum": 3, "cells": ["r1c1", "r1c2"]},
            {"kind": "x", "cells": ["r4c4", "r4c5"]},
            {"kind": "anti-knight"}, {"kind": "diagonal"}, {"kind": "latin"},
        ]),
    ];
    for key in ["rules", "cages", "constraints"] {
        for spelling in &spellings {
            let rules: Rules = serde_json::from_value(json!({ key: spelling })).unwrap();
            assert_eq!(json!(rules), expected, "{key}: {spelling}");
        }
    }
}

#[test]
fn an_x_mark_that_lacks_its_cells_is_not_the_diagonals() {
    assert_eq!("x".parse::<Clue>().unwrap().kind(), "diagonal");
    for mark in [Clue::new("x", [], []), "x:".parse()] {
        let rules = Rules::builder(Size::CLASSIC).clue(mark.unwrap()).build();
        let cause = "the constraint x has 0 cells, but takes 2";
        assert_eq!(rules.unwrap_err().to_string(), cause);
    }
}

#[test]
fn a_malformed_clue_is_named() {
    let mut messages = String::new();
    for text in [
        "thermo:r1c1",
        "thermo:r1c1,r1c10",
        "thermo:r1c1,r2",
        "thermo=3:r1c1,r1c2",
        "thermo:r1c1,r1c2,r1c1",
        "white-dot:r1c1,r2c2",
        "black-dot=two:r1c1,r1c2",
        "sandwich:r4",
        "sandwich=36:r4",
        "little-killer=9:r2c2,r3c3",
        "quadruple=1,2:r9c9",
        "clone:r1c1,r2c4,r3c7",
        "pill-arrow:r1c1,r1c2",
        "pair-table=1,2:r1c1,r1c2",
        "modular=0:r1c1,r1c2",
        "sum=4000000000:r1c1",
        "non-consecutive:r1c1",
    ] {
        writeln!(messages, "{}", rules_of(text).unwrap_err()).unwrap();
    }
    insta::assert_snapshot!(messages);
    let unknown = rules_of("termo:r1c1,r1c2").unwrap_err().to_string();
    assert!(unknown.starts_with("\"termo\" is not a kind of constraint: did you mean thermo?"));
}

/// Long enough that the search adds implied sums, starts again and races.
#[test]
fn both_searches_count_alike_under_mixed_clues() {
    let rng = &mut ChaCha8Rng::seed_from_u64(2);
    for _ in 0..12 {
        let grid = full_grid(9, rng);
        let mut rules = Rules::builder(grid.size());
        for kind in plain_kinds().iter().choose_multiple(rng, 3) {
            rules = rules.clues(obeyed(&grid, kind, 2, rng).clues().to_vec());
        }
        let puzzle = opened(&grid, &rules.build().unwrap(), 56, rng);
        let count = pencilmark_search::count_puzzle(&puzzle, 5000, &Budget::unlimited());
        let start = puzzle.clone().into();
        let by_learning = pencilmark_search::count_by_learning(&start, 5000, &Budget::unlimited());
        assert_eq!(count, by_learning, "{puzzle:?}");
    }
}
