//! The drawn copy of a clue whose key the sites know only with an add-on.

use pencilmark_core::clues::{Ink, Shape, Site, Stroke, Token};
use serde_json::{Value, json};

use super::names::{cell_names, place_name};
use crate::links::outside;

const BLACK: &str = "#000000";
const WHITE: &str = "#FFFFFF";

/// Each drawing, with the key that it goes under.
pub(super) fn drawings(site: &Site<'_>) -> Vec<(&'static str, Value)> {
    let mut drawings = Vec::new();
    for shape in site.shapes() {
        match shape {
            Shape::Line { cells, ink, stroke } => {
                let width = if stroke == Stroke::Thin { 0.1 } else { 0.3 };
                let line = json!({ "lines": [cell_names(&cells)], "outlineC": colour(ink), "width": width });
                drawings.push(("line", line));
            }
            Shape::Token { cells, token, ink } => {
                drawings.push(figure(&cell_names(&cells), token, colour(ink)));
            }
            Shape::Shade { cells, ink } => {
                let cage =
                    json!({ "cells": cell_names(&cells), "outlineC": colour(ink), "fontC": BLACK });
                drawings.push(("cage", cage));
            }
            Shape::Outside { text, frame, .. } => {
                let cells = [place_name(outside::stance(site.cells()).0)];
                drawings.extend(frame.map(|frame| figure(&cells, frame, BLACK)));
                drawings.push((
                    "text",
                    json!({ "cells": cells, "value": text, "fontC": BLACK, "size": 0.6 }),
                ));
            }
            _ => {}
        }
    }
    for (_, drawing) in &mut drawings {
        drawing["fromConstraint"] = site.clue().info().name().into();
    }
    drawings
}

fn figure(cells: &[String], token: Token, colour: &str) -> (&'static str, Value) {
    let (key, fill, width, angle) = match token {
        Token::Disc => ("circle", colour, 0.7, 0),
        Token::Ring => ("circle", WHITE, 0.8, 0),
        Token::Diamond => ("rectangle", WHITE, 0.6, 45),
        _ => ("rectangle", WHITE, 0.8, 0),
    };
    let figure = json!({
        "cells": cells, "baseC": fill, "outlineC": colour, "fontC": BLACK,
        "width": width, "height": width, "angle": angle,
    });
    (key, figure)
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
        _ => "#C0C0C0",
    }
}
