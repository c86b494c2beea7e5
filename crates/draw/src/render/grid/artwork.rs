//! A setter's own shapes. They come with no order, so each finds its level by its form.

use pencilmark_core::{Drawing, Rgba, Spot};

use super::CELL;
use super::lines::arrowhead;
use crate::render::scene::{Bounds, Colour, Hue, Item, Palette, Path, Pen, Point, Scene, Type};

/// How far beyond the grid a picture reaches at most.
const WIDEST_MARGIN: f32 = 6.0 * CELL;
/// A disc that is smaller than this is a dot.
const DOT: f32 = 0.46 * CELL;

/// From the bottom up.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Level {
    Ground,
    Lines,
    /// What hides the ends of lines, such as an arrow's circle.
    Tokens,
    /// From here on, things lie over the lines of the grid.
    Walls,
    Marks,
    Words,
}

#[derive(Clone, Default)]
pub(super) struct Artwork {
    pub(super) under: Scene,
    pub(super) over: Scene,
    /// How far it reaches beyond the top left corner of the grid, and beyond the bottom right.
    pub(super) overhang: [Point; 2],
}

impl Artwork {
    pub(super) fn new(drawings: &[&Drawing], area: Point, palette: Palette) -> Self {
        let dots = drawings.iter().filter_map(|drawing| dot(drawing)).collect();
        let painter = Painter { palette, dots };
        let mut parts = Vec::from_iter(drawings.iter().filter_map(|it| painter.paint(it)));
        // Within a level, the smaller lies on top.
        parts.sort_by(|a, b| a.0.cmp(&b.0).then(b.1.total_cmp(&a.1)));
        let (under, over): (Vec<_>, Vec<_>) = parts.into_iter().partition(|it| it.0 < Level::Walls);
        let layers = [under, over].map(|parts| Scene::from_iter(parts.into_iter().map(|it| it.2)));

        let (from, to) = (Point::default(), area);
        let grid = Bounds { from, to };
        let items = layers.iter().flat_map(|layer| &layer.items);
        let inked = items.filter(|it| !is_blank(it)).filter_map(Item::bounds);
        let corners = inked.flat_map(|it| [it.from, it.to]).chain([from, to]);
        let corners = corners.map(|corner| grid.grown(WIDEST_MARGIN).nearest(corner));
        let frame = Bounds::around(corners).unwrap_or(grid);
        let [under, over] = layers.map(|layer| confined(layer, frame));
        Self {
            under,
            over,
            overhang: [from - frame.from, frame.to - to],
        }
    }
}

/// Setters lay white shapes far and wide, to rub lines out.
fn is_blank(item: &Item) -> bool {
    let is_white = |colour: Colour| Palette::Light.rgb(colour) == [u8::MAX; 3];
    match *item {
        Item::Shape(_, fill, pen) => fill
            .into_iter()
            .chain(pen.map(|it| it.colour))
            .all(is_white),
        Item::Text(_, _, style) => is_white(style.colour),
    }
}

/// Nothing may stray onto the rest of a page.
fn confined(mut scene: Scene, frame: Bounds) -> Scene {
    scene.items.retain_mut(|item| match item {
        Item::Shape(path, ..) => {
            path.move_points(|point| frame.nearest(point));
            true
        }
        Item::Text(_, at, _) => frame.nearest(*at) == *at,
    });
    scene
}

fn length(thousandths: u32) -> f32 {
    thousandths as f32 * CELL / Spot::CELL as f32
}

fn point(Spot(down, across): Spot) -> Point {
    Point::new(across as f32, down as f32) * (CELL / Spot::CELL as f32)
}

/// Whether `point` is on a line between cells.
fn is_on_edge(point: Point) -> bool {
    let is_near = |at: f32| (at - (at / CELL).round() * CELL).abs() < 0.1 * CELL;
    is_near(point.x) || is_near(point.y)
}

/// The middle of a black or a white dot. Rules speak of those colours, so no theme may swap them.
fn dot(drawing: &Drawing) -> Option<Point> {
    let &Drawing::Patch {
        centre,
        width,
        height,
        is_round: true,
        fill: Some(Rgba(fill)),
        ..
    } = drawing
    else {
        return None;
    };
    let is_plain = fill[..3].iter().all(|&it| it < 0x40) || fill[..3].iter().all(|&it| it > 0xf0);
    let is_dot = is_plain && length(width.max(height)) < DOT && is_on_edge(point(centre));
    is_dot.then(|| point(centre))
}

struct Painter {
    palette: Palette,
    dots: Vec<Point>,
}

