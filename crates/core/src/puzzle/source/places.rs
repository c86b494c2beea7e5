//! Where a drawing lies, for those who get it in words.

use super::{Drawing, Group, Spot};

/// A row and a column, from 0. It may be outside the grid.
type Place = (isize, isize);

const CELL: isize = Spot::CELL as isize;
/// A mark that is this close to the edge of a cell is on it.
const NEAR: isize = 120;
/// No straight stroke crosses more cells than this, in the largest grid with its margins.
const LONGEST: isize = 40;

impl Drawing {
    /// The cells that a line runs through in order, or those that any other shape is in or between.
    pub fn places(&self) -> Vec<Place> {
        let mut places: Vec<Place> = match self {
            Self::Line { points, .. } => {
                let strokes = points
                    .array_windows()
                    .flat_map(|&[from, to]| along(from, to));
                strokes.collect()
            }
            &Self::Patch { centre, .. } | &Self::Text { centre, .. } => {
                let (down, across) = (centre.0 as isize, centre.1 as isize);
                let lines =
                    |at: isize| line(at.saturating_sub(NEAR))..=line(at.saturating_add(NEAR));
                let row = |row| lines(across).map(move |column| (row, column));
                lines(down).flat_map(row).collect()
            }
            Self::Cage { cells, .. } => {
                let place = |cell: &crate::Cell| (cell.row() as isize, cell.column() as isize);
                cells.iter().map(place).collect()
            }
        };
        places.dedup();
        places
    }

    /// What is written on it.
    pub fn text(&self) -> &str {
        match self {
            Self::Text { text, .. } | Self::Cage { text, .. } => text,
            Self::Line { .. } | Self::Patch { .. } => "",
        }
    }
}

impl Group {
    /// Its look with no count in front, which would tell of what fog hides: "green lines".
    pub fn style(&self) -> &str {
        self.look
            .trim_start_matches(|it: char| it.is_ascii_digit() || it == ' ')
    }
}

fn line(at: isize) -> isize {
    at.div_euclid(CELL)
}

fn along(from: Spot, to: Spot) -> impl Iterator<Item = Place> {
    let [from, to] =
        [from, to].map(|Spot(down, across)| (line(down as isize), line(across as isize)));
    let (down, across) = (to.0 - from.0, to.1 - from.1);
    let steps = down.abs().max(across.abs()).clamp(1, LONGEST);
    (0..=steps).map(move |step| (from.0 + down * step / steps, from.1 + across * step / steps))
}
