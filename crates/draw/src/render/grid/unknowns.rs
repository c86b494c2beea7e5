//! What is known of a board's further unknowns, drawn on the cells that they belong to.

use pencilmark_core::{Cell, Digit, Layer, Unknowns};

use super::{CELL, Grid, Medium, centre_of, corner_of, outline};
use crate::render::scene::{Colour, Hue, Path, Pen, Point, Scene, Type};

impl Grid<'_> {
    /// Shaded cells are tinted, doublers ringed, and regions lettered and walled. A cell that is known
    /// to be unshaded, or no doubler, has a dot in its corner.
    pub(crate) fn unknowns(
        &self,
        value_of: impl Fn(Cell) -> Option<Digit>,
        medium: Medium,
    ) -> Scene {
        let (board, mut scene) = (self.rules.board(), Scene::default());
        for layer in board.layers() {
            let known = layer
                .cells()
                .iter()
                .filter_map(|&own| Some((own, layer.under(own)?, value_of(own)?)));
            for (unknown, cell, value) in known {
                let corner = corner_of(cell) + Point::both(CELL - 7.0);
                match (layer.unknowns(), value == Layer::YES) {
                    (Unknowns::Shading, true) => {
                        scene.fill(outline([cell], 0.0), Hue::INK.sheer(22))
                    }
                    (Unknowns::Doublers, true) => scene.stroke(
                        Path::circle(centre_of(cell), CELL * 0.42),
                        Pen::round(2.5, Hue::COBALT.at(100)),
                    ),
                    (Unknowns::Regions, _) => {
                        scene.write_centred(
                            board.symbol(unknown, value),
                            corner,
                            Type::new(10.0).coloured(Hue::COBALT.at(100)),
                        );
                        let differs = |other: &Cell| {
                            layer
                                .over(*other)
                                .and_then(&value_of)
                                .is_some_and(|own| own != value)
                        };
                        let walls = board
                            .size()
                            .adjacent(cell)
                            .filter(differs)
                            .map(|other| wall(cell, other));
                        scene.stroke(walls.collect(), Pen::square(medium.wall(), Colour::INK));
                    }
                    _ => scene.fill(Path::circle(corner, 2.0), Hue::COBALT.at(100)),
                }
            }
        }
        scene
    }
}

/// The edge between two cells.
fn wall(one: Cell, other: Cell) -> Path {
    let (middle, half) = (
        (centre_of(one) + centre_of(other)) * 0.5,
        (centre_of(one) - centre_of(other)) * 0.5,
    );
    let along = Point::new(half.y, half.x);
    Path::line([middle - along, middle + along])
}
