//! What SudokuMaker only draws, and its rules that have no kind here. Points are across and then down.

use pencilmark_core::{Drawing, Rgba, Spot};
use pencilmark_recognise::middle;
use serde_json::Value;

use super::clues::cell;
use crate::links::json::{self, list, list_of};
use crate::links::paint::{self, BLACK};
use crate::links::setting::Setting;

const GREY: Rgba = Rgba([0xaa, 0xaa, 0xaa, 0xff]);

/// Draws whatever lines, cages and symbols a constraint has.
pub(super) fn read(fields: &Value, setting: &mut Setting) -> Result<(), String> {
    let (style, size) = (&fields["style"], setting.size);
    let point = |own: &Value| match own {
        Value::Number(_) => cell(own, size).ok().map(middle),
        _ => paint::spot(&own["y"], &own["x"], (0, 0)),
    };
    for line in list(&fields["lines"])? {
        let points = list(line)?.iter().filter_map(point).collect();
        let width = paint::length(&style["thickness"], 1.0).unwrap_or(150);
        let colour = paint::colour(&style["color"]).unwrap_or(GREY);
        setting
            .drawings
            .push(paint::line(points, colour, width, false));
    }
    for cage in list(&fields["cages"])? {
        let cells = list_of(&cage["cells"], |own| cell(own, size))?;
        let colour = paint::colour(&style["cage"]["color"]).unwrap_or(BLACK);
        setting.draw_cage(&cells, &cage["value"], colour);
    }
    for symbol in list(&fields["symbols"])? {
        let look = &fields["params"][symbol[2].as_u64().unwrap_or(0) as usize];
        match drawing(symbol, look) {
            Some(drawing) => setting.drawings.push(drawing),
            None => setting.doubt("the symbols of type", &json::text(&look["type"])),
        }
    }
    Ok(())
}

fn drawing(symbol: &Value, look: &Value) -> Option<Drawing> {
    let centre = paint::spot(&symbol[1], &symbol[0], (0, 0))?;
    let (fill, border) = (paint::colour(&look["fill"]), paint::colour(&look["stroke"]));
    let angle = paint::angle(&look["angle"]);
    let length = |key: &str, units| paint::length(&look[key], units);
    let (width, height, is_round) = match look["type"].as_str()? {
        "rectangle" => (length("width", 1.0)?, length("height", 1.0)?, false),
        "ellipse" => (length("rx", 0.5)?, length("ry", 0.5)?, true),
        "text" => {
            let height = length("size", 1.0).unwrap_or(Spot::CELL as u32 / 2);
            return paint::text(centre, &look["text"], height, angle, fill.unwrap_or(BLACK));
        }
        _ => return None,
    };
    Some(Drawing::Patch {
        centre,
        width,
        height,
        is_round,
        angle,
        fill,
        border,
    })
}
