//! What is known by its signature, and what `--from` spares from being guessed at.

use pencilmark::formats::{self, Format, Item, Notation, Writer};

use super::*;

fn read_from(name: &str, text: &str) -> Vec<String> {
    let options = ReadOptions::new().notation(name.parse().unwrap());
    let describe = |record: Result<Entry, ReadError>| match record {
        Ok(entry) => entry.puzzle().to_string(),
        Err(error) => error.to_string(),
    };
    Reader::new(text.as_bytes(), options)
        .map(describe)
        .collect()
}

fn file(format: Format, puzzles: &[&str]) -> String {
    let item = |puzzle: &&str| Item::from(formats::parse(puzzle).unwrap());
    Writer::new(format)
        .file(&Vec::from_iter(puzzles.iter().map(item)))
        .unwrap()
}

#[test]
fn every_format_is_read_under_the_name_that_writes_it() {
    for &format in Format::ALL {
        let text = format!("Club puzzles\n\n{}", file(format, &[A, B]));
        assert_eq!(read_from(format.id(), &text), [A, B], "{format}");
        assert_eq!(read(&text), [A, B], "{format}");
    }
}

#[test]
fn a_named_format_settles_what_would_be_guessed() {
    let sparse = ["1....2....3....4"; 16].join("\n");
    assert_eq!(read_from("line", &sparse).len(), 16);
    assert_eq!(read_from("grid", &sparse), [sparse.replace('\n', "")]);
}

#[test]
fn a_record_in_another_format_is_a_bad_one() {
    let text = [
        file(Format::Hodoku, &[A]),
        file(Format::Grid, &[B]),
        B.into(),
    ]
    .join("\n");
    let other = "this is not in the format hodoku";
    assert_eq!(read_from("hodoku", &text), [A, other, other]);
}

#[test]
fn an_unknown_name_lists_the_choices() {
    let error = "sudoku".parse::<Notation>().unwrap_err().to_string();
    assert!(
        Notation::all().all(|own| error.contains(own.id())),
        "{error}"
    );
}

#[test]
fn every_code_of_a_line_is_read_in_its_order() {
    let formats = [
        Format::Url,
        Format::Fpuzzles,
        Format::Sudokupad,
        Format::Hodoku,
        Format::Iss,
    ];
    for first in formats {
        for second in formats {
            let line = format!("{}\t{}", file(first, &[A]), file(second, &[B]));
            assert_eq!(read(&line), [A, B], "{first} and {second}");
        }
    }
}

#[test]
fn a_stored_label_comes_back_letter_for_letter() {
    let label = "数独（１）…\u{a0}👩\u{200d}🏫";
    let item = Item::from(formats::parse(A).unwrap()).with_label(label);
    for format in [Format::Json, Format::Collection] {
        let text = Writer::new(format)
            .file(&[item.clone(), item.clone()])
            .unwrap();
        assert_eq!(labels(&text), [label; 2]);
    }
}

#[test]
fn a_players_digit_is_never_written_as_a_given() {
    let played = formats::parse(&A.replacen('.', "+5", 1)).unwrap();
    // These two write progress as a pencil-mark puzzle.
    for &format in Format::ALL
        .iter()
        .filter(|own| ![Format::Marks, Format::Sukaku].contains(own))
    {
        let text = Writer::new(format).file(&[played.clone().into()]).unwrap();
        assert_eq!(read(&text), [A], "{format}");
    }
}
