use std::collections::BTreeSet;

use pencilmark_core::{Cell, Size};
use serde_json::Value;

use super::cosmetics;
use super::names::{DIRECTIONS, Fields, Name, names};
use crate::links::json::{self, in_key, is_blank, list, list_of};
use crate::links::outside::{self, Place, STRAIGHT};
use crate::links::setting::{Import, Setting, counted_as_in, symbols};

/// Keys that are read apart from the rules, or that say nothing of the solution.
const NO_RULES: &[&str] = &[
    "size",
    "grid",
    "title",
    "author",
    "ruleset",
    "solution",
    "negative",
    "disabledlogic",
    "truecandidatesoptions",
    "highlightconflicts",
    "successmessage",
    "fogofwar",
    "foglight",
];

/// A drawing with one of these only shows a rule that has a key too.
const COPY_TAGS: &[&str] = &[
    "fromConstraint",
    "isNewConstraint",
    "isLLConstraint",
    "fromRangskSolver",
];

pub(crate) fn read(puzzle: &Value) -> Result<Import, String> {
    let side = json::number(&puzzle["size"]).map_err(in_key("size"))? as usize;
    let solution = symbols(&puzzle["solution"]);
    let mut setting = Setting::new(counted_as_in(&solution, json::square(side, side)?));
    for (key, note) in [
        ("title", "title"),
        ("author", "author"),
        ("ruleset", "rules"),
        ("solution", "solution"),
    ] {
        setting.describe(note, &puzzle[key])?;
    }
    // An add-on's drawing is all that is left of a rule whose key is not known.
    let is_known = |key: &String| {
        names().any(|name| name.0 == key)
            || cosmetics::KEYS.contains(&&**key)
            || NO_RULES.contains(&&*key.to_lowercase())
    };
    let has_copies = puzzle
        .as_object()
        .is_some_and(|own| own.keys().all(is_known));
    grid(&puzzle["grid"], &mut setting)?;
    for (key, value) in puzzle.as_object().into_iter().flatten() {
        if !is_blank(value) && !NO_RULES.contains(&key.to_lowercase().as_str()) {
            member(key, value, has_copies, &mut setting).map_err(in_key(key))?;
        }
    }
    // A lamp lights the cells around it too.
    for (key, reach) in [("foglight", 0), ("fogofwar", 1)] {
        if !is_blank(&puzzle[key]) {
            setting.clear_fog(&list_of(&puzzle[key], place).map_err(in_key(key))?, reach);
        }
    }
    negatives(&puzzle["negative"], &mut setting)?;
    setting.finish()
}

fn grid(rows: &Value, setting: &mut Setting) -> Result<(), String> {
    let (size, rows) = (setting.size, list(rows).map_err(in_key("grid"))?);
    let is_whole = |row: &Value| row.as_array().is_some_and(|row| row.len() == size.side());
    if rows.len() != size.side() || !rows.iter().all(is_whole) {
        return Err(format!(
            "\"size\" is {}, but \"grid\" is not {size}",
            size.side()
        ));
    }
    let mut regions = Vec::new();
    for cell in size.cells() {
        let fields = &rows[cell.row()][cell.column()];
        let region = match fields.get("region") {
            None => Ok(Some(size.box_of(cell) as u32)),
            Some(Value::Null) => Ok(None),
            Some(number) => json::number(number).map(Some),
        };
        let read = content(cell, fields, setting).and(region);
        regions.push(read.map_err(|cause| format!("{cell} is wrong: {cause}"))?);
    }
    setting.set_regions(&regions)
}

fn content(cell: Cell, fields: &Value, setting: &mut Setting) -> Result<(), String> {
    let has = |keys: &[&str]| keys.iter().any(|&key| !is_blank(&fields[key]));
    if !fields.is_object() {
        return Err(json::is_not(fields, "an object"));
    }
    setting.fill(cell, &fields["value"], has(&["given"]))?;
    if has(&["givenPencilMarks"]) {
        let allowed = json::digits(&fields["givenPencilMarks"], setting.size)?;
        setting.grid.restrict(cell, allowed);
    }
    cosmetics::read_cell(
        (cell.row() as isize, cell.column() as isize),
        fields,
        setting,
    );
    Ok(())
}

