//! SudokuPad's JSON, which `scl` and `ctc` links carry.

use pencilmark_core::{Cell, Trigger};
use serde_json::Value;

use super::{drawings, frame};
use crate::links::json::{self, in_key, is_blank, list, list_of};
use crate::links::outside::{self, Place};
use crate::links::paint::{self, BLACK, WHITE};
use crate::links::setting::{Import, Setting, counted_as_in, symbols};

/// Keys that are read apart, or that say nothing of the solution.
const NO_RULES: &[&str] = &[
    "cells", "regions", "cages", "id", "cellsize", "settings", "videos", "duration",
];

pub(crate) fn read(puzzle: &Value) -> Result<Import, String> {
    let rows = list(&puzzle["cells"]).map_err(in_key("cells"))?;
    let regions =
        list_of(&puzzle["regions"], |own| places(own, (0, 0))).map_err(in_key("regions"))?;
    let cages = list(&puzzle["cages"]).map_err(in_key("cages"))?;
    let widths = rows.iter().filter_map(|row| Some(row.as_array()?.len()));
    let extent = (rows.len(), widths.max().unwrap_or(0));
    let lines = list(&puzzle["lines"]).map_err(in_key("lines"))?;
    let solution = solution_in(puzzle, cages);
    let (corner, size) = frame::find(extent, &regions, &solution, lines)?;

    let mut setting = Setting::new(counted_as_in(&solution, size));
    (setting.extent, setting.corner) = (extent, corner);
    for key in drawings::KEYS {
        for item in list(&puzzle[key]).map_err(in_key(key))? {
            drawings::read(key, item, &mut setting);
        }
    }
    cells(rows, &mut setting).map_err(in_key("cells"))?;
    let labels = region_labels(regions, &mut setting);
    setting.set_regions(&labels)?;
    for (key, value) in puzzle.as_object().into_iter().flatten() {
        member(key, value, &mut setting).map_err(in_key(key))?;
    }
    // The words come first, since they settle what a cage is.
    let mut drawn = Vec::new();
    for item in cages {
        let places = places(&item["cells"], corner).map_err(in_key("cages"))?;
        if !setting.take_note(&item["value"], &places)? && !places.is_empty() {
            drawn.push((item, places));
        }
    }
    for (item, places) in drawn {
        cage(item, &places, &labels, &mut setting).map_err(in_key("cages"))?;
    }
    // The oldest puzzles leave their rules to the film in which they are solved.
    if !is_blank(&puzzle["videos"]) && setting.source.rules_text.is_none() {
        (setting.source.unread).push("any rule that only its video tells".into());
    }
    setting.finish()
}

fn solution_in(puzzle: &Value, cages: &[Value]) -> Vec<char> {
    let noted = |cage: &Value| {
        Some(
            cage["value"]
                .as_str()?
                .strip_prefix("solution:")?
                .trim()
                .into(),
        )
    };
    symbols(
        &cages
            .iter()
            .find_map(noted)
            .unwrap_or_else(|| puzzle["metadata"]["solution"].clone()),
    )
}

/// Each is `[row, column]` from 0, and is given from `corner`.
fn places(pairs: &Value, corner: Place) -> Result<Vec<Place>, String> {
    let line = |number: &Value| json::text(number).parse::<i16>().ok().map(isize::from);
    let place = |pair: &Value| Some((line(&pair[0])? - corner.0, line(&pair[1])? - corner.1));
    let pairs = list(pairs)?.iter().filter(|pair| !is_blank(pair));
    pairs
        .map(|pair| place(pair).ok_or_else(|| json::is_not(pair, "a cell")))
        .collect()
}

fn member(key: &str, value: &Value, setting: &mut Setting) -> Result<(), String> {
    match key.to_lowercase().as_str() {
        "metadata" => {
            let mut notes = value.as_object().into_iter().flatten();
            notes.try_for_each(|(name, value)| setting.describe(name, value))?;
        }
        "global" => {
            let mut names = list(value)?.iter();
            names.try_for_each(|name| setting.describe(&json::text(name), &true.into()))?;
        }
        "foglight" => setting.clear_fog(&places(value, setting.corner)?, 0),
        "triggereffect" => list(value)?.iter().for_each(|link| trigger(link, setting)),
        known if NO_RULES.contains(&known) || drawings::KEYS.contains(&known) => {}
        _ => setting.describe(key, value)?,
    }
    Ok(())
}

