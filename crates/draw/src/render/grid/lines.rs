//! Lines and arrows through cells.
//!
//! Most lines are an unbroken band, so that their course is plain, with a pattern cut into it that
//! tells them apart without colour. A pattern repeats with each step from one cell to the next.

use std::f32::consts::TAU;

use pencilmark_core::Cell;
use pencilmark_core::clues::{Ink, Stroke};

use super::{CELL, Layers, centre_of, tone};
use crate::render::scene::{Colour, Hue, Path, Pen, Point, Scene};

const BAND: f32 = 13.0;
/// The width of a pattern within a band.
const INLAY: f32 = 4.5;
const THIN: f32 = 3.0;

pub(super) fn draw(layers: &Layers, extent: f32) -> Scene {
    let mut scene = Scene::default();
    for (cells, ink, stroke) in &layers.lines {
        scene.add(leaps(cells, *ink));
        for stretch in stretches(cells) {
            Course::through(stretch).draw(&mut scene, *ink, *stroke);
        }
    }
    for cells in &layers.arrows {
        scene.add(leaps(cells, Ink::Grey));
        draw_arrow(&mut scene, cells);
    }
    for &is_rising in &layers.diagonals {
        let start = if is_rising { extent } else { 0.0 };
        let path = Path::line([Point::new(0.0, start), Point::new(extent, extent - start)]);
        scene.stroke(path.named("diagonal"), Pen::square(2.0, Hue::BLUE.at(60)));
    }
    scene
}

fn touch(one: &Cell, other: &Cell) -> bool {
    one.row().abs_diff(other.row()) <= 1 && one.column().abs_diff(other.column()) <= 1
}

/// The parts of a line between its leaps.
fn stretches(cells: &[Cell]) -> impl Iterator<Item = &[Cell]> {
    cells.chunk_by(touch)
}

/// A line that leaps over cells is not on them, so it goes round them as a thin dashed bow.
fn leaps(cells: &[Cell], ink: Ink) -> Scene {
    let mut scene = Scene::default();
    for [from, to] in cells.array_windows().filter(|[from, to]| !touch(from, to)) {
        let (from, to) = (centre_of(*from), centre_of(*to));
        let mut bow = Path::line([from]).named("leap");
        bow.bow_to(
            (from + to) * 0.5 + (to - from).unit().turned() * (0.8 * CELL),
            to,
        );
        scene.stroke(bow, Pen::round(2.0, tone(ink, 70)).dashed(2.0, 5.0));
    }
    scene
}

fn draw_arrow(scene: &mut Scene, cells: &[Cell]) {
    if let [.., before, tip] = Course::through(cells).0[..] {
        let shaft = stretches(cells).map(|stretch| Course::through(stretch).path());
        let path = shaft.chain([arrowhead(tip, tip - before, 10.0)]);
        scene.stroke(path.collect(), Pen::round(THIN, tone(Ink::Grey, 70)));
    }
}

/// An open arrowhead whose point is at `tip`.
pub(super) fn arrowhead(tip: Point, heading: Point, length: f32) -> Path {
    let back = heading.unit() * -length;
    let barb = back.turned() * 0.75;
    Path::line([tip + back + barb, tip, tip + back - barb])
}

/// The centres of the cells of a line.
struct Course(Vec<Point>);

impl Course {
    fn through(cells: &[Cell]) -> Self {
        let mut points = Vec::from_iter(cells.iter().copied().map(centre_of));
        points.dedup();
        Self(points)
    }

