//! Finds the grids in a picture.
//!
//! Any blob that looks like one cell is a `seed`. From its corners a `mesh` grows from `crossing` to
//! crossing, so it follows perspective and bent paper, and needs no border. A square of crossings is a grid,
//! and `fit` smooths it into a lattice.

mod crossing;
mod fit;
mod mesh;
mod seed;

use std::iter;

use self::mesh::{Mesh, Square};
use crate::lattice::Lattice;
use crate::pixels::{Image, Plane};

/// The most pixels of the largest copy that is searched.
const MOST_PIXELS: f32 = 2.2e6;
/// The most crossings that are tried in one copy, which bounds the time for graph paper or a tiled floor.
const MOST_TRIES: usize = 8_000;

/// The most lattices that are offered for one grid.
const MOST_RIVALS: usize = 3;

struct Candidate {
    lattice: Lattice,
    square: Square,
}

/// For each grid, the lattices that it may have, the likeliest first.
pub(crate) fn grids(image: &Image) -> Vec<Vec<Lattice>> {
    let factor = (image.area() as f32 / MOST_PIXELS).sqrt().ceil();
    let halves = iter::successors(
        Some((image.reduced(factor as usize), factor)),
        |(plane, factor)| Some((plane.halved(), 2.0 * factor)),
    );
    let copies =
        Vec::from_iter(halves.take_while(|(plane, _)| {
            plane.width.min(plane.height) as f32 > 4.0 * seed::PITCHES.start
        }));
    let mut found = Vec::new();
    for (plane, factor) in &copies {
        search(plane, *factor, &mut found);
        search(&plane.inverted(), *factor, &mut found);
    }
    // Lines may be lighter than some cells and darker than others.
    if found.is_empty() {
        for (plane, factor) in &copies {
            search(&plane.outlines(), *factor, &mut found);
        }
    }

    found.sort_by(|a, b| b.square.score.total_cmp(&a.square.score));
    let mut grids = Vec::<(f32, Vec<Lattice>)>::new();
    for Candidate { lattice, square } in found {
        let overlaps =
            |kept: &Lattice| kept.contains(lattice.centre()) || lattice.contains(kept.centre());
        let is_same = |kept: &Lattice| {
            (kept.centre() - lattice.centre()).length() < 0.3 * lattice.across().length()
        };
        match grids.iter_mut().find(|(_, rivals)| overlaps(&rivals[0])) {
            None => grids.push((square.score, vec![lattice])),
            Some((best, rivals)) => {
                if square.score > 0.85 * *best
                    && rivals.len() < MOST_RIVALS
                    && !rivals.iter().any(is_same)
                {
                    rivals.push(lattice);
                }
            }
        }
    }
    grids.into_iter().map(|(_, rivals)| rivals).collect()
}

/// Adds the grids with dark lines in a copy whose pixels are `factor` times as large as the picture's.
fn search(plane: &Plane, factor: f32, found: &mut Vec<Candidate>) {
    let (mut tries, mut failed) = (0, Vec::<Mesh>::new());
    for seed in seed::all(plane) {
        // A grid with larger cells may only be the boxes or the cages of this one.
        let explains = |Candidate { lattice, square }: &Candidate| {
            square.quality > 0.9
                && lattice.contains(seed.at * factor)
                && lattice.across().length() < 1.5 * factor * seed.across.length()
        };
        if found.iter().any(explains) || failed.iter().filter(|mesh| mesh.has(&seed)).count() > 2 {
            continue;
        }
        let mut mesh = Mesh::grow(plane, seed);
        if mesh.crossings().count() <= 8 {
            mesh = Mesh::grow(plane, seed::around_cage(seed));
        }
        tries += mesh.tries();
        for square in mesh.squares() {
            found.push(Candidate {
                lattice: fit::lattice(&mesh, square, factor),
                square,
            });
        }
        if mesh.crossings().count() > 8 {
            failed.push(mesh);
        }
        if tries > MOST_TRIES {
            return;
        }
    }
}
