//! Rules that a link only draws or tells.

use pencilmark::{Cell, Engine, Meaning, Status};

use super::*;

/// An empty 9x9 grid with these rules and drawings.
fn drawn(words: &str, drawings: Value) -> Value {
    let region =
        |at: usize| Vec::from_iter((0..9).map(|own| [at / 3 * 3 + own / 3, at % 3 * 3 + own % 3]));
    let mut json = json!({
        "cells": vec![vec![json!({}); 9]; 9],
        "regions": Vec::from_iter((0..9).map(region)),
        "metadata": {"rules": format!("Normal sudoku rules apply. {words}")},
    });
    json.as_object_mut()
        .unwrap()
        .extend(drawings.as_object().unwrap().clone());
    json
}

/// Through the middles of these cells, each a digit for its row and one for its column.
fn line(colour: &str, cells: &[u8]) -> Value {
    let points = cells
        .iter()
        .map(|cell| [cell / 10, cell % 10].map(|own| f64::from(own) - 0.5));
    json!({"wayPoints": Vec::from_iter(points), "color": colour, "thickness": 10})
}

fn disc(centre: [f64; 2], width: f64, fill: &str) -> Value {
    json!({"center": centre, "width": width, "height": width, "rounded": true, "backgroundColor": fill, "borderColor": "#000"})
}

fn text(centre: [f64; 2], text: &str) -> Value {
    json!({"center": centre, "width": 0.25, "height": 0.25, "backgroundColor": "#FFF", "text": text})
}

#[track_caller]
fn assert_read(words: &str, drawings: Value, expected: &str) {
    let entry = open(drawn(words, drawings));
    assert_eq!(
        (rules(&entry).as_str(), entry.unread()),
        (expected, Vec::new())
    );
}

#[test]
fn the_words_tell_lines_apart_by_colour() {
    let lines = json!({"lines": [line("#67f067", &[11, 13]), line("#f067f0", &[21, 32]), line("#ffa600", &[41, 42])]});
    assert_read(
        "Neighbours along a purple line differ by at least six. A green line holds consecutive digits in any order.\n\
         𝐄𝐧𝐭𝐫𝐨𝐩𝐲:\nPeach lines hold low, middle and high digits.",
        lines,
        "renban:r1c1,r1c2,r1c3 whisper=6:r2c1,r3c2 entropic:r4c1,r4c2",
    );
}

#[test]
fn strokes_are_joined_branched_and_cut() {
    let grey = |cells: &[u8]| line("#ccc", cells);
    assert_read(
        "Grey lines are palindromes.",
        json!({"lines": [grey(&[13, 24]), grey(&[35, 24])]}),
        "palindrome:r1c3,r2c4,r3c5",
    );
    assert_read(
        "Digits increase from the bulb.",
        json!({"lines": [grey(&[13, 11]), grey(&[12, 22])], "underlays": [disc([0.5, 0.5], 0.8, "#ccc")]}),
        "thermo:r1c1,r1c2,r1c3 thermo:r1c1,r1c2,r2c2",
    );
    let rings = [0.5, 2.5, 4.5].map(|across| disc([0.5, across], 0.8, "#fff"));
    assert_read(
        "Digits on a line lie between those in its circles.",
        json!({"lines": [grey(&[11, 15])], "overlays": rings}),
        "between:r1c1,r1c2,r1c3 between:r1c3,r1c4,r1c5",
    );
}

#[test]
fn arrows_start_from_circles_pills_and_other_arrows() {
    let mut pill = disc([4.5, 1.0], 0.8, "#fff");
    pill["width"] = 1.8.into();
    let arrows = [
        line("#aaa", &[11, 13]),
        line("#aaa", &[12, 22]),
        line("#aaa", &[52, 55]),
    ];
    assert_read(
        "Digits along an arrow sum to the number in its circle or pill.",
        json!({"arrows": arrows, "overlays": [disc([0.5, 0.5], 0.8, "#fff"), pill]}),
        "arrow:r1c1,r1c2,r1c3 pill-arrow:r5c1,r5c2,r5c3,r5c4,r5c5 arrow:r1c1,r1c2,r2c2",
    );
}

#[test]
fn marks_get_the_texts_that_stand_on_them() {
    let overlays = [
        disc([0.5, 1.0], 0.3, "#fff"),
        disc([1.0, 4.5], 0.3, "#000"),
        text([2.5, 1.0], "X"),
        text([4.0, 0.5], "^"),
        disc([7.0, 7.0], 0.6, "#fff"),
        text([6.88, 6.9], "5"),
        text([7.12, 7.0], "1\u{2009}2"),
    ];
    assert_read(
        "White dots join consecutive digits, and black dots a 1:2 ratio. Not all dots are given. An X sums to ten. \
         Inequality signs point to the smaller digit. Digits in a circle appear in the four cells around it.",
        json!({"overlays": overlays}),
        "white-dot:r1c1,r1c2 black-dot:r1c5,r2c5 x:r3c1,r3c2 greater-than:r5c1,r4c1 quadruple=1,2,5:r7c7,r7c8,r8c7,r8c8",
    );
}

