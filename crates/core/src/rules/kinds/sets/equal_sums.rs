//! Groups of cells that share a sum which is not given.

use super::tint;
use crate::rules::kinds::prelude::*;

pub(super) enum EqualSums {
    /// Its numbers say how many of its cells each part has.
    Parts,
    /// The rows, columns and diagonals of a square block.
    MagicSquare,
}

impl EqualSums {
    fn parts(&self, clue: &Site<'_>) -> Vec<Vec<Cell>> {
        if matches!(self, Self::Parts) {
            let mut cells = clue.cells().iter().copied();
            let part = |&length: &u32| cells.by_ref().take(length as usize).collect();
            return clue.values().iter().map(part).collect();
        }
        let (cells, side) = (clue.scope(), clue.cells().len().isqrt());
        let line = |first: usize, step: usize| {
            Vec::from_iter((0..side).map(|at| cells[first + at * step]))
        };
        let lines = (0..side).flat_map(|at| [line(at * side, 1), line(at, side)]);
        lines
            .chain([line(0, side + 1), line(side - 1, side - 1)])
            .collect()
    }
}

fn is_square_block(cells: &[Cell]) -> bool {
    let side = cells.len().isqrt();
    let is_in_place = |(at, &cell): (usize, &Cell)| {
        cells[0].offset_to(cell) == ((at / side) as isize, (at % side) as isize)
    };
    side * side == cells.len() && cells.iter().enumerate().all(is_in_place)
}

impl Kind for EqualSums {
    fn info(&self) -> KindInfo {
        match self {
            Self::Parts => KindInfo::new("equal-sums", "equal sums", Form::Path)
                .also_called(&["equal-sum"])
                .with_values(2..=100),
            Self::MagicSquare => {
                KindInfo::new("magic-square", "magic square", Form::Set).with_at_least(9)
            }
        }
    }

    fn problem(&self, clue: &Site<'_>) -> Option<String> {
        let problem = match self {
            Self::Parts
                if clue.values().contains(&0)
                    || clue.values().iter().sum::<u32>() as usize != clue.cells().len() =>
            {
                "needs the number of cells in each part, as in equal-sums=2,3 for five cells"
            }
            Self::MagicSquare if !is_square_block(&clue.scope()) => "needs a square block of cells",
            _ => return None,
        };
        Some(problem.into())
    }

    fn holds(&self, clue: &Site<'_>, digits: &Filling<'_>) -> bool {
        Span::may_agree(self.parts(clue).iter().map(|part| digits.total(part)))
    }

    fn totals(&self, clue: &Site<'_>) -> Vec<Total> {
        Total::all_equal(&self.parts(clue))
    }

    fn shapes(&self, clue: &Site<'_>) -> Vec<Shape> {
        let cage = |part: &Vec<Cell>| [Shape::shade(part, tint(clue)), Shape::outline(part, "=")];
        match self {
            Self::Parts => self.parts(clue).iter().flat_map(cage).collect(),
            Self::MagicSquare => vec![Shape::shade(clue.cells(), Ink::Gold)],
        }
    }
}
