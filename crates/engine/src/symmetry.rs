//! Symmetries of where the givens stand.

use std::collections::BTreeSet;

use pencilmark_core::{Cell, HouseKind, Puzzle, Size};
use strum::VariantArray;

/// A symmetry of the pattern of givens, whatever their digits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
#[derive(strum::Display, strum::EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[strum(parse_err_ty = UnknownSymmetry, parse_err_fn = unknown)]
pub enum Symmetry {
    /// No symmetry.
    #[default]
    None,
    /// The same after half a turn.
    Rotational,
    /// The same after a quarter of a turn.
    QuarterTurn,
    /// The same in a mirror: left to right, or top to bottom.
    Mirror,
    /// The same when flipped over a long diagonal.
    Diagonal,
}

/// A word that names no [`Symmetry`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a symmetry: none, rotational, quarter-turn, mirror or diagonal")]
pub struct UnknownSymmetry(String);

fn unknown(word: &str) -> UnknownSymmetry {
    UnknownSymmetry(word.to_owned())
}

/// Where a row and a column go, given the numbers of the last ones.
type Motion = fn(usize, usize, [usize; 2]) -> (usize, usize);

impl Symmetry {
    /// All but `None`.
    pub(crate) fn proper() -> impl Iterator<Item = Self> {
        Self::VARIANTS[1..].iter().copied()
    }

    /// Whether the givens of `puzzle` have this symmetry.
    pub fn holds_for(self, puzzle: &Puzzle) -> bool {
        self.holds_for_cells(puzzle.size(), |cell| puzzle.given(cell).is_some())
    }

    pub(crate) fn holds_for_cells(self, size: Size, is_given: impl Fn(Cell) -> bool) -> bool {
        self.motions().iter().any(|&motion| {
            let mut cells = size.cells();
            cells.all(|cell| {
                let image = moved(size, cell, motion);
                size.contains(image) && is_given(cell) == is_given(image)
            })
        })
    }

    /// Whether the givens, any pencil marks, the regions and the clues all have this symmetry.
    ///
    /// A clue must have a twin of its own kind, but their numbers may differ, as givens' digits do.
    pub(crate) fn holds_for_layout(self, puzzle: &Puzzle) -> bool {
        let (size, rules) = (puzzle.size(), puzzle.rules());
        let is_set = |&cell: &Cell| puzzle.allowed(cell) != size.digits();
        let givens = Vec::from_iter(size.cells().filter(is_set));
        let regions = rules
            .houses()
            .filter(|(house, _)| house.kind() == HouseKind::Region);
        let groups = (regions.map(|(_, cells)| ("region", cells)))
            .chain(rules.clues().iter().map(|clue| (clue.kind(), clue.cells())))
            .chain([("givens", givens.as_slice())]);
        let layout = |motion: Motion| -> BTreeSet<_> {
            let image = |(kind, cells)| (kind, image(size, cells, motion));
            groups.clone().map(image).collect()
        };
        let own = layout(Self::None.motions()[0]);
        self.motions().iter().any(|&motion| layout(motion) == own)
    }

    /// `cells` in reading order, and each different set that the symmetry makes of them.
    pub(crate) fn images(self, size: Size, cells: &[Cell]) -> Vec<Vec<Cell>> {
        let first = image(size, cells, Self::None.motions()[0]);
        let next = |cells: &Vec<Cell>| {
            Some(image(size, cells, self.motions()[0])).filter(|next| *next != first)
        };
        std::iter::successors(Some(first.clone()), next).collect()
    }

    /// `path`, and each other path that the symmetry makes of it, cell for cell.
    pub(crate) fn copies(self, size: Size, path: &[Cell]) -> Vec<Vec<Cell>> {
        let next = |cells: &Vec<Cell>| {
            let next = cells.iter().map(|&own| moved(size, own, self.motions()[0]));
            Some(Vec::from_iter(next)).filter(|next| next != path)
        };
        std::iter::successors(Some(path.to_vec()), next).collect()
    }

    /// The groups of cells that must be given or blank together. Of two axes, the first is used.
    pub(crate) fn orbits(self, size: Size) -> Vec<Vec<Cell>> {
        let orbit = |cell| self.images(size, &[cell]).concat();
        let starts_at_its_lowest = |orbit: &Vec<Cell>| orbit.iter().min() == orbit.first();
        size.cells()
            .map(orbit)
            .filter(starts_at_its_lowest)
            .collect()
    }

    fn motions(self) -> &'static [Motion] {
        match self {
            Self::None => &[|row, column, _| (row, column)],
            Self::Rotational => &[|row, column, [bottom, right]| (bottom - row, right - column)],
            Self::QuarterTurn => &[|row, column, [bottom, _]| (column, bottom - row)],
            Self::Mirror => &[
                |row, column, [_, right]| (row, right - column),
                |row, column, [bottom, _]| (bottom - row, column),
            ],
            Self::Diagonal => &[
                |row, column, _| (column, row),
                |row, column, [bottom, right]| (right - column, bottom - row),
            ],
        }
    }
}

fn moved(size: Size, cell: Cell, motion: Motion) -> Cell {
    // A further unknown has no place to move from.
    if size.unknown_number(cell).is_some() {
        return cell;
    }
    let (row, column) = motion(
        cell.row(),
        cell.column(),
        [size.rows() - 1, size.columns() - 1],
    );
    Cell::new(row, column)
}

fn image(size: Size, cells: &[Cell], motion: Motion) -> Vec<Cell> {
    let mut image = Vec::from_iter(cells.iter().map(|&cell| moved(size, cell, motion)));
    image.sort();
    image
}
