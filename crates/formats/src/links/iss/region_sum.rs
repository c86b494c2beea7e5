//! We join the ends of a region sum line that stops where it starts. ISS counts that cell twice.

use pencilmark_core::clues::Site;
use pencilmark_core::{Cell, Size};

/// The box or jigsaw region of each cell, by its index.
pub(super) fn regions(size: Size, jigsaw: Option<&str>) -> Vec<usize> {
    let (mut regions, mut letters) = (vec![0; size.slots()], jigsaw.unwrap_or_default().chars());
    for cell in size.cells() {
        regions[cell.index()] = letters.next().map_or(size.box_of(cell), |own| own as usize);
    }
    regions
}

/// The same parts of a region sum line, but with different ends, which we would join and ISS does not.
pub(super) fn unjoined(cells: Vec<Cell>, regions: &[usize]) -> Vec<Cell> {
    let parts = cells.chunk_by(|a, b| regions[a.index()] == regions[b.index()]);
    let mut parts = Vec::from_iter(parts.map(<[_]>::to_vec));
    let last = parts.len() - 1;
    let turnable = [0, last].into_iter().find_map(|end| {
        let other = parts[end].iter().position(|&cell| cell != cells[0])?;
        Some((end, other))
    });
    match turnable {
        Some((0, other)) => parts[0].rotate_left(other),
        Some((end, other)) => parts[end].rotate_left(other + 1),
        // Both are the one cell, so the second says nothing new.
        None => drop(parts.pop()),
    }
    parts.concat()
}

/// A region sum line that starts at a border if it is a loop, for ISS does not join the ends.
pub(super) fn opened(site: &Site<'_>) -> Vec<Cell> {
    let mut cells = site.cells().to_vec();
    if cells.first() == cells.last() {
        cells.pop();
        let mut parts = cells.chunk_by(|a, b| site.region_of(*a) == site.region_of(*b));
        let first_part = parts.next().map_or(0, <[_]>::len);
        cells.rotate_left(first_part);
    }
    cells
}