impl Painter {
    /// Its level, its bulk and its picture. Cages are drawn with those of the rules.
    fn paint(&self, drawing: &Drawing) -> Option<(Level, f32, Scene)> {
        match *drawing {
            Drawing::Line {
                ref points,
                colour,
                width,
                fill,
                has_head,
            } => {
                let points = Vec::from_iter(points.iter().copied().map(point));
                let width = length(width).min(2.0 * CELL);
                let pen = self.colour(colour).filter(|_| width > 0.0);
                let (pen, fill) = (pen.map(|it| Pen::round(width, it)), self.fill(fill));
                let mut scene = Scene::shape(Path::line(points.iter().copied()), fill, pen);
                if let (true, &[.., before, tip]) = (has_head, &points[..]) {
                    let head = arrowhead(tip, tip - before, (3.2 * width).clamp(6.0, 12.0));
                    scene.add(Scene::shape(head, None, pen));
                }
                let mut middles = points.array_windows().map(|&[a, b]| [a, (a + b) * 0.5, b]);
                let level = match fill {
                    Some(_) => Level::Ground,
                    None if middles.all(|link| link.into_iter().all(is_on_edge)) => Level::Walls,
                    None => Level::Lines,
                };
                Some((level, width, scene))
            }
            Drawing::Patch {
                centre,
                width,
                height,
                is_round,
                angle,
                fill,
                border,
            } => {
                let (centre, size) = (point(centre), Point::new(length(width), length(height)));
                let mut path = patch(size, is_round);
                path.move_points(|point| centre + point.rotated(angle.into()));
                let is_sheer = fill.is_some_and(|Rgba([.., opacity])| opacity < 0xe0);
                let level = match size.x.min(size.y) {
                    side if side < 0.75 * CELL && is_on_edge(centre) => Level::Marks,
                    side if is_sheer || (side > 0.9 * CELL && fill.is_some()) => Level::Ground,
                    _ => Level::Tokens,
                };
                let (fill, rim) = match dot(drawing) {
                    Some(_) => (fill.map(fixed), Some(Colour::INK)),
                    None => (self.fill(fill), self.fill(border)),
                };
                let scene = Scene::shape(path, fill, rim.map(|it| Pen::round(1.7, it)));
                Some((level, size.x * size.y, scene))
            }
            Drawing::Text {
                centre,
                ref text,
                height,
                angle,
                colour,
            } => {
                let centre = point(centre);
                let is_on_dot = self.dots.iter().any(|&it| (it - centre).length() < 4.0);
                let ink = if is_on_dot {
                    fixed(colour)
                } else {
                    self.colour(colour)?
                };
                let style = Type::new(length(height).min(3.0 * CELL)).coloured(ink);
                Some((
                    Level::Words,
                    0.0,
                    words(text, centre, style.rotated(angle.into())),
                ))
            }
            Drawing::Cage { .. } => None,
        }
    }

    fn fill(&self, colour: Option<Rgba>) -> Option<Colour> {
        self.colour(colour?)
    }

    /// What is see-through is mixed with the paper, since a press takes only solid colours.
    fn colour(&self, Rgba([red, green, blue, opacity]): Rgba) -> Option<Colour> {
        let percent = f32::from(opacity) / 2.55;
        let colour = match self.palette {
            Palette::Grey => {
                let light = 0.3 * f32::from(red) + 0.59 * f32::from(green) + 0.11 * f32::from(blue);
                Hue::BLACK.at((percent * (1.0 - light / 255.0)).round() as u8)
            }
            _ => Hue::of_setter([red, green, blue]).at(percent.round() as u8),
        };
        (opacity > 0).then_some(colour)
    }
}

/// Black or white, whichever is nearer, on any paper.
fn fixed(Rgba([_, green, ..]): Rgba) -> Colour {
    if green < 0x80 { Hue::BLACK } else { Hue::WHITE }.at(100)
}

/// Upright, around the origin.
fn patch(size: Point, is_round: bool) -> Path {
    let (half, radius) = (size * 0.5, size.x.min(size.y) / 2.0);
    let end = half - Point::both(radius);
    match is_round {
        true => Path::pill(end * -1.0, end, radius),
        false => Path::rectangle(half * -1.0, half),
    }
}

fn words(text: &str, centre: Point, style: Type) -> Scene {
    let mut scene = Scene::default();
    let middle = text.lines().count().saturating_sub(1) as f32 / 2.0;
    for (at, line) in text.lines().enumerate() {
        let down = Point::new(0.0, (at as f32 - middle) * style.size * 1.1);
        let centre = centre + down.rotated(style.angle);
        scene.write_centred(line.trim(), centre, style.named("drawn"));
    }
    scene
}