#[test]
fn only_the_words_tell_what_a_number_outside_is() {
    let pointer = json!({"wayPoints": [[-0.2, 2.2], [0, 2]], "color": "#000"});
    let drawings =
        json!({"overlays": [text([-0.5, 2.5], "7"), text([0.5, 9.5], "6")], "arrows": [pointer]});
    let row = "r1c9,r1c8,r1c7,r1c6,r1c5,r1c4,r1c3,r1c2,r1c1";
    for (words, kind) in [
        ("Clues outside are sandwich sums.", "sandwich"),
        ("Clues outside are X-sums.", "x-sum"),
    ] {
        let entry = open(drawn(
            &format!("{words} An arrow outside gives the sum of its diagonal."),
            drawings.clone(),
        ));
        let expected =
            Clue::parse_list(&format!("little-killer=7:r1c2,r2c1 {kind}=6:{row}")).unwrap();
        assert_eq!(entry.puzzle().rules().clues(), expected);
    }
}

#[test]
fn some_rules_are_only_in_words() {
    let cage = || json!({"cages": [{"cells": [[0, 0], [1, 3]], "value": 4}]});
    assert_read(
        "Cells a knight’s move apart can't hold the same digit.",
        json!({}),
        "anti-knight",
    );
    assert_read("Cages show their sums.", cage(), "cage=4:r1c1,r2c4");
    assert_read(
        "Cages show their sums. Digits may repeat within a cage.",
        cage(),
        "sum=4:r1c1,r2c4",
    );
    let slopes = open(drawn(
        "Diagonally adjacent digits differ by at least 2.",
        json!({}),
    ));
    assert!(rules(&slopes).starts_with("whisper=2:r1c2,r2c1 whisper=2:r1c3,r2c2,r3c1 "));
    assert_eq!(slopes.puzzle().rules().clues().len(), 30);
    let dot = || json!({"overlays": [disc([0.5, 1.0], 0.3, "#fff")]});
    let dots =
        |all: &str| format!("A white dot joins consecutive digits. {all} white dots are given.");
    assert_read(&dots("All"), dot(), "white-dot:r1c1,r1c2 negative-white");
    assert_read(&dots("Not all"), dot(), "white-dot:r1c1,r1c2");
}

#[test]
fn a_word_that_may_be_a_twist_leaves_its_sentence_unread() {
    for twist in [
        "Cages sum to the same total.",
        "Cages show their sums, doubled.",
        "Thermos increase.",
    ] {
        let entry = open(drawn(
            twist,
            json!({"cages": [{"cells": [[0, 0], [0, 1]], "unique": true}]}),
        ));
        assert_eq!(entry.unread(), [format!("the words \"{twist}\"")]);
    }
}

#[test]
fn walls_make_the_regions_of_a_link_that_lists_none() {
    let wall = |points: Value| json!({"wayPoints": points, "color": "#000", "thickness": 4});
    let walls = [
        json!([[0, 2], [2, 2]]),
        json!([[2, 0], [2, 4]]),
        json!([[2, 3], [3, 3], [3, 1], [4, 1]]),
    ]
    .map(wall);
    let entry = open(json!({"cells": vec![vec![json!({}); 4]; 4], "lines": walls}));
    assert_eq!(
        entry.puzzle().rules().board().jigsaw(),
        Some("AABBAABBCCCDCDDD")
    );
    assert_eq!(entry.unread(), [""; 0]);
}

#[test]
fn a_reading_must_fit_the_solution_and_never_says_that_a_puzzle_is_broken() {
    let status = |json: &Value| {
        Engine::new()
            .solve(open(json).puzzle())
            .map_or_else(|own| own.status(), |_| Status::Ok)
    };
    let mut json = sample_json("drawn.json");
    let words =
        |vine: &str| format!("Digits increase along the thermo. Cages show their sums. {vine}");
    json["metadata"]["rules"] = words("The purple line is a palindrome.").into();
    assert_eq!(open(&json).unread()[0], "1 purple line");
    json["metadata"]["solution"] = Value::Null;
    json["metadata"]["rules"] = words("The purple line is a renban. Anti-king rules apply.").into();
    assert_eq!(open(&json).unread(), [""; 0]);
    assert_eq!(status(&json), Status::UnreadRule);

    json["metadata"]["rules"] = words("The purple line is a renban.").into();
    assert_eq!(status(&json), Status::Ok);
    json["overlays"] = json!([disc([3.5, 0.5], 0.8, "#f00")]);
    assert_eq!(status(&json), Status::UnreadRule);
}

