//! A board as it is stated. Text and files state it among the clues, in the kinds of `kinds::board`.

use crate::rules::{Clue, RulesError};
use crate::{Cell, Size};

/// The top left cells of a samurai's grids.
const SAMURAI: [(usize, usize); 5] = [(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::rules) struct Outline {
    /// With no further unknowns yet.
    pub(in crate::rules) size: Size,
    pub(in crate::rules) lines: Lines,
    pub(in crate::rules) regions: Regions,
    /// How many unknowns there are off the grid, for clues to use as they like.
    pub(super) free: usize,
}

/// Along which rows and columns the digits differ.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::rules) enum Lines {
    Whole,
    /// Those of the square grids that start at these cells.
    Grids(Vec<Cell>),
    None,
}

/// What a board is divided into, besides rows and columns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::rules) enum Regions {
    /// The boxes that its size gives it. A prime side has none.
    Boxes,
    /// A letter for each cell, in reading order.
    Jigsaw(String),
    None,
}

impl Outline {
    pub(in crate::rules) fn with_boxes(size: Size) -> Self {
        Self {
            size: size.with_unknowns(0).unwrap_or(size),
            lines: Lines::Whole,
            regions: Regions::Boxes,
            free: 0,
        }
    }

    /// Takes in what `clues` say of the board. If they reshape it, it keeps only `boxes` that were asked for.
    pub(in crate::rules) fn restated(
        mut self,
        clues: &[Clue],
        boxes: Option<(usize, usize)>,
    ) -> Result<Self, RulesError> {
        let stated = |kind| clues.iter().filter(move |clue| clue.kind() == kind);
        let once = |kind| match (stated(kind).next(), stated(kind).next_back()) {
            (Some(first), Some(last)) if first != last => {
                Err(last.error(&format!("contradicts {first}")))
            }
            (first, _) => Ok(first.map(Clue::values)),
        };
        if let Some(&[rows, columns]) = once("shape")? {
            self.reshape(rows as usize, columns as usize, boxes)?;
        }
        if let Some(&[lowest, highest]) = once("digits")? {
            self.size = self.size.with_numbers(lowest..=highest)?;
        }
        let mut corners = Vec::from_iter(stated("grids").flat_map(Clue::cells).copied());
        if stated("samurai").next().is_some() {
            corners.extend(SAMURAI.map(|(row, column)| Cell::new(row, column)));
        }
        if !corners.is_empty() {
            self.overlap(corners)?;
        }
        for clue in stated("holes") {
            let is_inside =
                |cell: &&Cell| cell.row() < self.size.rows() && cell.column() < self.size.columns();
            if let Some(cell) = clue.cells().iter().find(|cell| !is_inside(cell)) {
                return Err(clue.error(&format!(
                    "names {cell}, which is outside a {} grid",
                    self.size
                )));
            }
            self.size = self.size.with_holes(clue.cells().iter().copied());
        }
        if stated("no-lines").next().is_some() {
            self.lines = Lines::None;
        }
        if let Some(&[count]) = once("unknowns")? {
            self.free = count as usize;
        }
        let is_boxless = stated("latin").chain(stated("no-lines")).next().is_some();
        if is_boxless && self.regions == Regions::Boxes {
            self.regions = Regions::None;
        }
        Ok(self.tidied())
    }

    fn reshape(
        &mut self,
        rows: usize,
        columns: usize,
        boxes: Option<(usize, usize)>,
    ) -> Result<(), RulesError> {
        if (self.size.rows(), self.size.columns()) != (rows, columns) {
            self.size = Size::oblong(rows, columns)?;
        }
        if let Some((height, width)) = boxes {
            let misfit = format!("boxes of {height}x{width} don't tile a {} grid", self.size);
            self.size = self
                .size
                .tiled(height, width)
                .ok_or_else(|| RulesError::new(misfit))?;
        }
        Ok(())
    }

