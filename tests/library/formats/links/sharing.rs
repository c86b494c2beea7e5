//! What is written means the same on the site, and keeps what came with the puzzle.

use pencilmark::formats::{Format, Item, Writer};
use pencilmark_core::{Cell, Drawing, Fog, Group, Meaning, Rgba, Source, Spot};

use super::*;

fn small(keys: &str) -> Puzzle {
    open(format!("................ {keys}")).puzzle().clone()
}

fn shared(format: Format, puzzle: &Puzzle) -> String {
    format.share(puzzle, None).unwrap().unwrap()
}

/// What SudokuPad is given.
fn payload(puzzle: &Puzzle) -> Value {
    let link = shared(Format::Sudokupad, puzzle);
    let escaped = link.trim_start_matches("https://sudokupad.app/fpuzzles");
    let packed = escaped
        .replace("%2B", "+")
        .replace("%2F", "/")
        .replace("%3D", "=");
    let text = String::from_utf16(&lz_str::decompress_from_base64(&packed).unwrap());
    serde_json::from_str(&text.unwrap()).unwrap()
}

fn tints(json: &Value) -> usize {
    let squares = json["rectangle"].as_array().unwrap().iter();
    std::collections::HashSet::<_>::from_iter(squares.map(|own| own["baseC"].as_str())).len()
}

#[test]
fn iss_gets_no_loop_and_one_quadruple_on_a_corner() {
    for (clues, text) in [
        (
            "region-sum:r2c3,r2c4,r3c4,r3c3,r2c3",
            ".RegionSumLine~R3C4~R3C3~R2C3~R2C4",
        ),
        (
            "between:r1c3,r1c2,r1c1,r1c2,r2c2",
            ".Between~R1C3~R1C2~R1C1~R2C2",
        ),
        ("quadruple=1:r1c2;quadruple=2,1:r1c2", ".Quad~R1C2~1~2"),
    ] {
        let written = shared(Format::Iss, &small(&format!("constraints={clues}")));
        assert_eq!(written, format!(".Shape~4x4{text}"));
    }
}

#[test]
fn sudokupad_gets_no_key_that_it_takes_for_another_rule() {
    let json = payload(&small("constraints=extra-region:r1c2,r2c3"));
    assert_eq!(json["killercage"], json!([{"cells": ["R1C2", "R2C3"]}]));
    assert!(json["extraregion"].is_null());

    let json = payload(&small("rules=disjoint-groups regions=aabbaabbcccdcddd"));
    assert_eq!(
        json["extraregion"][0]["cells"],
        json!(["R1C1", "R1C3", "R3C1", "R3C3"])
    );
    assert!(json["disjointgroups"].is_null() && tints(&json) == 4);
}

#[test]
fn no_two_clues_look_alike_or_hide_each_other() {
    assert_eq!(
        tints(&payload(&small(
            "constraints=clone:r1c1,r2c3;clone:r1c2,r3c3"
        ))),
        2
    );
    assert_eq!(
        tints(&payload(&small("constraints=clone:r1c1,r1c2,r3c3,r4c3"))),
        2
    );
    assert_eq!(
        payload(&small("constraints=whisper=3:r1c1,r1c2"))["text"][0]["value"],
        "3"
    );
    for clues in [
        "white-dot:r1c1,r1c2;v:r1c1,r1c2",
        "sandwich=2:r1;x-sum=10:r1",
    ] {
        let puzzle = small(&format!("constraints={clues}"));
        assert!(
            Format::Sudokupad.share(&puzzle, None).unwrap().is_err(),
            "{clues}"
        );
    }
}

fn with_unread_line() -> Source {
    let line = Drawing::Line {
        points: vec![Spot(500, 500), Spot(1250, 2500)],
        colour: Rgba([255, 0, 0, 255]),
        width: 100,
        fill: None,
        has_head: false,
    };
    let group = Group {
        look: "1 red line".into(),
        drawings: vec![line],
        meaning: Meaning::Unread,
        clues: Vec::new(),
        is_guess: false,
    };
    Source {
        groups: vec![group],
        ..Source::default()
    }
}

fn foggy() -> Source {
    let fog = Fog {
        clear: vec![Cell::new(0, 0)],
        triggers: Vec::new(),
    };
    Source {
        fog: Some(fog),
        ..Source::default()
    }
}

#[test]
fn sudokupad_gets_all_that_came_with_a_puzzle() {
    let puzzle = small("rules=diagonal").with_source(Source {
        title: Some("Mist".into()),
        setter: Some("Ann".into()),
        rules_text: Some("The red line is odd.".into()),
        solution: Some("12343412........".into()),
        fog: foggy().fog,
        ..with_unread_line()
    });
    let json = payload(&puzzle);
    assert_eq!(
        [&json["title"], &json["author"], &json["foglight"][0]],
        ["Mist", "Ann", "R1C1"]
    );
    assert_eq!(
        json["ruleset"],
        "The red line is odd.\nNo digit repeats on a marked diagonal."
    );
    assert_eq!(json["line"][0]["lines"], json!([["R1C1", "R1.75C3"]]));
    assert_eq!(
        (&json["solution"][7], &json["solution"][8]),
        (&json!(2), &json!("."))
    );
    assert_eq!(open(shared(Format::Sudokupad, &puzzle)).puzzle(), &puzzle);
}

#[test]
fn a_format_keeps_fog_and_what_was_not_read_or_refuses_the_puzzle() {
    for (source, part) in [(foggy(), "fog"), (with_unread_line(), "1 red line")] {
        let puzzle = small("rules=diagonal").with_source(source);
        let item = Item::new(puzzle.clone());
        for format in [Format::Line, Format::Csv] {
            let text = Writer::new(format)
                .file(std::slice::from_ref(&item))
                .unwrap();
            assert_eq!(open(text).puzzle(), &puzzle);
        }
        for format in [Format::Fpuzzles, Format::Iss] {
            let refusal = Writer::new(format).puzzle(&item).unwrap_err();
            assert!(refusal.to_string().contains(part), "{refusal}");
            let rest = open(Writer::new(format).dropping_rules().puzzle(&item).unwrap());
            assert_eq!(rules(&rest), "diagonal");
        }
    }
}
