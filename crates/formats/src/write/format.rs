//! The table of formats: what each is called, what it can hold, and what writes it.

use std::fmt;
use std::str::FromStr;

use pencilmark_core::{Position, Puzzle, Size, Source, Symbols};

use super::loss::{CannotHold, Shared, beyond_rules};
use super::{line, text};
use crate::ReadOptions;
use crate::links::{fpuzzles, iss, sudokupad};

/// How a format comes by a puzzle's text.
#[derive(Clone, Copy)]
pub(super) enum Pen {
    /// It spells the cells, and keeps only what its flags say.
    Cells(fn(&Position, &Symbols) -> String, Flags),
    /// It states the rules that it can, and names the rest.
    Setter(fn(&Puzzle) -> Shared),
    /// A row of a table, with the rules, symbols and label.
    Row,
    /// A JSON record, which keeps everything.
    Json,
}

/// The side of the largest grid that f-puzzles and ISS take.
const LARGEST_SHARED: usize = 16;

type Flags = u8;

/// It holds other sizes than 9×9.
const SIZES: Flags = 1;
/// It holds a pencil-mark puzzle.
const MARKS: Flags = 1 << 1;
/// It shows progress, as placed digits or as pencil marks.
const PROGRESS: Flags = 1 << 2;
/// It draws the shape of the boxes.
const BOXES: Flags = 1 << 3;
/// It takes several lines.
const LINES: Flags = 1 << 4;
/// It states the rules, and whatever came with them that bears on the puzzle.
const RULES: Flags = 1 << 5;

macro_rules! formats {
    ($($name:ident $id:literal $summary:literal $pen:expr;)*) => {
        /// A way to write puzzles as text. A [`Reader`](crate::Reader) reads each of them back.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Format {
            $(#[doc = $summary] $name,)*
        }

        impl Format {
            /// Every format.
            pub const ALL: &'static [Self] = &[$(Self::$name),*];
        }

        const TABLE: &[(&str, &str, Pen)] = &[$(($id, $summary, $pen)),*];
    };
}

formats! {
    Line "line" "One line, with . for blanks, and then any rules"
        Pen::Cells(line::line, SIZES | MARKS | RULES);
    Grid "grid" "A forum grid with a frame"
        Pen::Cells(text::grid, SIZES | MARKS | BOXES | LINES);
    Marks "marks" "A forum grid of pencil marks"
        Pen::Cells(text::marks, SIZES | MARKS | PROGRESS | BOXES | LINES);
    Sdm "sdm" "One line, with 0 for blanks"
        Pen::Cells(text::sdm, SIZES);
    Sdk "sdk" "A line for each row"
        Pen::Cells(text::sdk, SIZES | LINES);
    Ss "ss" "Simple Sudoku"
        Pen::Cells(text::simple_sudoku, SIZES | BOXES | LINES);
    Sdx "sdx" "SudoCue's game in progress"
        Pen::Cells(text::sdx, PROGRESS | LINES);
    Hodoku "hodoku" "HoDoKu's library line"
        Pen::Cells(text::hodoku, PROGRESS);
    Sukaku "sukaku" "A character for each candidate: 729 on one line"
        Pen::Cells(text::sukaku, SIZES | MARKS | PROGRESS);
    List "list" "Nested lists, for JSON and Python"
        Pen::Cells(text::list, SIZES | LINES);
    Url "url" "A link to SudokuWiki"
        Pen::Cells(text::url, 0);
    Fpuzzles "fpuzzles" "A link to f-puzzles, with the rules"
        Pen::Setter(fpuzzles::link);
    Sudokupad "sudokupad" "A link to SudokuPad, with the rules"
        Pen::Setter(sudokupad::link);
    Iss "iss" "Interactive Sudoku Solver's text, with the rules"
        Pen::Setter(iss::write);
    Opensudoku "opensudoku" "OpenSudoku's XML"
        Pen::Cells(text::opensudoku, 0);
    Json "json" "A record on each line, with its rules, label and progress"
        Pen::Json;
    Csv "csv" "A table, with rules and labels"
        Pen::Row;
    Collection "collection" "A puzzles.json collection. An --output that is one already is added to"
        Pen::Json;
}

/// A name that is not one of a format.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{name:?} is not a format: choose from {}", .choices.join(", "))]
pub struct UnknownFormat {
    pub(crate) name: String,
    pub(crate) choices: Vec<&'static str>,
}

