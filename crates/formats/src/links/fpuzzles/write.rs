use pencilmark_core::clues::{Demand, Site};
use pencilmark_core::{Cell, Digit, HouseKind, Puzzle, Rules, Size};
use serde_json::{Value, json};

use super::names::{ADDED, DIRECTIONS, Fields, cell_names, names, place_name};
use super::{drawing, ratios};
use crate::links::{outside, primitives_of};

/// The puzzle as JSON, or what in it there is no key for.
pub(crate) fn write(puzzle: &Puzzle, title: Option<&str>) -> Result<Value, String> {
    let (rules, side) = (puzzle.rules(), puzzle.size().side());
    let usual = Size::new(side).map_err(|error| error.to_string())?;
    let cells: Vec<Value> = usual.cells().map(|own| cell(puzzle, own, usual)).collect();
    let mut json = json!({ "size": side });
    if let Some(title) = title {
        json["title"] = title.into();
    }
    json["ruleset"] = rules.sentences().join("\n").into();
    json["grid"] = cells.chunks(side).collect();
    for site in rules.sites() {
        let written = negative(&site, rules, &mut json)
            .or_else(|| named(&site, usual, &mut json))
            .or_else(|| as_regions(&site, rules, &mut json));
        written.ok_or_else(|| site.name().to_string())?;
    }
    Ok(json)
}

fn push(json: &mut Value, key: &str, item: Value) {
    match &mut json[key] {
        Value::Array(items) => items.push(item),
        absent => *absent = json!([item]),
    }
}

fn cell(puzzle: &Puzzle, cell: Cell, usual: Size) -> Value {
    let allowed = puzzle.allowed(cell);
    let mut fields = match puzzle.given(cell) {
        Some(digit) => json!({ "value": digit.value(), "given": true }),
        None if allowed == usual.digits() => json!({}),
        None => {
            let marks: Value = allowed.iter().map(Digit::value).collect();
            json!({ "givenPencilMarks": marks, "centerPencilMarks": marks })
        }
    };
    let regions = puzzle.rules().houses();
    let mut regions =
        regions.filter(|own| matches!(own.0.kind(), HouseKind::Box | HouseKind::Region));
    let region = regions.position(|(_, cells)| cells.contains(&cell));
    if region != Some(usual.box_of(cell)) {
        fields["region"] = json!(region);
    }
    fields
}

/// A clue that only adds houses needs no key of its own.
fn as_regions(site: &Site<'_>, rules: &Rules, json: &mut Value) -> Option<()> {
    primitives_of(site, rules).next()?;
    for house in primitives_of(site, rules) {
        matches!(house.demand(), Demand::House(_)).then_some(())?;
        push(
            json,
            "extraregion",
            json!({ "cells": cell_names(house.cells()) }),
        );
    }
    Some(())
}

/// Any dot lifts the site's negative rules, and the dots settle which ratios they forbid.
fn negative(site: &Site<'_>, rules: &Rules, json: &mut Value) -> Option<()> {
    let has_dots = || rules.has("white-dot") || rules.has("black-dot");
    let forbids = |own: &[u32]| ratios(rules.clues(), site.size()).iter().eq(own);
    let (is_white, listed) = match (site.clue().kind(), site.values()) {
        ("non-consecutive", _) if !has_dots() => (true, None),
        ("negative-kropki", _) if forbids(&[2]) => (true, Some("ratio")),
        ("negative-black", []) if forbids(&[2]) => (false, Some("ratio")),
        ("negative-black", own) if forbids(own) => (false, Some("ratio")),
        ("negative-xv", []) => (false, Some("xv")),
        _ => return None,
    };
    if is_white {
        json["nonconsecutive"] = true.into();
    }
    if let Some(name) = listed {
        push(json, "negative", name.into());
    }
    Some(())
}

fn named(site: &Site<'_>, usual: Size, json: &mut Value) -> Option<()> {
    let kind = site.clue().kind();
    // The site's disjoint groups go by the usual boxes.
    let means_the_same = kind != "disjoint-groups" || site.size() == usual;
    let rows = names().filter(|name| name.1 == kind && means_the_same);
    let first = rows.clone().next()?;
    for &(key, _, fields) in rows {
        for item in items(site, fields)? {
            match fields {
                Fields::Switch => json[key] = item,
                _ => push(json, key, item),
            }
        }
    }
    if ADDED.contains(first) {
        for (key, drawing) in drawing::drawings(site) {
            push(json, key, drawing);
        }
    }
    Some(())
}

/// `None` if the clue has a number that the fields have no room for.
fn items(site: &Site<'_>, fields: Fields) -> Option<Vec<Value>> {
    let (cells, value) = (cell_names(site.cells()), site.value().to_string());
    let item = match (fields, site.values()) {
        (Fields::Switch, []) => true.into(),
        (Fields::OneCell, []) => {
            return Some(cells.iter().map(|own| json!({ "cell": own })).collect());
        }
        (Fields::EachCell | Fields::Cells, []) => json!({ "cells": cells }),
        (Fields::Cells, [_]) => json!({ "cells": cells, "value": value }),
        (Fields::Lettered(letter), []) => json!({ "cells": cells, "value": letter }),
        (Fields::Digits, digits) => json!({ "cells": cells, "values": digits }),
        (Fields::Twins, _) => {
            let (first, copies) = cells.split_at(cells.len() / site.value() as usize);
            let twins = |copy| json!({ "cells": first, "cloneCells": copy });
            return Some(copies.chunks(first.len()).map(twins).collect());
        }
        (Fields::Lines, []) => json!({ "lines": [cells] }),
        (Fields::NumberedLines, _) => json!({ "lines": [cells], "value": value }),
        (Fields::Arrows, _) => {
            let (bulb, shaft) = site.cells().split_at(site.value().max(1) as usize);
            let distance = |cell: &&Cell| {
                let (down, across) = cell.offset_to(shaft[0]);
                down.abs() + across.abs()
            };
            let nearest = bulb.iter().min_by_key(distance);
            let start = nearest.filter(|_| bulb.is_sorted())?;
            json!({ "lines": [cell_names(&[&[*start], shaft].concat())], "cells": cell_names(bulb) })
        }
        (Fields::Outside, [_]) => {
            json!({ "cell": place_name(outside::stance(site.cells()).0), "value": value })
        }
        (Fields::Slanted, [_]) => {
            let (place, step) = outside::stance(site.cells());
            let (direction, _) = DIRECTIONS.iter().find(|own| own.1 == step)?;
            json!({ "cell": place_name(place), "cells": cells, "direction": direction, "value": value })
        }
        _ => return None,
    };
    Some(vec![item])
}
