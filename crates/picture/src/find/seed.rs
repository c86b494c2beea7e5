//! Light blobs in the shape of a cell.

use std::ops::Range;

use super::crossing::Frame;
use crate::pixels::{Plane, Point};

/// The sizes of cell, in pixels, that are looked for in one copy. Larger ones wait for a smaller copy.
pub(super) const PITCHES: Range<f32> = 12.0..60.0;

/// The top left corner of each cell, the squarest first.
pub(super) fn all(plane: &Plane) -> Vec<Frame> {
    let surroundings = plane.blurred(5).values;
    let is_paper = |index: usize| plane.values[index] > surroundings[index] - 2.0;
    let mut seeds = Vec::new();
    plane.blobs(is_paper, PITCHES.end.powi(2) as usize, |blob| {
        seeds.extend(cell(blob))
    });
    seeds.sort_by(|(a, _), (b, _)| f32::total_cmp(a, b));
    seeds.into_iter().map(|(_, frame)| frame).collect()
}

/// The cell around a seed that was only the inside of a cage.
pub(super) fn around_cage(Frame { at, across, down }: Frame) -> Frame {
    let middle = at + (across + down) * 0.5;
    let pitch = 1.22 * across.length().midpoint(down.length());
    let [across, down] = [across, down].map(|step| step * (pitch / step.length()));
    Frame {
        at: middle - (across + down) * 0.5,
        across,
        down,
    }
}

/// How far a blob is from a full parallelogram, and its frame, if it is near one.
fn cell(blob: &[Point]) -> Option<(f32, Frame)> {
    if blob.len() < 60 {
        return None;
    }
    let best = |score: &dyn Fn(Point) -> f32| {
        let scored = blob.iter().map(|&point| (score(point), point));
        Some(scored.max_by(|(a, _), (b, _)| a.total_cmp(b))?.1)
    };
    let farthest = |from: Point| best(&|point| (point - from).dot(point - from));
    let a = farthest(Point::mean(blob.iter().copied())?)?;
    let c = farthest(a)?;
    let (b, d) = (
        best(&|point| (point - a).cross(c - a))?,
        best(&|point| (c - a).cross(point - a))?,
    );

    let (mut across, mut down) = ((b - a + c - d) * 0.5, (d - a + c - b) * 0.5);
    let (width, height, area) = (across.length(), down.length(), across.cross(down));
    let (skew, fill) = ((a + c - b - d).length() / width, blob.len() as f32 / area);
    let is_cell = skew < 0.25 && (0.6..1.4).contains(&fill) && area > 0.8 * width * height;
    if !(is_cell && (0.6..1.65).contains(&(width / height))) {
        return None;
    }
    // The blob ends short of the middle of its lines.
    (across, down) = (across * (1.05 + 2.5 / width), down * (1.05 + 2.5 / height));
    while across.x < across.y.abs() && (down.x > across.x || -down.x > across.x || across.x < 0.0) {
        (across, down) = (down, across * -1.0);
    }
    let at = Point::mean([a, b, c, d])? - (across + down) * 0.5;
    let fault = skew + (1.0 - fill).max(0.0) + (width / height).ln().abs() / 2.0;
    PITCHES
        .contains(&across.length())
        .then_some((fault, Frame { at, across, down }))
}
