//! The arrows of a chain. Each takes the curve that crosses the least ink.

use std::collections::{BTreeSet, HashMap};

use pencilmark_core::{Candidate, Link, Position};

use super::grid::{CELL, Grid, Keypad, candidates, centre_of};
use super::scene::{Hue, Path, Pen, Point, Scene};

/// Past this many, arrows are drawn finer so that the grid stays legible.
const CROWD: usize = 24;

/// How far a curve's control point may lie to the side, in candidate radii. Straighter is tried first.
const BENDS: [f32; 9] = [0.0, 2.2, -2.2, 3.4, -3.4, 5.0, -5.0, 7.5, -7.5];

/// The cost of drawing over a square of [`Ink`].
const OVER_MARKER: f32 = 12.0;
const OVER_ARROW: f32 = 3.0;
const OVER_DIGIT: f32 = 0.7;
const OFF_THE_GRID: f32 = 4.0;

/// What has been drawn so far, on a coarse mesh.
struct Ink {
    costs: HashMap<(i32, i32), f32>,
    extent: f32,
}

impl Ink {
    const MESH: f32 = 4.0;

    fn new(grid: &Grid<'_>, position: &Position, marked: &[Candidate]) -> Self {
        let keypad = grid.keypad;
        let mut ink = Self {
            costs: HashMap::new(),
            extent: grid.extent(),
        };
        for cell in position.size().cells() {
            if position.digit(cell).is_some() {
                ink.blot(centre_of(cell), CELL / 6.0, OVER_DIGIT);
            }
            for candidate in candidates(cell, position.candidates(cell)) {
                ink.blot(keypad.spot(candidate), keypad.radius() / 2.0, OVER_DIGIT);
            }
        }
        for &candidate in marked {
            ink.blot(keypad.spot(candidate), keypad.radius(), OVER_MARKER);
        }
        ink
    }

    fn square(point: Point) -> (i32, i32) {
        ((point.x / Self::MESH) as i32, (point.y / Self::MESH) as i32)
    }

    fn blot(&mut self, centre: Point, radius: f32, cost: f32) {
        let reach = Point::both(radius);
        let (left, top) = Self::square(centre - reach);
        let (right, bottom) = Self::square(centre + reach);
        for square in (left..=right).flat_map(|x| (top..=bottom).map(move |y| (x, y))) {
            let old = self.costs.entry(square).or_default();
            *old = old.max(cost);
        }
    }

    fn cost(&self, point: Point) -> f32 {
        let grid = 0.0..self.extent;
        if !grid.contains(&point.x) || !grid.contains(&point.y) {
            return OFF_THE_GRID;
        }
        let cost = self.costs.get(&Self::square(point));
        cost.copied().unwrap_or_default()
    }
}

/// A quadratic curve from the rim of one marker to the rim of another.
pub(super) struct Curve {
    start: Point,
    control: Point,
    end: Point,
}

impl Curve {
    pub(super) fn new(from: Point, to: Point, bend: f32, radius: f32) -> Self {
        let control = (from + to) * 0.5 + (to - from).unit().turned() * (bend * radius);
        let rim = |centre: Point| centre + (control - centre).unit() * radius;
        Self {
            start: rim(from),
            control,
            end: rim(to),
        }
    }

    fn clearest(from: Point, to: Point, radius: f32, ink: &Ink) -> Self {
        // Between neighbours there is no room for a straight arrow.
        let least = match (to - from).length() / radius {
            ..2.5 => 3.0,
            ..3.2 => 2.0,
            _ => 0.0,
        };
        let bends = BENDS.into_iter().filter(|bend| bend.abs() >= least);
        let curves = bends.map(|bend| {
            let curve = Self::new(from, to, bend, radius);
            let is_clear_of_ends =
                |&point: &Point| (point - from).length().min((point - to).length()) > 1.8 * radius;
            let crossed = curve.points().filter(is_clear_of_ends);
            let cost: f32 = crossed.map(|point| ink.cost(point)).sum();
            (cost + bend.abs(), curve)
        });
        let clearest = curves.min_by(|one, other| one.0.total_cmp(&other.0));
        clearest.expect("there is always a bend to try").1
    }

    fn points(&self) -> impl Iterator<Item = Point> {
        let length = (self.control - self.start).length() + (self.end - self.control).length();
        let count = (length / Ink::MESH).ceil().max(1.0) as usize;
        (0..=count).map(move |at| {
            let t = at as f32 / count as f32;
            let between = |from: Point, to: Point| from + (to - from) * t;
            between(
                between(self.start, self.control),
                between(self.control, self.end),
            )
        })
    }
}

/// Solid for strong links, and dashed for weak ones.
pub(super) fn arrows(curves: &[Curve], are_strong: bool, weight: f32) -> Scene {
    let colour = Hue::TEXT.sheer(85);
    let (name, pen) = match are_strong {
        true => ("strong", Pen::square(weight, colour)),
        false => ("weak", Pen::square(weight, colour).dashed(4.5, 3.5)),
    };
    let (mut shafts, mut heads) = (Scene::default(), Scene::default());
    for curve in curves {
        let back = (curve.control - curve.end).unit() * (3.0 + 2.2 * weight);
        let (neck, barb) = (curve.end + back, back.turned() * 0.45);
        let mut shaft = Path::line([curve.start]).named(name);
        shaft.bow_to(curve.control, neck);
        shafts.stroke(shaft, pen);
        heads.fill(Path::polygon([curve.end, neck + barb, neck - barb]), colour);
    }
    Scene::from_iter([shafts, heads])
}

/// An arrow for each link, clear of the `marked` candidates. A band ties together those of a group.
pub(super) fn draw(
    grid: &Grid<'_>,
    position: &Position,
    links: &[Link],
    marked: &[Candidate],
) -> Scene {
    let (mut scene, keypad) = (Scene::default(), grid.keypad);
    let ends = links.iter().flat_map(|link| [link.from(), link.to()]);
    for group in ends.filter(|end| end.len() > 1).collect::<BTreeSet<_>>() {
        let band = Path::line(group.iter().map(|&member| keypad.spot(member)));
        scene.stroke(band, Pen::round(keypad.radius(), Hue::TEXT.sheer(20)));
    }

    let mut ink = Ink::new(grid, position, marked);
    let (mut strong, mut weak) = (Vec::new(), Vec::new());
    for link in links {
        let Some((from, to)) = nearest_ends(keypad, link) else {
            continue;
        };
        let curve = Curve::clearest(from, to, keypad.radius(), &ink);
        for point in curve.points() {
            ink.blot(point, Ink::MESH / 2.0, OVER_ARROW);
        }
        let kind = if link.is_strong() {
            &mut strong
        } else {
            &mut weak
        };
        kind.push(curve);
    }
    let weight = if links.len() > CROWD { 1.2 } else { 1.9 };
    scene.add(arrows(&weak, false, weight));
    scene.add(arrows(&strong, true, weight));
    scene
}

/// The closest two spots, one from each end of `link`.
fn nearest_ends(keypad: Keypad, link: &Link) -> Option<(Point, Point)> {
    let pairs = link.from().iter().flat_map(|&from| {
        let others = link.to().iter().filter(move |&&to| to != from);
        others.map(move |&to| (keypad.spot(from), keypad.spot(to)))
    });
    let length = |&(from, to): &(Point, Point)| (to - from).length();
    pairs.min_by(|one, other| length(one).total_cmp(&length(other)))
}
