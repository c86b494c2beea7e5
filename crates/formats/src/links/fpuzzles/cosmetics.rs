//! What f-puzzles only draws. A line's width and a text's size count in half cells.

use pencilmark_core::{Drawing, Rgba, Spot};
use serde_json::Value;

use super::read::place;
use crate::links::json::{is_blank, list, list_of};
use crate::links::outside::{self, Place};
use crate::links::paint::{self, BLACK, WHITE};
use crate::links::setting::Setting;

pub(super) const KEYS: [&str; 5] = ["line", "circle", "rectangle", "text", "cage"];

pub(super) fn read(key: &str, item: &Value, setting: &mut Setting) -> Result<(), String> {
    let places = list_of(&item["cells"], place)?;
    let (rim, angle) = (
        paint::colour(&item["outlineC"]),
        paint::angle(&item["angle"]),
    );
    let ink = paint::colour(&item["fontC"]).unwrap_or(BLACK);
    let length =
        |key: &str, units| paint::length(&item[key], units).unwrap_or(Spot::CELL as u32 / 4);
    match (key, paint::middle(&places)) {
        ("cage", _) if setting.take_note(&item["value"], &places)? => {}
        ("cage", Some(_)) => {
            let cells = places
                .iter()
                .filter_map(|&own| outside::cell_at(own, setting.size));
            setting.draw_cage(&Vec::from_iter(cells), &item["value"], rim.unwrap_or(WHITE));
        }
        ("line", _) => {
            for line in list(&item["lines"])? {
                let places = list_of(line, place)?;
                let points = places.chunks(1).filter_map(paint::middle).collect();
                let line = paint::line(points, rim.unwrap_or(WHITE), length("width", 2.0), false);
                setting.drawings.extend((places.len() > 1).then_some(line));
            }
        }
        ("text", Some(centre)) => {
            setting.drawings.extend(paint::text(
                centre,
                &item["value"],
                length("size", 2.0),
                angle,
                ink,
            ));
        }
        (_, Some(centre)) => {
            let (width, height) = (length("width", 1.0), length("height", 1.0));
            let (is_round, fill) = (key == "circle", paint::colour(&item["baseC"]));
            setting.drawings.push(Drawing::Patch {
                centre,
                width,
                height,
                is_round,
                angle,
                fill,
                border: rim,
            });
            setting.drawings.extend(paint::text(
                centre,
                &item["value"],
                height * 2 / 3,
                angle,
                ink,
            ));
        }
        (_, None) => {}
    }
    Ok(())
}

/// A cell's colour and its notes.
pub(super) fn read_cell(place: Place, fields: &Value, setting: &mut Setting) {
    const UNKNOWN: Rgba = Rgba([0xd0, 0xd0, 0xd0, 0xff]);
    let colours = [
        &fields["c"],
        &fields["cArray"][0],
        &fields["highlight"],
        &fields["highlightArray"][0],
    ];
    let colour = colours.into_iter().find(|&own| !is_blank(own) && own != 0);
    let fill = colour.map(|own| paint::colour(own).unwrap_or(UNKNOWN));
    if let Some(centre) = paint::middle(&[place]).filter(|_| fill.is_some()) {
        let (width, height) = (Spot::CELL as u32, Spot::CELL as u32);
        setting.drawings.push(Drawing::Patch {
            centre,
            width,
            height,
            is_round: false,
            angle: 0,
            fill,
            border: None,
        });
    }
    if is_blank(&fields["givenPencilMarks"]) {
        setting
            .drawings
            .extend(paint::notes(place, &fields["centerPencilMarks"], false));
        setting
            .drawings
            .extend(paint::notes(place, &fields["cornerPencilMarks"], true));
    }
}
