use std::fmt;
use std::str::FromStr;

use pencilmark_core::{Candidate, Cell, DigitSet, Position, Puzzle, Rules, Size, Symbols};

use super::ReadOptions;

/// A way to write one puzzle as text. A [`Reader`](super::Reader) reads each of them back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Format {
    /// One line, with `.` for blanks.
    Line,
    /// A forum grid, with a frame and rules between the boxes.
    Grid,
    /// A forum grid of pencil marks. An empty cell's last candidate is in brackets.
    Marks,
    /// One line, with `0` for blanks.
    Sdm,
    /// A line for each row, and nothing else.
    Sdk,
    /// Simple Sudoku's rows, with `|` between the boxes.
    Ss,
    /// SudoCue's game in progress.
    Sdx,
    /// HoDoKu's library line.
    Hodoku,
    /// One line with a character for each candidate of each cell.
    Sukaku,
    /// Nested lists, as JSON and Python spell them.
    List,
    /// A link to the puzzle on SudokuWiki.
    Url,
    /// A link to the puzzle on f-puzzles, with its rules.
    Fpuzzles,
    /// A link to the puzzle on SudokuPad, with its rules.
    Sudokupad,
    /// The text of Interactive Sudoku Solver, with the rules.
    Iss,
}

/// A name that is not one of a [`Format`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{name:?} is not a format: choose from {}", format_ids())]
pub struct UnknownFormat {
    name: String,
}

fn format_ids() -> String {
    let ids: Vec<&str> = Format::ALL.iter().map(|format| format.id()).collect();
    ids.join(", ")
}

impl Format {
    /// Every format.
    pub const ALL: &'static [Self] = &[
        Self::Line,
        Self::Grid,
        Self::Marks,
        Self::Sdm,
        Self::Sdk,
        Self::Ss,
        Self::Sdx,
        Self::Hodoku,
        Self::Sukaku,
        Self::List,
        Self::Url,
        Self::Fpuzzles,
        Self::Sudokupad,
        Self::Iss,
    ];

    /// The name that `--format` uses.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Line => "line",
            Self::Grid => "grid",
            Self::Marks => "marks",
            Self::Sdm => "sdm",
            Self::Sdk => "sdk",
            Self::Ss => "ss",
            Self::Sdx => "sdx",
            Self::Hodoku => "hodoku",
            Self::Sukaku => "sukaku",
            Self::List => "list",
            Self::Url => "url",
            Self::Fpuzzles => "fpuzzles",
            Self::Sudokupad => "sudokupad",
            Self::Iss => "iss",
        }
    }

    /// What it looks like, in a few words.
    pub const fn summary(self) -> &'static str {
        match self {
            Self::Line => "One line, with . for blanks",
            Self::Grid => "A forum grid with a frame",
            Self::Marks => "A forum grid of pencil marks",
            Self::Sdm => "One line, with 0 for blanks",
            Self::Sdk => "A line for each row",
            Self::Ss => "Simple Sudoku",
            Self::Sdx => "SudoCue's game in progress",
            Self::Hodoku => "HoDoKu's library line",
            Self::Sukaku => "A character for each candidate: 729 on one line",
            Self::List => "Nested lists, for JSON and Python",
            Self::Url => "A link to SudokuWiki",
            Self::Fpuzzles => "A link to f-puzzles, with the rules",
            Self::Sudokupad => "A link to SudokuPad, with the rules",
            Self::Iss => "Interactive Sudoku Solver's text, with the rules",
        }
    }

    /// Whether a puzzle takes several lines, so that an empty one should follow it.
    pub const fn is_multiline(self) -> bool {
        matches!(
            self,
            Self::Grid | Self::Marks | Self::Sdk | Self::Ss | Self::Sdx | Self::List
        )
    }

    /// Whether placed digits are written differently from givens.
    pub const fn keeps_progress(self) -> bool {
        matches!(self, Self::Sdx | Self::Hodoku)
    }

    /// Whether the format has room for the size and the pencil marks of `puzzle`.
    pub fn holds(self, puzzle: &Puzzle) -> bool {
        let is_nine = puzzle.size().side() == 9;
        match self {
            Self::Line | Self::Grid | Self::Marks | Self::Sukaku => true,
            Self::Sdm | Self::Sdk | Self::Ss | Self::List => !puzzle.has_marks(),
            Self::Sdx | Self::Hodoku | Self::Url => is_nine && !puzzle.has_marks(),
            Self::Fpuzzles | Self::Sudokupad | Self::Iss => {
                matches!(self.share(puzzle, None), Some(Ok(_)))
            }
        }
    }

    /// The names of the keys that `rules` need, and that this format has no place for.
    ///
    /// ```
    /// use pencilmark::formats::Format;
    /// use pencilmark::{Rules, Size};
    ///
    /// let tall = Rules::plain(Size::with_boxes(3, 2)?);
    /// assert_eq!(Format::Line.drops(&tall), ["boxes"]);
    /// assert!(Format::Grid.drops(&tall).is_empty());
    /// # Ok::<(), pencilmark::SizeError>(())
    /// ```
    pub fn drops(self, rules: &Rules) -> Vec<&'static str> {
        if rules.is_classic() {
            return Vec::new();
        }
        let keeps = |key: &str| match self {
            Self::Fpuzzles | Self::Sudokupad | Self::Iss => true,
            Self::Grid | Self::Marks | Self::Ss => key == "boxes",
            _ => false,
        };
        let keys = ReadOptions::of(rules, &Symbols::default()).spelled();
        let dropped = keys.filter(|(key, text)| !text.is_empty() && !keeps(key));
        dropped.map(|(key, _)| key).collect()
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

