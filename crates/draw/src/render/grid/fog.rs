//! Fog over some cells. What it hides is left out of the picture, and not merely painted over.

use pencilmark_core::{Cell, CellSet, Large};

use super::{CELL, Grid, Medium, outline};
use crate::render::scene::{Bounds, Colour, Hue, Point, Scene};

const GRAIN: f32 = CELL / 2.0;

impl Grid<'_> {
    /// `scene`, with fog on the `covered` cells.
    pub(crate) fn fogged(&self, scene: Scene, covered: Large, medium: Medium) -> Scene {
        let shows = |bounds: Bounds| {
            let mut cells = self.cells_under(bounds.grown(-0.1));
            cells.any(|cell| cell.is_none_or(|cell| !covered.contains(cell)))
        };
        Scene::from_iter([scene.cut(GRAIN, shows), self.fog(covered, medium)])
    }

    /// The fog alone. The lines of the grid show through it.
    pub(crate) fn fog(&self, covered: Large, medium: Medium) -> Scene {
        let is_in_fog = |piece: Bounds| {
            let (from, to) = (piece.middle(), piece.middle());
            let mut cells = self.cells_under(Bounds { from, to }.grown(1.0)).flatten();
            cells.any(|cell| covered.contains(cell))
        };
        let mut scene = Scene::default();
        scene.fill(outline(covered.iter(), 0.0).named("fog"), Hue::INK.at(25));
        // A screen's faint lines would be lost in it.
        let hair_colour = if medium.hair_colour == Colour::INK {
            Colour::INK
        } else {
            Hue::INK.at(48)
        };
        let ruling = self.ruling(Medium {
            hair_colour,
            ..medium
        });
        scene.add(ruling.cut(GRAIN, is_in_fog));
        scene
    }

    /// `None` stands for a place off the grid.
    fn cells_under(&self, Bounds { from, to }: Bounds) -> impl Iterator<Item = Option<Cell>> {
        let size = self.rules.size();
        let line = move |at: f32| {
            ((at / CELL).floor() as isize).clamp(-1, size.rows().max(size.columns()) as isize)
        };
        let lines = move |pick: fn(Point) -> f32| line(pick(from))..=line(pick(to));
        lines(|at| at.y).flat_map(move |row| {
            lines(|at| at.x).map(move |column| size.step(Cell::new(0, 0), (row, column)))
        })
    }
}