    fn draw(&self, scene: &mut Scene, ink: Ink, stroke: Stroke) {
        let (light, medium, dark) = (tone(ink, 40), tone(ink, 45), tone(ink, 70));
        if let [only] = self.0[..] {
            return scene.fill(Path::circle(only, BAND / 2.0), medium);
        }
        let mut trace = |width, colour| scene.stroke(self.path(), Pen::round(width, colour));
        match stroke {
            Stroke::Broad => trace(19.0, light),
            Stroke::Thin | Stroke::Barred => trace(THIN, dark),
            Stroke::Beaded | Stroke::Linked => trace(8.0, medium),
            Stroke::Checked | Stroke::Wavy => trace(BAND, tone(ink, 20)),
            Stroke::Edged => trace(BAND + 2.0, tone(ink, 100)),
            _ => trace(BAND, medium),
        }

        let inlay = Pen::round(INLAY, Colour::PAPER);
        match stroke {
            Stroke::Double => scene.stroke(self.path(), inlay),
            Stroke::Edged => scene.stroke(self.path(), Pen::round(BAND - 2.0, tone(ink, 25))),
            Stroke::Dashed => scene.stroke(self.dashes(&[[0.14, 0.36], [0.64, 0.86]]), inlay),
            Stroke::Dotted => scene.fill(self.dots(&[0.125, 0.375, 0.625, 0.875]), Colour::PAPER),
            Stroke::DashDot => {
                scene.stroke(self.dashes(&[[0.3, 0.7]]), inlay);
                scene.fill(self.dots(&[0.12, 0.88]), Colour::PAPER);
            }
            Stroke::Checked => {
                let blocks = self.dashes(&[[0.17, 0.39], [0.61, 0.83]]);
                scene.stroke(blocks, Pen::square(BAND, tone(ink, 55)));
            }
            Stroke::Segmented => {
                scene.stroke(self.bars(&[0.25, 0.75]), Pen::square(THIN, Colour::PAPER))
            }
            Stroke::Beaded => scene.fill(self.beads(11.0), medium),
            Stroke::Linked => {
                scene.fill(self.beads(13.0), medium);
                scene.fill(self.beads(8.0), Colour::PAPER);
            }
            Stroke::Barred => {
                scene.stroke(self.bars(&[0.2, 0.4, 0.6, 0.8]), Pen::round(THIN, dark))
            }
            Stroke::Wavy => scene.stroke(self.wave(), Pen::round(THIN, dark)),
            Stroke::Broad | Stroke::Solid | Stroke::Thin => {}
        }
    }

    fn path(&self) -> Path {
        Path::line(self.0.iter().copied())
    }

    /// The start and the stride of each step.
    fn steps(&self) -> impl Iterator<Item = (Point, Point)> {
        self.0.array_windows().map(|&[from, to]| (from, to - from))
    }

    /// Pieces of each step, from one share of it to another.
    fn dashes(&self, pieces: &[[f32; 2]]) -> Path {
        let of_step = |(start, stride): (Point, Point)| {
            let dash = move |ends: &[f32; 2]| Path::line(ends.map(|share| start + stride * share));
            pieces.iter().map(dash)
        };
        self.steps().flat_map(of_step).collect()
    }

    fn dots(&self, shares: &[f32]) -> Path {
        let of_step = |(start, stride): (Point, Point)| {
            let dot = move |&share: &f32| Path::circle(start + stride * share, INLAY * 0.7);
            shares.iter().map(dot)
        };
        self.steps().flat_map(of_step).collect()
    }

    fn beads(&self, radius: f32) -> Path {
        let bead = |&centre: &Point| Path::circle(centre, radius);
        self.0.iter().map(bead).collect()
    }

    fn bars(&self, shares: &[f32]) -> Path {
        let of_step = |(start, stride): (Point, Point)| {
            let across = stride.unit().turned() * (BAND / 2.0);
            let middles = shares.iter().map(move |&share| start + stride * share);
            middles.map(move |middle| Path::line([middle - across, middle + across]))
        };
        self.steps().flat_map(of_step).collect()
    }

    fn wave(&self) -> Path {
        const POINTS: u8 = 24;
        let of_step = |(start, stride): (Point, Point)| {
            let across = stride.unit().turned() * (BAND - THIN - 2.0) * 0.5;
            let shares = (0..=POINTS).map(|at| f32::from(at) / f32::from(POINTS));
            shares.map(move |share| start + stride * share + across * (3.0 * TAU * share).sin())
        };
        Path::line(self.steps().flat_map(of_step))
    }
}