impl FromStr for Format {
    type Err = UnknownFormat;

    fn from_str(name: &str) -> Result<Self, UnknownFormat> {
        let found = Self::ALL.iter().find(|format| format.id() == name);
        found
            .copied()
            .ok_or_else(|| UnknownFormat { name: name.into() })
    }
}

/// `position` as text, without a final line ending.
///
/// Unless the format [keeps progress](Format::keeps_progress), a placed digit looks like a given.
/// A puzzle that the format does not [hold](Format::holds) is written as a [`Format::Line`].
pub fn write(position: &Position, format: Format, symbols: &Symbols) -> String {
    let has_marks = position.puzzle().has_marks();
    let symbol = |cell| {
        position
            .digit(cell)
            .map_or('.', |digit| symbols.symbol(digit))
    };
    let size = position.size();
    match format {
        _ if !format.holds(position.puzzle()) => write(position, Format::Line, symbols),
        Format::Line if has_marks => sukaku(position, symbols),
        Format::Line => position.to_line(symbols),
        Format::Grid if !has_marks => framed(size, |cell| symbol(cell).into()),
        Format::Grid | Format::Marks => framed(size, |cell| marks(position, cell, symbols)),
        Format::Sdm if symbols.digit('0').is_some() => position.to_line(symbols),
        Format::Sdm => position.to_line(symbols).replace('.', "0"),
        Format::Sdk => rows(size, "", |cell| symbol(cell).into()).join("\n"),
        Format::Ss => simple_sudoku(size, symbol),
        Format::Sdx => rows(size, " ", |cell| sudocue_token(position, cell)).join("\n"),
        Format::Hodoku => hodoku(position),
        Format::Sukaku => sukaku(position, symbols),
        Format::List => list(position),
        Format::Fpuzzles | Format::Sudokupad | Format::Iss => {
            let shared = format.share(position.puzzle(), None);
            shared.and_then(Result::ok).unwrap_or_default()
        }
        Format::Url => {
            let digits = write(position, Format::Sdm, &Symbols::default());
            format!("https://www.sudokuwiki.org/sudoku.htm?bd={digits}")
        }
    }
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

fn simple_sudoku(size: Size, symbol: impl Fn(Cell) -> char) -> String {
    let cells: Vec<String> = size.cells().map(|cell| symbol(cell).into()).collect();
    let rows = boxed_rows(size, "", &cells);
    let rows: Vec<String> = rows.iter().map(|row| row.join("|")).collect();
    let bands = rows.chunks(band_height(size)).map(|band| band.join("\n"));
    let rule = "-".repeat(size.side() + size.box_rows() - 1);
    bands.collect::<Vec<_>>().join(&format!("\n{rule}\n"))
}

fn spell(digits: DigitSet, symbols: &Symbols) -> String {
    digits.iter().map(|digit| symbols.symbol(digit)).collect()
}

fn marks(position: &Position, cell: Cell, symbols: &Symbols) -> String {
    let text = spell(position.possible(cell), symbols);
    match position.digit(cell) {
        None if position.candidates(cell).len() < 2 => format!("({text})"),
        _ => text,
    }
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

fn hodoku(position: &Position) -> String {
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

fn sukaku(position: &Position, symbols: &Symbols) -> String {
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

fn list(position: &Position) -> String {
    let value = |cell| position.digit(cell).map_or(0, u8::from).to_string();
    let rows = rows(position.size(), ",", value);
    format!("[[{}]]", rows.join("],\n ["))
}