fn member(key: &str, value: &Value, has_copies: bool, setting: &mut Setting) -> Result<(), String> {
    let mut rows = names().filter(|name| name.0 == key).peekable();
    match rows.peek() {
        Some((_, "disjoint-groups", _)) if value == true => setting.add_disjoint_groups()?,
        Some((_, id, Fields::Switch)) if value == true => setting.switch_on(id)?,
        Some((_, _, Fields::Switch)) => return Err(json::is_not(value, "true or false")),
        Some(_) => {
            for item in list(value)? {
                let fits = |name: &&Name| match name.2 {
                    Fields::Lettered(letter) => {
                        json::text(&item["value"]).eq_ignore_ascii_case(letter)
                    }
                    _ => true,
                };
                match rows.clone().find(fits) {
                    Some(name) => clue(name, item, setting)?,
                    None => {
                        setting.draw_mark(&cells_in(item, "cells", setting.size)?, &item["value"])
                    }
                }
            }
        }
        None if cosmetics::KEYS.contains(&key) => {
            let is_copy =
                |item: &&Value| has_copies && COPY_TAGS.iter().any(|&tag| !is_blank(&item[tag]));
            let mut items = list(value)?.iter().filter(|item| !is_copy(item));
            items.try_for_each(|item| cosmetics::read(key, item, setting))?;
        }
        None => setting.doubt("the key", key),
    }
    Ok(())
}

fn clue(&(_, kind, fields): &Name, item: &Value, setting: &mut Setting) -> Result<(), String> {
    if !item.is_object() {
        return Err(json::is_not(item, "an object"));
    }
    let size = setting.size;
    let cell = |name: &Value| cell_named(name, size);
    let cells = |key| cells_in(item, key, size);
    let lines = || list_of(field(item, "lines")?, |line| list_of(line, cell));
    match fields {
        Fields::Switch => Ok(()),
        Fields::OneCell => setting.add(kind, &[cell(&item["cell"])?], None),
        Fields::EachCell => setting.add_each(kind, &cells("cells")?),
        Fields::Cells => setting.add_set(kind, &cells("cells")?, &item["value"]),
        Fields::Lettered(_) => setting.add(kind, &cells("cells")?, None),
        Fields::Digits if is_blank(&item["values"]) => {
            setting.draw_mark(&cells("cells")?, &Value::Null);
            Ok(())
        }
        Fields::Digits => setting.add(
            kind,
            &cells("cells")?,
            list_of(&item["values"], json::number)?,
        ),
        Fields::Twins => match [cells("cells")?, cells("cloneCells")?] {
            [own, copy] if own.len() != copy.len() => Err("its two shapes differ in size".into()),
            shapes => setting.add_line(kind, &shapes.concat(), None),
        },
        Fields::Lines | Fields::NumberedLines => {
            let value = json::number(&item["value"]).ok();
            if value.is_none() && !is_blank(&item["value"]) {
                setting.doubt("the clue", &json::text(&item["value"]));
            }
            let mut lines = lines()?.into_iter();
            lines.try_for_each(|line| setting.add_line(kind, &line, value))
        }
        Fields::Arrows => {
            let (bulb, mut lines) = (cells("cells")?, lines()?.into_iter());
            lines.try_for_each(|line| setting.add_arrow(&bulb, line.get(1..).unwrap_or_default()))
        }
        Fields::Outside => {
            setting.add_outside(kind, place(&item["cell"])?, STRAIGHT, &item["value"])
        }
        Fields::Slanted => {
            let direction = DIRECTIONS.iter().find(|own| item["direction"] == own.0);
            let (_, step) =
                direction.ok_or_else(|| json::is_not(&item["direction"], "a direction"))?;
            setting.add_outside(kind, place(&item["cell"])?, &[*step], &item["value"])
        }
    }
}

fn cell_named(name: &Value, size: Size) -> Result<Cell, String> {
    let cell = outside::cell_at(place(name)?, size);
    cell.ok_or_else(|| json::is_not(name, &format!("a cell of a {size} grid")))
}

fn cells_in(item: &Value, key: &str, size: Size) -> Result<Vec<Cell>, String> {
    list_of(field(item, key)?, |name| cell_named(name, size))
}

fn field<'a>(item: &'a Value, key: &str) -> Result<&'a Value, String> {
    item.get(key).ok_or_else(|| format!("one has no {key:?}"))
}

/// `R0C3` is above the third column.
pub(super) fn place(name: &Value) -> Result<Place, String> {
    let line = |number: &str| Some(isize::from(number.parse::<u8>().ok()?) - 1);
    let text = json::text(name).to_uppercase();
    let parts = text.strip_prefix('R').and_then(|rest| rest.split_once('C'));
    let place = parts.and_then(|(row, column)| line(row).zip(line(column)));
    place.ok_or_else(|| json::is_not(name, "a cell such as R4C5"))
}

fn negatives(names: &Value, setting: &mut Setting) -> Result<(), String> {
    let names = list(names).map_err(in_key("negative"))?;
    for name in BTreeSet::from_iter(names.iter().map(json::text)) {
        match name.as_str() {
            "ratio" => {
                let ratios = super::ratios(setting.clues(), setting.size);
                setting.add("negative-black", &[], ratios)?;
            }
            "xv" => setting.switch_on("negative-xv")?,
            "foglight" => {}
            _ => setting.doubt("the negative rule", &name),
        }
    }
    Ok(())
}
