//! The key of each rule in f-puzzles, and the cells' names.

use pencilmark_core::Cell;

use self::Fields::*;
use crate::links::outside::{Place, Step};

/// What the objects under a key have.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Fields {
    /// Nothing: the key is true or false.
    Switch,
    /// `cell`.
    OneCell,
    /// `cells`, each of which is a clue.
    EachCell,
    /// `cells`, and perhaps a `value`.
    Cells,
    /// `cells`, and this `value`.
    Lettered(&'static str),
    /// `cells` and `values`.
    Digits,
    /// `cells` and `cloneCells`.
    Twins,
    /// `lines`.
    Lines,
    /// `lines`, and perhaps a `value`.
    NumberedLines,
    /// The bulb's `cells`, and `lines` that start in it.
    Arrows,
    /// A `cell` outside the grid, and a `value`.
    Outside,
    /// The same, with a `direction`.
    Slanted,
}

/// A key, the kind of clue that it is, and its fields. A key reads as its first row, and a kind is
/// written under all of its rows.
pub(super) type Name = (&'static str, &'static str, Fields);

pub(super) const BUILT_IN: &[Name] = &[
    ("diagonal+", "rising-diagonal", Switch),
    ("diagonal-", "falling-diagonal", Switch),
    ("diagonal+", "diagonal", Switch),
    ("diagonal-", "diagonal", Switch),
    ("antiknight", "anti-knight", Switch),
    ("antiking", "anti-king", Switch),
    ("disjointgroups", "disjoint-groups", Switch),
    ("nonconsecutive", "negative-white", Switch),
    ("killercage", "cage", Cells),
    ("extraregion", "extra-region", Cells),
    ("odd", "odd", OneCell),
    ("even", "even", OneCell),
    ("minimum", "minimum", OneCell),
    ("maximum", "maximum", OneCell),
    ("difference", "white-dot", Cells),
    ("ratio", "black-dot", Cells),
    ("xv", "x", Lettered("X")),
    ("xv", "v", Lettered("V")),
    ("quadruple", "quadruple", Digits),
    ("clone", "clone", Twins),
    ("thermometer", "thermo", Lines),
    ("palindrome", "palindrome", Lines),
    ("betweenline", "between", Lines),
    ("arrow", "arrow", Arrows),
    ("arrow", "pill-arrow", Arrows),
    ("littlekillersum", "little-killer", Slanted),
    ("sandwichsum", "sandwich", Outside),
];

/// The keys of browser add-ons. The sites show these only by a drawn copy.
pub(super) const ADDED: &[Name] = &[
    ("rowindexer", "row-indexer", EachCell),
    ("columnindexer", "column-indexer", EachCell),
    ("boxindexer", "box-indexer", EachCell),
    ("slowthermometer", "slow-thermo", Lines),
    ("renban", "renban", Lines),
    ("whispers", "whisper", NumberedLines),
    ("whispers", "dutch-whisper", NumberedLines),
    ("regionsumline", "region-sum", Lines),
    ("entropicline", "entropic", Lines),
    ("modularline", "modular", Lines),
    ("nabner", "nabner", Lines),
    ("zipperline", "zipper", Lines),
    ("doublearrow", "double-arrow", Lines),
    ("lockout", "lockout", Lines),
    ("xsum", "x-sum", Outside),
    ("skyscraper", "skyscraper", Outside),
];

pub(super) fn names() -> impl Iterator<Item = &'static Name> + Clone {
    BUILT_IN.iter().chain(ADDED)
}

pub(super) const DIRECTIONS: [(&str, Step); 4] = [
    ("UL", (-1, -1)),
    ("UR", (-1, 1)),
    ("DL", (1, -1)),
    ("DR", (1, 1)),
];

pub(super) fn place_name((row, column): Place) -> String {
    format!("R{}C{}", row + 1, column + 1)
}

pub(super) fn cell_names(cells: &[Cell]) -> Vec<String> {
    let name = |cell: &Cell| cell.to_string().to_uppercase();
    cells.iter().map(name).collect()
}