fn trigger(link: &Value, setting: &mut Setting) {
    if link["effect"]["type"] == "foglight" {
        let solved = setting.cells_named(&link["trigger"]["cell"]);
        let clears = setting.cells_named(&link["effect"]["cells"]);
        let fog = setting.source.fog.get_or_insert_default();
        fog.triggers
            .extend((!solved.is_empty()).then_some(Trigger { solved, clears }));
    }
}

/// The region of each cell, as it is listed or else as it is walled in.
fn region_labels(regions: Vec<Vec<Place>>, setting: &mut Setting) -> Vec<Option<usize>> {
    let (size, (top, left)) = (setting.size, setting.corner);
    let houses = frame::houses(&regions);
    let is_whole = houses.len() == size.side();
    if !is_whole && let Some(walled) = pencilmark_recognise::walled_regions(&setting.drawings, size)
    {
        return walled.into_iter().map(Some).collect();
    }
    if !is_whole && size.has_boxes() {
        setting.doubt("any boxes that are missing from its", "regions");
    }
    let mut labels = vec![None; size.cell_count()];
    for (label, region) in if is_whole { houses } else { regions }.iter().enumerate() {
        let cells = region
            .iter()
            .filter_map(|own| outside::cell_at((own.0 - top, own.1 - left), size));
        for cell in cells {
            labels[cell.row() * size.side() + cell.column()] = Some(label);
        }
    }
    labels
}

fn cells(rows: &[Value], setting: &mut Setting) -> Result<(), String> {
    for (row, down) in rows.iter().zip(-setting.corner.0..) {
        for (fields, across) in list(row)?.iter().zip(-setting.corner.1..) {
            let (place, value) = ((down, across), &fields["value"]);
            match outside::cell_at(place, setting.size) {
                Some(cell) if json::number(value).is_ok() => setting.fill(cell, value, true)?,
                _ => {
                    let centre = paint::middle(&[place]);
                    setting
                        .drawings
                        .extend(centre.and_then(|own| paint::text(own, value, 600, 0, BLACK)));
                }
            }
            for (key, is_in_corner) in [
                ("pencilMarks", true),
                ("centremarks", false),
                ("candidates", false),
            ] {
                setting
                    .drawings
                    .extend(paint::notes(place, &fields[key], is_in_corner));
            }
        }
    }
    Ok(())
}

/// Only `unique` or `sum` makes a cage data. Any other is a drawing, whatever its number.
fn cage(
    item: &Value,
    places: &[Place],
    regions: &[Option<usize>],
    setting: &mut Setting,
) -> Result<(), String> {
    let cells = places
        .iter()
        .map(|&own| outside::cell_at(own, setting.size));
    let is_hidden = !is_blank(&item["hidden"]) || item["style"] == "hidden";
    let Some(mut cells) = cells.collect::<Option<Vec<Cell>>>() else {
        if !is_hidden {
            let (row, column) = places[0];
            setting.doubt(
                "the cage outside the grid at",
                &format!("r{}c{}", row + 1, column + 1),
            );
        }
        return Ok(());
    };
    cells.sort_unstable();
    cells.dedup();
    let side = setting.size.side();
    let region = |cell: Cell| regions[cell.row() * side + cell.column()];
    let share = |line: &dyn Fn(Cell) -> Option<usize>| {
        (cells.iter()).all(|&cell| line(cell).is_some() && line(cell) == line(cells[0]))
    };
    let is_house =
        share(&|cell| Some(cell.row())) || share(&|cell| Some(cell.column())) || share(&region);
    // Hidden cages are for the site's checker. It also gets those that a line or a knight's move implies.
    let is_implied = is_house || (cells.len() != side && setting.source.rules_text.is_some());
    let is_unique = item["unique"].as_bool();
    let shown = json::number(&item["value"])
        .ok()
        .filter(|_| is_unique.is_some() && !is_hidden);
    let sum = json::number(&item["sum"])
        .ok()
        .or(shown)
        .filter(|&sum| sum > 0);
    match (sum, is_unique) {
        (None, Some(true)) if is_hidden && !is_implied => setting.add("extra-region", &cells, None),
        _ if is_hidden && (sum.is_none() || is_house && cells.len() == side) => Ok(()),
        (Some(sum), Some(false)) => setting.add("sum", &cells, [sum]),
        (Some(sum), None) if cells.len() > side => setting.add("sum", &cells, [sum]),
        (Some(sum), _) => setting.add("cage", &cells, [sum]),
        (None, Some(true)) => setting.add_set("cage", &cells, &item["value"]),
        (None, _) => {
            let colour = item
                .get("outlineC")
                .map_or(BLACK, |own| paint::colour(own).unwrap_or(WHITE));
            setting.draw_cage(&cells, &item["value"], colour);
            Ok(())
        }
    }
}
