//! Dashed outlines, and the text in their corners.

use std::collections::{BTreeSet, HashMap};

use pencilmark_core::Cell;

use super::{Medium, corner_of, outline};
use crate::render::scene::{CAPITAL_HEIGHT, Colour, DIGIT_WIDTH, Path, Pen, Point, Scene, Type};

/// How far from a wall an outline runs. Those that overlap take different tracks.
const TRACKS: [f32; 4] = [3.9, 7.9, 11.9, 15.9];

pub(super) fn draw(scene: &mut Scene, cages: &[(Vec<Cell>, String)], medium: Medium) {
    let mut depths = HashMap::<Cell, usize>::new();
    for &cell in cages.iter().flat_map(|(cells, _)| cells) {
        *depths.entry(cell).or_default() += 1;
    }
    // In a cell of two cages, it would be unclear which one a text is for.
    let clearest = |piece: Vec<Cell>| piece.into_iter().min_by_key(|cell| (depths[cell], *cell));

    let mut taken = BTreeSet::<(Cell, usize)>::new();
    let mut labels = Vec::new();
    let mut tags = ('a'..='z').cycle();
    for (cells, text) in cages {
        let is_free = |&track: &usize| cells.iter().all(|&cell| !taken.contains(&(cell, track)));
        let track = (0..TRACKS.len()).find(is_free).unwrap_or(0);
        taken.extend(cells.iter().map(|&cell| (cell, track)));
        let inset = medium.wall() / 2.0 + TRACKS[track];
        let path = outline(cells.iter().copied(), inset).named("cage");
        let dash = 2.0 + medium.hairline * 1.5;
        let pen = Pen::square(medium.hairline, Colour::INK);
        scene.stroke(path, pen.dashed(dash, dash * 0.75));

        match Vec::from_iter(pieces(cells).into_iter().filter_map(clearest))[..] {
            [only] => labels.push((only, text.clone())),
            [first, ref others @ ..] => {
                // A letter ties the pieces together.
                let tag = String::from_iter(tags.next());
                labels.push((first, format!("{text}{tag}")));
                labels.extend(others.iter().map(|&cell| (cell, tag.clone())));
            }
            [] => {}
        }
    }

    let mut used = HashMap::<Cell, f32>::new();
    for (cell, text) in labels.into_iter().filter(|(_, text)| !text.is_empty()) {
        let used = used.entry(cell).or_default();
        let corner = corner_of(cell) + Point::new(*used, 0.0);
        *used += write_label(scene, text, corner, medium) + 5.0;
    }
}

/// The walls of blocks are among the grid's lines.
pub(super) fn label_blocks(scene: &mut Scene, blocks: &[(Vec<Cell>, String)], medium: Medium) {
    for (cells, text) in blocks {
        if let Some(&first) = cells.iter().min().filter(|_| !text.is_empty()) {
            write_label(scene, text.clone(), corner_of(first), medium);
        }
    }
}

/// Writes `text` in a gap of the dashes, and returns its width.
fn write_label(scene: &mut Scene, text: String, corner: Point, medium: Medium) -> f32 {
    let size = medium.small_print;
    let extent = Point::new(text.chars().count() as f32 * DIGIT_WIDTH, CAPITAL_HEIGHT) * size;
    let start = corner + Point::both(medium.wall() / 2.0 + 3.2);
    let end = start + extent + Point::new(1.5, 2.0);
    scene.fill(
        Path::rectangle(start - Point::both(1.0), end),
        Colour::PAPER,
    );
    let baseline = start + Point::new(0.0, extent.y);
    scene.write(text, baseline, Type::new(size).bold());
    extent.x
}

/// The parts of `cells` that hang together by edges.
fn pieces(cells: &[Cell]) -> Vec<Vec<Cell>> {
    let mut unseen: BTreeSet<Cell> = cells.iter().copied().collect();
    let mut pieces = Vec::new();
    while let Some(first) = unseen.pop_first() {
        let (mut piece, mut frontier) = (Vec::new(), vec![first]);
        while let Some(cell) = frontier.pop() {
            let touches = |other: &Cell| {
                cell.row().abs_diff(other.row()) + cell.column().abs_diff(other.column()) == 1
            };
            frontier.extend(unseen.extract_if(.., touches));
            piece.push(cell);
        }
        pieces.push(piece);
    }
    pieces
}