#[test]
fn a_person_can_correct_a_reading() {
    let entry = open(sample("drawn.json"));
    let source = entry.puzzle().source().unwrap();
    assert_eq!(
        (source.title.as_deref(), source.setter.as_deref()),
        (Some("Drawn"), Some("Pencilmark"))
    );
    assert!(
        source
            .rules_text
            .as_ref()
            .unwrap()
            .ends_with("sums.\nThe vine holds a straight.")
    );

    let slow = formats::correct(entry.puzzle(), 0, "Slow Thermo").unwrap();
    assert!(slow.rules().has("slow-thermo") && !slow.rules().has("thermo"));
    let plain = formats::correct(&slow, 0, "decoration").unwrap();
    assert_eq!(
        plain.source().unwrap().groups[0].meaning,
        Meaning::Decoration
    );
    assert_eq!(
        formats::correct(&plain, 0, "thermo").unwrap().rules(),
        entry.puzzle().rules()
    );
    let wide = formats::correct(&plain, 1, "whisper=1").unwrap();
    assert_eq!(
        wide.rules().clues()[1].to_string(),
        "whisper=1:r2c3,r3c3,r4c4"
    );
    let error = formats::correct(&plain, 9, "thermo").unwrap_err();
    assert_eq!(error.to_string(), "there is no group 10: the puzzle has 3");
}

#[test]
fn fog_is_read_from_cages_and_from_keys() {
    let trigger = json!({"trigger": {"type": "cellvalue", "cell": "r1c1r1c2"}, "effect": {"type": "foglight", "cells": "r9c9"}});
    let cages = json!([{"cells": [[8, 0]], "value": "FOW"}, {"value": "foglight: r1c2"}]);
    let entry = open(drawn(
        "",
        json!({"foglight": [[0, 0]], "triggereffect": [trigger], "cages": cages}),
    ));
    let fog = entry.puzzle().source().unwrap().fog.clone().unwrap();
    let names = |cells: &[Cell]| Vec::from_iter(cells.iter().map(Cell::to_string)).join(" ");
    assert_eq!(names(&fog.clear), "r1c1 r1c2 r8c1 r8c2 r9c1 r9c2");
    assert_eq!(
        [
            names(&fog.triggers[0].solved),
            names(&fog.triggers[0].clears)
        ],
        ["r1c1 r1c2", "r9c9"]
    );
}

#[test]
fn a_solution_with_the_digits_from_0_gives_the_board_those() {
    let mut json = sample_json("drawn.json");
    json["metadata"]["solution"] = "0132231030211203".into();
    json["cells"] = json!([[{"value": 0}, {}, {}, {}], [{}, {}, {}, {}], [{}, {}, {}, {}], [{}, {}, {}, {"value": 3}]]);
    let line = open(json).to_line();
    assert!(
        line.starts_with("0..............3 ") && line.contains("digits=0,3"),
        "{line}"
    );
}

#[test]
fn a_rule_may_list_numbers_or_point_from_a_cell() {
    let placed = |words, drawings| {
        let entry = open(drawn(words, drawings));
        assert_eq!(entry.unread(), [""; 0]);
        let clue = &entry.puzzle().rules().clues()[0];
        format!("{} {:?} {:?}", clue.name(), clue.values(), clue.cells())
    };
    assert_eq!(
        placed(
            "Neighbours on a line sum to 6, 11 or 12.",
            json!({"lines": [line("#ccc", &[11, 12])]})
        ),
        "pair sum line [6, 11, 12] [r1c1, r1c2]"
    );
    let outline = [
        [0.4, 6.2],
        [0.4, 6.6],
        [0.2, 6.6],
        [0.5, 6.9],
        [0.8, 6.6],
        [0.6, 6.6],
        [0.6, 6.2],
        [0.4, 6.2],
    ];
    for arrow in [
        json!({"lines": [{"wayPoints": outline, "color": "#ccc", "thickness": 2}]}),
        json!({"arrows": [{"wayPoints": [[0.5, 6.6], [0.5, 6.9]], "color": "#000", "thickness": 2}]}),
        json!({"overlays": [{"center": [0.5, 6.5], "text": "→"}]}),
    ] {
        let words = "A digit on an arrow is larger than all that it points at.";
        assert_eq!(placed(words, arrow), "peak arrow [] [r1c7, r1c8, r1c9]");
    }
}

#[test]
fn a_grid_that_cannot_be_held_is_refused_by_name() {
    let mut json = sample_json("drawn.json");
    json["metadata"]["solution"] = "1293392191322319".into();
    assert_eq!(
        refusal(json),
        "its solution has the digit 9, but only 1 to 4 fill a 4x4 grid here"
    );
    assert!(refusal(json!({"cells": vec![vec![json!({}); 6]; 4]})).contains("is 4x6"));
}
