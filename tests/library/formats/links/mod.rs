//! Setters' links and ISS's text.

mod fpuzzles;
mod iss;
mod recognising;
mod sharing;
mod sudokumaker;
mod sudokupad;
mod writing;

use pencilmark::formats::{self, Entry};
use pencilmark::{Clue, Puzzle};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use serde_json::{Value, json};

use super::{A, labels, read};
use crate::support::fixture;

fn sample(name: &str) -> String {
    std::fs::read_to_string(fixture(&format!("links/{name}"))).unwrap()
}

fn sample_json(name: &str) -> Value {
    serde_json::from_str(&sample(name)).unwrap()
}

/// The puzzle that the samples spell.
fn mixed() -> Puzzle {
    let text = std::fs::read_to_string(fixture("collection/puzzle-v2.json")).unwrap();
    formats::parse(&text).unwrap().puzzle().clone()
}

/// Without what came with it.
fn bare(entry: &Entry) -> Puzzle {
    entry
        .puzzle()
        .clone()
        .with_source(pencilmark::Source::default())
}

fn packed(text: impl ToString) -> String {
    lz_str::compress_to_base64(text.to_string().as_str())
}

#[track_caller]
fn open(text: impl ToString) -> Entry {
    formats::parse(&text.to_string()).unwrap()
}

#[track_caller]
fn refusal(text: impl ToString) -> String {
    formats::parse(&text.to_string()).unwrap_err().to_string()
}

/// The variants and clues, as flags spell them.
fn rules(entry: &Entry) -> String {
    let keys = pencilmark::RuleKeys::from(entry.puzzle().rules());
    Vec::from_iter(keys.clues().map(Clue::to_string)).join(" ")
}

#[test]
fn a_link_opens_however_it_was_passed_on() {
    let payload = packed(sample_json("fpuzzles.json"));
    let escaped = payload.replace('+', "%2B").replace('/', "%2f");
    let maker = packed(sample_json("sudokumaker.json")).replace('/', "-");
    assert!(payload.contains('+') || payload.contains('/'));
    for text in [
        format!("https://www.f-puzzles.com/?load={payload}"),
        format!("F-Puzzles.com/?load={escaped}#top"),
        format!("http://f-puzzles.com?load={}", payload.replace('+', " ")),
        format!("Try [this](https://sudokupad.app/fpuz{payload}), it is short."),
        format!("<https://beta.sudokupad.app/fpuzzles{escaped}?setting-digitoutlines=0>"),
        format!("https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles{escaped}&x=1"),
        format!("https://app.crackingthecryptic.com/sudoku/fpuzzles{payload}"),
        format!("fpuzzles{payload}"),
        format!(
            "https://sudokumaker.app/?puzzle={}",
            maker.trim_end_matches('=')
        ),
        format!("rules,link\n\"killer, thermo\",https://f-puzzles.com/?load={payload}"),
        json!({"puzzle": format!("https://f-puzzles.com/?load={payload}")}).to_string(),
        sample("fpuzzles.json"),
        sample("sudokumaker.json"),
    ] {
        let entry = formats::parse(&text).expect(&text);
        assert_eq!(bare(&entry), mixed(), "{text}");
        assert_eq!(entry.unread(), [""; 0], "{text}");
    }
}

#[test]
fn each_link_of_a_list_keeps_its_place() {
    let link = format!(
        "https://f-puzzles.com/?load={}",
        packed(sample_json("fpuzzles.json"))
    );
    let (cut, mixed) = (&link[..link.len() - 20], mixed().to_string());
    assert_eq!(labels(&format!("{link} {link}")), ["Mixed", "Mixed"]);
    assert_eq!(
        read(format!(
            "{cut}\n{link}\nhttps://tinyurl.com/abcd\n{A} https://sudokupad.app/abcd"
        )),
        [
            "1: the link is cut short or damaged: copy the whole of it again",
            &mixed,
            "3: \"abcd\" is a short link, which needs the network: \
             open it in a browser and copy the long link that it leads to",
            A,
        ]
    );
}

#[test]
fn a_short_link_above_a_grid_is_its_source() {
    let grid = super::rows(A, ".", " ").join("\n");
    assert_eq!(
        read(format!("Play it at https://sudokupad.app/abcd\n\n{grid}")),
        [A]
    );
}

/// Puts an awkward value in the place of some part of `json`.
fn spoil(json: &mut Value, rng: &mut impl Rng) {
    let parts: Vec<&mut Value> = match json {
        Value::Array(items) => items.iter_mut().collect(),
        Value::Object(members) => members.values_mut().collect(),
        _ => return,
    };
    let at = rng.random_range(0..parts.len().max(1));
    let awkward = json!([
        null,
        true,
        -1,
        0,
        1,
        26,
        408,
        500,
        4294967295_u32,
        0.5,
        "",
        "R0C0",
        "R255C1",
        "é",
        [],
        [[]],
        [0],
        {}
    ]);
    match parts.into_iter().nth(at) {
        Some(part) if (part.is_array() || part.is_object()) && rng.random_bool(0.85) => {
            spoil(part, rng)
        }
        Some(part) => *part = awkward.as_array().unwrap().choose(rng).unwrap().clone(),
        None => {}
    }
}

#[test]
fn spoilt_links_are_read_or_refused_with_a_cause() {
    let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(16);
    let samples = [
        sample_json("fpuzzles.json"),
        sample_json("sudokumaker.json"),
    ];
    let mut refused = 0;
    for mut json in samples.iter().cycle().take(1500).cloned() {
        spoil(&mut json, &mut rng);
        spoil(&mut json, &mut rng);
        if let Err(error) = formats::parse(&format!("f-puzzles.com/?load={}", packed(&json))) {
            assert!(error.to_string().contains(' '), "{json}");
            refused += 1;
        }
    }
    assert!((300..1400).contains(&refused), "{refused}");
}
