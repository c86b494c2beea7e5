//! The lines of a board of any shape, and its holes.

use pencilmark_core::{Cell, Size};

use super::{CELL, GAP, Grid, Medium, outline};
use crate::render::scene::{Colour, Hue, Path, Pen, Point, Scene};

impl Grid<'_> {
    /// Thin lines between the cells, and thick ones around the boxes, regions or blocks.
    pub(super) fn ruling(&self, medium: Medium) -> Scene {
        let (board, size) = (self.rules.board(), self.rules.size());
        let mut scene = Scene::default();
        if self.layers.stands_apart {
            let squares = size.cells().map(|cell| outline([cell], GAP / 2.0));
            let pen = Pen::square(medium.hairline + 0.7, Colour::INK);
            scene.stroke(squares.collect(), pen);
            return scene;
        }
        // Between grids that overlap there is only paper. Any other hole is black, as in a crossword.
        let mut framed = Vec::from_iter(size.cells());
        if board.grids().is_empty()
            && let holes @ [_, ..] = &size.holes()[..]
        {
            scene.fill(outline(holes.iter().copied(), 0.0), Hue::BLACK.at(100));
            let pen = Pen::square(medium.hairline, Hue::WHITE.at(100));
            scene.stroke(between(size, |cell| holes.contains(&cell)), pen);
            framed.extend(holes);
        }
        scene.stroke(
            between(size, |cell| size.contains(cell)),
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

/// The stretches of the grid's lines that have a place on both sides that `counts`.
fn between(size: Size, counts: impl Fn(Cell) -> bool) -> Path {
    let side = size.rows().max(size.columns());
    let mut paths = Vec::new();
    for (line, is_upright) in (1..side).flat_map(|line| [(line, true), (line, false)]) {
        let turned = |line, along| {
            if is_upright {
                (along, line)
            } else {
                (line, along)
            }
        };
        let has = |line, along| {
            let (row, column) = turned(line, along);
            counts(Cell::new(row, column))
        };
        let point = |along| {
            let (row, column) = turned(line, along);
            Point::new(column as f32, row as f32) * CELL
        };
        let inner = Vec::from_iter((0..side).filter(|&at| has(line - 1, at) && has(line, at)));
        let stretches = inner.chunk_by(|a, b| a + 1 == *b);
        paths.extend(
            stretches.map(|own| Path::line([point(own[0]), point(own[own.len() - 1] + 1)])),
        );
    }
    paths.into_iter().collect()
}
