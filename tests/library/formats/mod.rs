//! Reading and writing puzzles.

mod brackets;
mod collection;
mod grids;
mod lines;
mod links;
mod notations;
mod other_apps;
mod pasted;
mod reports;
mod round_trip;
mod second_puzzles;
mod shapes;
mod streams;
mod tables;
mod unread;

use pencilmark::formats::{Entry, ReadError, ReadOptions, Reader};

const A: &str = "7.8..6...1.6..59..3....862.4..792...............581..2.638....4..76..3.8...2..7.1";
const A_SOLVED: &str =
    "758926143126345987394178625481792536572463819639581472963817254217654398845239761";
const B: &str = ".3.91...8..5...1...2.3..4.5...2......64.8....8.........8.4.32.6..6...5..342.5..8.";
const SMALL: &str = "...34......41...";

fn records(text: impl AsRef<[u8]>) -> Vec<Result<Entry, ReadError>> {
    Reader::new(text.as_ref(), ReadOptions::default()).collect()
}

/// Each record as its puzzle, or as its line and the cause of its failure.
fn read(text: impl AsRef<[u8]>) -> Vec<String> {
    let describe = |record: Result<Entry, ReadError>| match record {
        Ok(entry) => entry.puzzle().to_line(entry.symbols()),
        Err(error) => format!("{}: {error}", error.line()),
    };
    records(text).into_iter().map(describe).collect()
}

fn labels(text: &str) -> Vec<String> {
    let label = |record: Result<Entry, _>| record.unwrap().label().unwrap_or("").to_owned();
    records(text).into_iter().map(label).collect()
}

fn warnings(text: &str) -> Vec<String> {
    let entries = records(text).into_iter().map(Result::unwrap);
    entries.flat_map(|own| own.warnings().to_vec()).collect()
}

fn unread(text: &str) -> Vec<String> {
    let entries = records(text).into_iter().map(Result::unwrap);
    entries.flat_map(|own| own.unread()).collect()
}

/// The keys of the one puzzle in `text`, as `name=value` with spaces between them.
fn keys(text: &str) -> String {
    let entry = pencilmark::formats::parse(text).unwrap();
    let keys = ReadOptions::of(entry.puzzle().rules(), entry.symbols()).spelled();
    let keys = keys.filter(|(_, text)| !text.is_empty());
    Vec::from_iter(keys.map(|(name, text)| format!("{name}={text}"))).join(" ")
}

/// Checks that each text reads as `expected`, and reports all that do not.
#[track_caller]
fn all_read_as(expected: &[&str], texts: &[String]) {
    let wrong = texts.iter().filter(|text| read(text) != expected);
    let wrong: Vec<String> = wrong
        .map(|text| format!("{text}\n=> {:#?}", read(text)))
        .collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
}

/// The rows of `puzzle`, with `blank` for blanks and `between` between cells.
fn rows(puzzle: &str, blank: &str, between: &str) -> Vec<String> {
    let cells: Vec<String> = puzzle
        .chars()
        .map(|c| c.to_string().replace('.', blank))
        .collect();
    let rows = cells.chunks(cells.len().isqrt());
    rows.map(|row| row.join(between)).collect()
}

/// A grid of any size with two cells in five given, spelled with `symbols`.
fn sample(box_rows: usize, box_columns: usize, symbols: &str) -> String {
    let side = box_rows * box_columns;
    let symbol = |at: usize| {
        let (row, column) = (at / side, at % side);
        let value = (row % box_rows * box_columns + row / box_rows + column) % side;
        let is_given = (at * at + row * 3 + column) % 7 < 3;
        symbols
            .chars()
            .nth(value)
            .filter(|_| is_given)
            .unwrap_or('.')
    };
    (0..side * side).map(symbol).collect()
}

const USUAL: &str = "123456789ABCDEFGHIJKLMNOP";
