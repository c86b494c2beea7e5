//! The crossings that can be reached from a seed.

use std::collections::{BTreeMap, VecDeque};
use std::ops::RangeInclusive;

use super::crossing::{Crossing, Frame};
use crate::pixels::{Plane, Point, quantile};

/// The sides of the grids that are read.
const SIDES: RangeInclusive<i32> = 4..=16;

/// A row and a column of lines, counted from the seed.
pub(super) type Node = (i32, i32);

pub(super) struct Mesh {
    seed: Frame,
    /// An arm that is weaker than this is no line.
    faintest: f32,
    nodes: BTreeMap<Node, Crossing>,
}

/// The part of a mesh that is a grid.
#[derive(Clone, Copy)]
pub(super) struct Square {
    pub(super) top_left: Node,
    pub(super) side: i32,
    /// The share of its inner crossings that were seen.
    pub(super) quality: f32,
    /// The higher, the likelier that this is the whole of a grid and no more.
    pub(super) score: f32,
}

impl Mesh {
    pub(super) fn grow(plane: &Plane, seed: Frame) -> Self {
        let corners = [(0, 0), (0, 1), (1, 0), (1, 1)];
        let corner = |node| {
            (
                node,
                Crossing::near(
                    plane,
                    Frame {
                        at: seed.at + step(&seed, node),
                        ..seed
                    },
                ),
            )
        };
        let nodes = BTreeMap::from(corners.map(corner));
        let usual = quantile(nodes.values().flat_map(|crossing| crossing.arms), 0.35);
        let mut mesh = Self {
            seed,
            faintest: (0.25 * usual).clamp(1.2, 6.0),
            nodes,
        };

        let mut frontier = VecDeque::from_iter(mesh.crossings().map(|(node, _)| node));
        if frontier.len() < 2 {
            return mesh;
        }
        while let Some(node) = frontier.pop_front() {
            for next in around(node, 1) {
                if mesh.nodes.contains_key(&next)
                    || next.0.abs().max(next.1.abs()) > SIDES.end() + 2
                {
                    continue;
                }
                let Some(guess) = mesh.guess(next).filter(|guess| plane.contains(guess.at)) else {
                    continue;
                };
                mesh.nodes.insert(next, Crossing::near(plane, guess));
                frontier.extend(mesh.crossing(next).map(|_| next));
            }
        }
        mesh
    }

    pub(super) fn tries(&self) -> usize {
        self.nodes.len()
    }

    /// Whether growing from `seed` would only go over this mesh again.
    pub(super) fn has(&self, seed: &Frame) -> bool {
        let pitch = seed.across.length();
        (self.seed.across.length() / pitch - 1.0).abs() < 0.25
            && self
                .crossings()
                .any(|(_, at)| (at - seed.at).length() < 0.3 * pitch)
    }

    /// The nodes with all four arms.
    pub(super) fn crossings(&self) -> impl Iterator<Item = (Node, Point)> {
        self.nodes
            .keys()
            .filter_map(|&node| Some((node, self.crossing(node)?)))
    }

    fn crossing(&self, node: Node) -> Option<Point> {
        let Crossing { at, arms } = self.nodes.get(&node)?;
        arms.iter().all(|&arm| arm > self.faintest).then_some(*at)
    }

    /// Where a node is, if both of its lines were seen, as they are on a border too.
    pub(super) fn meeting(&self, node: Node) -> Option<Point> {
        let Crossing {
            at,
            arms: [left, right, above, below],
        } = *self.nodes.get(&node)?;
        (left.max(right).min(above.max(below)) > self.faintest).then_some(at)
    }

    /// Where the crossings around a node say that it is, unless they have strayed from the seed's shape.
    fn guess(&self, node: Node) -> Option<Frame> {
        let stride = |(down, across): Node| {
            let from = |(row, column)| {
                Some(self.crossing((row + down, column + across))? - self.crossing((row, column))?)
            };
            Point::mean(around(node, 2).filter_map(from))
                .unwrap_or(step(&self.seed, (down, across)))
        };
        let frame = Frame {
            at: Point::default(),
            across: stride((0, 1)),
            down: stride((1, 0)),
        };
        let from =
            |own: Node| Some(self.crossing(own)? + step(&frame, (node.0 - own.0, node.1 - own.1)));
        let at = Point::mean(around(node, 1).filter_map(from))?;
        let growth = frame.across.cross(frame.down) / self.seed.across.cross(self.seed.down);
        (0.25..4.0)
            .contains(&growth)
            .then_some(Frame { at, ..frame })
    }

    /// The few squares that cover the crossings best, if that is most of them and most of each.
    pub(super) fn squares(&self) -> Vec<Square> {
        let crossings = Vec::from_iter(self.crossings().map(|(node, _)| node));
        let (Some(&(top, _)), Some(left)) =
            (crossings.first(), crossings.iter().map(|node| node.1).min())
        else {
            return Vec::new();
        };
        let total = crossings.len() as f32;
        let sides =
            SIDES.filter(|side| (0.6..1.7).contains(&(((side - 1) * (side - 1)) as f32 / total)));
        let places = sides
            .flat_map(|side| around((top + 1, left + 1), 3).map(move |top_left| (top_left, side)));
        let mut squares = Vec::from_iter(
            places.filter_map(|(top_left, side)| self.square(top_left, side, total)),
        );
        squares.sort_by(|a, b| b.score.total_cmp(&a.score));
        squares.truncate(3);
        squares
    }

    fn square(&self, top_left: Node, side: i32, total: f32) -> Option<Square> {
        let (mut seen, mut border) = (0.0, 0.0);
        for (row, column) in (0..=side).flat_map(|row| (0..=side).map(move |column| (row, column)))
        {
            let node = (top_left.0 + row, top_left.1 + column);
            let is_crossing = self.crossing(node).is_some();
            if row % side > 0 && column % side > 0 {
                seen += f32::from(is_crossing);
            } else {
                border += f32::from(!is_crossing && self.meeting(node).is_some());
            }
        }
        // Other sizes are rare, and must not be made of a 9×9 grid that was seen in part.
        let (least, doubt) = if side == 9 { (0.6, 0.0) } else { (0.85, 4.0) };
        let wanted = ((side - 1) * (side - 1)) as f32;
        let score = seen - 0.5 * wanted + 0.3 * border - doubt;
        (seen > least * wanted && seen > 0.6 * total).then_some(Square {
            top_left,
            side,
            quality: seen / wanted,
            score,
        })
    }
}

fn step(frame: &Frame, (down, across): Node) -> Point {
    frame.down * down as f32 + frame.across * across as f32
}

/// The nodes within `reach` of one, itself included.
fn around((row, column): Node, reach: i32) -> impl Iterator<Item = Node> {
    (row - reach..=row + reach)
        .flat_map(move |row| (column - reach..=column + reach).map(move |column| (row, column)))
}
