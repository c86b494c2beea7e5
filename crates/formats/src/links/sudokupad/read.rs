//! SudokuPad's JSON, which `scl` and `ctc` links carry.

use pencilmark_core::{Cell, Size};
use serde_json::Value;

use crate::links::json::{self, in_key, is_blank, list, list_of};
use crate::links::outside::{self, Place};
use crate::links::setting::{Import, Setting};

const DRAWINGS: &[(&str, &str)] = &[
    ("lines", "drawn line"),
    ("arrows", "drawn arrow"),
    ("overlays", "drawn shape"),
    ("underlays", "drawn shape"),
];

/// Keys that are read apart, or that say nothing of the solution.
const NO_RULES: &[&str] = &[
    "cells",
    "regions",
    "cages",
    "metadata",
    "id",
    "cellsize",
    "settings",
    "videos",
    "duration",
    "foglight",
    "triggereffect",
];

/// The part of the cells that is the grid. Any around it only make room for clues.
#[derive(Clone, Copy)]
struct Frame {
    corner: Place,
    size: Size,
}

impl Frame {
    fn cell(self, (row, column): Place) -> Option<Cell> {
        outside::cell_at((row - self.corner.0, column - self.corner.1), self.size)
    }
}

pub(crate) fn read(puzzle: &Value) -> Result<Import, String> {
    let rows = list(&puzzle["cells"]).map_err(in_key("cells"))?;
    let regions = list_of(&puzzle["regions"], places).map_err(in_key("regions"))?;
    let frame = frame(rows, &regions)?;
    let mut setting = Setting::new(frame.size);
    cells(rows, frame, &mut setting).map_err(in_key("cells"))?;

    let mut labels = vec![None; frame.size.cell_count()];
    for (label, region) in regions.iter().enumerate() {
        for cell in region.iter().filter_map(|&place| frame.cell(place)) {
            labels[cell.row() * frame.size.side() + cell.column()] = Some(label);
        }
    }
    setting.set_regions(&labels)?;
    if regions.is_empty() && frame.size.has_boxes() {
        setting
            .unread
            .note_named("any boxes, as the link has no", "regions");
    }
    for item in list(&puzzle["cages"]).map_err(in_key("cages"))? {
        cage(item, frame, &labels, &mut setting).map_err(in_key("cages"))?;
    }
    for (name, value) in puzzle["metadata"].as_object().into_iter().flatten() {
        setting.describe(name, value)?;
    }
    for (key, value) in puzzle.as_object().into_iter().flatten() {
        match (DRAWINGS.iter().find(|own| own.0 == key), value) {
            (Some((_, noun)), Value::Array(items)) => {
                let drawings = items.iter().filter(|item| !is_blank(item));
                drawings.for_each(|_| setting.unread.note(noun));
            }
            _ if NO_RULES.contains(&key.to_lowercase().as_str()) => {}
            _ => setting.describe(key, value)?,
        }
    }
    setting.finish()
}

/// Each is `[row, column]`, from 0.
fn places(pairs: &Value) -> Result<Vec<Place>, String> {
    let line = |number: &Value| Some(i16::try_from(number.as_i64()?).ok()?.into());
    let pairs = list(pairs)?.iter().filter(|pair| !is_blank(pair));
    let place = |pair: &Value| {
        line(&pair[0])
            .zip(line(&pair[1]))
            .ok_or_else(|| json::is_not(pair, "a cell"))
    };
    pairs.map(place).collect()
}

/// The square that the regions fill, if they fill one, and otherwise all the cells.
fn frame(rows: &[Value], regions: &[Vec<Place>]) -> Result<Frame, String> {
    let places = || regions.iter().flatten().copied();
    let side = places().count().isqrt();
    if let Some((corner, last)) = places().min().zip(places().max())
        && (last.0 - corner.0, last.1 - corner.1) == (side as isize - 1, side as isize - 1)
        && regions.len() == side
        && let Ok(size) = Size::new(side)
    {
        return Ok(Frame { corner, size });
    }
    let widths = rows.iter().filter_map(|row| Some(row.as_array()?.len()));
    let size = json::square(rows.len(), widths.max().unwrap_or(0))?;
    Ok(Frame {
        corner: (0, 0),
        size,
    })
}

fn cells(rows: &[Value], frame: Frame, setting: &mut Setting) -> Result<(), String> {
    for (row, at) in rows.iter().zip(0..) {
        for (fields, column) in list(row)?.iter().zip(0..) {
            match frame.cell((at, column)) {
                Some(cell) => setting.fill(cell, &fields["value"], true)?,
                None if is_blank(&fields["value"]) => {}
                None => setting.unread.note("outside clue"),
            }
            if ["pencilMarks", "centremarks", "candidates"]
                .iter()
                .any(|&key| !is_blank(&fields[key]))
            {
                setting.unread.note("pencil-marked cell");
            }
        }
    }
    Ok(())
}

fn cage(
    item: &Value,
    frame: Frame,
    regions: &[Option<usize>],
    setting: &mut Setting,
) -> Result<(), String> {
    let places = places(&item["cells"])?;
    if setting.take_note(&item["value"])? || places.is_empty() {
        return Ok(());
    }
    let cells: Option<Vec<Cell>> = places.into_iter().map(|own| frame.cell(own)).collect();
    let cells = cells.unwrap_or_default();
    let sum = json::number(&item["sum"]).or_else(|_| json::number(&item["value"]));
    let (side, count) = (frame.size.side(), cells.len());
    let region = |cell: Cell| regions[cell.row() * side + cell.column()];
    let share = |line: &dyn Fn(Cell) -> Option<usize>| {
        cells
            .iter()
            .all(|&cell| line(cell).is_some() && line(cell) == line(cells[0]))
    };
    let is_house =
        share(&|cell| Some(cell.row())) || share(&|cell| Some(cell.column())) || share(&region);
    let is_hidden = !is_blank(&item["hidden"]);
    match (sum.ok().filter(|&sum| sum > 0), item["unique"].as_bool()) {
        _ if cells.is_empty() => setting.unread.note("drawn cage"),
        // Editors list the rows, columns and boxes so, for the site to check.
        _ if is_hidden && is_house && count == side => {}
        (Some(sum), Some(false)) => setting.add("sum", &cells, [sum])?,
        (Some(sum), None) if count > side => setting.add("sum", &cells, [sum])?,
        (Some(sum), _) => setting.add("cage", &cells, [sum])?,
        (None, Some(true)) if is_hidden => setting.add("extra-region", &cells, None)?,
        (None, Some(true)) => setting.add_set("cage", &cells, &item["value"])?,
        (None, _) => setting.unread.note("drawn cage"),
    }
    Ok(())
}
