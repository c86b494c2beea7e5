use pencilmark::{Cell, Digit, Size};

use super::*;

/// An empty 6x6 grid with these keys.
fn with(keys: Value) -> Value {
    let mut json = json!({"size": 6, "grid": vec![vec![json!({}); 6]; 6]});
    let members = keys.as_object().unwrap().clone();
    json.as_object_mut().unwrap().extend(members);
    json
}

#[test]
fn keys_become_the_rules_that_players_know() {
    let dot = json!([{"cells": ["R1C1", "R1C2"], "value": "3"}]);
    for (keys, expected) in [
        (
            json!({"diagonal+": true, "diagonal-": true, "antiking": false}),
            "diagonal",
        ),
        (json!({"diagonal+": true}), "rising-diagonal"),
        (json!({"nonconsecutive": true}), "non-consecutive"),
        (
            json!({"nonconsecutive": true, "negative": ["ratio", "foglight"]}),
            "negative-kropki",
        ),
        (
            json!({"nonconsecutive": true, "difference": dot}),
            "negative-white white-dot=3:r1c1,r1c2",
        ),
        (
            json!({"negative": ["ratio"], "ratio": dot}),
            "black-dot=3:r1c1,r1c2 negative-black=3",
        ),
        (
            json!({"whispers": [{"lines": [["R1C1", "R1C2"], ["R3C3"]], "value": "2"}]}),
            "dutch-whisper:r1c1,r1c2",
        ),
        (
            json!({"arrow": [{"cells": ["R1C2", "R1C1"], "lines": [["R1C2", "R2C3", "R3C4"]]}]}),
            "pill-arrow:r1c1,r1c2,r2c3,r3c4",
        ),
        (
            json!({"littlekillersum": [{"cell": "R7C4", "direction": "UR", "value": "7"}]}),
            "little-killer=7:r6c5,r5c6",
        ),
    ] {
        assert_eq!(rules(&open(with(keys))), expected);
    }
}

#[test]
fn regions_are_boxes_of_some_shape_or_a_jigsaw_or_looser() {
    let under = |region: fn(usize, usize) -> Option<usize>| {
        let row = |row| Vec::from_iter((0..6).map(|column| json!({"region": region(row, column)})));
        open(with(json!({"grid": Vec::from_iter((0..6).map(row))})))
    };
    let tall = under(|row, column| Some(row / 3 * 3 + column / 2));
    assert_eq!(tall.puzzle().size(), Size::with_boxes(3, 2).unwrap());
    let jigsaw = under(|row, column| Some((row + column) % 6));
    assert!(
        jigsaw
            .puzzle()
            .rules()
            .board()
            .jigsaw()
            .unwrap()
            .starts_with("ABCDEFBCDEFA")
    );
    assert_eq!(rules(&under(|_, _| None)), "latin");
    let loose = under(|row, column| (row + column == 1).then_some(0));
    assert_eq!(rules(&loose), "latin extra-region:r1c2,r2c1");
}

#[test]
fn disjoint_groups_go_by_the_regions_of_a_jigsaw() {
    let row = |regions: [u8; 4]| regions.map(|region| json!({"region": region}));
    let grid = [[0, 0, 1, 1], [0, 0, 1, 1], [2, 2, 2, 3], [2, 3, 3, 3]].map(row);
    let entry = open(json!({"size": 4, "grid": grid, "disjointgroups": true}));
    assert!(rules(&entry).starts_with("extra-region:r1c1,r1c3,r3c1,r3c4 "));
}

