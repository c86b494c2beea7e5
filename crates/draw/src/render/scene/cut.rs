//! Leaves out the parts of a scene that lie in some places.

use super::{DIGIT_WIDTH, Item, Path, Point, Scene, Segment};

/// The smallest upright rectangle around something.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bounds {
    pub(crate) from: Point,
    pub(crate) to: Point,
}

impl Bounds {
    pub(crate) fn around(points: impl IntoIterator<Item = Point>) -> Option<Self> {
        let dots = points.into_iter().map(|at| Self { from: at, to: at });
        dots.reduce(|one, other| Self {
            from: Point::new(one.from.x.min(other.from.x), one.from.y.min(other.from.y)),
            to: Point::new(one.to.x.max(other.to.x), one.to.y.max(other.to.y)),
        })
    }

    pub(crate) fn grown(self, by: f32) -> Self {
        Self {
            from: self.from - Point::both(by),
            to: self.to + Point::both(by),
        }
    }

    pub(crate) fn middle(self) -> Point {
        (self.from + self.to) * 0.5
    }

    /// The point inside that is closest to `point`.
    pub(crate) fn nearest(self, point: Point) -> Point {
        Point::new(
            point.x.clamp(self.from.x, self.to.x),
            point.y.clamp(self.from.y, self.to.y),
        )
    }
}

impl Item {
    /// That of a text is an estimate.
    pub(crate) fn bounds(&self) -> Option<Bounds> {
        match self {
            Self::Shape(path, _, pen) => {
                let bounds = Bounds::around(path.segments.iter().flat_map(Segment::points));
                Some(bounds?.grown(pen.map_or(0.0, |pen| pen.width / 2.0)))
            }
            Self::Text(text, at, style) => {
                let width = text.chars().count() as f32 * DIGIT_WIDTH * style.size;
                let left = -width * style.align.share();
                let corners = [left, left + width]
                    .map(|x| [0.0, -0.75 * style.size].map(|y| Point::new(x, y)));
                let corners = corners.into_iter().flatten();
                Bounds::around(corners.map(|corner| *at + corner.rotated(style.angle)))
            }
        }
    }
}

impl Segment {
    fn points(&self) -> Vec<Point> {
        match *self {
            Self::Move(point) | Self::Line(point) => vec![point],
            Self::Curve(points) => points.into(),
            Self::Close => Vec::new(),
        }
    }
}

impl Scene {
    /// Only the parts whose bounds `keeps` accepts. A part is a text, one loop of an area, or a piece
    /// of a line that is at most `grain` long.
    pub(crate) fn cut(self, grain: f32, keeps: impl Fn(Bounds) -> bool) -> Self {
        let cut = |item: Item| {
            let Item::Shape(path, fill, pen) = item else {
                return item.bounds().is_some_and(&keeps).then_some(item);
            };
            let reach = pen.map_or(0.0, |pen| pen.width / 2.0);
            let is_kept = |part: &[Segment]| {
                let bounds = Bounds::around(part.iter().flat_map(Segment::points));
                bounds.is_some_and(|bounds| keeps(bounds.grown(reach)))
            };
            let runs = (path.segments).chunk_by(|_, next| !matches!(next, Segment::Move(_)));
            let segments: Vec<Segment> = match fill {
                Some(_) => runs.filter(|run| is_kept(run)).flatten().copied().collect(),
                None => runs.flat_map(|run| rejoined(run, grain, is_kept)).collect(),
            };
            let path = Path { segments, ..path };
            (!path.segments.is_empty()).then_some(Item::Shape(path, fill, pen))
        };
        let items = self.items.into_iter().filter_map(cut).collect();
        Self { items }
    }
}

/// The pieces of one line that are kept, joined wherever they still meet.
fn rejoined(run: &[Segment], grain: f32, is_kept: impl Fn(&[Segment]) -> bool) -> Vec<Segment> {
    let pieces = pieces(run, grain);
    if pieces.iter().all(|piece| is_kept(piece)) {
        return run.to_vec();
    }
    let stretches = pieces.split(|piece| !is_kept(piece));
    let join = |stretch: &[[Segment; 2]]| {
        let start = stretch.first().map(|&[start, _]| start);
        Vec::from_iter(start.into_iter().chain(stretch.iter().map(|&[_, on]| on)))
    };
    stretches.flat_map(join).collect()
}

/// Each is a move and a stroke.
fn pieces(run: &[Segment], grain: f32) -> Vec<[Segment; 2]> {
    let Some((&Segment::Move(start), rest)) = run.split_first() else {
        return Vec::new();
    };
    let (mut pieces, mut from) = (Vec::new(), start);
    for &segment in rest {
        let to = segment.points().pop().unwrap_or(start);
        if let Segment::Curve(_) = segment {
            pieces.push([Segment::Move(from), segment]);
        } else {
            let count = ((to - from).length() / grain).ceil().max(1.0);
            let at = |piece: u32| from + (to - from) * (piece as f32 / count);
            let piece = |piece| [Segment::Move(at(piece)), Segment::Line(at(piece + 1))];
            pieces.extend((0..count as u32).map(piece));
        }
        from = to;
    }
    pieces
}
