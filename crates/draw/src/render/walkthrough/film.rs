//! The pictures of a walkthrough, as one SVG.
//!
//! A picture for each step would grow as steps × candidates. Instead everything is drawn once, and
//! says in which frames it shows. Frame `n` is the position before step `n`, with that step on it.

use std::ops::Range;

use pencilmark_core::{Candidate, Position, Step};

use crate::render::figure::Figure;
use crate::render::frame;
use crate::render::grid::{Grid, Medium, candidates};
use crate::render::prose::Block;
use crate::render::scene::{Hue, Palette, Scene, svg};

/// The SVG, and the position in its last frame.
pub(super) fn shoot(grid: &Grid<'_>, start: &Position, steps: &[Step]) -> (String, Position) {
    let [mut shading, mut digits, mut marks] = [const { String::new() }; 3];
    let (mut position, end) = (start.clone(), steps.len() + 1);
    for (frame, step) in steps.iter().enumerate() {
        let (figure, next) = (Figure::new(step, grid.rules), frame + 1);
        shading += &during(frame..next, figure.shading(grid.rules));
        marks += &during(frame..next, figure.marks(grid, &position));

        let before = position.clone();
        position.apply(step.effects());
        let cells = start.size().cells();
        let lost = |cell| candidates(cell, before.candidates(cell) - position.candidates(cell));
        digits += &during(0..next, grid.faint_notes(cells.clone().flat_map(lost)));
        let entry = |cell| Some(Candidate::new(cell, position.digit(cell)?));
        let placed = cells
            .filter(|&cell| before.digit(cell).is_none())
            .filter_map(entry);
        let placed = placed.map(|it| grid.digit(it, frame::digit(Hue::COBALT)));
        digits += &during(next..end, placed.collect());
    }
    let left = |cell| candidates(cell, position.candidates(cell));
    digits += &during(
        0..end,
        grid.faint_notes(start.size().cells().flat_map(left)),
    );

    let [lines, givens, clues] = [
        grid.numbered_lines(),
        grid.digits(start, &[]),
        grid.over(Medium::SCREEN),
    ]
    .map(|scene| svg::elements(&scene, Palette::Screen));
    let layers = [shading, lines, givens, digits, marks, clues].concat();
    let sheet = grid.sheet(grid.under(), Block::default());
    let svg = sheet.to_svg("The grid at this step", &grid.attributes(&sheet), &layers);
    (svg, position)
}

fn during(Range { start, end }: Range<usize>, scene: Scene) -> String {
    match svg::elements(&scene, Palette::Screen) {
        nothing if nothing.is_empty() => nothing,
        shown => format!(r#"<g data-from="{start}" data-until="{end}">{shown}</g>"#),
    }
}
