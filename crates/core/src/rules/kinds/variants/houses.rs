//! Further houses, whose places follow from the size of the grid.

use crate::rules::kinds::prelude::*;
use crate::{HouseKind, Size};

pub(super) enum Houses {
    /// Both long diagonals.
    Diagonals,
    /// Box-shaped windows, one cell in from the edge and one apart.
    Windows,
    /// The cells with the same place in their boxes.
    DisjointGroups,
}

impl Houses {
    fn cells(&self, size: Size) -> Vec<Vec<Cell>> {
        let (side, height, width) = (size.rows(), size.box_rows(), size.box_columns());
        match self {
            Self::Diagonals => {
                let falling = (0..side).map(|at| Cell::new(at, at));
                let rising = (0..side).map(|at| Cell::new(at, side - 1 - at));
                vec![falling.collect(), rising.collect()]
            }
            Self::Windows => {
                let starts = |length: usize| (1..=side - length).step_by(length + 1);
                let window = |top: usize, left: usize| {
                    let cell = |at| Cell::new(top + at / width, left + at % width);
                    (0..height * width).map(cell).collect()
                };
                let band = |top| starts(width).map(move |left| window(top, left));
                starts(height).flat_map(band).collect()
            }
            Self::DisjointGroups => {
                let mut groups = vec![Vec::new(); height * width];
                for cell in size.cells() {
                    groups[cell.row() % height * width + cell.column() % width].push(cell);
                }
                groups
            }
        }
    }
}

impl Kind for Houses {
    fn info(&self) -> KindInfo {
        match self {
            Self::Diagonals => KindInfo::new("diagonal", "diagonal rule", Form::Grid)
                .also_called(&["x", "diagonals"]),
            Self::Windows => KindInfo::new("windoku", "windoku rule", Form::Grid)
                .also_called(&["hyper", "window", "windows", "nrc"]),
            Self::DisjointGroups => {
                KindInfo::new("disjoint-groups", "disjoint groups rule", Form::Grid)
                    .also_called(&["disjoint", "disjoint-sets", "dg", "offset"])
                    .seen_by("the disjoint groups rule")
            }
        }
    }

    fn problem(&self, clue: &Site<'_>) -> Option<String> {
        let size = clue.size();
        let is_possible = size.has_boxes() || matches!(self, Self::Diagonals);
        match self {
            _ if !is_possible => Some(format!("needs boxes, and a {size} grid has none")),
            Self::DisjointGroups => None,
            Self::Diagonals | Self::Windows => crate::rules::kinds::sets::lacks_diagonals(clue),
        }
    }

    fn holds(&self, clue: &Site<'_>, digits: &Filling<'_>) -> bool {
        let houses = self.cells(clue.size());
        houses.iter().all(|house| digits.may_differ(house))
    }

    fn scope(&self, clue: &Site<'_>) -> Vec<Cell> {
        self.cells(clue.size()).concat()
    }

    fn lay_out(&self, clue: &Site<'_>, meaning: &mut Meaning) {
        let kind = match self {
            Self::Diagonals => HouseKind::Diagonal,
            Self::Windows => HouseKind::Window,
            Self::DisjointGroups => HouseKind::Group,
        };
        for house in self.cells(clue.size()) {
            meaning.house(kind, &house);
        }
    }

    fn shapes(&self, clue: &Site<'_>) -> Vec<Shape> {
        let diagonal = |is_rising| Shape::Diagonal { is_rising };
        let shade = |window: &Vec<Cell>| Shape::shade(window, Ink::Grey);
        match self {
            Self::Diagonals => vec![diagonal(false), diagonal(true)],
            Self::Windows => self.cells(clue.size()).iter().map(shade).collect(),
            Self::DisjointGroups => Vec::new(),
        }
    }
}
