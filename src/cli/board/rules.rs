//! The rules in sentences, each followed by those of its clues that the grid can't show.

use pencilmark_core::clues::Shape;
use pencilmark_core::{Cell, CellSet, Drawing, Group, Meaning, Position};

use super::walls::Walls;
use crate::cli::io::printable;

/// A paragraph for each rule, but for the usual one on rows, columns and boxes or regions.
pub(super) fn paragraphs(walls: &Walls) -> Vec<String> {
    let board = walls.rules.board();
    let is_usual = board.is_square() && !board.is_latin();
    let sentences = walls.rules.sentences().into_iter();
    let unusual = sentences.skip(usize::from(is_usual));
    let mut rules = Vec::from_iter(unusual.map(|sentence| (sentence, Vec::new())));
    for site in walls.rules.sites().filter(|site| !site.clue().is_variant()) {
        let sentence = site.sentence();
        if let Some((_, clues)) = rules.iter_mut().find(|(own, _)| *own == sentence) {
            clues.extend(spell(&site.shapes(), walls));
        }
    }
    let paragraph = |(sentence, clues): (String, Vec<String>)| match clues[..] {
        [] => sentence,
        _ => format!("{sentence} [{}]", clues.join("; ")),
    };
    rules.into_iter().map(paragraph).collect()
}

/// A paragraph for each group of drawings whose rule was not read, with the places that fog leaves of
/// each. Row and column 0 are outside the grid.
pub(super) fn unread_drawings(position: &Position) -> Vec<String> {
    let covered = position.covered();
    let is_clear = |&place: &(isize, isize)| {
        let cell = position.size().step(Cell::new(0, 0), place);
        cell.is_none_or(|cell| !covered.contains(cell))
    };
    let spell = |drawing: &Drawing| {
        let (places, is_line) = (drawing.places(), matches!(drawing, Drawing::Line { .. }));
        let name = |place: &(isize, isize)| match is_clear(place) {
            true => format!("r{}c{}", place.0 + 1, place.1 + 1),
            false => "…".to_owned(),
        };
        let mut names = Vec::from_iter(places.iter().map(name));
        names.dedup();
        let names = names.join(if is_line { "-" } else { " " });
        let has_text = !drawing.text().is_empty() && places.iter().min().is_some_and(is_clear);
        places.iter().any(is_clear).then(|| match has_text {
            true => format!("{} at {names}", drawing.text()),
            false => names,
        })
    };
    let paragraph = |group: &Group| {
        let shown = Vec::from_iter(group.drawings.iter().filter_map(spell)).join("; ");
        (!shown.is_empty()).then(|| printable(&format!("Not read: {} [{shown}]", group.style())))
    };
    let groups = position
        .puzzle()
        .source()
        .into_iter()
        .flat_map(|it| &it.groups);
    let unread = groups.filter(|group| group.meaning == Meaning::Unread);
    unread.filter_map(paragraph).collect()
}

/// Where one clue lies, unless the walls show it.
fn spell(shapes: &[Shape], walls: &Walls) -> Option<String> {
    let has_course = shapes
        .iter()
        .any(|it| matches!(it, Shape::Line { .. } | Shape::Arrow { .. }));
    let part = |shape: &Shape| match shape {
        _ if walls.shows(shape) => None,
        Shape::Line { cells, .. } => Some(course(cells, "-")),
        Shape::Arrow { cells } => Some(course(cells, "→")),
        // A line starts at its bulb or its circle.
        Shape::Token { cells, .. } if has_course && cells.len() == 1 => None,
        Shape::Token { cells, .. } | Shape::Shade { cells, .. } => Some(joined(cells, " ")),
        Shape::Mark { cells, text, .. }
        | Shape::Outline { cells, text }
        | Shape::Block { cells, text } => match text.as_str() {
            "" => Some(joined(cells, " ")),
            text => Some(format!("{text} at {}", joined(cells, " "))),
        },
        Shape::Chevron { larger, smaller } => Some(format!("{larger}>{smaller}")),
        Shape::Outside {
            cell, step, text, ..
        } => Some(format!("{text}{}{cell}", arrow(*step))),
        Shape::Diagonal { .. } => None,
    };
    let parts = Vec::from_iter(shapes.iter().filter_map(part));
    (!parts.is_empty()).then(|| parts.join(", "))
}

/// A line is not on the cells that it leaps over, as `r1c1-r1c3` would have it.
fn course(cells: &[Cell], joint: &str) -> String {
    let touch = |a: &Cell, b: &Cell| {
        a.row()
            .abs_diff(b.row())
            .max(a.column().abs_diff(b.column()))
            <= 1
    };
    let stretches = cells.chunk_by(touch).map(|stretch| joined(stretch, joint));
    Vec::from_iter(stretches).join(" then ")
}

fn joined(cells: &[Cell], joint: &str) -> String {
    Vec::from_iter(cells.iter().map(Cell::to_string)).join(joint)
}

fn arrow((down, across): (isize, isize)) -> char {
    const ARROWS: [[char; 3]; 3] = [['↖', '↑', '↗'], ['←', ' ', '→'], ['↙', '↓', '↘']];
    let [row, column] = [down, across].map(|step| (step.signum() + 1) as usize);
    ARROWS[row][column]
}