    /// Grows to hold a grid at each of `corners`, and nothing else.
    fn overlap(&mut self, mut corners: Vec<Cell>) -> Result<(), RulesError> {
        corners.sort_unstable();
        corners.dedup();
        let (grid, side) = (self.size, self.size.side());
        let extent = |line: fn(Cell) -> usize| {
            corners
                .iter()
                .map(|&own| line(own) + side)
                .fold(0, usize::max)
        };
        let whole =
            Size::oblong(extent(Cell::row), extent(Cell::column))?.with_numbers(grid.numbers())?;
        let (height, width) = (grid.box_rows(), grid.box_columns());
        let is_aligned =
            |own: &Cell| own.row().is_multiple_of(height) && own.column().is_multiple_of(width);
        let whole = match corners.iter().find(|own| !is_aligned(own)) {
            _ if !grid.has_boxes() => whole.without_boxes(),
            None => whole.tiled(height, width).unwrap_or(whole.without_boxes()),
            Some(corner) => {
                return Err(RulesError::new(format!(
                    "the grid at {corner} does not start at the corner of a box"
                )));
            }
        };
        let outside = whole
            .cells()
            .filter(|&cell| !is_in_a_grid(cell, &corners, side));
        self.size = whole.with_holes(outside.chain(grid.holes()));
        self.lines = Lines::Grids(corners);
        Ok(())
    }

    /// One form for all that mean the same, so that a board equals itself once it is read back.
    fn tidied(mut self) -> Self {
        let has_boxes = self.regions == Regions::Boxes && self.size.has_boxes();
        if !has_boxes && !self.size.is_square() {
            self.size = self.size.without_boxes();
            if self.regions == Regions::Boxes {
                self.regions = Regions::None;
            }
        }
        self
    }

    /// The clues that state it, given its boxes and any jigsaw.
    pub(in crate::rules) fn to_clues(&self) -> Vec<Clue> {
        let (size, base) = (self.size, self.base());
        let mut stated: Vec<(&str, Vec<Cell>, Vec<u32>)> = Vec::new();
        let mut implied = base;
        match &self.lines {
            Lines::Grids(corners) => {
                let is_samurai = corners
                    .iter()
                    .map(|own| (own.row(), own.column()))
                    .eq(SAMURAI);
                stated.push(match is_samurai {
                    true => ("samurai", vec![], vec![]),
                    false => ("grids", corners.clone(), vec![]),
                });
            }
            _ if (base.rows(), base.columns()) == (size.rows(), size.columns()) => {}
            _ => {
                stated.push((
                    "shape",
                    vec![],
                    vec![size.rows() as u32, size.columns() as u32],
                ));
                implied = Size::oblong(size.rows(), size.columns()).unwrap_or(base);
            }
        }
        if implied.numbers() != size.numbers() {
            stated.push((
                "digits",
                vec![],
                <[u32; 2]>::from(size.numbers().into_inner()).into(),
            ));
        }
        let mut holes = size.holes();
        if let Lines::Grids(corners) = &self.lines {
            holes.retain(|&cell| is_in_a_grid(cell, corners, size.side()));
        }
        if !holes.is_empty() {
            stated.push(("holes", holes, vec![]));
        }
        if self.free > 0 {
            stated.push(("unknowns", vec![], vec![self.free as u32]));
        }
        match (&self.lines, &self.regions) {
            (Lines::None, _) => stated.push(("no-lines", vec![], vec![])),
            (_, Regions::None) => stated.push(("latin", vec![], vec![])),
            _ => {}
        }
        let clue = |(kind, cells, values)| Clue::new(kind, cells, values).ok();
        stated.into_iter().filter_map(clue).collect()
    }

    /// The square grid that its boxes alone would make.
    pub(in crate::rules) fn base(&self) -> Size {
        let size = self.size;
        let boxed = Size::with_boxes(size.box_rows(), size.box_columns());
        let is_boxed = size.has_boxes() || size.is_square();
        boxed.ok().filter(|_| is_boxed).unwrap_or(Size::CLASSIC)
    }
}

fn is_in_a_grid(cell: Cell, corners: &[Cell], side: usize) -> bool {
    corners.iter().any(|corner| {
        let (down, across) = corner.offset_to(cell);
        [down, across]
            .iter()
            .all(|step| (0..side as isize).contains(step))
    })
}
