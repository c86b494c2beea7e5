//! SudokuPad's lines, arrows and shapes. Points are `[row, column]`, and thicknesses are in pixels.

use pencilmark_core::{Drawing, Spot};
use serde_json::Value;

use crate::links::json::is_blank;
use crate::links::paint::{self, BLACK};
use crate::links::setting::Setting;

const PIXELS_IN_CELL: f64 = 64.0;

/// From the bottom layer up.
pub(super) const KEYS: [&str; 4] = ["underlays", "lines", "arrows", "overlays"];

pub(super) fn read(key: &str, item: &Value, setting: &mut Setting) {
    let spot = |pair: &Value| paint::spot(&pair[0], &pair[1], setting.corner);
    if let Some(centre) = spot(&item["center"]) {
        setting
            .drawings
            .extend(patch(item, centre).into_iter().chain(text(item, centre)));
    } else if let Some(points) = item["wayPoints"].as_array() {
        let points = points.iter().filter_map(spot).collect();
        setting.drawings.extend(line(item, points, key == "arrows"));
    } else if ["d2", "d", "duration"]
        .iter()
        .any(|&path| !is_blank(&item[path]))
    {
        setting.doubt("the curves among its", key);
    }
}

fn line(item: &Value, points: Vec<Spot>, has_head: bool) -> Option<Drawing> {
    let fill = paint::colour(&item["fill"]);
    let colour = paint::colour(&item["color"]).or(fill)?;
    let width = paint::length(&item["thickness"], PIXELS_IN_CELL).unwrap_or(15);
    (points.len() > 1).then_some(Drawing::Line {
        points,
        colour,
        width,
        fill,
        has_head,
    })
}

fn patch(item: &Value, centre: Spot) -> Option<Drawing> {
    let [width, height] =
        ["width", "height"].map(|key| paint::length(&item[key], 1.0).filter(|&own| own > 0));
    let [fill, border] = ["backgroundColor", "borderColor"].map(|key| paint::colour(&item[key]));
    fill.or(border)?;
    Some(Drawing::Patch {
        centre,
        width: width?,
        height: height?,
        is_round: !is_blank(&item["rounded"]) && item["rounded"] != 0,
        angle: paint::angle(&item["angle"]),
        fill,
        border,
    })
}

fn text(item: &Value, Spot(down, across): Spot) -> Option<Drawing> {
    let height = paint::length(&item["fontSize"], PIXELS_IN_CELL).unwrap_or(220);
    // Penpa places a text by its base line.
    let lift = if item["dominant-baseline"] == "alphabetic" {
        height / 3
    } else {
        0
    };
    let colour = paint::colour(&item["color"]).or(paint::colour(&item["textColor"]));
    let centre = Spot(down - lift as i32, across);
    paint::text(
        centre,
        &item["text"],
        height,
        paint::angle(&item["angle"]),
        colour.unwrap_or(BLACK),
    )
}