#[test]
fn a_key_that_the_words_give_another_meaning_is_a_drawing() {
    let cage = |sum: &str| json!([{"cells": ["R1C1", "R2C4"], "value": sum}]);
    let thermo = json!([{"lines": [["R1C1", "R2C2"]]}]);
    for (keys, clues, unread) in [
        (
            json!({"killercage": cage("30"), "ruleset": "Cages multiply."}),
            "product=30:r1c1,r2c4",
            "",
        ),
        (
            json!({"killercage": cage("30"), "ruleset": "Cages show the year of a digit's birth."}),
            "",
            "1 cage with a number",
        ),
        (
            json!({"killercage": cage("4"), "ruleset": "Cages show their sums. Digits may repeat."}),
            "sum=4:r1c1,r2c4",
            "",
        ),
        (
            json!({"thermometer": thermo, "ruleset": "Digits increase or stay the same along a thermo."}),
            "slow-thermo:r1c1,r2c2",
            "",
        ),
    ] {
        let entry = open(with(keys));
        let first = entry.unread().first().cloned().unwrap_or_default();
        assert_eq!((rules(&entry).as_str(), first.as_str()), (clues, unread));
    }
}

#[test]
fn a_digit_that_is_not_given_is_progress() {
    let mut json = with(json!({}));
    json["grid"][0][1] = json!({"value": 4.0});
    let (entry, cell) = (open(json), Cell::new(0, 1));
    assert_eq!(
        (entry.puzzle().given(cell), entry.position().digit(cell)),
        (None, Digit::new(4))
    );
}

#[test]
fn what_is_not_read_is_named() {
    let mut json = with(json!({
        "ruleset": "Digits on a line\n\u{1b}multiply.",
        "line": [{"lines": [["R1C1", "R2C1"], ["R3C1", "R4C1"]], "outlineC": "#00F"}],
    "cage": [{"cells": ["R6C6"], "value": "FOW"}],
        "killercage": [{"cells": ["R1C1", "R1C2"], "value": "<9"}],
        "clockline": [{}],
    }));
    json["grid"][0][0] = json!({"c": "#FF0000"});
    assert_eq!(
        open(json).unread(),
        [
            "1 red shading",
            "2 blue lines",
            "1 cage with a sign",
            "the key \"clockline\"",
            "the words \"Digits on a line\"",
            "the words \"multiply.\"",
        ]
    );
    assert!(
        open(with(json!({"ruleset": "Normal Sudoku rules apply."})))
            .unread()
            .is_empty()
    );
}

#[test]
fn a_rule_that_the_stated_solution_breaks_is_doubted() {
    let mut json = sample_json("fpuzzles.json");
    json["even"] = json!([{"cell": "R1C1"}]);
    let error = pencilmark::solve(open(&json).puzzle()).unwrap_err();
    assert_eq!(error.status(), pencilmark::Status::UnreadRule);
    assert!(error.to_string().contains("1 in r1c1"), "{error}");
    json["solution"] = json!(vec![1; 16]);
    assert_eq!(open(json).puzzle().source().unwrap().solution, None);
}

#[test]
fn a_malformed_rule_is_named() {
    let cage = json!([{"cells": ["R1C1", "R1C2"], "value": "30"}]);
    for (keys, cause) in [
        (
            json!({"renban": [{"lines": [["R1C1", "R1C7"]]}]}),
            "\"renban\" is wrong: \"R1C7\" is not a cell of a 6x6",
        ),
        (
            json!({"thermometer": [{"cells": ["R1C1"]}]}),
            "\"thermometer\" is wrong: one has no \"lines\"",
        ),
        (
            json!({"ratio": [{"cells": ["R1C1", "R3C3"]}]}),
            "black-dot:r1c1,r3c3 needs two cells that share",
        ),
        (
            json!({"xsum": [{"cell": "R2C2", "value": "5"}]}),
            "\"xsum\" is wrong: it does not look into",
        ),
        (json!({"size": null}), "\"size\" is wrong: null is not a"),
        (json!({"size": 5}), "\"size\" is 5, but \"grid\" is not 5x5"),
        (json!({"killercage": cage}), "add up to between 3 and 11"),
    ] {
        let refusal = refusal(with(keys));
        assert!(refusal.contains(cause), "{refusal}");
    }
}
