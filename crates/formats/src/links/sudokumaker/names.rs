//! The number of each type of constraint in SudokuMaker.

use self::Fields::*;

/// What a constraint of a type has.
#[derive(Clone, Copy)]
pub(super) enum Fields {
    /// Nothing: it holds all over the grid.
    Switch,
    /// `cells`, each of which is a clue.
    EachCell,
    /// `cells`.
    Cells,
    /// `cages`, each with `cells` and a `value`.
    Cages,
    /// `groups`, each of cells that hold one digit.
    Groups,
    /// `clues` with an `edge` and a `value`, and under `negative` the numbers of this rule.
    Edges(&'static str),
    /// `clues` with a `corner` and `digits`.
    Corners,
    /// `lines` or `thermometers`.
    Lines,
    /// `bulbsWithArrows`.
    Arrows,
    /// `clues` with an `outerCell`, a `value` and perhaps a `diagonal`.
    Outside,
}

/// A type, the kind of clue that it is, and its fields.
pub(super) const TYPES: &[(u32, &str, Fields)] = &[
    (10, "falling-diagonal", Switch),
    (11, "rising-diagonal", Switch),
    (12, "anti-king", Switch),
    (13, "anti-knight", Switch),
    (14, "disjoint-groups", Switch),
    (15, "negative-white", Switch),
    (100, "even", EachCell),
    (101, "odd", EachCell),
    (102, "maximum", EachCell),
    (103, "minimum", EachCell),
    (200, "white-dot", Edges("negative-white")),
    (201, "black-dot", Edges("negative-black")),
    (202, "sum", Edges("negative-xv")),
    (300, "thermo", Lines),
    (301, "cage", Cages),
    (302, "clone", Groups),
    (303, "quadruple", Corners),
    (305, "extra-region", Cells),
    (400, "renban", Lines),
    (401, "whisper", Lines),
    (402, "palindrome", Lines),
    (403, "between", Lines),
    (404, "region-sum", Lines),
    (405, "sequence", Lines),
    (406, "modular", Lines),
    (407, "lockout", Lines),
    (408, "arrow", Arrows),
    (409, "double-arrow", Lines),
    (500, "little-killer", Outside),
    (501, "sandwich", Outside),
    (502, "x-sum", Outside),
    (503, "skyscraper", Outside),
    (504, "numbered-room", Outside),
    (600, "row-indexer", EachCell),
    (601, "column-indexer", EachCell),
];

/// Rules whose fields are not read.
pub(super) const UNSUPPORTED: &[(u32, &str)] =
    &[(16, "global entropy"), (304, "look-and-say cages")];

pub(super) const DRAWINGS: std::ops::Range<u32> = 2000..2003;

pub(super) const GIVENS: u32 = 0;
pub(super) const REGIONS: u32 = 1;
pub(super) const SCRIPT: u32 = 1000;
pub(super) const ROWS_AND_COLUMNS: u32 = 2003;
pub(super) const FOG: std::ops::Range<u32> = 4000..4002;
