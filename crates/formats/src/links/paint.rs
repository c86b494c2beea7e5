//! The colours and lengths of the sites' drawings. What is not a plain number or colour is not taken.

use pencilmark_core::{Drawing, Rgba, Spot};
use serde_json::Value;

use super::json;
use super::outside::Place;

pub(super) const BLACK: Rgba = Rgba([0, 0, 0, 255]);
pub(super) const WHITE: Rgba = Rgba([255; 4]);

/// Nothing is drawn further than this many cells from the grid's corner.
const FURTHEST: f64 = 100.0;
/// The longest text of a drawing, in characters.
const LONGEST_TEXT: usize = 200;

/// Hex digits in any of CSS's forms, or SudokuPad's single one. `None` if it can't be seen.
pub(super) fn colour(value: &Value) -> Option<Rgba> {
    let hex = match value.as_str()?.trim() {
        "black" => "0",
        "white" => "f",
        text => text.rsplit('#').next()?,
    };
    let digits = hex.chars().map(|own| Some(own.to_digit(16)? as u8));
    let mut channels = match digits.collect::<Option<Vec<u8>>>()?[..] {
        [grey] => vec![grey * 17; 3],
        ref short @ ([_, _, _] | [_, _, _, _]) => short.iter().map(|own| own * 17).collect(),
        ref long if matches!(long.len(), 6 | 8) => {
            long.chunks(2).map(|own| own[0] * 16 + own[1]).collect()
        }
        _ => return None,
    };
    channels.resize(4, u8::MAX);
    Some(Rgba(channels.try_into().ok()?)).filter(|own| own.0[3] > 0)
}

fn real(value: &Value) -> Option<f64> {
    json::text(value)
        .parse()
        .ok()
        .filter(|own: &f64| own.is_finite())
}

/// A number of `units`, of which so many make a cell.
pub(super) fn length(value: &Value, units: f64) -> Option<u32> {
    Some(((real(value)? / units).abs().min(FURTHEST) * f64::from(Spot::CELL)).round() as u32)
}

pub(super) fn angle(value: &Value) -> i16 {
    (real(value).unwrap_or(0.0) % 360.0) as i16
}

/// From two numbers of cells, counted from `corner`.
pub(super) fn spot(down: &Value, across: &Value, corner: Place) -> Option<Spot> {
    let along = |value, start: isize| {
        let cells = (real(value)? - start as f64).clamp(-FURTHEST, FURTHEST);
        Some((cells * f64::from(Spot::CELL)).round() as i32)
    };
    Some(Spot(along(down, corner.0)?, along(across, corner.1)?))
}

/// The middle of some places, which may be outside the grid.
pub(super) fn middle(places: &[Place]) -> Option<Spot> {
    let along = |line: fn(&Place) -> isize| {
        let (least, most) = (
            places.iter().map(line).min()?,
            places.iter().map(line).max()?,
        );
        Some((least + most + 1) as i32 * Spot::CELL / 2)
    };
    Some(Spot(along(|own| own.0)?, along(|own| own.1)?))
}

pub(super) fn label(value: &Value) -> String {
    let text = json::text(value).replace("\\n", "\n");
    let is_shown = |own: &char| !own.is_control() || *own == '\n';
    text.chars().filter(is_shown).take(LONGEST_TEXT).collect()
}

/// `None` if there is nothing to write.
pub(super) fn text(
    centre: Spot,
    value: &Value,
    height: u32,
    angle: i16,
    colour: Rgba,
) -> Option<Drawing> {
    let text = label(value);
    (!text.is_empty()).then_some(Drawing::Text {
        centre,
        text,
        height,
        angle,
        colour,
    })
}

/// A white disc with a rim.
pub(super) fn ring(centre: Spot, width: u32) -> Drawing {
    let (fill, border) = (Some(WHITE), Some(BLACK));
    Drawing::Patch {
        centre,
        width,
        height: width,
        is_round: true,
        angle: 0,
        fill,
        border,
    }
}

pub(super) fn line(points: Vec<Spot>, colour: Rgba, width: u32, has_head: bool) -> Drawing {
    Drawing::Line {
        points,
        colour,
        width,
        fill: None,
        has_head,
    }
}

/// A player's notes as a link has them, which a setter may have meant as a clue.
pub(super) fn notes(place: Place, marks: &Value, is_in_corner: bool) -> Option<Drawing> {
    let marks: String = marks.as_array()?.iter().map(json::text).collect();
    let Spot(down, across) = middle(&[place])?;
    let shift = if is_in_corner { Spot::CELL / 4 } else { 0 };
    text(
        Spot(down - shift, across - shift),
        &marks.into(),
        220,
        0,
        BLACK,
    )
}
