//! The JSON of SudokuMaker: a list of cells, and a list of constraints that each have a numbered type.

mod clues;
mod cosmetics;
mod names;

use pencilmark_core::Size;
use serde_json::Value;

use self::names::{DRAWINGS, FOG, GIVENS, REGIONS, ROWS_AND_COLUMNS, SCRIPT, TYPES, UNSUPPORTED};
use super::json::{self, in_key, is_blank, list, list_of};
use super::setting::{Import, Setting};

pub(super) fn read(puzzle: &Value) -> Result<Import, String> {
    let mut constraints = Vec::new();
    for constraint in list(&puzzle["constraints"]).map_err(in_key("constraints"))? {
        let number = json::number(&constraint["type"]);
        let number = number.map_err(|cause| format!("a constraint's type is wrong: {cause}"))?;
        constraints.extend(is_blank(&constraint["disabled"]).then_some((number, constraint)));
    }
    let has = |wanted| constraints.iter().any(|&(number, _)| number == wanted);
    if puzzle["type"] == "custom" && !has(ROWS_AND_COLUMNS) {
        return Err("the puzzle is not a Sudoku: digits may repeat in its rows and columns".into());
    }

    let mut setting = Setting::new(size_of(puzzle)?);
    for (key, note) in [
        ("name", "title"),
        ("author", "author"),
        ("comment", "rules"),
    ] {
        setting.describe(note, &puzzle[key])?;
    }
    for (cell, fields) in setting.size.cells().zip(list(&puzzle["cells"])?) {
        let filled = setting.fill(cell, &fields["value"], !is_blank(&fields["given"]));
        filled.map_err(|cause| format!("{cell} is wrong: {cause}"))?;
    }
    if !has(REGIONS) && setting.size.has_boxes() {
        setting.switch_on("latin")?;
    }
    // Other constraints depend on the regions.
    constraints.sort_by_key(|own| own.0 != REGIONS);
    let mut has_regions = false;
    for &(number, fields) in &constraints {
        let read = match number {
            REGIONS => regions(
                fields,
                std::mem::replace(&mut has_regions, true),
                &mut setting,
            ),
            _ => constraint(number, fields, &mut setting),
        };
        read.map_err(|cause| format!("the constraint of type {number} is wrong: {cause}"))?;
    }
    clues::check_dots(&constraints, &mut setting);
    clues::part_fortresses(&constraints, &mut setting)?;
    setting.finish()
}

fn size_of(puzzle: &Value) -> Result<Size, String> {
    let number = |key: &str, absent: usize| match &puzzle[key] {
        Value::Null => Ok::<_, String>(absent),
        value => Ok(json::number(value).map_err(in_key(key))? as usize),
    };
    let side = number("size", Size::CLASSIC.side())?;
    let size = json::square(number("height", side)?, number("width", side)?)?;
    let usual = if puzzle["type"] == "custom" {
        9
    } else {
        size.side()
    };
    let (least, most) = (number("minDigit", 1)?, number("maxDigit", usual)?);
    if least > 1 || most + 1 != least + size.side() {
        let side = size.side();
        return Err(format!(
            "the digits run from {least} to {most}, but only 1 to {side} fill a {size} grid here"
        ));
    }
    match list(&puzzle["cells"]).map_err(in_key("cells"))?.len() {
        count if count == size.cell_count() => {
            (size.with_numbers(least as u32..=most as u32)).map_err(|error| error.to_string())
        }
        count => Err(format!("there are {count} cells, but the grid is {size}")),
    }
}

/// A negative number is no region.
fn regions(fields: &Value, are_extra: bool, setting: &mut Setting) -> Result<(), String> {
    let labels = list_of(&fields["regions"], |label| Ok(label.as_u64()))?;
    match are_extra {
        true => setting.add_regions(&labels),
        false => setting.set_regions(&labels),
    }
}

fn constraint(number: u32, fields: &Value, setting: &mut Setting) -> Result<(), String> {
    if let Some(&(_, kind, layout)) = TYPES.iter().find(|own| own.0 == number) {
        return clues::read(kind, layout, fields, setting);
    }
    if let Some((_, name)) = UNSUPPORTED.iter().find(|own| own.0 == number) {
        setting.doubt("the rule", name);
        return cosmetics::read(fields, setting);
    }
    match number {
        GIVENS | ROWS_AND_COLUMNS => {}
        SCRIPT => setting.doubt("the script", &json::text(&fields["definition"]["name"])),
        _ if DRAWINGS.contains(&number) => cosmetics::read(fields, setting)?,
        _ if FOG.contains(&number) => {
            let side = setting.size.side();
            setting.clear_fog(
                &list_of(&fields["cells"], |own| clues::place(own, side))?,
                0,
            );
        }
        _ => setting.doubt("the constraint of type", &number.to_string()),
    }
    Ok(())
}
