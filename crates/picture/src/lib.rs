//! Reads Sudoku from photos, scans and screenshots.
//!
//! `decode` makes pixels of a file, and `find` the [lattice](training::Lattice) of each grid in them.
//! `sheet` presses a grid flat and cuts patches from it, which the networks of `model` judge.
//! `read` makes a puzzle of their chances, with the help of the solver.

mod decode;
mod error;
mod find;
mod lattice;
mod model;
#[cfg(feature = "pdf")]
mod pdf;
mod pixels;
mod read;
mod sheet;

use pencilmark_core::{RuleKeys, Rules, Size};

pub use decode::{MAX_BYTES, MAX_PAGES, MAX_PIXELS, is_picture};
pub use error::PictureError;
pub use read::Reading;

use crate::lattice::Lattice;
use crate::pixels::Image;

/// What the trainer shares with the reader.
#[doc(hidden)]
pub mod training {
    pub use crate::lattice::Lattice;
    pub use crate::model::{
        BLANK, CELLS, Design, EDGES, Layer, NOTES, Network, Patch, SUMS, SYMBOLS, TURNED,
    };
    pub use crate::pixels::{Image, Point};
    pub use crate::sheet::{Edge, Sheet};
}

/// Builds the rules of a grid from those that it shows, with any that the user has stated.
pub type Rulebook<'a> = &'a dyn Fn(Size, &RuleKeys) -> Option<Rules>;

/// Reads each grid of a JPEG, PNG or WebP file, in reading order. With the feature `pdf`, it reads the pages of a PDF too.
///
/// A printed solution beside a puzzle is left out.
///
/// # Errors
/// If the file is damaged or past a limit, or shows no grid.
pub fn read(file: &[u8], rules: Rulebook<'_>) -> Result<Vec<Reading>, PictureError> {
    let mut readings = Vec::new();
    decode::each_image(file, &mut |image| {
        readings.extend(read_image(&image, rules))
    })?;
    if !readings.iter().all(Reading::is_solution) {
        readings.retain(|reading| !reading.is_solution());
    }
    if readings.is_empty() {
        return Err(PictureError::NoGrid);
    }
    Ok(readings)
}

fn read_image(image: &Image, rules: Rulebook<'_>) -> Vec<Reading> {
    let best = |rivals: Vec<Lattice>| {
        let mut readings = rivals
            .into_iter()
            .filter_map(|lattice| read::grid(image, lattice, rules));
        let first = readings.next()?;
        let is_sure = |(_, reading): &(_, Reading)| reading.doubts.is_empty();
        if is_sure(&first) {
            Some(first)
        } else {
            readings.find(is_sure).or(Some(first))
        }
    };
    let mut grids = Vec::from_iter(find::grids(image).into_iter().filter_map(best));
    let mut readings = Vec::new();
    // Up is where the digits say it is, however the picture was stored.
    let Some(across) = grids.first().map(|(lattice, _)| lattice.across()) else {
        return readings;
    };
    let place = |lattice: &Lattice| (across.cross(lattice.centre()), across.dot(lattice.centre()));
    grids.sort_by(|(a, _), (b, _)| place(a).0.total_cmp(&place(b).0));
    while let Some((first, _)) = grids.first() {
        let bottom = across.cross(first.outline()[2].towards(first.outline()[3], 0.5));
        let count = grids
            .partition_point(|(lattice, _)| place(lattice).0 <= bottom)
            .max(1);
        grids[..count].sort_by(|(a, _), (b, _)| place(a).1.total_cmp(&place(b).1));
        readings.extend(grids.drain(..count).map(|(_, reading)| reading));
    }
    readings
}
