//! We join the ends of a region sum line that stops where it starts. ISS counts that cell twice.

use pencilmark_core::Cell;
use pencilmark_core::clues::Site;

/// The same parts of a region sum line, but with different ends, which we would join and ISS does not.
pub(super) fn unjoined(cells: Vec<Cell>, regions: &[Vec<Cell>]) -> Vec<Cell> {
    let region_of = |cell: &Cell| regions.iter().position(|own| own.contains(cell));
    let mut parts = Vec::from_iter(
        cells
            .chunk_by(|a, b| region_of(a) == region_of(b))
            .map(<[_]>::to_vec),
    );
    let turnable = [0, parts.len() - 1].into_iter().find_map(|end| {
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
