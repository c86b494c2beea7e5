//! The drawn copy of a clue that the sites would not show, or would show like another.

use std::collections::HashSet;

use pencilmark_core::Cell;
use pencilmark_core::clues::{Ink, Shape, Site, Stroke, Token};
use serde_json::{Value, json};

use super::keys::Entries;
use crate::links::fpuzzles::names::{ADDED, cell_names, place_name};
use crate::links::outside;

const BLACK: &str = "#000000";
const WHITE: &str = "#FFFFFF";

/// The sites draw every clone and every extra region in one grey. The indexers' colours come last.
const TINTS: [&str; 16] = [
    "#FFD700", "#FF69B4", "#00CED1", "#FF8C00", "#9932CC", "#8B4513", "#ADFF2F", "#191970",
    "#808000", "#FF00FF", "#006060", "#800020", "#000000", "#1E90FF", "#00A000", "#FF0000",
];

/// What the clues so far have taken.
#[derive(Default)]
pub(super) struct Canvas {
    tints: usize,
    /// The edges, corners and places outside that have a mark. A second would hide the first.
    places: HashSet<Vec<String>>,
}

impl Canvas {
    /// `None` if there is no way left to show the clue.
    pub(super) fn draw(&mut self, site: &Site<'_>) -> Option<Entries> {
        let kind = site.clue().kind();
        self.draw_with(site, ADDED.iter().any(|name| name.1 == kind))
    }

    /// The same for a clue that has no key, so that the sites draw nothing of it.
    pub(super) fn draw_whole(&mut self, site: &Site<'_>) -> Option<Entries> {
        self.draw_with(site, true)
    }

    fn draw_with(&mut self, site: &Site<'_>, needs_copy: bool) -> Option<Entries> {
        let (kind, shapes) = (site.clue().kind(), site.shapes());
        for shape in &shapes {
            let mut place = match shape {
                Shape::Mark { cells, .. } => cell_names(cells),
                Shape::Outside { .. } => outside_of(site).into(),
                _ => continue,
            };
            place.sort_unstable();
            self.places.insert(place).then_some(())?;
        }
        let mut drawings = match kind {
            "clone" | "extra-region" => {
                let tint = TINTS.get(self.tints)?;
                self.tints += 1;
                tinted(site.cells(), tint)
            }
            _ if needs_copy => shapes.iter().flat_map(|shape| copy(shape, site)).collect(),
            _ => Entries::new(),
        };
        for (_, drawing) in &mut drawings {
            drawing["fromConstraint"] = site.clue().name().into();
        }
        Some(drawings)
    }
}

fn outside_of(site: &Site<'_>) -> [String; 1] {
    [place_name(outside::stance(site.cells()).0)]
}

fn copy(shape: &Shape, site: &Site<'_>) -> Entries {
    let text = |cells: &[String], text: &str| {
        (
            "text",
            json!({ "cells": cells, "value": text, "fontC": BLACK, "size": 0.6 }),
        )
    };
    match shape {
        Shape::Line { cells, ink, stroke } => line(&cell_names(cells), colour(*ink), *stroke),
        Shape::Token { cells, token, ink } => {
            vec![figure(&cell_names(cells), *token, colour(*ink))]
        }
        Shape::Mark {
            cells, text: words, ..
        } => vec![text(&cell_names(cells), words)],
        Shape::Shade { cells, ink } => tinted(cells, colour(*ink)),
        Shape::Outside {
            text: words, frame, ..
        } => {
            let cells = outside_of(site);
            let frame = frame.map(|frame| figure(&cells, frame, BLACK));
            frame.into_iter().chain([text(&cells, words)]).collect()
        }
        Shape::Outline { cells, text } | Shape::Block { cells, text } => {
            let cage = json!({
                "cells": cell_names(cells), "value": text, "outlineC": BLACK, "fontC": BLACK,
            });
            vec![("cage", cage)]
        }
        Shape::Arrow { cells } => {
            // With no circle, it is only drawn.
            let shaft = line(&cell_names(cells), colour(Ink::Grey), Stroke::Thin);
            let tip = patch(
                &cell_names(&cells[cells.len() - 1..]),
                [colour(Ink::Grey); 2],
                0.2,
            );
            shaft.into_iter().chain([("circle", tip)]).collect()
        }
        Shape::Chevron { larger, smaller } => {
            let sign = match larger.offset_to(*smaller) {
                (0, 1) => ">",
                (0, _) => "<",
                (1, _) => "∨",
                _ => "∧",
            };
            vec![text(&cell_names(&[*larger, *smaller]), sign)]
        }
        Shape::Diagonal { is_rising } => {
            let last = site.size().side() - 1;
            let cell = |at| Cell::new(if *is_rising { last - at } else { at }, at);
            line(
                &cell_names(&[cell(0), cell(last)]),
                colour(Ink::Blue),
                Stroke::Thin,
            )
        }
    }
}

/// The sites have only solid lines, so a pattern that a sentence speaks of is laid over one.
fn line(cells: &[String], colour: &str, stroke: Stroke) -> Entries {
    let width = if stroke == Stroke::Thin { 0.1 } else { 0.3 };
    let line = json!({ "lines": [cells], "outlineC": colour, "width": width });
    let pattern = match stroke {
        Stroke::Dashed => Vec::from_iter(
            cells[1..cells.len() - 1]
                .chunks(1)
                .map(|cell| ("rectangle", patch(cell, [WHITE, WHITE], 0.35))),
        ),
        Stroke::Linked => Vec::from_iter(
            cells
                .chunks(1)
                .map(|cell| ("circle", patch(cell, [WHITE, colour], 0.4))),
        ),
        _ => Entries::new(),
    };
    [("line", line)].into_iter().chain(pattern).collect()
}

fn tinted(cells: &[Cell], colour: &str) -> Entries {
    let tint = format!("{colour}60");
    let square = |name| ("rectangle", patch(&[name], [&tint, &tint], 0.9));
    cell_names(cells).into_iter().map(square).collect()
}

fn figure(cells: &[String], token: Token, colour: &str) -> (&'static str, Value) {
    let (key, fill, width, angle) = match token {
        Token::Disc => ("circle", colour, 0.7, 0),
        Token::Ring => ("circle", WHITE, 0.8, 0),
        Token::Diamond => ("rectangle", WHITE, 0.6, 45),
        Token::Square => ("rectangle", WHITE, 0.8, 0),
    };
    let mut figure = patch(cells, [fill, colour], width);
    figure["angle"] = angle.into();
    (key, figure)
}

fn patch(cells: &[String], [fill, rim]: [&str; 2], width: f64) -> Value {
    json!({
        "cells": cells, "baseC": fill, "outlineC": rim, "fontC": BLACK,
        "width": width, "height": width,
    })
}

fn colour(ink: Ink) -> &'static str {
    match ink {
        Ink::Green => "#67D067",
        Ink::Purple => "#C58AF0",
        Ink::Blue => "#5BB8F0",
        Ink::Orange => "#FFA64D",
        Ink::Red => "#F07070",
        Ink::Teal => "#4DC4BC",
        Ink::Gold => "#E8C547",
        Ink::Pink => "#F5A3C7",
        Ink::Grey => "#C0C0C0",
    }
}
