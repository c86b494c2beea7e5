//! What surrounds the digits of a picture: the paper, the board, and the numbers of the rows and columns.

use std::fmt::{self, Write};

use pencilmark_core::{Cell, Rules};

use super::board::{CELL, Medium, outline};
use super::canvas::{CENTRED, Canvas};
use super::scene::{Point, short, svg};

/// The room for outside clues before the grid and after it. It is the same across as down, so that
/// the picture stays square.
pub(super) fn overhang(canvas: &Canvas<'_>) -> (f32, f32) {
    let [before, after] = canvas.board.overhang();
    (before.x.max(before.y), after.x.max(after.y))
}

/// Opens the `svg` element, with room for `footer` below the grid, and lays the paper.
pub(super) fn open(out: &mut impl Write, canvas: &Canvas<'_>, footer: f32) -> fmt::Result {
    let (extent, (before, after)) = (canvas.extent(), overhang(canvas));
    let margin = short(before + 22.0 * canvas.zoom());
    let width = short(margin + extent + after + 6.0 * canvas.zoom());
    let height = short(width + footer);
    write!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" class="sudoku" role="img" width="{width}" height="{height}" viewBox="-{margin} -{margin} {width} {height}">"#
    )?;
    write!(
        out,
        r#"<rect class="paper" x="-{margin}" y="-{margin}" width="{width}" height="{height}"/>"#
    )?;
    // It tells a script where the grid is.
    write!(
        out,
        r#"<rect class="border" width="{extent}" height="{extent}" fill="none"/>"#
    )
}

/// What the rules draw under everything else.
pub(super) fn backdrop(out: &mut impl Write, canvas: &Canvas<'_>) -> fmt::Result {
    svg::write_themed(out, &canvas.board.under())
}

/// The lines of the grid, and the numbers of the rows and columns.
pub(super) fn lines(out: &mut impl Write, canvas: &Canvas<'_>) -> fmt::Result {
    svg::write_themed(out, &canvas.board.lines(Medium::SCREEN))?;

    let size = short(11.5 * canvas.zoom());
    let away = -11.0 * canvas.zoom() - overhang(canvas).0;
    write!(out, r#"<g class="axis" font-size="{size}">"#)?;
    for number in 1..=canvas.rules.size().side() {
        let along = (number as f32 - 0.5) * CELL;
        for at in [Point::new(along, away), Point::new(away, along)] {
            write!(out, "<text {} {CENTRED}>{number}</text>", at.attributes())?;
        }
    }
    write!(out, "</g>")
}

/// Cages, dots and other small print. They go on last, so that nothing hides them.
pub(super) fn clues(out: &mut impl Write, canvas: &Canvas<'_>) -> fmt::Result {
    svg::write_themed(out, &canvas.board.over(Medium::SCREEN))
}

/// The size and the names of the rules: "9x9, anti-knight".
pub(super) fn describe(rules: &Rules) -> String {
    let names = rule_names(rules).into_iter();
    names.fold(rules.size().to_string(), |all, name| all + ", " + name)
}

/// The rules beyond rows, columns and boxes, once each.
pub fn rule_names(rules: &Rules) -> Vec<&'static str> {
    let variants = rules.variants().iter().map(|variant| variant.id());
    let jigsaw = rules.regions().map(|_| "jigsaw");
    let mut kinds = Vec::from_iter(rules.clues().iter().map(|clue| match clue.kind() {
        "cage" => "killer",
        kind => kind,
    }));
    kinds.sort();
    kinds.dedup();
    variants.chain(jigsaw).chain(kinds).collect()
}

pub(super) fn area(out: &mut impl Write, class: &str, cells: &[Cell], inset: f32) -> fmt::Result {
    let path = outline(cells.iter().copied(), inset);
    write!(out, r#"<path class="{class}" d="{path}"/>"#)
}