impl Format {
    /// The name that `--format` uses.
    pub const fn id(self) -> &'static str {
        TABLE[self as usize].0
    }

    /// What it looks like, in a few words.
    pub const fn summary(self) -> &'static str {
        TABLE[self as usize].1
    }

    pub(super) const fn pen(self) -> Pen {
        TABLE[self as usize].2
    }

    const fn has(self, flag: Flags) -> bool {
        matches!(self.pen(), Pen::Cells(_, flags) if flags & flag != 0)
    }

    /// Whether a puzzle takes several lines, so that an empty one should follow it.
    pub(super) const fn is_multiline(self) -> bool {
        self.has(LINES)
    }

    /// Whether it shows how far a player has come.
    pub(super) const fn keeps_progress(self) -> bool {
        self.has(PROGRESS)
    }

    /// Refuses a puzzle whose cells do not fit.
    pub(super) fn check_cells(self, puzzle: &Puzzle) -> Result<(), CannotHold> {
        let (size, board) = (puzzle.size(), puzzle.rules().board());
        let is_whole = size.holes().is_empty() && board.grids().is_empty();
        let is_square = is_whole
            && Size::new(size.side()).is_ok_and(|own| own.cells().eq(size.cells()))
            && size.counts_from_one();
        let takes_board = match self {
            Self::Iss => is_whole,
            Self::Fpuzzles | Self::Sudokupad => is_square && board.lines_differ(),
            _ => is_square || self.has(RULES),
        };
        let longest = size.side().max(size.rows()).max(size.columns());
        let part = match self.pen() {
            Pen::Row | Pen::Json => return Ok(()),
            _ if !takes_board => "a board other than Sudoku's".into(),
            Pen::Setter(_) if longest > LARGEST_SHARED => format!("a {size} grid"),
            Pen::Setter(_) => return Ok(()),
            _ if size.side() != 9 && !self.has(SIZES) => format!("a {size} grid"),
            _ if puzzle.has_marks() && !self.has(MARKS) => "a pencil-mark puzzle".into(),
            _ => return Ok(()),
        };
        Err(CannotHold {
            format: self,
            part,
            is_rule: false,
        })
    }

    /// The parts that it leaves out, unless it is a setter's format, which finds that as it writes.
    pub(super) fn left_out(self, puzzle: &Puzzle) -> Vec<String> {
        if self.has(RULES) || !matches!(self.pen(), Pen::Cells(..)) {
            return Vec::new();
        }
        let keys = ReadOptions::of(puzzle.rules(), &Symbols::default()).spelled();
        let is_drawn = |key: &str| key == "boxes" && self.has(BOXES);
        let lost = keys.filter(|(key, text)| !text.is_empty() && !is_drawn(key));
        let lost = lost.map(|(key, _)| format!("the puzzle's {key}"));
        lost.chain(beyond_rules(puzzle)).collect()
    }

    /// Refuses a puzzle that would be another without these parts.
    pub(super) fn refuse(self, left_out: Vec<String>) -> Result<(), CannotHold> {
        let refusal = |part| CannotHold {
            format: self,
            part,
            is_rule: true,
        };
        left_out.into_iter().next().map(refusal).map_or(Ok(()), Err)
    }

    /// The puzzle with all its rules, if this is a format in which setters share them. A link also takes a title.
    ///
    /// ```
    /// use pencilmark::formats::{self, Format};
    ///
    /// let entry = formats::parse(".Shape~4x4.Thermo~R1C1~R1C2~R1C3")?;
    /// let link = Format::Sudokupad.share(entry.puzzle(), Some("Monday")).unwrap()?;
    /// assert_eq!(formats::parse(&link)?.puzzle().rules(), entry.puzzle().rules());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn share(self, puzzle: &Puzzle, title: Option<&str>) -> Option<Result<String, CannotHold>> {
        let Pen::Setter(write) = self.pen() else {
            return None;
        };
        let mut source: Source = puzzle.source().cloned().unwrap_or_default();
        source.title = title.map(String::from).or(source.title);
        Some(self.check_cells(puzzle).and_then(|()| {
            let Shared { text, left_out } = write(&puzzle.clone().with_source(source));
            self.refuse(left_out).map(|()| text)
        }))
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
        let mut all = Self::ALL.iter().copied();
        let found = all.find(|format| format.id().eq_ignore_ascii_case(name));
        found.ok_or_else(|| UnknownFormat {
            name: name.into(),
            choices: Self::ALL.iter().map(|format| format.id()).collect(),
        })
    }
}
