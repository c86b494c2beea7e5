//! The lines of a board of any shape, and its holes.

use pencilmark_core::{Cell, Size};

use super::{CELL, Grid, Medium, outline};
use crate::render::scene::{Colour, Hue, Path, Pen, Point, Scene};

impl Grid<'_> {
    /// Thin lines between the cells, and thick ones around the boxes, regions or blocks.
    pub(super) fn ruling(&self, medium: Medium) -> Scene {
        let (board, size) = (self.rules.board(), self.rules.size());
        let mut scene = Scene::default();
        // Between grids that overlap there is only paper. Any other hole is filled in, as in a crossword.
        let (mut framed, mut places) = (Vec::from_iter(size.cells()), size);
        if board.grids().is_empty()
            && let holes @ [_, ..] = &size.holes()[..]
        {
            scene.fill(outline(holes.iter().copied(), 0.0), Hue::INK.at(22));
            framed.extend(holes);
            places = Size::oblong(size.rows(), size.columns()).unwrap_or(size);
        }
        let lines = 1..size.rows().max(size.columns());
        let thin =
            lines.flat_map(|line| [true, false].map(|is_upright| runs(places, line, is_upright)));
        scene.stroke(
            thin.flatten().collect(),
            Pen::square(medium.hairline, medium.hair_colour),
        );

        let regions = board
            .groups()
            .filter(|own| !own.0.kind().is_line())
            .map(|own| own.1);
        let walled = regions
            .chain(self.layers.blocks.iter().map(|own| &own.0[..]))
            .chain([&framed[..]]);
        let walls = walled.map(|cells| outline(cells.iter().copied(), 0.0));
        scene.stroke(walls.collect(), Pen::square(medium.wall(), Colour::INK));
        scene
    }
}

/// The stretches of a line of the grid that have a cell on both sides.
fn runs(size: Size, line: usize, is_upright: bool) -> Vec<Path> {
    let has_cell = |line, along| {
        size.contains(if is_upright {
            Cell::new(along, line)
        } else {
            Cell::new(line, along)
        })
    };
    let point = |along: usize| {
        let (line, along) = (line as f32 * CELL, along as f32 * CELL);
        if is_upright {
            Point::new(line, along)
        } else {
            Point::new(along, line)
        }
    };
    let places = 0..size.rows().max(size.columns());
    let between =
        Vec::from_iter(places.filter(|&along| has_cell(line - 1, along) && has_cell(line, along)));
    let stretches = between.chunk_by(|a, b| a + 1 == *b);
    stretches
        .map(|own| Path::line([point(own[0]), point(own[own.len() - 1] + 1)]))
        .collect()
}
