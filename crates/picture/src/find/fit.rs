//! A smooth lattice through crossings of which some are missing and a few are wrong.

use std::array;

use super::mesh::{Mesh, Node, Square};
use crate::lattice::Lattice;
use crate::pixels::{Point, median};

/// A cubic in the row and the column follows both perspective and a bent page.
const TERMS: usize = 10;
/// Bends are always held back a little, so that a small grid has an answer too.
const SUPPLE: f32 = 0.05;
const STIFF: f32 = 1e4;

/// The lattice, in pixels that are `factor` times as small as the mesh's.
pub(super) fn lattice(
    mesh: &Mesh,
    Square {
        top_left: (top, left),
        side,
        ..
    }: Square,
    factor: f32,
) -> Lattice {
    let seen = |(row, column): Node| {
        let is_inside = (0..=side).contains(&row) && (0..=side).contains(&column);
        mesh.meeting((top + row, left + column))
            .filter(|_| is_inside)
    };
    let nodes = (0..=side).flat_map(|row| (0..=side).map(move |column| (row, column)));
    let points = Vec::from_iter(nodes.filter_map(|node| Some((terms(node, side), seen(node)?))));

    // A screenshot is flat. Its crossings stray only where they were drawn to the dashes of a cage.
    let flat = robust_fit(&points, side, STIFF);
    let pitch = flat[1].length() * 2.0 / side as f32;
    let tilt = flat[1].y.abs().max(flat[2].x.abs());
    let strays = points
        .iter()
        .map(|(terms, at)| (*at - value(&flat, terms)).length());
    let is_flat = tilt < 0.03 * pitch && median(strays) < 0.05 * pitch;
    let surface = if is_flat {
        flat
    } else {
        robust_fit(&points, side, SUPPLE)
    };

    // A crease moves the neighbours of a crossing too, and a mistake does not.
    let stray = |node| Some(seen(node).filter(|_| !is_flat)? - value(&surface, &terms(node, side)));
    let (across, down) = (
        surface[1] * surface[1].length().recip(),
        surface[2] * surface[2].length().recip(),
    );
    Lattice::from_fn(side as usize, |row, column| {
        let (row, column) = (row as i32, column as i32);
        let shared = |way: Point, line: &dyn Fn(i32) -> Node| {
            way * median((-2..=2).map(|step| stray(line(step)).map_or(0.0, |stray| stray.dot(way))))
        };
        let crease = shared(across, &|step| (row + step, column))
            + shared(down, &|step| (row, column + step));
        (value(&surface, &terms((row, column), side)) + crease) * factor
    })
}

/// Trusts each crossing the less, the further it is from the fit before.
fn robust_fit(points: &[([f32; TERMS], Point)], side: i32, stiffness: f32) -> [Point; TERMS] {
    let mut surface = least_squares(points, stiffness, |_, _| 1.0);
    let pitch = surface[1].length() * 2.0 / side as f32;
    for tolerance in [0.1, 0.05, 0.03, 0.03] {
        let trust = |terms: &_, at: Point| {
            1.0 / (1.0 + ((at - value(&surface, terms)).length() / pitch / tolerance).powi(2))
        };
        surface = least_squares(points, stiffness, trust);
    }
    surface
}

fn terms((row, column): Node, side: i32) -> [f32; TERMS] {
    let [x, y] = [column, row].map(|at| 2.0 * at as f32 / side as f32 - 1.0);
    [
        1.0,
        x,
        y,
        x * x,
        x * y,
        y * y,
        x * x * x,
        x * x * y,
        x * y * y,
        y * y * y,
    ]
}

fn value(surface: &[Point; TERMS], terms: &[f32; TERMS]) -> Point {
    (0..TERMS).fold(Point::default(), |sum, term| {
        sum + surface[term] * terms[term]
    })
}

fn least_squares(
    points: &[([f32; TERMS], Point)],
    stiffness: f32,
    trust: impl Fn(&[f32; TERMS], Point) -> f32,
) -> [Point; TERMS] {
    let (mut matrix, mut sums) = ([[0.0; TERMS]; TERMS], [Point::default(); TERMS]);
    for (terms, at) in points {
        let weight = trust(terms, *at);
        for row in 0..TERMS {
            sums[row] = sums[row] + *at * (weight * terms[row]);
            matrix[row] =
                array::from_fn(|column| matrix[row][column] + weight * terms[row] * terms[column]);
        }
    }
    (3..TERMS).for_each(|term| matrix[term][term] += stiffness);
    for pivot in 0..TERMS {
        for row in (0..TERMS).filter(|&row| row != pivot) {
            let share = matrix[row][pivot] / matrix[pivot][pivot];
            matrix[row] =
                array::from_fn(|column| matrix[row][column] - share * matrix[pivot][column]);
            sums[row] = sums[row] - sums[pivot] * share;
        }
    }
    array::from_fn(|term| sums[term] * matrix[term][term].recip())
}
