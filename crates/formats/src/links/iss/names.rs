//! The name of each rule in ISS, and the cells' names.

use pencilmark_core::{Cell, DigitSet, Size};

use self::Arguments::*;
use crate::links::json::shortened;

/// What follows a name.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Arguments {
    /// Nothing.
    Switch,
    /// The cells.
    Cells,
    /// Cells, each of which is a clue.
    EachCell,
    /// Cells, of which every two that are adjacent are a clue.
    Edges,
    /// A number, then the cells.
    Numbered,
    /// The top left cell, then digits.
    Corner,
    /// A number, then a row or column.
    Across,
    /// A row or column, then the number at each of its ends.
    BothEnds,
    /// A number, then the first cell of a diagonal.
    Slanted,
}

/// A name with any fixed arguments, the kind of clue that it is, and the other arguments.
pub(super) type Name = (&'static str, &'static str, Arguments);

/// The first row that fits is the one that is read or written.
pub(super) const NAMES: &[Name] = &[
    ("AntiKnight", "anti-knight", Switch),
    ("AntiKing", "anti-king", Switch),
    ("AntiConsecutive", "non-consecutive", Switch),
    ("DisjointSets", "disjoint-groups", Switch),
    ("StrictKropki", "negative-kropki", Switch),
    ("StrictXV", "negative-xv", Switch),
    ("AntiTaxicab", "anti-taxicab", Switch),
    ("GlobalEntropy", "global-entropy", Switch),
    ("GlobalMod", "global-mod", Switch),
    ("DutchFlatmates", "dutch-flatmates", Switch),
    ("Doppelganger", "doppelganger", Switch),
    ("ChaosConstruction", "drawn-regions", Switch),
    ("FullRankTies~none", "no-ties", Switch),
    ("Diagonal~1", "rising-diagonal", Switch),
    ("Diagonal~-1", "falling-diagonal", Switch),
    ("Diagonal~1.Diagonal~-1", "diagonal", Switch),
    ("Windoku", "windoku", Switch),
    ("Cage~0", "cage", Cells),
    ("Cage", "cage", Numbered),
    ("Sum", "sum", Numbered),
    ("AllDifferent", "extra-region", Cells),
    ("SameValues", "same-digits", Numbered),
    ("Indexing~C", "column-indexer", EachCell),
    ("Indexing~R", "row-indexer", EachCell),
    ("RellikCage", "rellik", Numbered),
    ("EqualityCage", "equality-cage", Cells),
    ("CountingCircles", "counting-circles", Cells),
    ("CountDistinct", "count-distinct", Cells),
    ("ValueIndexing", "value-indexer", Cells),
    ("Lunchbox", "lunchbox", Numbered),
    ("Thermo", "thermo", Cells),
    ("Arrow", "arrow", Cells),
    ("PillArrow", "pill-arrow", Numbered),
    ("DoubleArrow", "double-arrow", Cells),
    ("Whisper", "whisper", Numbered),
    ("Whisper", "dutch-whisper", Numbered),
    ("Renban", "renban", Cells),
    ("Palindrome", "palindrome", Cells),
    ("Between", "between", Cells),
    ("Lockout", "lockout", Numbered),
    ("RegionSumLine", "region-sum", Cells),
    ("Entropic", "entropic", Cells),
    ("Modular~2", "parity-line", Cells),
    ("Modular", "modular", Numbered),
    ("Zipper", "zipper", Cells),
    ("SumLine", "ten-line", Numbered),
    ("WhiteDot", "white-dot", Edges),
    ("BlackDot", "black-dot", Edges),
    ("X", "x", Edges),
    ("V", "v", Edges),
    ("GreaterThan", "greater-than", Edges),
    ("Quad", "quadruple", Corner),
    ("Sandwich", "sandwich", Across),
    ("XSum", "x-sum", BothEnds),
    ("Skyscraper", "skyscraper", BothEnds),
    ("NumberedRoom", "numbered-room", BothEnds),
    ("HiddenSkyscraper", "hidden-skyscraper", BothEnds),
    ("FullRank", "full-rank", BothEnds),
    ("FullRank", "tied-rank", BothEnds),
    ("LittleKiller", "little-killer", Slanted),
];

/// A cell's row and column are one character each, up to `g` for 16.
const RADIX: u32 = 17;

/// The group of cells off the grid that our unknowns are written as.
pub(super) const UNKNOWNS: &str = "U";

pub(super) fn cell_name(cell: Cell, size: Size) -> String {
    if let Some(number) = size.unknown_number(cell) {
        return format!("V{UNKNOWNS}{}", number + 1);
    }
    let symbol = |line: usize| char::from_digit(line as u32 + 1, RADIX).unwrap_or('?');
    format!("R{}C{}", symbol(cell.row()), symbol(cell.column()))
}

/// A rule whose last arguments are cells.
pub(super) fn on_cells(head: &str, cells: &[Cell], size: Size) -> String {
    let arguments = cells
        .iter()
        .map(|&cell| format!("~{}", cell_name(cell, size)));
    format!(".{head}{}", String::from_iter(arguments))
}

/// The argument that limits a cell to `digits`. One with no digit left is given two.
pub(super) fn given(cell: Cell, digits: DigitSet, size: Size) -> String {
    let name = cell_name(cell, size);
    if digits.is_empty() {
        let first = size.numbers().start().to_owned();
        return format!("~{name}_{first}~{name}_{}", first + 1);
    }
    let values = digits.iter().map(|digit| format!("_{}", size.worth(digit)));
    format!("~{name}{}", String::from_iter(values))
}

pub(super) fn cell_named(name: &str, size: Size) -> Result<Cell, String> {
    let line = |symbol: u8| Some((symbol as char).to_digit(RADIX)?.checked_sub(1)? as usize);
    let place = match *name.as_bytes() {
        [b'R' | b'r', row, b'C' | b'c', column] => line(row).zip(line(column)),
        _ => None,
    };
    let cell = place.map(|(row, column)| Cell::new(row, column));
    let cell = cell.filter(|&cell| size.contains(cell));
    cell.ok_or_else(|| format!("{:?} is not a cell of a {size} grid", shortened(name)))
}

/// The diagonal that ISS means by its first cell. They run anticlockwise from each edge.
pub(super) fn diagonal_from(first: Cell, size: Size) -> Option<Vec<Cell>> {
    let (bottom, right) = (size.rows() - 1, size.columns() - 1);
    let step = match (first.row(), first.column()) {
        (row, 0) if row < bottom => (1, 1),
        (0, _) => (1, -1),
        (row, column) if column == right && row < bottom => (-1, -1),
        (row, column) if row == bottom && column < right => (-1, 1),
        _ => return None,
    };
    Some(std::iter::successors(Some(first), |&cell| size.step(cell, step)).collect())
}
