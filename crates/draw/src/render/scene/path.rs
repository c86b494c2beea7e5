//! Outlines of straight and curved pieces.

use std::fmt;

use super::Point;

/// How far along its tangent a control point lies, for a curve to be a quarter of a unit circle.
const ROUNDNESS: f32 = 0.552_284_8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Segment {
    Move(Point),
    Line(Point),
    /// Two control points, then the end.
    Curve([Point; 3]),
    Close,
}

/// Any number of open or closed runs. It displays as SVG's path data.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Path {
    pub(crate) segments: Vec<Segment>,
    /// A class by which a style sheet or a script can find it in an SVG.
    pub(super) name: Option<&'static str>,
}

impl Path {
    pub(crate) fn line(points: impl IntoIterator<Item = Point>) -> Self {
        let mut points = points.into_iter();
        let start = points.next().map(Segment::Move);
        start.into_iter().chain(points.map(Segment::Line)).collect()
    }

    pub(crate) fn polygon(corners: impl IntoIterator<Item = Point>) -> Self {
        let mut path = Self::line(corners);
        path.segments.push(Segment::Close);
        path
    }

    pub(crate) fn rectangle(from: Point, to: Point) -> Self {
        Self::polygon([from, Point::new(to.x, from.y), to, Point::new(from.x, to.y)])
    }

    /// Goes on from its end in a quadratic curve.
    pub(crate) fn bow_to(&mut self, control: Point, end: Point) {
        if let Some(&(Segment::Move(start) | Segment::Line(start) | Segment::Curve([.., start]))) =
            self.segments.last()
        {
            let [one, other] = [start, end].map(|point| point + (control - point) * (2.0 / 3.0));
            self.segments.push(Segment::Curve([one, other, end]));
        }
    }

    pub(crate) fn circle(centre: Point, radius: f32) -> Self {
        Self::pill(centre, centre, radius)
    }

    /// Everything within `radius` of the line between two points.
    pub(crate) fn pill(from: Point, to: Point, radius: f32) -> Self {
        let heading = if from == to {
            Point::new(1.0, 0.0)
        } else {
            (to - from).unit()
        };
        let mut spoke = heading.turned() * radius;
        let mut segments = vec![Segment::Move(from + spoke)];
        for (quarter, centre) in [from, from, to, to].into_iter().enumerate() {
            if quarter == 2 && from != to {
                segments.push(Segment::Line(to + spoke));
            }
            let next = spoke.turned();
            let points = [spoke + next * ROUNDNESS, next + spoke * ROUNDNESS, next];
            segments.push(Segment::Curve(points.map(|point| centre + point)));
            spoke = next;
        }
        segments.into_iter().chain([Segment::Close]).collect()
    }

    pub(crate) fn named(self, name: &'static str) -> Self {
        let name = Some(name);
        Self { name, ..self }
    }

    pub(crate) fn move_points(&mut self, moved: impl Fn(Point) -> Point) {
        for segment in &mut self.segments {
            match segment {
                Segment::Move(point) | Segment::Line(point) => *point = moved(*point),
                Segment::Curve(points) => *points = points.map(&moved),
                Segment::Close => {}
            }
        }
    }
}

impl FromIterator<Segment> for Path {
    fn from_iter<I: IntoIterator<Item = Segment>>(segments: I) -> Self {
        Self {
            segments: segments.into_iter().collect(),
            name: None,
        }
    }
}

impl FromIterator<Path> for Path {
    fn from_iter<I: IntoIterator<Item = Path>>(paths: I) -> Self {
        paths.into_iter().flat_map(|path| path.segments).collect()
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.segments.iter().try_for_each(|segment| match segment {
            Segment::Move(point) => write!(f, "M{point}"),
            Segment::Line(point) => write!(f, "L{point}"),
            Segment::Curve([one, other, end]) => write!(f, "C{one} {other} {end}"),
            Segment::Close => write!(f, "Z"),
        })
    }
}
