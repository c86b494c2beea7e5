use std::fmt;
use std::str::FromStr;

use super::{Layout, RulesError};
use crate::board::serde_as_text;
use crate::{Cell, HouseKind, ParseError};

/// The built-in rules that need no data of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Variant {
    /// Both long diagonals hold every digit.
    Diagonal,
    /// Box-shaped windows, one cell in from the edge and one apart, hold every digit.
    Windoku,
    /// Cells a knight's move apart differ.
    AntiKnight,
    /// Cells that touch at a corner differ.
    AntiKing,
    /// The cells with the same place in their boxes hold every digit.
    DisjointGroups,
    /// There are no boxes.
    Latin,
}

impl Variant {
    /// Every variant.
    pub const ALL: &'static [Self] = &[
        Self::Diagonal,
        Self::Windoku,
        Self::AntiKnight,
        Self::AntiKing,
        Self::DisjointGroups,
        Self::Latin,
    ];

    /// The name that `--rules` and JSON use.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Diagonal => "diagonal",
            Self::Windoku => "windoku",
            Self::AntiKnight => "anti-knight",
            Self::AntiKing => "anti-king",
            Self::DisjointGroups => "disjoint-groups",
            Self::Latin => "latin",
        }
    }

    /// The rule for players. Latin squares only lack one.
    pub(super) const fn sentence(self) -> Option<&'static str> {
        Some(match self {
            Self::Diagonal => "No digit repeats on a marked diagonal.",
            Self::Windoku => "Each shaded window holds every digit once.",
            Self::AntiKnight => "Cells a knight's move apart hold different digits.",
            Self::AntiKing => "Cells that touch at a corner hold different digits.",
            Self::DisjointGroups => {
                "Cells with the same place in their boxes hold different digits."
            }
            Self::Latin => return None,
        })
    }

    /// Its other names, in lower case and without hyphens.
    const fn aliases(self) -> &'static [&'static str] {
        match self {
            Self::Diagonal => &["x", "diagonals"],
            Self::Windoku => &["hyper", "window", "windows", "nrc"],
            Self::AntiKnight => &["knight", "knightsmove"],
            Self::AntiKing => &["king", "kingsmove", "touchless"],
            Self::DisjointGroups => &["disjoint", "disjointsets", "dg", "offset"],
            Self::Latin => &["latinsquare", "noboxes"],
        }
    }

    pub(super) fn lay_out(self, layout: &mut Layout) -> Result<(), RulesError> {
        let size = layout.size();
        if matches!(self, Self::Windoku | Self::DisjointGroups) && !size.has_boxes() {
            return Err(RulesError::new(format!(
                "{self} needs boxes, and a {size} grid has none"
            )));
        }
        match self {
            Self::Diagonal => add_diagonals(layout),
            Self::Windoku => add_windows(layout),
            Self::AntiKnight => add_moves(layout, &[(1, -2), (1, 2), (2, -1), (2, 1)]),
            Self::AntiKing => add_moves(layout, &[(1, -1), (1, 1)]),
            Self::DisjointGroups => {
                let (rows, columns) = (size.box_rows(), size.box_columns());
                let place = |cell: Cell| cell.row() % rows * columns + cell.column() % columns;
                layout.partition(HouseKind::Group, place);
                Ok(())
            }
            Self::Latin => Ok(()),
        }
    }
}

fn add_diagonals(layout: &mut Layout) -> Result<(), RulesError> {
    let last = layout.size().side() - 1;
    let falling = (0..=last).map(|at| Cell::new(at, at));
    let rising = (0..=last).map(|at| Cell::new(at, last - at));
    layout.add_house_of(HouseKind::Diagonal, falling)?;
    layout.add_house_of(HouseKind::Diagonal, rising)
}

fn add_windows(layout: &mut Layout) -> Result<(), RulesError> {
    let size = layout.size();
    let starts = |length: usize| (1..=size.side() - length).step_by(length + 1);
    for top in starts(size.box_rows()) {
        for left in starts(size.box_columns()) {
            let cells = size.cells().filter(|cell| {
                (top..top + size.box_rows()).contains(&cell.row())
                    && (left..left + size.box_columns()).contains(&cell.column())
            });
            layout.add_house_of(HouseKind::Window, cells)?;
        }
    }
    Ok(())
}

/// `moves` go down only, so that each pair is met once.
fn add_moves(layout: &mut Layout, moves: &[(usize, isize)]) -> Result<(), RulesError> {
    let size = layout.size();
    for cell in size.cells() {
        for &(down, across) in moves {
            let row = cell.row() + down;
            let column = cell.column().wrapping_add_signed(across);
            if row < size.side() && column < size.side() {
                layout.add_conflict(cell, Cell::new(row, column))?;
            }
        }
    }
    Ok(())
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

impl FromStr for Variant {
    type Err = ParseError;

    /// Reads an id or a common alias, in any letter case and with or without hyphens.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        const EXPECTED: &str =
            "a rule: diagonal, windoku, anti-knight, anti-king, disjoint-groups or latin";
        let letters: String = text.chars().filter(|c| c.is_alphanumeric()).collect();
        // As in `Sudoku X` and `Hyper Sudoku`.
        let name = letters.to_lowercase().replace("sudoku", "");
        let is_it =
            |own: &Self| own.id().replace('-', "") == name || own.aliases().contains(&&*name);
        let found = Self::ALL.iter().copied().find(is_it);
        found.ok_or_else(|| ParseError::new(text, EXPECTED))
    }
}

serde_as_text!(Variant);
