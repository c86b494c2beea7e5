//! The formats that spell a grid's cells, and little else.

use pencilmark_core::{Candidate, Cell, DigitSet, Position, Puzzle, Size, Symbols};

pub(super) fn cells(position: &Position, symbols: &Symbols) -> String {
    if position.puzzle().has_marks() {
        return sukaku(position, symbols);
    }
    position.to_line(symbols)
}

pub(super) fn grid(position: &Position, symbols: &Symbols) -> String {
    if position.puzzle().has_marks() {
        return marks(position, symbols);
    }
    framed(position.size(), |cell| symbol(position, cell, symbols))
}

pub(super) fn marks(position: &Position, symbols: &Symbols) -> String {
    framed(position.size(), |cell| marks_in(position, cell, symbols))
}

/// With a `u` before each entry, as SudoCue has it, so that none reads back as a given.
pub(super) fn marks_and_entries(position: &Position, symbols: &Symbols) -> String {
    framed(position.size(), |cell| {
        let is_entry = position.digit(cell) != position.puzzle().given(cell);
        [
            if is_entry { "u" } else { "" },
            &marks_in(position, cell, symbols),
        ]
        .concat()
    })
}

fn marks_in(position: &Position, cell: Cell, symbols: &Symbols) -> String {
    let text = spell(position.possible(cell), symbols);
    match position.digit(cell) {
        None if position.candidates(cell).len() < 2 => format!("({text})"),
        _ => text,
    }
}

pub(super) fn sdm(position: &Position, symbols: &Symbols) -> String {
    let blank = if symbols.digit('0').is_some() {
        "."
    } else {
        "0"
    };
    position.to_line(symbols).replace('.', blank)
}

pub(super) fn sdk(position: &Position, symbols: &Symbols) -> String {
    rows(position.size(), "", |cell| symbol(position, cell, symbols)).join("\n")
}

pub(super) fn sdx(position: &Position, _: &Symbols) -> String {
    rows(position.size(), " ", |cell| sudocue_token(position, cell)).join("\n")
}

pub(super) fn url(position: &Position, _: &Symbols) -> String {
    let digits = sdm(position, &Symbols::default());
    format!("https://www.sudokuwiki.org/sudoku.htm?bd={digits}")
}

pub(super) fn opensudoku(position: &Position, _: &Symbols) -> String {
    format!("  <game data=\"{}\" />", sdm(position, &Symbols::default()))
}

fn symbol(position: &Position, cell: Cell, symbols: &Symbols) -> String {
    let digit = position.digit(cell);
    digit.map_or('.', |digit| symbols.symbol(digit)).into()
}

fn rows(size: Size, between: &str, text_of: impl Fn(Cell) -> String) -> Vec<String> {
    let cells: Vec<String> = size.cells().map(text_of).collect();
    cells
        .chunks(size.side())
        .map(|row| row.join(between))
        .collect()
}

/// Each row as the text of its boxes.
fn boxed_rows(size: Size, between: &str, cells: &[String]) -> Vec<Vec<String>> {
    let boxes = |row: &[String]| {
        let boxes = row.chunks(size.box_columns());
        boxes.map(|cells| cells.join(between)).collect()
    };
    cells.chunks(size.side()).map(boxes).collect()
}

fn band_height(size: Size) -> usize {
    if size.has_boxes() {
        size.box_rows()
    } else {
        size.side()
    }
}

fn framed(size: Size, text_of: impl Fn(Cell) -> String) -> String {
    let texts: Vec<String> = size.cells().map(text_of).collect();
    let width = texts.iter().map(|text| text.chars().count()).max();
    let width = width.unwrap_or(1);
    let padded: Vec<String> = texts.iter().map(|text| format!("{text:width$}")).collect();

    let dashes = "-".repeat(size.box_columns() * (width + 1) + 1);
    let rule = format!("+{}", format!("{dashes}+").repeat(size.box_rows()));
    let mut lines = vec![rule.clone()];
    for band in boxed_rows(size, " ", &padded).chunks(band_height(size)) {
        lines.extend(band.iter().map(|row| format!("| {} |", row.join(" | "))));
        lines.push(rule.clone());
    }
    lines.join("\n")
}

pub(super) fn simple_sudoku(position: &Position, symbols: &Symbols) -> String {
    let size = position.size();
    let cells = Vec::from_iter(size.cells().map(|cell| symbol(position, cell, symbols)));
    let rows = boxed_rows(size, "", &cells);
    let rows: Vec<String> = rows.iter().map(|row| row.join("|")).collect();
    let bands = rows.chunks(band_height(size)).map(|band| band.join("\n"));
    let rule = "-".repeat(size.side() + size.box_rows() - 1);
    bands.collect::<Vec<_>>().join(&format!("\n{rule}\n"))
}

fn spell(digits: DigitSet, symbols: &Symbols) -> String {
    digits.iter().map(|digit| symbols.symbol(digit)).collect()
}

fn sudocue_token(position: &Position, cell: Cell) -> String {
    let possible = position.possible(cell);
    let text = spell(possible, &Symbols::default());
    match possible.len() {
        0 => "0".into(),
        // A last candidate would read back as a given, so it is placed.
        1 if position.puzzle().given(cell).is_none() => format!("u{text}"),
        _ => text,
    }
}

pub(super) fn hodoku(position: &Position, _: &Symbols) -> String {
    let mut implied = Position::from(position.puzzle().clone());
    let mut grid = String::new();
    for cell in position.size().cells() {
        let digit = position.digit(cell);
        if let (Some(digit), None) = (digit, position.puzzle().given(cell)) {
            implied.place(cell, digit);
            grid.push('+');
        }
        grid.push(digit.map_or('.', |digit| digit.symbol()));
    }
    let deleted = position.size().cells().flat_map(|cell| {
        let gone = implied.candidates(cell) - position.candidates(cell);
        gone.iter().map(move |digit| Candidate::new(cell, digit))
    });
    let triple = |gone: Candidate| {
        let (row, column) = (gone.cell.row() + 1, gone.cell.column() + 1);
        format!("{}{row}{column}", gone.digit)
    };
    let deleted: Vec<String> = deleted.map(triple).collect();
    format!(":0000:x:{grid}:{}::", deleted.join(" "))
}

pub(super) fn sukaku(position: &Position, symbols: &Symbols) -> String {
    // At the start, a candidate that the givens leave alone in its cell must not pass for a given.
    let is_start = position.is_start();
    let mut marked = Puzzle::empty(position.rules().clone());
    for cell in position.size().cells() {
        let digits = if is_start {
            position.puzzle().allowed(cell)
        } else {
            position.possible(cell)
        };
        marked.restrict(cell, digits);
    }
    marked.to_line(symbols)
}

pub(super) fn list(position: &Position, _: &Symbols) -> String {
    let value = |cell| position.digit(cell).map_or(0, u8::from).to_string();
    let rows = rows(position.size(), ",", value);
    format!("[[{}]]", rows.join("],\n ["))
}
